"""The checker's test of the sizes of connected groups."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from tejun.proof.constraints import Values
from tejun.proof.shapes import may_hold
from tejun.proof.trace import Atom, Fact

Cell = tuple[int, int]
Limits = tuple[int, int]


class Sizes:
    """Each sort has a fact for each cell, and the limits of a group's size.

    Where those are None, a group holds exactly one of the `numbers`, and has its limits.
    """

    atoms: tuple[Atom, ...] = ()

    def __init__(
        self,
        sorts: Sequence[tuple[Mapping[Cell, Fact], Limits | None]],
        numbers: Mapping[Cell, Limits],
        neighbours: Mapping[Cell, Sequence[Cell]],
    ) -> None:
        self.sorts, self.numbers, self.neighbours = sorts, numbers, neighbours
        self._places = {
            fact: (sort, cell)
            for sort, (facts, _) in enumerate(sorts)
            for cell, fact in facts.items()
        }

    def broken(self, values: Values) -> bool:
        members = [set(self.numbers) for _ in self.sorts]
        for atom, value in values.items():
            if place := self._places.get("-+"[value] + atom):
                members[place[0]].add(place[1])
        pairs = zip(self.sorts, members, strict=True)
        return any(self._fails(*sort, cells, values) for sort, cells in pairs if cells)

    def _fails(
        self, facts: Mapping[Cell, Fact], limits: Limits | None, members: set[Cell], values: Values
    ) -> bool:
        group_of: dict[Cell, frozenset[Cell]] = {}
        for cell in members:
            if cell not in group_of:
                group = frozenset(c for c, _ in self._spread({cell}, members.__contains__))
                group_of |= dict.fromkeys(group, group)
        numbers = {group_of[cell]: each for cell, each in self.numbers.items()}
        if len(numbers) < len(self.numbers):
            return True
        groups = set(group_of.values())
        strays = set() if limits else groups - numbers.keys()
        for group in sorted(groups - strays, key=self._distance_from_latest(values)):
            least, most = limits or numbers[group]

            def may_enter(cell: Cell, group: frozenset[Cell] = group, most: int = most) -> bool:
                if not may_hold(facts.get(cell), values):
                    return False
                beside = {group_of[c] for c in self.neighbours[cell] if c in group_of}
                if numbers and not numbers.keys().isdisjoint(beside - {group}):
                    return False
                return group not in beside or 1 + sum(map(len, beside)) <= most

            room = 0
            for cell, distance in self._spread(group, may_enter):
                room += 1
                met = group_of.get(cell)
                if met in strays and len(group) + distance + len(met) - 1 <= most:
                    strays.remove(met)
                if room >= least and (not strays or len(group) + distance > most):
                    break
            if room < least or len(group) > most:
                return True
        return bool(strays)

    def _distance_from_latest(self, values: Values) -> Callable[[frozenset[Cell]], int]:
        """A step's conclusion is assigned last, and the group that fails is usually beside it."""
        *_, atom = "", *values
        place = self._places.get("+" + atom) or self._places.get("-" + atom)
        row, column = place[1] if place else (0, 0)
        return lambda group: min([abs(r - row) + abs(c - column) for r, c in group])

    def _spread(
        self, start: frozenset[Cell] | set[Cell], may_enter: Callable[[Cell], bool]
    ) -> Iterator[tuple[Cell, int]]:
        """Each cell in reach with its distance, nearest first."""
        seen, queue = set(start), [(cell, 0) for cell in start]
        for cell, distance in queue:
            yield cell, distance
            for other in self.neighbours[cell]:
                if other not in seen:
                    seen.add(other)
                    queue += [(other, distance + 1)] if may_enter(other) else []
