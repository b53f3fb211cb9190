"""The swap certificate: a second solution that can be seen without any search."""

from itertools import combinations

from tejun.genres.kojun.shape import Numbers, Shape


def find_swap(shape: Shape, givens: Numbers, solution: Numbers) -> tuple[int, int] | None:
    """Two cells of one region, neither a given, that can exchange their numbers."""
    numbers = list(solution)
    for cells in shape.regions:
        for one, other in combinations([cell for cell in cells if not givens[cell]], 2):
            numbers[one], numbers[other] = solution[other], solution[one]
            if _fits(shape, numbers, one) and _fits(shape, numbers, other):
                return one, other
            numbers[one], numbers[other] = solution[one], solution[other]
    return None


def swapped(solution: Numbers, one: int, other: int) -> Numbers:
    numbers = list(solution)
    numbers[one], numbers[other] = solution[other], solution[one]
    return tuple(numbers)


def _fits(shape: Shape, numbers: list[int], cell: int) -> bool:
    own, upper, lower = numbers[cell], shape.above[cell], shape.below[cell]
    return (
        all(numbers[near] != own for near in shape.neighbours[cell])
        and (upper is None or numbers[upper] > own)
        and (lower is None or numbers[lower] < own)
    )
