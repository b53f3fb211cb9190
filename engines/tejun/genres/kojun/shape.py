"""A grid cut into regions. Cells are numbered from 0 in reading order.

A stack is a vertical run of cells in one region. A cell's candidates are a bit set, in which the
number v is `1 << v - 1`.
"""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from random import Random
from typing import TypeAlias

Cells: TypeAlias = tuple[int, ...]
Numbers: TypeAlias = tuple[int, ...]
"""One number for each cell, or 0 where it is empty."""


def bit(number: int) -> int:
    return 1 << number - 1


def numbers_in(candidates: int) -> list[int]:
    return [n for n in range(1, candidates.bit_length() + 1) if candidates >> n - 1 & 1]


def least(candidates: int) -> int:
    return (candidates & -candidates).bit_length()


def decided(candidates: Iterable[int]) -> Numbers:
    return tuple([0 if each & each - 1 else each.bit_length() for each in candidates])


@lru_cache(maxsize=16)
def neighbours_in(rows: int, columns: int) -> tuple[Cells, ...]:
    return tuple(
        tuple(
            r * columns + c
            for r, c in ((row - 1, col), (row, col - 1), (row, col + 1), (row + 1, col))
            if 0 <= r < rows and 0 <= c < columns
        )
        for row in range(rows)
        for col in range(columns)
    )


@dataclass(frozen=True)
class Shape:
    rows: int
    columns: int
    region_of: tuple[int, ...]
    """Regions are numbered from 0 in the order of their first cells."""

    @classmethod
    def labelled(cls, rows: int, columns: int, labels: Sequence[Hashable]) -> "Shape":
        """The areas of one label that hang together."""
        neighbours, region_of, count = neighbours_in(rows, columns), [-1] * (rows * columns), 0
        for start, label in enumerate(labels):
            if region_of[start] < 0:
                region_of[start], reached = count, [start]
                for cell in reached:
                    for near in neighbours[cell]:
                        if region_of[near] < 0 and labels[near] == label:
                            region_of[near] = count
                            reached.append(near)
                count += 1
        return cls(rows, columns, tuple(region_of))

    @cached_property
    def neighbours(self) -> tuple[Cells, ...]:
        return neighbours_in(self.rows, self.columns)

    @cached_property
    def regions(self) -> tuple[Cells, ...]:
        """Each region's cells, in reading order."""
        cells: list[list[int]] = [[] for _ in range(max(self.region_of) + 1)]
        for cell, region in enumerate(self.region_of):
            cells[region].append(cell)
        return tuple(map(tuple, cells))

    @cached_property
    def sizes(self) -> tuple[int, ...]:
        """For each cell, the size of its region."""
        sizes = list(map(len, self.regions))
        return tuple([sizes[region] for region in self.region_of])

    @cached_property
    def above(self) -> tuple[int | None, ...]:
        """For each cell, the one over it in its stack."""
        labels, step = self.region_of, self.columns
        under = range(step, len(labels))
        return (None,) * step + tuple(
            [cell - step if labels[cell - step] == labels[cell] else None for cell in under]
        )

    @cached_property
    def below(self) -> tuple[int | None, ...]:
        under = enumerate(self.above[self.columns :], self.columns)
        linked = [None if upper is None else cell for cell, upper in under]
        return (*linked, *[None] * self.columns)

    @cached_property
    def stacks(self) -> tuple[tuple[Cells, ...], ...]:
        """Each region's stacks, each from its top down."""
        return tuple(
            tuple([self.stack_from(cell) for cell in cells if self.above[cell] is None])
            for cells in self.regions
        )

    def stack_from(self, top: int) -> Cells:
        cells = [top]
        while (lower := self.below[cells[-1]]) is not None:
            cells.append(lower)
        return tuple(cells)

    def candidates(self, givens: Numbers | None = None) -> list[int]:
        """What each cell may hold before anything is deduced."""
        pairs = zip(self.sizes, givens or [0] * len(self.sizes), strict=True)
        return [1 << given - 1 if given else (1 << size) - 1 for size, given in pairs]


def random_shape(
    rng: Random, rows: int, columns: int, sizes: tuple[int, int] = (4, 7), vbias: float = 0.5
) -> Shape:
    """Grow each region from the first free cell, up or down with probability `vbias`.

    A region that is boxed in stays smaller than it was meant to be.
    """
    neighbours, region_of, count = neighbours_in(rows, columns), [-1] * (rows * columns), 0
    for start in range(rows * columns):
        if region_of[start] >= 0:
            continue
        cell = start
        upright: list[int] = []
        sideways: list[int] = []
        for left in reversed(range(rng.randint(*sizes))):
            region_of[cell] = count
            for near in neighbours[cell]:
                pool = upright if abs(near - cell) == columns else sideways
                if region_of[near] < 0 and near not in pool:
                    pool.append(near)
            if not left or not (upright or sideways):
                break
            cell = rng.choice((upright if rng.random() < vbias else sideways) or upright + sideways)
            upright = [each for each in upright if each != cell]
            sideways = [each for each in sideways if each != cell]
        count += 1
    return Shape(rows, columns, tuple(region_of))
