"""A long load from many members on every channel."""
