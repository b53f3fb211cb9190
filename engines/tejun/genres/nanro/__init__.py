"""Nanro."""
