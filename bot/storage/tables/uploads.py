"""Uploaded documents and their ingestion."""
