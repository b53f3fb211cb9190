"""A scene as SVG marks. Roles differ by shape as well as colour.

A conclusion is bold, a premise has a halo, a mark under an assumption is dashed or ringed, the
assumption itself carries its depth in a badge, and a conflict is boxed.
"""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from tejun.base import svg
from tejun.base.svg import Mark
from tejun.genres.slitherlink.board import (
    CORNERS,
    OUTSIDE,
    Board,
    Cell,
    Lattice,
    Point,
    corner_notes,
    corner_sides,
    spelled_out,
)
from tejun.logic.view import Scene
from tejun.proof.trace import Atom, Fact

UNIT = 40
MARGIN = 30
_RIM = 14
TINT, FOCUS, HALO, NOTES, LINES, DOTS, DIGITS, BADGES = range(8)

_NOTE_SIGNS = {"+any": "≥1", "-both": "≤1", "-one": "≠1", "-any": "0", "+both": "2", "+one": "=1"}


def size(board: Board) -> svg.Size:
    return MARGIN + UNIT * board.columns + _RIM, MARGIN + UNIT * board.rows + _RIM


def at(point: Point) -> tuple[int, int]:
    return MARGIN + UNIT * (point[1] - 1), MARGIN + UNIT * (point[0] - 1)


def centre(cell: Cell) -> tuple[int, int]:
    x, y = at(cell)
    return x + UNIT // 2, y + UNIT // 2


def numbers_in(name: str) -> tuple[int, int]:
    """The row and column in the name of an edge, a note, a clue or a point."""
    row, column = re.findall(r"\d+", name)
    return int(row), int(column)


