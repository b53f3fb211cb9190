"""Puzzle engines that show their steps.

The names in `__all__` are the public API. Every other name, submodules included, is private.
"""

from tejun._api import convert, drill, explain, generate, hint, inspect, kinds, solve, verify
from tejun.base.errors import BadTrace, InputError
from tejun.games.nim import table

__all__ = [
    "BadTrace",
    "InputError",
    "convert",
    "drill",
    "explain",
    "generate",
    "hint",
    "inspect",
    "kinds",
    "solve",
    "table",
    "verify",
]
