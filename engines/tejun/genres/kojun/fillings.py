"""Which candidates the fillings of one region support, without listing the fillings.

Deal the numbers 1, 2, 3... in turn. Each goes to the lowest empty cell of some stack, so all that
matters of the past is how full each stack is. A set of such states is one integer, and one pass
forward and one back find every move that lies on a complete deal.
"""

from functools import lru_cache
from math import prod

from tejun.genres.kojun.subsets import matchable

MOST_STATES = 1 << 17
"""Enough for every region of 17 cells, and for far larger ones with tall stacks."""


@lru_cache(maxsize=1 << 14)
def supported(heights: tuple[int, ...], candidates: tuple[int, ...]) -> tuple[int, ...] | None:
    """The candidates left, or None if there is no filling. Cells come stack by stack, top first.

    Past `MOST_STATES` the answer may keep a candidate that no filling supports.
    """
    if states(heights) > MOST_STATES:
        return _by_bounds_and_subsets(heights, candidates)
    moves = _moves(heights)
    reached, layers = 1, []
    for index in range(len(candidates)):
        number = 1 << index
        layer = [
            (cell, sources, stride)
            for cell, (is_next, stride) in enumerate(moves)
            if candidates[cell] & number and (sources := reached & is_next)
        ]
        reached = 0
        for _, sources, stride in layer:
            reached |= sources << stride
        if not reached:
            return None
        layers.append((number, layer))
    kept = [0] * len(candidates)
    for number, layer in reversed(layers):
        before = 0
        for cell, sources, stride in layer:
            if useful := sources & reached >> stride:
                kept[cell] |= number
                before |= useful
        reached = before
    return tuple(kept)


def states(heights: tuple[int, ...]) -> int:
    return prod([height + 1 for height in heights])


@lru_cache(maxsize=512)
def effort(heights: tuple[int, ...]) -> int:
    """Roughly what `supported` costs, in search nodes."""
    count = states(heights)
    return sum(heights) ** 2 * (1 + (count if count <= MOST_STATES else 0) // 4096) // 16


@lru_cache(maxsize=128)
def _moves(heights: tuple[int, ...]) -> list[tuple[int, int]]:
    """For each cell: the states in which it is next in its stack, and how far filling it moves."""
    total, stride, moves = states(heights), 1, []
    for height in heights:
        period = stride * (height + 1)
        empty = int(("0" * (period - stride) + "1" * stride) * (total // period), 2)
        moves += [(empty << filled * stride, stride) for filled in reversed(range(height))]
        stride = period
    return moves


def _by_bounds_and_subsets(
    heights: tuple[int, ...], candidates: tuple[int, ...]
) -> tuple[int, ...] | None:
    has_lower = [level > 0 for height in heights for level in reversed(range(height))]
    uppers = [cell for cell, is_upper in enumerate(has_lower) if is_upper]
    left = list(candidates)
    while True:
        for cell in uppers:
            left[cell + 1] &= (1 << left[cell].bit_length()) - 1 >> 1
        for cell in reversed(uppers):
            left[cell] &= -((left[cell + 1] & -left[cell + 1]) << 1)
        fewer = matchable(left)
        if fewer is None or fewer == left:
            return None if fewer is None else tuple(fewer)
        left = fewer
