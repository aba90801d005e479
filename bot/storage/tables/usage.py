"""The use of language models."""
