"""Counting solutions by dealing out whole regions.

It is a check on the ladder and the solver, so it imports nothing of theirs and deduces nothing.
"""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from typing import TypeAlias

Spot: TypeAlias = tuple[int, int]
Filling: TypeAlias = dict[Spot, int]


def count_solutions(labels: Sequence[Sequence[Hashable]], givens: Sequence[Sequence[int]]) -> int:
    """From rows of region labels, and rows of givens with 0 for an empty cell."""
    regions: dict[Hashable, list[Spot]] = {}
    for r, row in enumerate(labels):
        for c, label in enumerate(row):
            regions.setdefault(label, []).append((r, c))
    waiting = {spot for spots in regions.values() for spot in spots}
    # Deals that agree along the edge of what is still to be dealt are counted together.
    edge: list[Spot] = []
    deals: Counter[tuple[int, ...]] = Counter({(): 1})
    for spots in regions.values():
        waiting.difference_update(spots)
        touching = [(s, edge.index(n)) for s in spots for n in _around(s) if n in edge]
        kept = [i for i, spot in enumerate(edge) if not waiting.isdisjoint(_around(spot))]
        added = [spot for spot in spots if not waiting.isdisjoint(_around(spot))]
        longer: Counter[tuple[int, ...]] = Counter()
        for filling in _fillings(spots, givens, {}):
            for shown, ways in deals.items():
                if all(filling[spot] != shown[index] for spot, index in touching):
                    longer[(*(shown[i] for i in kept), *(filling[s] for s in added))] += ways
        edge, deals = [edge[i] for i in kept] + added, longer
    return sum(deals.values())


def _around(spot: Spot) -> tuple[Spot, ...]:
    r, c = spot
    return (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)


def _fillings(
    spots: list[Spot], givens: Sequence[Sequence[int]], filled: Filling
) -> Iterator[Filling]:
    if len(filled) == len(spots):
        yield filled
        return
    r, c = spots[len(filled)]
    for number in range(1, filled.get((r - 1, c), len(spots) + 1)):
        if givens[r][c] in (0, number) and number not in filled.values():
            yield from _fillings(spots, givens, {**filled, (r, c): number})
