"""The rule of 45: houses, less the cages that fill them, leave a few cells with a known sum."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import combinations
from typing import Any, NamedTuple

from tejun.author import (
    Area,
    Balance,
    Board,
    Cell,
    Fact,
    Found,
    Narrowing,
    State,
    Sum,
    Technique,
    Term,
    Use,
    cells_in,
    groups,
)

_MOST_CITED = 12


class _Block(NamedTuple):
    """Some houses. Sets of cells are ints."""

    houses: Sequence[Sum]
    cages: Sequence[Sum]
    """Those that reach into it."""
    cuts: Sequence[tuple[int, int]]
    """Each one's cells inside it, and those outside."""
    uncaged: int


def _bits(cells: Iterable[Cell]) -> int:
    return sum([1 << 10 * row + column for row, column in cells])


@lru_cache(maxsize=4)
def _unions(size: int, boxes: tuple[Area, ...]) -> list[Sequence[int]]:
    """Up to three boxes that touch, or four lines side by side; the smallest first.

    Houses go by their places among the boxes, then the rows, then the columns.
    """
    board, found = Board(size, size), list[Sequence[int]]()
    beside = [{near for cell in box for near in board.neighbours(cell)} for box in boxes]
    touching = [[n for n, box in enumerate(boxes) if near.intersection(box)] for near in beside]
    for count in range(1, min(size, 5)):
        chosen = combinations(range(size), count) if count < 4 else ()
        found += [some for some in chosen if len(groups(some, touching.__getitem__)) == 1]
        starts = (way + n for way in (size, 2 * size) for n in range(size + 1 - count))
        found += [range(start, start + count) for start in starts]
    return found


@lru_cache(maxsize=2)
def _blocks(houses: tuple[Sum, ...], cages: tuple[Sum, ...]) -> list[_Block]:
    size, bits, found = len(houses) // 3, {c: _bits(c.cells) for c in houses + cages}, []
    for places in _unions(size, tuple(box.cells for box in houses[:size])):
        some = [houses[n] for n in places]
        cells = sum(map(bits.__getitem__, some))
        touching = [cage for cage in cages if bits[cage] & cells]
        cuts = [(bits[cage] & cells, bits[cage] & ~cells) for cage in touching]
        uncaged = cells - sum([inside for inside, _ in cuts])
        found.append(_Block(some, touching, cuts, uncaged))
    return found


def _left_over(cites: Sequence[Sum]) -> tuple[list[Cell], list[Cell], int]:
    """The cells that the cages miss, those that stick out, and the first sum less the second."""
    housed, caged = (
        {c for each in cites if each.rule == rule for c in each.cells} for rule in ("total", "sum")
    )
    difference = sum(each.total if each.rule == "total" else -each.total for each in cites)
    return sorted(housed - caged), sorted(caged - housed), difference


def _unfilled(
    cites: Sequence[Sum], placed: dict[Cell, Fact]
) -> tuple[list[Cell], list[Cell], int, list[Fact]]:
    """The same without the filled cells, whose digits come last."""
    innies, outies, difference = _left_over(cites)
    because = []
    for cells, sign in (innies, -1), (outies, 1):
        for cell in [cell for cell in cells if cell in placed]:
            cells.remove(cell)
            because.append(placed[cell])
            difference += sign * int(placed[cell][-1])
    return innies, outies, difference, because


def _placed(facts: Sequence[Fact]) -> dict[Cell, Fact]:
    return {cells_in(fact)[0]: fact for fact in facts if fact[0] == "+"}


class LeftOver(Technique):
    """So many empty `cells` are left over: inside the houses or out, or if `mixed`, both."""

    def __init__(self, name: str, cells: range, mixed: bool = False, **options: Any) -> None:  # noqa: ANN401
        super().__init__(name, {"total": 4, "sum": _MOST_CITED - 1}, **options)
        self._cells, self._mixed = cells, mixed

    def find(self, state: State, constraint: None) -> Iterator[Found]:
        placed = _placed(state.trail)
        empty = ~_bits(placed)
        for block in _blocks(tuple(state.of("total")), tuple(state.of("sum"))):
            for cages in self._choices(block, empty):
                cites = [*block.houses, *cages]
                if len(cites) > _MOST_CITED:
                    cites = [*block.houses, *(c for c in cages if empty & _bits(c.cells))]
                innies, outies, difference, because = _unfilled(cites, placed)
                if (
                    bool(innies and outies) == self._mixed
                    and len(block.houses) < len(cites) <= _MOST_CITED
                ):
                    rest = _as_a_sum(cites, innies, outies, difference)
                    for found in rest.narrowed(state.known, rest.fitting):
                        yield found._replace(because=[*because, *found.because], cites=cites)

    def _choices(self, block: _Block, empty: int) -> Iterator[list[Sum]]:
        """The cages to count: those within, or all that reach in, or whichever leave the fewest."""
        spare = (block.uncaged & empty).bit_count()
        if spare + len([a for a, b in block.cuts if b & empty and a & empty]) > self._cells[-1]:
            return
        sides = [((a & empty).bit_count(), (b & empty).bit_count()) for a, b in block.cuts]
        cuts = list(zip(block.cages, block.cuts, sides, strict=True))
        if not self._mixed and spare + sum([a for a, b in sides if b]) in self._cells:
            yield [cage for cage, (_, out), (a, b) in cuts if not out or (a and not b)]
        if not self._mixed and not spare and sum([b for a, b in sides if a]) in self._cells:
            yield [cage for cage, _, (a, b) in cuts if a or not b]
        if self._mixed and spare + sum(map(min, sides)) in self._cells:
            yield [cage for cage, (_, out), (a, b) in cuts if not out or b < a]

    def describe(self, use: Use) -> dict[str, object]:
        houses = [each for each in use.cites if each.rule == "total"]
        housed = sum(each.total for each in houses)
        placed = _placed(use.because)
        innies, outies, difference, filled = _unfilled(use.cites, placed)
        case = (
            "in" if not outies else "out" if not innies else "level" if not difference else "both"
        )
        more, fewer = (innies, outies) if difference > 0 else (outies, innies)
        return {
            "houses": houses,
            "n": len(houses),
            "housed": housed,
            "caged": sum(each.total for each in use.cites) - housed,
            "filled": Term("leftover.filled" if filled else "leftover.bare"),
            "more": more,
            "fewer": fewer,
            "rest": abs(difference),
            "case": case,
        }


def _as_a_sum(
    cites: Sequence[Sum], innies: list[Cell], outies: list[Cell], difference: int
) -> Narrowing:
    """The digits are known to differ only if a cited house or cage has them all."""
    most = cites[0].most
    if not (innies and outies) and any(set(each.cells) >= {*innies, *outies} for each in cites):
        return Sum("sum", difference if innies else -difference, innies + outies, most)
    return Balance("sum", difference, innies, most, less=outies)
