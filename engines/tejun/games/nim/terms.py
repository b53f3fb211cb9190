"""The vocabulary: heaps, moves, mex and XOR."""

from collections.abc import Iterable, Sequence
from functools import reduce
from operator import xor
from typing import NamedTuple, TypeAlias

from tejun.base.words import Words

WORDS = Words("tejun.games.nim")

Heaps: TypeAlias = tuple[int, ...]

MAX_DIGITS = 100
MAX_HEAP: int = 10**MAX_DIGITS
MAX_HEAPS = 10_000
MAX_LISTED = 100


class Move(NamedTuple):
    """The heaps `before`, which stand from index `at`, are replaced by the heaps `after`."""

    at: int
    before: Heaps
    after: Heaps

    @property
    def taken(self) -> int:
        return sum(self.before) - sum(self.after)

    def played(self, heaps: Heaps) -> Heaps:
        return heaps[: self.at] + self.after + heaps[self.at + len(self.before) :]


class Column(NamedTuple):
    """One column of a sum in binary: its place value, and how many of the numbers have a 1."""

    place: int
    ones: int

    @property
    def is_odd(self) -> bool:
        return self.ones % 2 == 1


def mex(values: Iterable[int]) -> int:
    """The least number, from 0 up, that is not among the values."""
    seen = set(values)
    return next(number for number in range(len(seen) + 1) if number not in seen)


def nim_sum(values: Iterable[int]) -> int:
    return reduce(xor, values, 0)


def columns(values: Sequence[int]) -> list[Column]:
    """The highest place first."""
    bits = reversed(range(max([1, *values]).bit_length()))
    return [Column(1 << bit, sum(value >> bit & 1 for value in values)) for bit in bits]
