"""The agencies' notices."""
