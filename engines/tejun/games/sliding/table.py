"""Distance tables: a breadth-first search from the goal, over every placing of a few tiles.

A placing is a number with one digit for each watched tile: the cell that it stands on. A set of
placings is an integer with one bit for each. A slide changes one digit by a fixed amount, so a
mask and a shift make that slide in every placing of a set at once.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache, reduce
from operator import or_
from typing import NamedTuple

from tejun.games.sliding.board import neighbours


class Task(NamedTuple):
    """On a grid whose first `fixed` cells may not move, bring the next `watched` tiles home."""

    rows: int
    columns: int
    fixed: int
    watched: int
    is_last: bool
    """Whether the gap must come home too. Parity then places the two tiles that are left."""

    @property
    def cells(self) -> int:
        return self.rows * self.columns


class Table:
    """Keeps each distance modulo 3 only, which is enough to tell the neighbour that is nearer."""

    def __init__(self, task: Task) -> None:
        self._task = task
        self._weights = _weights(task)
        self._home = _home(task)
        by_remainder = [[0] * task.cells for _ in range(3)]
        for distance, layer in enumerate(layers(task)):
            known = by_remainder[distance % 3]
            for gap, placings in enumerate(layer):
                if placings:
                    known[gap] |= placings
        length = task.cells**task.watched // 8 + 1
        self._bits = [[each.to_bytes(length, "little") for each in sets] for sets in by_remainder]

    def way(self, places: Sequence[int], gap: int, exits: Sequence[Sequence[int]]) -> list[int]:
        """The cells that the gap visits on a shortest way, from the watched tiles' `places`.

        `exits` lists each cell's neighbours in the order that breaks ties.
        """
        weight_at = [0] * self._task.cells
        placing = 0
        for place, weight in zip(places, self._weights, strict=True):
            weight_at[place] = weight
            placing += place * weight
        remainder = [bits[gap][placing >> 3] >> (placing & 7) & 1 for bits in self._bits].index(1)
        by_remainder, home, way = self._bits, self._home, []
        last_gap = self._task.cells - 1 if self._task.is_last else None
        while placing != home or last_gap not in (None, gap):
            remainder = (remainder - 1) % 3
            nearer = by_remainder[remainder]
            for cell in exits[gap]:
                after = placing + weight_at[cell] * (gap - cell)
                if nearer[cell][after >> 3] >> (after & 7) & 1:
                    break
            weight_at[gap] = weight_at[cell]
            placing, gap = after, cell
            way.append(cell)
        return way


table_for = lru_cache(maxsize=128)(Table)


def layers(task: Task) -> Iterator[list[int]]:
    """The placings at distance 0, 1, 2 and so on: one set for each cell that the gap may be in."""
    cells, weights, exits = task.cells, _weights(task), _exits(task)
    everything = (1 << cells**task.watched) - 1
    on = [[_placings_with(task, weight, cell) for weight in weights] for cell in range(cells)]
    none_on = [everything ^ reduce(or_, masks) for masks in on]
    first_gap = cells - 1 if task.is_last else task.fixed + task.watched
    layer = [(gap >= first_gap) << _home(task) for gap in range(cells)]
    unseen = [everything ^ placings for placings in layer]
    while any(layer):
        yield layer
        reached = [0] * cells
        for gap, placings in enumerate(layer):
            for cell in exits[gap] if placings else ():
                after = placings & none_on[cell]
                for weight, mask in zip(weights, on[cell], strict=True):
                    shift, moved = weight * (gap - cell), placings & mask
                    after |= moved << shift if shift > 0 else moved >> -shift
                reached[cell] |= after
        layer = [placings & new for placings, new in zip(reached, unseen, strict=True)]
        unseen = [new ^ each if each else new for new, each in zip(unseen, layer, strict=True)]


def _weights(task: Task) -> list[int]:
    return [task.cells**digit for digit in range(task.watched)]


def _home(task: Task) -> int:
    return sum(cell * weight for cell, weight in enumerate(_weights(task), task.fixed))


def _exits(task: Task) -> list[list[int]]:
    around = neighbours(task.rows, task.columns)
    return [[cell for cell in cells if cell >= task.fixed] for cells in around]


def _placings_with(task: Task, weight: int, cell: int) -> int:
    """The set of placings in which the digit of this weight is `cell`."""
    size: int = task.cells**task.watched
    period = weight * task.cells
    found = (1 << weight) - 1 << cell * weight
    while period < size:
        found |= found << period
        period *= 2
    return found & (1 << size) - 1
