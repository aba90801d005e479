"""Read the figures of a text, and decide which of them other texts bear out."""
