"""Sets of n cells that have only n numbers between them, found by matching cells to numbers."""

from collections.abc import Sequence


def matching(candidates: Sequence[int]) -> tuple[dict[int, int], int]:
    """The cell for each number's bit; and, if some cells have too few numbers, their bit set."""
    owner: dict[int, int] = {}
    taken = visited = 0

    def seat(cell: int) -> bool:
        nonlocal taken, visited
        if free := candidates[cell] & ~taken:
            owner[free & -free] = cell
            taken |= free & -free
            return True
        while options := candidates[cell] & ~visited:
            number = options & -options
            visited |= number
            if seat(owner[number]):
                owner[number] = cell
                return True
        return False

    for cell in sorted(range(len(candidates)), key=lambda each: candidates[each].bit_count()):
        visited = 0
        if not seat(cell):
            return owner, sum(1 << other for n, other in owner.items() if n & visited) | 1 << cell
    return owner, 0


def closures(candidates: Sequence[int], owner: dict[int, int]) -> list[int]:
    """For each cell, the numbers of the smallest such set that holds it, given a full matching."""
    reach = list(candidates)
    for number, cell in owner.items():
        further = reach[cell]
        reach = [numbers | further if numbers & number else numbers for numbers in reach]
    return reach


def matchable(candidates: Sequence[int]) -> list[int] | None:
    """The candidates that some way of using each number once supports."""
    owner, crowded = matching(candidates)
    if crowded:
        return None
    reach = closures(candidates, owner)
    # A cell can take another's number only when each lies in the other's smallest set.
    shared: dict[int, int] = {}
    for number, cell in owner.items():
        shared[reach[cell]] = shared.get(reach[cell], 0) | number
    return [own & shared[numbers] for own, numbers in zip(candidates, reach, strict=True)]
