"""What an author needs to add a kind: a `Genre` or `Puzzle` to be deduced, or a `Game` with hints.

The names in `__all__` are public, as far as the manual describes them.
"""

import sys
from importlib import import_module
from os import PathLike
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING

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

if TYPE_CHECKING:
    from tejun.model.blocks import Blocks, Crowding, DeadEnd, NoRoom, Pocket
    from tejun.model.chaining import BlockedEitherWay, DiagonalChain, closed_chain
    from tejun.model.contesting import Contested
    from tejun.model.digits import (
        digits,
        fish,
        hidden_single,
        hidden_subset,
        intersection,
        latin_square,
        naked_single,
        naked_subset,
    )
    from tejun.model.fencing import Corridor, Fences, ShortCircuit
    from tejun.model.islands import Islands
    from tejun.model.matching import Matching
    from tejun.model.narrowing import Candidates, Narrow, Narrowing, from_to, numbers_in, trying
    from tejun.model.picturing import Picture
    from tejun.model.running import Runs, Strip, span, stretches
    from tejun.model.shaping import NewShapes, Shapes, Way, agreed, breaking
    from tejun.model.sifting import Filling, Mass, Region, Sift, cuts_apart, makes_pool, touching
    from tejun.model.sighting import Skyline
    from tejun.model.spacing import Spaced
    from tejun.model.summing import Balance, Sum, by_candidates, sum_techniques
else:

    def __getattr__(name: str) -> object:
        for module, names in _ON_FIRST_USE.items():
            if name in names.split():
                return getattr(import_module(f"tejun.model.{module}"), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})


_ON_FIRST_USE = {
    "blocks": "Blocks Crowding DeadEnd NoRoom Pocket",
    "chaining": "BlockedEitherWay DiagonalChain closed_chain",
    "contesting": "Contested",
    "digits": "digits fish hidden_single hidden_subset intersection "
    "latin_square naked_single naked_subset",
    "fencing": "Corridor Fences ShortCircuit",
    "islands": "Islands",
    "matching": "Matching",
    "narrowing": "Candidates Narrow Narrowing from_to numbers_in trying",
    "picturing": "Picture",
    "running": "Runs Strip span stretches",
    "shaping": "NewShapes Shapes Way agreed breaking",
    "sifting": "Filling Mass Region Sift cuts_apart makes_pool touching",
    "sighting": "Skyline",
    "spacing": "Spaced",
    "summing": "Balance Sum by_candidates sum_techniques",
}
"""By their modules in `model`. Most genres need one or two, and the rest would slow their start."""

__all__ = [
    "DIAGONALS",
    "DIRECTIONS",
    "DOWN",
    "LEFT",
    "RIGHT",
    "UNKNOWN",
    "UP",
    "Area",
    "Balance",
    "Basic",
    "BlockedEitherWay",
    "Blocks",
    "Board",
    "Borders",
    "Broken",
    "Call",
    "Candidates",
    "Cell",
    "Confined",
    "Connected",
    "Constraint",
    "Contested",
    "Corridor",
    "Count",
    "Crowding",
    "DeadEnd",
    "DiagonalChain",
    "Direction",
    "Disclosure",
    "Edge",
    "Fact",
    "Facts",
    "Fences",
    "Filling",
    "Forced",
    "Found",
    "Frame",
    "Game",
    "Genre",
    "Grid",
    "Holds",
    "InputError",
    "Islands",
    "Line",
    "Lines",
    "Loop",
    "Mass",
    "Matching",
    "Narrow",
    "Narrowing",
    "NewShapes",
    "NoRoom",
    "OneOf",
    "Overlap",
    "Packed",
    "Picture",
    "Pocket",
    "Policy",
    "Puzzle",
    "Region",
    "Reply",
    "Runs",
    "Shading",
    "Shapes",
    "ShortCircuit",
    "Sift",
    "Skyline",
    "Smother",
    "Spaced",
    "State",
    "Strip",
    "Sum",
    "Tally",
    "Technique",
    "Term",
    "Use",
    "Values",
    "Variable",
    "Way",
    "Words",
    "Workshop",
    "agreed",
    "all_different",
    "at_least",
    "at_most",
    "balance",
    "border",
    "breaking",
    "by_candidates",
    "cells_in",
    "cells_of",
    "closed_chain",
    "cuts_apart",
    "digits",
    "disclose",
    "edge",
    "exactly",
    "fish",
    "from_to",
    "groups",
    "hidden_single",
    "hidden_subset",
    "hint_bar",
    "holds",
    "intersection",
    "latin_square",
    "line",
    "load",
    "makes_pool",
    "markup",
    "moved",
    "naked_single",
    "naked_subset",
    "numbers_in",
    "opposite",
    "plain_lines",
    "shaded",
    "span",
    "stretches",
    "sum_techniques",
    "svg",
    "table",
    "technique",
    "touching",
    "trying",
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
