"""The checker's test that a loop leaves each part of the board as often as it enters."""

from collections import Counter
from collections.abc import Hashable, Mapping
from typing import NamedTuple

from tejun.proof.constraints import Values
from tejun.proof.trace import Atom


class EvenCrossings(NamedTuple):
    """Each set of points that undecided edges join has an even number of line ends."""

    ends: Mapping[Atom, tuple[Hashable, Hashable]]
    atoms: tuple[Atom, ...] = ()

    def broken(self, values: Values) -> bool:
        merged: dict[Hashable, Hashable] = {}

        def leader(point: Hashable) -> Hashable:
            while (above := merged.get(point, point)) != point:
                merged[point] = merged.get(above, above)
                point = above
            return point

        for edge, (one, other) in self.ends.items():
            if edge not in values:
                merged[leader(one)] = leader(other)
        lines = (points for edge, points in self.ends.items() if values.get(edge))
        return any(n % 2 for n in Counter(leader(p) for points in lines for p in points).values())
