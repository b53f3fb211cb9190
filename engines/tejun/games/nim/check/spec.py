"""The game that a trace is about, read afresh from its `puzzle`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from math import isqrt

from tejun.proof.rejections import rejected

MOST_HEAPS = 10_000
LARGEST_TABULATED = 500_000

_COUNT = r"[1-9][0-9]{0,100}"
_PUZZLE = re.compile(
    r"(?P<heaps>[0-9]{1,101}(?: [0-9]{1,101})*)"
    rf"(?: (?P<rule>primes|squares|max:{_COUNT}|take:{_COUNT}(?:,{_COUNT}){{0,999}}"
    r"|octal:[04]\.[0-7]{1,32}))?(?P<misere> misere)?"
)


@dataclass(frozen=True)
class Spec:
    heaps: tuple[int, ...]
    family: str
    numbers: tuple[int, ...]
    """The amounts of `take`, the bound of `max`, or the digits of `octal`."""
    misere: bool

    @cached_property
    def _amounts(self) -> list[int]:
        top = min(max(self.heaps), LARGEST_TABULATED)
        if self.family == "squares":
            return [root**2 for root in range(1, isqrt(top) + 1)]
        if self.family == "take":
            return sorted(set(self.numbers))
        composite = {n for d in range(2, isqrt(top) + 1) for n in range(d * d, top + 1, d)}
        return [number for number in range(2, top + 1) if number not in composite]

    def amounts(self, heap: int) -> Iterator[int]:
        """What may be taken from a heap, under any rule but an octal one."""
        if self.family in ("nim", "max"):
            yield from range(1, min([heap, *self.numbers]) + 1)
            return
        for amount in self._amounts:
            if amount > heap:
                return
            yield amount

    def unsplit(self, heap: int) -> Iterator[int]:
        """The single heaps, 0 included, that one move can leave."""
        if self.family != "octal":
            return (heap - amount for amount in self.amounts(heap))
        return (
            heap - taken
            for taken, digit in enumerate(self.numbers)
            if (taken == heap and digit in (1, 3, 5, 7)) or (taken < heap and digit in (2, 3, 6, 7))
        )

    def splittable(self, heap: int) -> list[int]:
        """The numbers of stones that one move can leave as two heaps."""
        digits = self.numbers if self.family == "octal" else ()
        return [heap - n for n, digit in enumerate(digits) if digit >= 4 and heap - n >= 2]

    def results(self, heap: int) -> Iterator[tuple[int, ...]]:
        yield from ((left,) for left in self.unsplit(heap))
        for stones in self.splittable(heap):
            yield from ((first, stones - first) for first in range(1, stones // 2 + 1))


def read_spec(puzzle: object) -> Spec:
    if isinstance(puzzle, str) and puzzle.count(" ") > MOST_HEAPS + 1:
        raise rejected("puzzle", "nim.heaps", most=MOST_HEAPS)
    found = _PUZZLE.fullmatch(puzzle) if isinstance(puzzle, str) else None
    if not found:
        raise rejected("puzzle", "nim.puzzle")
    family, _, detail = (found["rule"] or "nim").partition(":")
    numbers = re.findall(r"[0-7]" if family == "octal" else r"[0-9]+", detail)
    heaps = tuple(map(int, found["heaps"].split()))
    return Spec(heaps, family, tuple(map(int, numbers)), bool(found["misere"]))


def in_listed_order(result: tuple[int, ...]) -> tuple[int, int, int]:
    """The fewest stones taken first; then one heap before two; then by the smaller heap."""
    return -sum(result), len(result), result[0]
