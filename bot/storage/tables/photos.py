"""Meal photos and what was seen in them."""
