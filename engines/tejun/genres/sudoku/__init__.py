"""Sudoku: a ladder from singles to nested assumptions, on bit sets."""