def middle(edge: Atom) -> tuple[int, int]:
    x, y = at(numbers_in(edge))
    return (x + UNIT // 2, y) if edge[0] == "h" else (x, y + UNIT // 2)


def segment(edge: Atom) -> str:
    x, y = at(numbers_in(edge))
    return f"M{x} {y}{edge[0]}{UNIT}"


def cross(edge: Atom, reach: int = 3) -> str:
    x, y = middle(edge)
    return (
        f"M{x - reach} {y - reach}l{2 * reach} {2 * reach}m0 {-2 * reach}l{-2 * reach} {2 * reach}"
    )


def diamond(edge: Atom) -> str:
    """All the board that is nearer to this edge than to any other."""
    (x, y), half = middle(edge), UNIT // 2
    return f"M{x - half} {y}l{half} {-half} {half} {half} {-half} {half}z"


def square(cell: Cell, inset: int = 0) -> str:
    x, y = at(cell)
    return svg.box(x + inset, y + inset, UNIT - 2 * inset, UNIT - 2 * inset)


@lru_cache(maxsize=8)
def backdrop(board: Board) -> tuple[Mark, ...]:
    marks = [Mark(DOTS, svg.path("dot", svg.disc(*at(point), 2.4))) for point in board.grid.points]
    for row in range(1, board.rows + 1):
        marks.append(Mark(DIGITS, svg.label("axis", 11, centre((row, 1))[1], row)))
    for column in range(1, board.columns + 1):
        marks.append(Mark(DIGITS, svg.label("axis", centre((1, column))[0], 11, column)))
    clues = (Mark(DIGITS, svg.label("clue", *centre(c), n)) for c, n in board.clues.items())
    return (*marks, *clues)


def marks(board: Board, scene: Scene) -> Iterator[Mark]:
    yield from backdrop(board)
    new, notes = set(scene.gives), []
    for depth, facts in enumerate((scene.settled, *scene.trials)):
        for fact in (*facts, *(spelled_out(facts[0]) if depth else ())):
            if fact[1] in "hv":
                yield from _edge(fact, min(depth, 2), fact in new)
            else:
                notes.append(fact)
    for depth, (assumed, *_) in enumerate(scene.trials, 1):
        yield from _badge(board, assumed, depth)
    for fact in scene.because:
        if fact[1] in "hv":
            x, y = middle(fact[1:])
            halo = segment(fact[1:]) if fact[0] == "+" else f"M{x} {y}h0"
            yield Mark(HALO, svg.path("blamed" if scene.is_conflict else "because", halo))
    for name in scene.cites:
        yield from _constraint(board.grid, name, scene.is_conflict)
    if notes:
        yield from _shading(notes, scene)
        yield from _corners(notes, scene)


@lru_cache(maxsize=1 << 15)
def _edge(fact: Fact, depth: int, is_new: bool) -> tuple[Mark, ...]:
    edge, role = fact[1:], ("", " trial", " inner")[depth]
    style = " new" * is_new + role
    if fact[0] == "+":
        return (Mark(LINES, svg.path("line" + style, segment(edge))),)
    mark = Mark(LINES, svg.path("cross" + style, cross(edge, 4 if is_new else 3)))
    ring = Mark(LINES, svg.path("ring" + role, svg.disc(*middle(edge), 7)))
    return (mark, ring) if depth else (mark,)


def _badge(board: Board, assumed: Fact, depth: int) -> Iterator[Mark]:
    """Beside the edge, so that its line or cross stays in sight."""
    if assumed[1] in "hv":
        x, y = middle(assumed[1:])
        x, y = (x + 12, y - 9) if assumed[1] == "h" else (x + 9, y - 12)
        x = min(x, size(board)[0] - 8)
    else:
        x, y = centre(numbers_in(assumed))
        x += -13 if assumed.endswith("e") else 13
    yield Mark(BADGES, svg.path("badge", svg.disc(x, y, 6.5)))
    yield Mark(BADGES + 1, svg.label("badge-text", x, y, depth))


def _constraint(grid: Lattice, name: str, is_broken: bool) -> Iterator[Mark]:
    family, *parts = name.split(" ")
    if family == "clue":
        outline = square(numbers_in(name), 8 if is_broken else 0)
        yield Mark(FOCUS, svg.path("broken" if is_broken else "cited", outline))
    elif family == "point":
        x, y = at(numbers_in(name))
        outline = svg.box(x - 8, y - 8, 16, 16) if is_broken else svg.disc(x, y, 7)
        yield Mark(NOTES, svg.path("broken" if is_broken else "spot", outline))
    for edge in parts if family == "cut" else ():
        x, y = middle(edge)
        before, beyond = (_RIM - 2 if c == OUTSIDE else UNIT // 2 for c in grid.between[edge])
        start = f"M{x} {y - before}v" if edge[0] == "h" else f"M{x - before} {y}h"
        yield Mark(NOTES, svg.path("cut", f"{start}{before + beyond}"))


@lru_cache(maxsize=1 << 13)
def shade(fact: Fact) -> Mark:
    """Inside is tinted, and outside hatched."""
    x, y = at(cell := numbers_in(fact))
    if fact[0] == "+":
        return Mark(TINT, svg.path("inside", square(cell)))
    hatch = f"M{x + 6} {y + 20}l14-14M{x + 6} {y + 34}l28-28M{x + 20} {y + 34}l14-14"
    return Mark(TINT, svg.path("outside", hatch))


def _shading(notes: Sequence[Fact], scene: Scene) -> Iterator[Mark]:
    for fact in (fact for fact in notes if fact[1:3] == "in"):
        yield shade(fact)
        if fact in scene.gives or fact in scene.because:
            style = "shaded" if fact in scene.gives else "shaded read"
            yield Mark(HALO, svg.path(style, square(numbers_in(fact), 6)))


def _corners(notes: Sequence[Fact], scene: Scene) -> Iterator[Mark]:
    """A note shows while one of its two edges is open, or while the step reads it."""
    decided = {fact[1:] for facts in (scene.settled, *scene.trials) for fact in facts}
    new, read = corner_notes(scene.gives), corner_notes(scene.because)
    for (cell, corner), tests in corner_notes(notes).items():
        if (cell, corner) not in read and decided.issuperset(corner_sides(cell, corner)):
            continue
        x, y = centre(cell)
        right, down = (1 if "e" in CORNERS[corner] else -1), (1 if "s" in CORNERS[corner] else -1)
        x, y = x + right * UNIT // 2, y + down * UNIT // 2
        arc = f"M{x - 17 * right} {y}a17 17 0 0 {int(right == down)} {17 * right} {-17 * down}"
        if (cell, corner) in read:
            yield Mark(HALO, svg.path("wedge", f"{arc}V{y}z"))
        yield Mark(NOTES, svg.path("arc new" if (cell, corner) in new else "arc", arc))
        sign = "=1" if {"+any", "-both"} <= tests else _NOTE_SIGNS[min(tests)]
        yield Mark(DIGITS, svg.label("note", x - 8 * right, y - 7 * down, sign))
