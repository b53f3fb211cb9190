"""A chain drawn over the candidates. A strong link is solid and a weak link is dashed.

What is true in the first case is in a circle, in the second a square, in any other a diamond.
A candidate that is only ever false along the way is underlined.
"""

from collections.abc import Iterator
from math import hypot
from typing import NamedTuple

from tejun.base import svg
from tejun.base.svg import Mark
from tejun.genres.sudoku.board import (
    CELL_CODES,
    Geometry,
    bits,
    lowest,
    node_of,
    place,
    union,
)
from tejun.genres.sudoku.position import SudokuPosition
from tejun.logic.digits import Cell, parts
from tejun.logic.digits import drawing as digits
from tejun.proof.trace import Branch, Deduction, Split

_RADIUS = 6.5
_MOST_VICTIMS_JOINED = 2
_SHAPES = ("first", "second", "third")
_FALSE = 3


class Wing(NamedTuple):
    pivot: Cell
    tips: dict[int, Cell]
    """By the digit that each shares with the pivot."""


def wing_of(step: Split) -> Wing | None:
    if step.rule not in ("xy-wing", "xyz-wing"):
        return None
    ends = [branch.steps[-1] for branch in step.branches if branch.steps]
    tips = (parts(end.because[-1]) for end in ends if isinstance(end, Deduction))
    return Wing(parts(step.branches[0].assume)[0], {digit: cell for cell, digit in tips})


def cases_of(step: Split) -> list[Branch]:
    """In the order in which they are told, which is also the order of their shapes.

    Of two halves, the one that fails, or else the one with something to follow, comes first.
    """
    if step.cites:
        return list(step.branches)
    return sorted(step.branches, key=lambda half: (not half.conflict, not half.steps))


def chain_marks(before: SudokuPosition, step: Split) -> Iterator[Mark]:
    grid = before.grid
    victims = union(node_of(fact) for fact in step.gives if fact[0] == "-")
    if any(branch.conflict for branch in step.branches) or len(step.gives) > _MOST_VICTIMS_JOINED:
        victims = 0
    cases: dict[int, int] = {}
    links: dict[frozenset[int], tuple[str, int, int]] = {}
    for case, branch in enumerate(cases_of(step)):
        true = [node_of(branch.assume)] if branch.assume[0] == "+" else []
        for style, one, other in _links(before, branch, true):
            if style == "strong":
                links[frozenset((one, other))] = style, one, other
                cases.setdefault(one, _FALSE)
            else:
                links.setdefault(frozenset((one, other)), (style, one, other))
        cases |= {node: min(case, 2, cases.get(node, _FALSE)) for node in true}
        for victim in bits(victims):
            if end := ruling_out(grid, true, 1 << victim):
                links.setdefault(frozenset((end, 1 << victim)), ("weak last", end, 1 << victim))
        if branch.conflict:
            one, other = map(node_of, branch.conflict.because[:2])
            links[frozenset((one, other))] = "weak last", one, other
    for style, one, other in links.values():
        yield Mark(digits.LINKS, svg.path(f"link {style}", _curve(grid, one, other)))
    for node, case in cases.items():
        yield from node_marks(grid, node, case)
        if node & node - 1:
            band = "L".join("{:g} {:g}".format(*_spot(grid, member)) for member in bits(node))
            yield Mark(digits.FOCUS, svg.path("group", "M" + band))
    yield from _sets(step)
    if wing := wing_of(step):
        yield Mark(digits.TINT, svg.path("cited", digits.square(wing.pivot)))
        for tip in wing.tips.values():
            yield Mark(digits.TINT, svg.path("set second", digits.square(tip, 1)))


def node_marks(grid: Geometry, candidates: int, case: int) -> Iterator[Mark]:
    for candidate in bits(candidates):
        x, y = _spot(grid, candidate)
        if case == _FALSE:
            outline = f"M{x - 4:g} {y + 6:g}h8"
        elif case == 1:
            outline = svg.box(x - 6, y - 6, 12, 12)
        elif case == 2:
            outline = f"M{x - 8:g} {y:g}l8-8 8 8-8 8z"
        else:
            outline = svg.disc(x, y, _RADIUS)
        yield Mark(digits.HALO, svg.path(f"node {(*_SHAPES, 'passed')[case]}", outline))


def _links(
    before: SudokuPosition, branch: Branch, true: list[int]
) -> Iterator[tuple[str, int, int]]:
    """A branch's links in order, while its true nodes are added to `true`."""
    for step in branch.steps:
        if not isinstance(step, Deduction):
            continue
        tail, head = union(map(node_of, step.because)) & before.open, node_of(step.gives[0])
        if source := tail and ruling_out(before.grid, true, tail):
            yield "weak", source, tail
        if tail:
            yield "strong", tail, head
        true.append(head)


def ruling_out(grid: Geometry, true: list[int], node: int) -> int:
    return next((each for each in reversed(true) if not node & ~grid.seen_by(each)), 0)


def _sets(step: Split) -> Iterator[Mark]:
    """Each almost locked set in a tint of its own."""
    steps = (each for branch in step.branches for each in branch.steps)
    names = [each.cites[0] for each in steps if isinstance(each, Deduction)]
    sets = dict.fromkeys(name for name in names if name.startswith("cell"))
    for index, name in enumerate(sets) if step.rule.startswith("als") else ():
        for code in name.split(" ")[1:]:
            outline = digits.square(place(CELL_CODES.index(code)), 1 + index)
            yield Mark(digits.TINT, svg.path(f"set {_SHAPES[index % 3]}", outline))


def _curve(grid: Geometry, one: int, other: int) -> str:
    """Between the nearest members of two nodes, bent so as to miss the candidates in between."""
    pairs = ((_spot(grid, a), _spot(grid, b)) for a in bits(one) for b in bits(other))
    start, end = sorted(min(pairs, key=lambda p: hypot(p[0][0] - p[1][0], p[0][1] - p[1][1])))
    across, down = end[0] - start[0], end[1] - start[1]
    span = hypot(across, down) or 1.0
    in_one_cell = lowest(one) % 81 == lowest(other) % 81
    bend = (0.9 if span < 20 else 0.0) if in_one_cell else min(0.16, 22 / span)
    middle = (start[0] + across / 2 + bend * down, start[1] + down / 2 - bend * across)
    points = (_toward(start, middle), middle, _toward(end, middle))
    return "M{} {}Q{} {} {} {}".format(*(f"{round(n, 1):g}" for point in points for n in point))


def _toward(point: tuple[float, float], goal: tuple[float, float]) -> tuple[float, float]:
    across, down = goal[0] - point[0], goal[1] - point[1]
    share = _RADIUS / (hypot(across, down) or 1.0)
    return point[0] + share * across, point[1] + share * down


def _spot(grid: Geometry, candidate: int) -> tuple[float, float]:
    return digits.spot(place(candidate), candidate // 81 + 1, grid.size)
