"""Locked candidates: a digit whose places in one house all lie in another.

A segment is where a box meets a line. All segments of all digits are compared at once, each as one
bit at its first cell.
"""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple, TypeAlias

from tejun.genres.sudoku.board import EACH_DIGIT, Geometry, bits, in_house, mask_of
from tejun.genres.sudoku.covers import covered
from tejun.genres.sudoku.position import SudokuPosition
from tejun.proof.trace import Deduction

Shifts: TypeAlias = list[tuple[int, int]]
"""Distances from a bit to the ones that it reads, each with the bits to which it applies."""


class _Segments(NamedTuple):
    sort: int
    """Of line: 1 for rows, 2 for columns."""
    cells: Shifts
    in_line: Shifts
    in_box: Shifts


def pointing(known: SudokuPosition, direct: bool = False) -> Iterator[Deduction]:
    """A box confines a digit to one line, so the rest of the line loses it."""
    return _locked(known, "pointing", direct)


def claiming(known: SudokuPosition, direct: bool = False) -> Iterator[Deduction]:
    """A line confines a digit to one box, so the rest of the box loses it."""
    return _locked(known, "claiming", direct)


def _locked(known: SudokuPosition, rule: str, direct: bool) -> Iterator[Deduction]:
    """`direct` asks that a house of the base's sort be left with a hidden single."""
    grid, candidates = known.grid, known.open
    for sort, cells, in_line, in_box in _segments(grid):
        held = _gathered(candidates, cells)
        line_has_more, box_has_more = _gathered(held, in_line), _gathered(held, in_box)
        only_one_has = held & (line_has_more ^ box_has_more)
        own, other = (0, sort) if rule == "pointing" else (sort, 0)
        for first in bits(only_one_has & (box_has_more if own else line_has_more)):
            houses, digit = grid.houses_at[first % 81], first // 81
            base, cover = in_house(houses[own], digit), in_house(houses[other], digit)
            victims = candidates & grid.members[cover] & ~grid.members[base]
            if not direct or _leaves_a_single(grid, candidates ^ victims, victims, own):
                yield covered(known, f"direct-{rule}" if direct else rule, [base], [cover], victims)


def _leaves_a_single(grid: Geometry, left: int, victims: int, sort: int) -> bool:
    houses = (grid.constraints_of[victim][1 + sort] for victim in bits(victims))
    return any((grid.members[house] & left).bit_count() == 1 for house in houses)


def _gathered(source: int, shifts: Shifts) -> int:
    found = 0
    for distance, where in shifts:
        found |= (source >> distance if distance > 0 else source << -distance) & where
    return found


@cache
def _segments(grid: Geometry) -> list[_Segments]:
    def shifts(pairs: list[tuple[int, int]]) -> Shifts:
        distances = sorted({other - first for first, other in pairs})
        return [(d, mask_of(a for a, b in pairs if b - a == d) * EACH_DIGIT) for d in distances]

    found = []
    for sort in 1, 2:
        own = [(box, line, list(bits(at))) for box, line, at in grid.crossings if line // 9 == sort]
        cells = [(at[0], cell) for _, _, at in own for cell in at]
        others = [(one, other) for one in own for other in own if one != other]
        in_line = [(one[2][0], other[2][0]) for one, other in others if one[1] == other[1]]
        in_box = [(one[2][0], other[2][0]) for one, other in others if one[0] == other[0]]
        found.append(_Segments(sort, shifts(cells), shifts(in_line), shifts(in_box)))
    return found
