"""Sight lines: how many of a row of heights are seen from its end, taller hiding shorter."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache, cached_property, lru_cache
from math import factorial
from typing import Any, NamedTuple

from tejun.grid.board import Cell
from tejun.model.narrowing import Candidates, Narrowing, from_to, numbers_in
from tejun.proof import constraints
from tejun.proof.trace import Fact

_LONGEST_LISTED = 9


class _Orders(NamedTuple):
    """Sets of the orders of some heights, each as a bit set."""

    having: list[list[int]]
    """By place, and height less one."""
    near: list[int]
    """By how many are seen from the start."""
    far: list[int]


@cache
def _orders(size: int) -> _Orders:
    """Each order is one of a size less, with a new shortest building put in at some place."""
    if size == 0:
        return _Orders([], [1], [1])
    fewer, block, places = _orders(size - 1), factorial(size - 1), range(size)

    def having(place: int, height: int) -> int:
        if height == 0:
            return (1 << block) - 1 << block * place
        others = (at for at in places if at != place)
        return sum(fewer.having[place - (place > at)][height - 1] << block * at for at in others)

    def seeing(counts: list[int], end: int) -> list[int]:
        padded = [*counts, 0]
        return [
            sum(padded[n - (at == end)] << block * at for at in places) for n in range(size + 1)
        ]

    table = [[having(place, height) for height in places] for place in places]
    return _Orders(table, seeing(fewer.near, 0), seeing(fewer.far, size - 1))


@lru_cache(maxsize=1 << 9)
def _with_any(size: int, place: int, heights: int) -> int:
    having = _orders(size).having[place]
    return sum(having[height - 1] for height in numbers_in(heights))


class Skyline(Narrowing):
    """The cells hold the heights from 1 up, once each, and `n` are seen from the first.

    With `far`, so many are seen from the last as well. It breaks `over` or `short`.
    """

    def __init__(
        self,
        rule: str,
        n: int,
        cells: Sequence[Cell],
        /,
        far: int | None = None,
        **words: Any,  # noqa: ANN401
    ) -> None:
        super().__init__(rule, cells, len(cells), **{"n": n, "far": far} | words)
        self.n, self.far, self.is_listed = n, far, len(cells) <= _LONGEST_LISTED
        """A longer line has too many orders to list, and is judged only as far as it is filled."""

    def by_distance(self, candidates: Candidates) -> Candidates:
        """A building must leave enough taller ones to be seen behind it."""
        tallest = self.most - self.n + 1
        return tuple([bits & from_to(1, tallest + at) for at, bits in enumerate(candidates)])

    def showing(self, counts: Iterable[int], candidates: Candidates) -> Candidates:
        """The candidates that are in some order with one of these counts from the first cell."""
        if not self.is_listed:
            return candidates
        near = _orders(self.most).near
        return self._in_any(sum(near[n] for n in counts if n <= self.most), candidates)

    def fitting(self, candidates: Candidates) -> Candidates:
        if self.is_listed:
            return self._in_any(self._allowed, candidates)
        is_sound = _may_show(self.n, candidates)
        if is_sound and (self.far is None or _may_show(self.far, candidates[::-1])):
            return self.by_distance(candidates)
        return (0,) * self.most

    def orders(self, candidates: Candidates, most: int) -> list[tuple[int, ...]]:
        """Those that fit, unless there are more than `most`."""
        alive = self._alive(self._allowed, candidates) if self.is_listed else 0
        if not 0 < alive.bit_count() <= most:
            return []
        found, having = [], _orders(self.most).having
        while alive:
            alive ^= (one := alive & -alive)
            found.append(tuple(n for row in having for n, bits in enumerate(row, 1) if bits & one))
        return sorted(found)

    @cached_property
    def _allowed(self) -> int:
        if max(self.n, self.far or 0) > self.most:
            return 0
        orders = _orders(self.most)
        return orders.near[self.n] & (-1 if self.far is None else orders.far[self.far])

    def _alive(self, orders: int, candidates: Candidates) -> int:
        for place, bits in enumerate(candidates):
            orders &= _with_any(self.most, place, bits)
        return orders

    def _in_any(self, orders: int, candidates: Candidates) -> Candidates:
        alive, having = self._alive(orders, candidates), _orders(self.most).having
        return tuple(
            [
                sum([1 << n - 1 for n in numbers_in(bits) if alive & row[n - 1]])
                for row, bits in zip(having, candidates, strict=True)
            ]
        )

    def test(self) -> constraints.Constraint:
        from tejun.proof.digits import Seen

        return Seen(self.choices(), self.n, self.far)

    def describe(self, because: Sequence[Fact], gives: Sequence[Fact]) -> Mapping[str, object]:
        if gives or self.far is not None:
            return {}
        shown = self.shown(because)
        can_be_fewer = all(self.showing(range(self.n), shown))
        can_be_more = self.n < self.most and all(
            self.showing(range(self.n + 1, self.most + 1), shown)
        )
        return {} if can_be_fewer == can_be_more else {"case": "short" if can_be_fewer else "over"}


def _may_show(n: int, candidates: Candidates) -> bool:
    """Exact on a full line. On any other, it lets hidden buildings repeat."""
    placed = [bits for bits in candidates if not bits & bits - 1]
    counts = {0: 1}  # By the tallest so far, how many may have been seen, as a bit set.
    for bits in candidates:
        after, lower = {}, 0
        for height in range(len(candidates) + 1):
            seen = lower << 1 if height and bits >> height - 1 & 1 else 0
            hidden = counts.get(height, 0) if bits & from_to(1, height - 1) else 0
            after[height], lower = seen | hidden, lower | counts.get(height, 0)
        counts = after
    return len(set(placed)) == len(placed) and bool(counts[len(candidates)] >> n & 1)
