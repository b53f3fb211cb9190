"""Hashi."""
