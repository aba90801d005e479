"""The agencies' notices: fetching, searching and sending them."""
