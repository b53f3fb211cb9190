"""Setting a puzzle: find a shape that can be filled, add givens, then take away all that can go."""

from collections.abc import Iterable, Iterator, Sequence
from random import Random

from tejun.base.budget import Budget, OutOfNodes
from tejun.genres.kojun.fixpoint import RUNGS, Propagator, grade, up_to
from tejun.genres.kojun.shape import Numbers, Shape, bit, decided
from tejun.genres.kojun.solver import Search
from tejun.logic.thinning import thinned_from

NODES_PER_SEARCH = 300_000


def random_filling(shape: Shape, rng: Random) -> Numbers | None:
    """Some solution of a bare shape, or None if it has none. May raise `OutOfNodes`."""
    return Search(shape, Budget(NODES_PER_SEARCH), rng).first(shape.candidates())


def where_solutions_differ(shape: Shape, solution: Numbers, rng: Random) -> Numbers:
    """Givens that leave one solution, each put where a rival solution differed from it."""
    givens, candidates = [0] * len(solution), shape.candidates()
    search, rules = Search(shape, Budget(), rng), Propagator(shape, up_to("region"))
    rules.settle(candidates)
    while rival := next((each for each in search.solutions(candidates) if each != solution), None):
        differing = [cell for cell, number in enumerate(solution) if rival[cell] != number]
        # A rival that differs in many places is worth several givens.
        for cell in rng.sample(differing, 1 + len(differing) // 5):
            if candidates[cell] != bit(solution[cell]):
                givens[cell], candidates[cell] = solution[cell], bit(solution[cell])
                rules.spread(candidates, [cell])
    return tuple(givens)


def enough_for(rung: str, shape: Shape, givens: Numbers, solution: Numbers, rng: Random) -> Numbers:
    """More givens, wherever the ladder up to `rung` stalls."""
    more, candidates = list(givens), shape.candidates(givens)
    rules = Propagator(shape, up_to(rung))
    rules.settle(candidates)
    while stalled := [cell for cell, number in enumerate(decided(candidates)) if not number]:
        cell = rng.choice(stalled)
        more[cell], candidates[cell] = solution[cell], bit(solution[cell])
        rules.settle(candidates, [cell])
    return tuple(more)


def thinned(rung: str | None, shape: Shape, givens: Numbers, rng: Random) -> Numbers:
    """Take away, in random order, each given that `rung` can find again from the rest.

    With None, each given that the rest leave no choice about.
    """
    rules = Propagator(shape, up_to("region" if rung in (None, "probe") else rung))

    def revealed(candidates: list[int], cells: Sequence[int]) -> list[int]:
        candidates = candidates.copy()
        for cell in cells:
            candidates[cell] = bit(givens[cell])
        rules.spread(candidates, list(cells))
        return candidates

    def can_go(cell: int, others: list[int]) -> bool:
        right = bit(givens[cell])
        if others[cell] == right or rung not in (None, "probe"):
            return others[cell] == right
        rival = [*others[:cell], others[cell] ^ right, *others[cell + 1 :]]
        if Search(shape, Budget(NODES_PER_SEARCH)).first(rival):
            return False
        return rung is None or (Propagator(shape, RUNGS).settle(others) and others[cell] == right)

    cells, bare = [cell for cell, number in enumerate(givens) if number], shape.candidates()
    rng.shuffle(cells)
    rules.settle(bare)
    kept = set(thinned_from(bare, revealed, cells, can_go))
    return tuple(number if cell in kept else 0 for cell, number in enumerate(givens))


def minimal_givens(rung: str | None, shape: Shape, solution: Numbers, rng: Random) -> Numbers:
    """Givens of which none can go, if `rung` is to solve it; with None, if it is to be unique."""
    givens = where_solutions_differ(shape, solution, rng)
    return thinned(
        rung, shape, enough_for(rung, shape, givens, solution, rng) if rung else givens, rng
    )


def attempts(
    shapes: Iterable[Shape], rng: Random, wanted: str
) -> Iterator[tuple[str, Shape, Numbers]]:
    """Each try: `unfillable`, `undecided`, `other-grade`, or `found` with its givens."""
    for shape in shapes:
        try:
            # Large shapes that can be filled are rare, so each of them gets several tries.
            for _ in range(1 + len(shape.region_of) // 32):
                if not (solution := random_filling(shape, rng)):
                    yield "unfillable", shape, ()
                    break
                givens = minimal_givens(wanted, shape, solution, rng)
                is_right = not all(givens) and grade(shape, givens, Budget()) == wanted
                yield "found" if is_right else "other-grade", shape, givens
        except OutOfNodes:
            yield "undecided", shape, ()
