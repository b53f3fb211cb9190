"""Ripple Effect."""
