"""Scheduled jobs and leases."""
