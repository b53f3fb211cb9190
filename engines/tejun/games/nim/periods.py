"""Periods of a table of Grundy values."""

from collections.abc import Sequence
from typing import NamedTuple


class Period(NamedTuple):
    """From heap `start` on, adding `length` stones leaves the value as it is."""

    start: int
    length: int

    def reduced(self, heap: int) -> int:
        """The least heap that the period makes equal to this one."""
        return heap if heap < self.start else self.start + (heap - self.start) % self.length


def repetition(values: Sequence[int], window: int) -> Period | None:
    """The shortest shift under which the last `window` values repeat, and how far back it holds."""
    backward = "".join(map(chr, reversed(values)))
    length = backward.find(backward[:window], 1)
    if length < 0:
        return None
    start = len(values) - length - window
    while start and values[start - 1] == values[start - 1 + length]:
        start -= 1
    return Period(start, length)
