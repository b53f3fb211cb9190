"""Taking clues away from a new puzzle, one by one, wherever the others do without them."""

from collections.abc import Callable, Sequence
from typing import TypeVar

Clue = TypeVar("Clue")
State = TypeVar("State")


def thinned(clues: Sequence[Clue], can_go: Callable[[Clue, frozenset[Clue]], bool]) -> list[Clue]:
    """The clues that stay. Each is tried in turn, beside all the others that have not gone."""
    return thinned_from(frozenset[Clue](), frozenset.union, clues, can_go)


def thinned_from(
    blank: State,
    with_clues: Callable[[State, Sequence[Clue]], State],
    clues: Sequence[Clue],
    can_go: Callable[[Clue, State], bool],
) -> list[Clue]:
    """The same, with the other clues given as a state that `with_clues` builds up from `blank`.

    Each half of the clues shares the state of the other half, so what follows from a clue is worked
    out about log n times, not n. `with_clues` must leave the state that it is given as it was.
    """
    if len(clues) <= 1:
        return [clue for clue in clues if not can_go(clue, blank)]
    first, second = clues[: len(clues) // 2], clues[len(clues) // 2 :]
    kept = thinned_from(with_clues(blank, second), with_clues, first, can_go)
    return kept + thinned_from(with_clues(blank, kept), with_clues, second, can_go)
