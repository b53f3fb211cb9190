"""Puzzles to print. `worksheet` is public."""

from tejun_site.worksheets.sheet import worksheet

__all__ = ["worksheet"]
