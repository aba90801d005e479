"""Finding notices by what they are about."""
