"""Locked candidates, subsets and fish are one argument.

Some constraints, the base, each need a true candidate. If as many others, the cover, hold all
that the base has left, the base uses them up, and the cover's other candidates are false.
"""

from collections.abc import Iterable, Sequence

from tejun.genres.sudoku.board import constraint_name, removals, union
from tejun.genres.sudoku.position import SudokuPosition
from tejun.proof.trace import Deduction


def covered(
    known: SudokuPosition, rule: str, base: Sequence[int], cover: Sequence[int], victims: int
) -> Deduction:
    """It cites the base, then the cover."""
    members = known.grid.members
    gone = union(members[constraint] for constraint in base) & ~known.alive
    outside = gone & ~union(members[constraint] for constraint in cover[: len(base)])
    cites = tuple(constraint_name(constraint) for constraint in (*base, *cover))
    return Deduction(rule, cites, removals(outside), removals(victims))


def small_unions(
    sets: Iterable[tuple[int, int]], count: int, most: int
) -> list[tuple[tuple[int, ...], int]]:
    """The keys and the union of each `count` keyed sets, 2 or more, with `most` items at most."""
    usable = [(key, items) for key, items in sets if 0 < items.bit_count() <= most]
    if len(usable) < count:
        return []
    chosen: list[tuple[tuple[int, ...], int, int]] = [
        ((one[0], other[0]), both, index)
        for start, one in enumerate(usable, 1)
        for index, other in enumerate(usable[start:], start + 1)
        if (both := one[1] | other[1]).bit_count() <= most
    ]
    for to_come in reversed(range(count - 2)):
        chosen = [
            ((*keys, usable[index][0]), both, index + 1)
            for keys, items, start in chosen
            for index in range(start, len(usable) - to_come)
            if (both := items | usable[index][1]).bit_count() <= most
        ]
    return [(keys, items) for keys, items, _ in chosen]
