"""Runs along a line."""

from tejun.model.running import Runs, Strip, span, stretches

__all__ = ["Runs", "Strip", "span", "stretches"]
