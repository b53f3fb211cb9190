"""Digits and candidates as SVG marks. Roles differ by shape as well as colour.

A new digit is ringed and a new removal is struck through. A premise has a halo, or is a small
cross when it is a removal. A digit under an assumption has a dashed frame, and the assumption
itself carries its depth in a badge.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import lru_cache
from math import isqrt

from tejun.base import svg
from tejun.base.svg import Mark
from tejun.grid.frame import AXIS, UNIT, Frame
from tejun.logic.digits import Cell, parts
from tejun.logic.view import Scene
from tejun.proof.trace import Fact

TINT, FOCUS, GRID, WALLS, LINKS, HALO, DIGITS, STRIKES, BADGES = range(9)

_ROLES = ("", " trial", " inner")
_FRAME = Frame(0, 0)
corner, centre, square = _FRAME.corner, _FRAME.centre, _FRAME.square


def size(rows: int, columns: int) -> svg.Size:
    return Frame(rows, columns).size


def spot(cell: Cell, digit: int, largest: int) -> tuple[float, float]:
    """Where a candidate stands in a cell whose digits run from 1 to `largest`."""
    x, y = centre(cell)
    across, pitch = _across(largest), _pitch(largest)
    row, column = divmod(digit - 1, across)
    down = -(-largest // across)
    return (
        round(x + (column - (across - 1) / 2) * pitch, 1),
        round(y + (row - (down - 1) / 2) * pitch, 1),
    )


def backdrop(rows: int, columns: int) -> Iterator[Mark]:
    """The thin lines and the row and column numbers. Add thick ones in the style `wall`."""
    for row in range(rows + 1):
        yield Mark(GRID, svg.path("grid", f"M{AXIS} {AXIS + UNIT * row}h{UNIT * columns}"))
    for column in range(columns + 1):
        yield Mark(GRID, svg.path("grid", f"M{AXIS + UNIT * column} {AXIS}v{UNIT * rows}"))
    for row in range(1, rows + 1):
        yield Mark(DIGITS, svg.label("axis", AXIS // 2, centre((row, 1))[1], row))
    for column in range(1, columns + 1):
        yield Mark(DIGITS, svg.label("axis", centre((1, column))[0], AXIS // 2, column))


def scene_marks(
    scene: Scene,
    givens: Mapping[Cell, int],
    largest: Mapping[Cell, int],
    implied: Callable[[Fact], Iterable[Fact]] = lambda fact: (),
    with_candidates: bool = True,
) -> Iterator[Mark]:
    """Everything inside the cells. `largest` has every cell, with its greatest digit.

    `implied` gives the removals that come with a placed digit, given ones included.
    """
    placed: dict[Cell, tuple[int, int]] = {}
    removed: dict[tuple[Cell, int], int] = {}
    given_facts = (f"+r{row}c{column}={digit}" for (row, column), digit in givens.items())
    for depth, facts in enumerate(((*given_facts, *scene.settled), *scene.trials)):
        for fact in facts:
            cell, digit = parts(fact)
            if fact[0] == "+":
                placed.setdefault(cell, (digit, min(depth, 2)))
            for removal in implied(fact) if fact[0] == "+" else (fact,):
                removed.setdefault(parts(removal), min(depth, 2))
    new = {parts(fact) for fact in scene.gives}
    for cell, top in largest.items():
        if cell in placed:
            digit, depth = placed[cell]
            yield from digit_marks(cell, digit, cell in givens, depth, (cell, digit) in new)
            continue
        for digit in range(1, top + 1):
            gone, is_new = removed.get((cell, digit)), (cell, digit) in new
            if is_new or gone:
                yield from struck_marks(cell, digit, top, " new" * is_new + _ROLES[gone or 0])
            elif gone is None and with_candidates:
                yield candidate_mark(cell, digit, top)
    for fact in scene.because:
        cell, digit = parts(fact)
        style = "blamed" if scene.is_conflict else "because"
        if fact[0] == "+":
            yield Mark(HALO, svg.path(style, svg.disc(*centre(cell), 16)))
        elif cell not in placed:
            x, y = spot(cell, digit, largest[cell])
            yield Mark(HALO, svg.path(style, svg.disc(x, y, _pitch(largest[cell]) / 2 - 1)))
            if not removed.get((cell, digit)):
                yield Mark(STRIKES, svg.path("absent", f"M{x - 2:g} {y - 2:g}l4 4m0-4l-4 4"))
    for depth, (assumed, *_) in enumerate(scene.trials, 1):
        x, y = corner(parts(assumed)[0])
        yield Mark(BADGES, svg.path("badge", svg.disc(x + UNIT - 1, y + 1, 6.5)))
        yield Mark(BADGES + 1, svg.label("badge-text", x + UNIT - 1, y + 1, depth))


@lru_cache(maxsize=1 << 13)
def digit_marks(
    cell: Cell, digit: int, is_given: bool = False, depth: int = 0, is_new: bool = False
) -> tuple[Mark, ...]:
    style = " given" * is_given + " new" * is_new + _ROLES[depth]
    marks = [Mark(DIGITS, svg.label("digit" + style, *centre(cell), digit))]
    if depth:
        marks.append(Mark(HALO, svg.path("frame" + _ROLES[depth], square(cell, 3))))
    if is_new:
        marks.append(Mark(STRIKES, svg.path("ring" + _ROLES[depth], svg.disc(*centre(cell), 16))))
    return tuple(marks)


@lru_cache(maxsize=1 << 14)
def candidate_mark(cell: Cell, digit: int, largest: int, style: str = "") -> Mark:
    across = _across(largest)
    small = f" in{min(across, 6)}" if across > 3 else ""
    return Mark(DIGITS, svg.label(f"cand{small}{style}", *spot(cell, digit, largest), digit))


def struck_marks(cell: Cell, digit: int, largest: int, style: str = " new") -> tuple[Mark, Mark]:
    x, y = spot(cell, digit, largest)
    reach = round(_pitch(largest) * 0.38)
    stroke = f"M{x - reach:g} {y + reach:g}l{2 * reach} {-2 * reach}"
    strike = Mark(STRIKES, svg.path("strike" + style, stroke))
    return candidate_mark(cell, digit, largest, style), strike


def _across(largest: int) -> int:
    return max(3, isqrt(largest - 1) + 1)


def _pitch(largest: int) -> float:
    return (UNIT - 5) / _across(largest)
