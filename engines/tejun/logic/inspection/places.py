"""The places of clues and of atoms, as a report names them."""

import re

from tejun.grid.board import Cell
from tejun.grid.places import Place
from tejun.proof.trace import Atom


def code_of(place: Place) -> str:
    """`r2c3`; `top3` beside the grid, and `top3.2` for the second of several numbers there."""
    if not isinstance(place[0], str):
        return f"r{place[0]}c{place[1]}"
    return f"{place[0]}{place[1]}" + "".join(f".{index + 1}" for index in place[2:])


def site_of(atom: Atom) -> str:
    """The cell or edge, without the value."""
    return atom.partition("=")[0]


def cell_of(atom: Atom) -> Cell:
    """For an edge, a cell beside it."""
    row, column = re.findall(r"\d+", atom)[:2]
    return int(row), int(column)


def distance(place: Place, cell: Cell) -> int:
    """A clue beside the grid is next to all of its line."""
    if isinstance(place[0], str):
        return int(abs(place[1] - cell[place[0] in ("top", "bottom")]))
    return int(abs(place[0] - cell[0]) + abs(place[1] - cell[1]))
