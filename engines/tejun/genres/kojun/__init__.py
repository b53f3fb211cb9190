"""Kojun: regions hold 1 to k, neighbours differ, and numbers fall down each stack."""
