"""Puzzles that put a digit in each cell. The atom `r9c5=2` is a 2 in row 9, column 5."""

import re
from functools import lru_cache
from typing import TypeAlias

from tejun.proof.trace import Atom

Cell: TypeAlias = tuple[int, int]
"""Row and column, from 1."""

ATOM = re.compile(r"r([0-9]{1,3})c([0-9]{1,3})=([0-9]{1,3})")


def cell_code(cell: Cell) -> str:
    return f"r{cell[0]}c{cell[1]}"


def atom_of(cell: Cell, digit: int) -> Atom:
    return f"r{cell[0]}c{cell[1]}={digit}"


@lru_cache(maxsize=1 << 15)
def parts(atom_or_fact: str) -> tuple[Cell, int]:
    """The cell and the digit of an atom or a fact."""
    found = ATOM.fullmatch(atom_or_fact.lstrip("+-"))
    if not found:
        raise ValueError(f"{atom_or_fact!r} names no digit in a cell")
    return (int(found[1]), int(found[2])), int(found[3])
