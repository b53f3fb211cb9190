"""The checker's tests of numbers in cells: sums, and sight lines."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from tejun.proof.constraints import Values
from tejun.proof.totals import Total
from tejun.proof.trace import Atom, Fact, atom_of

Cells: TypeAlias = Sequence[Sequence[Fact]]
"""For each cell, its facts for 1, 2, 3 and so on."""
Options: TypeAlias = tuple[tuple[int, ...], ...]

_LONGEST_SEARCHED = 9


def _options(cells: Cells, values: Values) -> Options:
    return tuple(
        tuple([n for n, fact in enumerate(facts, 1) if values.get(atom_of(fact)) is not False])
        for facts in cells
    )


def _weighed(cells: Cells, signs: Sequence[int], amount: int) -> Total:
    terms = (tuple((fact, n) for n, fact in enumerate(facts, 1)) for facts in cells)
    return Total(dict(zip(terms, signs, strict=True)), amount, amount)


class Adding(NamedTuple):
    """The cells hold different numbers that add up to `amount`. The test is exact."""

    cells: Cells
    amount: int
    atoms: tuple[Atom, ...] = ()

    def broken(self, values: Values) -> bool:
        options = tuple(sorted(_options(self.cells, values), key=len))
        return not _can_add(options, self.amount, 0)

    def total(self) -> Total:
        return _weighed(self.cells, [1] * len(self.cells), self.amount)


@lru_cache(maxsize=1 << 14)
def _can_add(options: Options, amount: int, used: int) -> bool:
    """The numbers that are `used` are the bits of a number."""
    if not options:
        return amount == 0
    rest = options[1:]
    for n in options[0]:
        if n <= amount and not used >> n & 1 and _can_add(rest, amount - n, used | 1 << n):
            return True
    return False


class Weighing(NamedTuple):
    """The cells' numbers, each with its sign, come to `amount`. The test is exact."""

    cells: Cells
    signs: Sequence[int]
    amount: int
    atoms: tuple[Atom, ...] = ()

    def broken(self, values: Values) -> bool:
        sums = {0}
        for sign, numbers in zip(self.signs, _options(self.cells, values), strict=True):
            sums = {before + sign * n for before in sums for n in numbers}
        return self.amount not in sums

    def total(self) -> Total:
        return _weighed(self.cells, self.signs, self.amount)


class Seen(NamedTuple):
    """The cells hold each height once; `near` are seen from the first and `far` from the last."""

    cells: Cells
    near: int
    far: int | None
    atoms: tuple[Atom, ...] = ()

    def broken(self, values: Values) -> bool:
        options = _options(self.cells, values)
        if len(options) <= _LONGEST_SEARCHED:
            return not _can_stand(options, self.near, self.far)
        placed = [each for each in options if len(each) == 1]
        return (
            len(set(placed)) < len(placed)
            or self.near not in _counts(options)
            or self.far not in (None, *_counts(options[::-1]))
        )


def _can_stand(options: Options, near: int, far: int | None) -> bool:
    """From the tallest down: a building is seen from a side if none stands there yet."""
    failed: set[tuple[frozenset[int], int, int]] = set()

    def search(free: frozenset[int], first: int, last: int, ahead: int, behind: int) -> bool:
        if not free:
            return ahead == 0 and (far is None or behind == 0)
        if not 0 <= ahead <= first or (free, ahead, behind) in failed:
            return False
        failed.add((free, ahead, behind))
        return any(
            search(
                free - {at},
                min(first, at),
                max(last, at),
                ahead - (at < first),
                behind - (far is not None and at > last),
            )
            for at in free
            if len(free) in options[at]
        )

    return search(frozenset(range(len(options))), len(options), -1, near, far or 0)


def _counts(options: Options) -> set[int]:
    """How many might be seen, were hidden heights free to repeat."""
    states = {(0, 0)}
    for heights in options:
        states = {
            (max(top, n), seen + (n > top)) for top, seen in states for n in heights if n != top
        }
    return {seen for top, seen in states if top == len(options)}
