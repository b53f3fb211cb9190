"""What an author needs to add a kind: a `Genre` or `Puzzle` to be deduced, or a `Game` with hints.

The names in `__all__` are public, as far as the manual describes them.
"""

import sys
from os import PathLike
from pathlib import Path
from types import ModuleType

from tejun.author import markup, svg
from tejun.author.game import Game
from tejun.author.puzzle import Cell, Count, Grid, Holds, Puzzle
from tejun.base.errors import InputError
from tejun.base.words import Words
from tejun.grid.board import (
    DIAGONALS,
    DIRECTIONS,
    DOWN,
    LEFT,
    RIGHT,
    UNKNOWN,
    UP,
    Area,
    Board,
    Direction,
    Edge,
    edge,
    groups,
    moved,
)
from tejun.grid.frame import Frame
from tejun.kinds import own_kinds
from tejun.kinds.calls import Call, Reply
from tejun.kinds.hint_bar import Policy, hint_bar
from tejun.kinds.hint_levels import Disclosure, disclose
from tejun.model.balancing import Confined, Overlap, Packed, Smother, balance
from tejun.model.choosing import OneOf, table
from tejun.model.connecting import Connected
from tejun.model.constraint import Broken, Constraint, Forced, Found, Term
from tejun.model.counting import Tally, all_different, at_least, at_most, exactly
from tejun.model.facts import Facts, border, cells_in, cells_of, holds, line, shaded, unshaded
from tejun.model.genre import Genre
from tejun.model.looping import Loop
from tejun.model.state import State
from tejun.model.techniques import Basic, Technique, Use, technique
from tejun.model.variables import Borders, Lines, Shading, Values, Variable
from tejun.model.wording import way
from tejun.model.workshop import Workshop
from tejun.proof.trace import Fact, opposite
from tejun.reading import Line, plain_lines

__all__ = [
    "DIAGONALS",
    "DIRECTIONS",
    "DOWN",
    "LEFT",
    "RIGHT",
    "UNKNOWN",
    "UP",
    "Area",
    "Basic",
    "Board",
    "Borders",
    "Broken",
    "Call",
    "Cell",
    "Confined",
    "Connected",
    "Constraint",
    "Count",
    "Direction",
    "Disclosure",
    "Edge",
    "Fact",
    "Facts",
    "Forced",
    "Found",
    "Frame",
    "Game",
    "Genre",
    "Grid",
    "Holds",
    "InputError",
    "Line",
    "Lines",
    "Loop",
    "OneOf",
    "Overlap",
    "Packed",
    "Policy",
    "Puzzle",
    "Reply",
    "Shading",
    "Smother",
    "State",
    "Tally",
    "Technique",
    "Term",
    "Use",
    "Values",
    "Variable",
    "Words",
    "Workshop",
    "all_different",
    "at_least",
    "at_most",
    "balance",
    "border",
    "cells_in",
    "cells_of",
    "disclose",
    "edge",
    "exactly",
    "groups",
    "hint_bar",
    "holds",
    "line",
    "load",
    "markup",
    "moved",
    "opposite",
    "plain_lines",
    "shaded",
    "svg",
    "table",
    "technique",
    "unshaded",
    "way",
    "words",
]


def words(module: str) -> Words:
    """The sentences in `en.toml` and `ja.toml` beside a module. Call it as `words(__name__)`."""
    return Words(sys.modules[module].__package__ or module)


def load(folder: str | PathLike[str]) -> ModuleType:
    """Import a folder's `kind.py`, and make the kind known by the folder's name, as in a test."""
    return own_kinds.module_of(own_kinds.add_folder(Path(folder).resolve()))
