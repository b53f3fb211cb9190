"""Boards of square cells: their geometry, their clues, and how they are written and drawn."""
