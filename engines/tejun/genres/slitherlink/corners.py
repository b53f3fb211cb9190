"""Corner reasoning: what a clue knows about two of its sides passes through their point.

The notes are "at least one of these two edges is a line", "at most one", and "both or neither".
"""

from functools import cache
from itertools import product

from tejun.genres.slitherlink.board import Board, clue_name, point_name
from tejun.genres.slitherlink.carrying import with_corners_carried
from tejun.genres.slitherlink.position import SlitherlinkPosition
from tejun.genres.slitherlink.sites import (
    EDGE_BITS,
    EDGE_FACTS,
    Shape,
    Site,
    by_fillings,
    fillings_where,
    site_rule,
)
from tejun.genres.slitherlink.slots import NOTES, cells_round, slots_of
from tejun.proof.trace import Deduction, Step
from tejun.reason.deduce import Finding

FILLINGS = list(product((True, False), repeat=4))


def carried_corners(known: SlitherlinkPosition) -> list[Finding]:
    """Each step at a clue that reads a note which a dot could give now, joined with that step."""
    found: list[Step] = []
    for dot in corner_rule(known, None):
        if isinstance(dot, Deduction) and dot.rule == "corner-point":
            mark = len(known.trail)
            known.add(dot.gives)
            after = dict.fromkeys(step for fact in dot.gives for step in corner_rule(known, fact))
            known.undo(mark)
            for step in after:
                because = step.because if isinstance(step, Deduction) else ()
                read = tuple(fact for fact in dot.gives if fact in because)
                if read and isinstance(step, Deduction):
                    found += with_corners_carried([dot._replace(gives=read), step], ())
    return [step for step in found if step.rule == "corner-carry"]


@cache
def _shape(*totals: int) -> Shape:
    """Four edges in a ring, with a total of lines among `totals`."""
    holds_in = [
        fillings_where(lines[edge] == value for lines in FILLINGS)
        for edge in range(4)
        for value in (True, False)
    ]
    about_edges: list[tuple[int, ...]] = [()] * len(holds_in)
    for first, (_, _, counts) in product(range(4), NOTES):
        second = (first + 1) % 4
        holds_in.append(fillings_where(f[first] + f[second] in counts for f in FILLINGS))
        about_edges.append((first, second))
    allowed = fillings_where(sum(lines) in totals for lines in FILLINGS)
    return Shape(allowed, tuple(holds_in), tuple(about_edges))


def _sites(board: Board) -> dict[int, Site]:
    """A note helps only in a cell with a clue to read it."""
    slots, sites = slots_of(board.grid), {}
    readers = {cell: value for cell, value in board.clues.items() if value in (1, 2, 3)}
    for cell, value in readers.items():
        infer, slot = by_fillings("corner-clue", _shape(value)), slots.of_cell[cell]
        sites[slot] = Site((clue_name(cell),), slots.facts[slot], infer)
    inland = by_fillings("corner-point", _shape(0, 2))
    for point, slot in slots.of_point.items():
        facts, infer, watched = slots.facts[slot], inland, EDGE_BITS
        for turn, cell in enumerate(cells_round(point)):
            if cell in readers:
                watched |= 0b111 << EDGE_FACTS + len(NOTES) * turn
        if None in facts:
            free = tuple(index for index in range(1, EDGE_FACTS, 2) if not facts[index])
            infer = by_fillings("corner-point", _shape(0, 2), free)
        if watched != EDGE_BITS:
            sites[slot] = Site((point_name(point),), facts, infer, watched)
    return sites


corner_rule = site_rule(_sites, "of_cell", "of_point")
