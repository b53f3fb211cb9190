"""Recursion over a game's positions, with a stack of our own so that no depth is too great."""

from collections.abc import Callable, Generator
from typing import TypeAlias, TypeVar

from tejun.games.nim.terms import WORDS, Heaps

V = TypeVar("V")

Asking: TypeAlias = Generator[Heaps, V, V]
"""Yields each position whose result it needs, is sent that result, and returns its own."""

SEARCH_NODES = 2_000_000


def evaluate(start: Heaps, known: dict[Heaps, V], work: Callable[[Heaps], Asking[V]]) -> V:
    """The result for `start`. `known` gains every position, each after those that it needed."""
    stack = {} if start in known else {start: work(start)}
    answered: Heaps | None = None
    while stack:
        position, asking = stack.popitem()
        try:
            needed = next(asking) if answered is None else asking.send(known[answered])
            while needed in known:
                needed = asking.send(known[needed])
        except StopIteration as finished:
            known[position], answered = finished.value, position
            continue
        stack[position] = asking
        if needed in stack:
            raise WORDS.error("endless", position=" ".join(map(str, needed)))
        stack[needed], answered = work(needed), None
    return known[start]
