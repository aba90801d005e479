"""Talking to model servers: the protocol, their quirks, outages and budgets."""
