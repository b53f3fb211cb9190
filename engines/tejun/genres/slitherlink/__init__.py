"""Slitherlink: one closed loop, with each clue counting the sides of its cell that it uses."""
