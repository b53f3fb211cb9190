"""Inside and outside: crossing a line changes sides, and nothing else does."""

from functools import cache, lru_cache, partial
from itertools import product

from tejun.genres.slitherlink.board import Board, Lattice, clue_name
from tejun.genres.slitherlink.sites import (
    Inference,
    Shape,
    Site,
    by_fillings,
    fillings_where,
    indices_in,
    site_rule,
)
from tejun.genres.slitherlink.slots import slots_of

_FILLINGS = list(product((True, False), repeat=5))
"""A cell's four sides, then whether it is inside."""


def _at_side(atoms: int, holding: int) -> list[Inference]:
    """Of an edge and the cells beside it, an even number are lines or inside."""
    because = indices_in(holding)
    undecided = [atom for atom in range(atoms) if not holding >> 2 * atom & 3]
    odd = sum(index % 2 == 0 for index in because) % 2
    if len(undecided) == 1:
        return [("shade" if undecided[0] else "shade-edge", because, (2 * undecided[0] + 1 - odd,))]
    return [("shade-broken", because, None)] if odd and not undecided else []


@lru_cache(maxsize=4)
def _sides(grid: Lattice) -> dict[int, Site]:
    slots = slots_of(grid)
    infer = {2 * atoms: cache(partial(_at_side, atoms)) for atoms in (2, 3)}
    return {
        slot: Site((f"side {edge}",), slots.facts[slot], infer[len(slots.facts[slot])])
        for edge, slot in slots.of_edge.items()
    }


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


def _clue_sites(board: Board) -> dict[int, Site]:
    """A clue counts the neighbours that are on the other side of the loop from it."""
    slots, sites = slots_of(board.grid), {}
    for cell, value in board.clues.items():
        if value in (1, 2, 3):
            facts = slots.facts[slot := slots.of_neighbours[cell]]
            free = tuple([index for index in range(9, 16, 2) if not facts[index]])
            cites = (clue_name(cell), *[f"side {edge}" for edge in board.grid.sides[cell]])
            sites[slot] = Site(cites, facts, by_fillings("shade-clue", _shape(value), free))
    return sites


shading_rule = site_rule(lambda board: _sides(board.grid), "of_edge")
shaded_clue_rule = site_rule(_clue_sites, "of_neighbours")
