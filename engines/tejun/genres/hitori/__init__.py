"""Hitori."""
