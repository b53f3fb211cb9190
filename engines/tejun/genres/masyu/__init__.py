"""Masyu."""
