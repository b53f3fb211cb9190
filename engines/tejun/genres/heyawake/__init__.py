"""Heyawake."""
