"""Photo -> regions -> dishes -> grams."""
