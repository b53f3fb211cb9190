"""Inside and outside: crossing a line changes sides, and nothing else does."""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple

from tejun.genres.slitherlink.board import OUTSIDE, Board, Lattice, clue_name, inside_mark
from tejun.genres.slitherlink.position import SlitherlinkPosition
from tejun.genres.slitherlink.sites import Shape, Site, by_fact, fillings_where
from tejun.proof.trace import Conflict, Deduction, Fact
from tejun.reason.deduce import Finding

_FILLINGS = list(product((True, False), repeat=5))
"""A cell's four sides, then whether it is inside."""


class _Side(NamedTuple):
    """An edge and the cells beside it: an even number of them are lines or inside."""

    cites: tuple[str]
    cases: list[tuple[Fact, Fact]]


def shading_rule(known: SlitherlinkPosition, fact: Fact | None) -> Iterator[Finding]:
    holds = known.known
    for side in known.table(_sides).get(fact, ()):
        because, undecided, trues = [], [], 0
        for true, false in side.cases:
            if true in holds:
                because.append(true)
                trues += 1
            elif false in holds:
                because.append(false)
            else:
                undecided.append((true, false))
        if not undecided and trues % 2:
            yield Conflict("shade-broken", side.cites, tuple(because))
        elif len(undecided) == 1:
            rule = "shade-edge" if undecided[0] == side.cases[0] else "shade"
            yield Deduction(rule, side.cites, tuple(because), (undecided[0][1 - trues % 2],))


def shaded_clue_rule(known: SlitherlinkPosition, fact: Fact | None) -> Iterator[Finding]:
    """A clue counts the neighbours that are on the other side of the loop from it."""
    for site in known.table(_clue_sites).get(fact, ()):
        yield from site.findings(known.known)


def _sides(board: Board) -> dict[Fact | None, list[_Side]]:
    return _sides_of_grid(board.grid)


@lru_cache(maxsize=4)
def _sides_of_grid(grid: Lattice) -> dict[Fact | None, list[_Side]]:
    index: dict[Fact | None, list[_Side]] = {}
    for edge, cells in grid.between.items():
        atoms = [edge, *(inside_mark(cell) for cell in cells if cell != OUTSIDE)]
        side = _Side((f"side {edge}",), [("+" + atom, "-" + atom) for atom in atoms])
        for fact in (None, *(fact for case in side.cases for fact in case)):
            index.setdefault(fact, []).append(side)
    return index


@cache
def _shape(value: int) -> Shape:
    lines = [[f[side] for f in _FILLINGS] for side in range(4)]
    neighbours = [[f[side] != f[4] for f in _FILLINGS] for side in range(4)]
    holds_in = tuple(
        fillings_where(holds == wanted for holds in atom)
        for atom in lines + neighbours
        for wanted in (True, False)
    )
    # Every fact waits on its own side being open: once that is decided, plain shading does the job.
    about_edges = tuple(() if index < 8 else (index // 2 - 4,) for index in range(16))
    return Shape(fillings_where(sum(f[:4]) == value for f in _FILLINGS), holds_in, about_edges)


def _clue_sites(board: Board) -> dict[Fact | None, list[Site]]:
    sites = []
    for cell, value in board.clues.items():
        edges = board.grid.sides[cell]
        beyond = [board.grid.across(edge, cell) for edge in edges]
        marks = [None if near == OUTSIDE else inside_mark(near) for near in beyond]
        facts = [atom and sign + atom for atom in (*edges, *marks) for sign in "+-"]
        free = tuple(9 + 2 * index for index, mark in enumerate(marks) if not mark)
        cites = (clue_name(cell), *(f"side {edge}" for edge in edges))
        if value in (1, 2, 3):
            sites.append(Site("shade-clue", cites, _shape(value), facts, free))
    return by_fact(sites)
