"""What an author needs to add a kind: a `Puzzle` to be deduced, or a `Game` with hints.

The names in `__all__` are public, as far as the manual describes them.
"""

import sys
from os import PathLike
from pathlib import Path
from types import ModuleType

from tejun import own_kinds
from tejun.author import markup, svg
from tejun.author.game import Game
from tejun.author.puzzle import Cell, Count, Grid, Holds, Puzzle
from tejun.errors import InputError
from tejun.hints.bar import Policy, hint_bar
from tejun.hints.levels import Disclosure, disclose
from tejun.reading import Line, plain_lines
from tejun.widget import Call, Reply
from tejun.words import Words

__all__ = [
    "Call",
    "Cell",
    "Count",
    "Disclosure",
    "Game",
    "Grid",
    "Holds",
    "InputError",
    "Line",
    "Policy",
    "Puzzle",
    "Reply",
    "Words",
    "disclose",
    "hint_bar",
    "load",
    "markup",
    "plain_lines",
    "svg",
    "words",
]


def words(module: str) -> Words:
    """The sentences in `en.toml` and `ja.toml` beside a module. Call it as `words(__name__)`."""
    return Words(sys.modules[module].__package__ or module)


def load(folder: str | PathLike[str]) -> ModuleType:
    """Import a folder's `kind.py`, and make the kind known by the folder's name, as in a test."""
    return own_kinds.module_of(own_kinds.add_folder(Path(folder).resolve()))
