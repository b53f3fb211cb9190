"""Corner reasoning: what a clue knows about two of its sides passes through their point.

The notes are "at least one of these two edges is a line", "at most one", and "both or neither".
"""

from collections.abc import Iterator
from functools import cache
from itertools import product

from tejun.genres.slitherlink.board import (
    Board,
    Cell,
    arms,
    clue_name,
    corner_mark,
    point_name,
    sides,
)
from tejun.genres.slitherlink.carrying import with_corners_carried
from tejun.genres.slitherlink.position import SlitherlinkPosition
from tejun.genres.slitherlink.sites import Shape, Site, by_fact, fillings_where
from tejun.proof.trace import Deduction, Fact, Step
from tejun.reason.deduce import Finding

FILLINGS = list(product((True, False), repeat=4))
_NOTES = (("+", "any", (1, 2)), ("-", "both", (0, 1)), ("-", "one", (0, 2)))


def corner_rule(known: SlitherlinkPosition, fact: Fact | None) -> Iterator[Finding]:
    for site in known.table(_sites).get(fact, ()):
        yield from site.findings(known.known)


def carried_corners(known: SlitherlinkPosition) -> list[Finding]:
    """Each step at a clue that reads a note which a dot could give now, joined with that step."""
    found: list[Step] = []
    for dot in corner_rule(known, None):
        if isinstance(dot, Deduction) and dot.rule == "corner-point":
            then = known.known.union(dot.gives)
            near = dict.fromkeys(site for fact in dot.gives for site in known.table(_sites)[fact])
            for step in (step for site in near for step in site.findings(then)):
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
    for first, (_, _, counts) in product(range(4), _NOTES):
        second = (first + 1) % 4
        holds_in.append(fillings_where(f[first] + f[second] in counts for f in FILLINGS))
        about_edges.append((first, second))
    allowed = fillings_where(sum(lines) in totals for lines in FILLINGS)
    return Shape(allowed, tuple(holds_in), tuple(about_edges))


def _notes(board: Board, cell: Cell, corner: int) -> list[Fact | None]:
    """A note helps only in a cell with a clue to read it."""
    useful = board.clues.get(cell) in (1, 2, 3)
    return [sign + corner_mark(test, cell, corner) if useful else None for sign, test, _ in _NOTES]


def _sites(board: Board) -> dict[Fact | None, list[Site]]:
    sites = []
    for cell, value in board.clues.items():
        facts: list[Fact | None] = [sign + edge for edge in sides(cell) for sign in "+-"]
        facts += (note for corner in range(4) for note in _notes(board, cell, corner))
        if value in (1, 2, 3):
            sites.append(Site("corner-clue", (clue_name(cell),), _shape(value), facts))
    for r, c in board.grid.points:
        on_board = [edge if edge in board.grid.ends else None for edge in arms((r, c))]
        around = enumerate([(r - 1, c), (r, c), (r, c - 1), (r - 1, c - 1)])
        notes = [note for turn, cell in around for note in _notes(board, cell, (turn + 2) % 4)]
        facts = [edge and sign + edge for edge in on_board for sign in "+-"] + notes
        free = tuple(2 * index + 1 for index, edge in enumerate(on_board) if not edge)
        if any(notes):
            sites.append(Site("corner-point", (point_name((r, c)),), _shape(0, 2), facts, free))
    return by_fact(sites)
