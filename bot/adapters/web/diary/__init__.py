"""The diary as the web API gives it, to its owner and to their dietitian."""
