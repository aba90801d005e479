"""Learn an operator's own dishes from labelled photos."""
