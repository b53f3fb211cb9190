"""Sliding puzzles: shortest hints up to 3×3, and hints by stages on larger boards."""
