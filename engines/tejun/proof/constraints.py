"""The kinds of constraint that a puzzle's spec is made of, each with one small test.

`broken` says whether a partial assignment already fails. It may miss a failure, which only makes
the checker refuse a step; it must never report one that a full solution could still avoid.
"""

from collections import defaultdict
from collections.abc import Hashable, Mapping
from typing import NamedTuple, Protocol, TypeAlias

from tejun.proof.trace import Atom

Values = Mapping[Atom, bool]


class Constraint(Protocol):
    @property
    def atoms(self) -> tuple[Atom, ...]:
        """The atoms on which the checker may try both values."""

    def broken(self, values: Values) -> bool: ...


def _reachable_counts(atoms: tuple[Atom, ...], values: Values) -> range:
    states = list(map(values.get, atoms))
    return range(states.count(True), len(atoms) - states.count(False) + 1)


class Count(NamedTuple):
    """The number of true atoms is one of `allowed`."""

    atoms: tuple[Atom, ...]
    allowed: tuple[int, ...]

    def broken(self, values: Values) -> bool:
        states = list(map(values.get, self.atoms))
        least, most = states.count(True), len(states) - states.count(False)
        for count in self.allowed:  # noqa: SIM110 (the checker's innermost loop)
            if least <= count <= most:
                return False
        return True


class Parity(NamedTuple):
    """The number of true atoms is even."""

    atoms: tuple[Atom, ...]

    def broken(self, values: Values) -> bool:
        return all(count % 2 for count in _reachable_counts(self.atoms, values))


class Meaning(NamedTuple):
    """A pencil mark holds exactly when its count does."""

    mark: Atom
    definition: Count

    @property
    def atoms(self) -> tuple[Atom, ...]:
        return self.definition.atoms

    def broken(self, values: Values) -> bool:
        counts = _reachable_counts(self.atoms, values)
        holds = values.get(self.mark)
        return holds is not None and all((n in self.definition.allowed) != holds for n in counts)


class SingleLoop(NamedTuple):
    """The true edges form one simple cycle."""

    ends: Mapping[Atom, tuple[Hashable, Hashable]]
    atoms: tuple[Atom, ...] = ()
    """None: a search over every edge would be a whole solve."""

    def broken(self, values: Values) -> bool:
        lines = [edge for edge, value in values.items() if value and edge in self.ends]
        crosses = {edge for edge, value in values.items() if not value and edge in self.ends}
        if not lines:
            return len(crosses) == len(self.ends)
        closed = self._edges_in_cycles(lines)
        is_one_ring = closed == len(lines) == len(self._neighbours(lines))
        if closed and not (is_one_ring and self._joined(lines, lines)):
            return True
        return bool(crosses) and not self._joined(lines, [e for e in self.ends if e not in crosses])

    def _neighbours(self, edges: list[Atom]) -> dict[Hashable, set[Hashable]]:
        neighbours: dict[Hashable, set[Hashable]] = defaultdict(set)
        for edge in edges:
            one, other = self.ends[edge]
            neighbours[one].add(other)
            neighbours[other].add(one)
        return neighbours

    def _edges_in_cycles(self, lines: list[Atom]) -> int:
        """How many lines are left after loose ends are trimmed away, again and again."""
        neighbours = self._neighbours(lines)
        loose = [point for point, near in neighbours.items() if len(near) == 1]
        while loose:
            point = loose.pop()
            for other in neighbours.pop(point):
                neighbours[other].remove(point)
                if len(neighbours[other]) == 1:
                    loose.append(other)
        return sum(map(len, neighbours.values())) // 2

    def _joined(self, lines: list[Atom], usable: list[Atom]) -> bool:
        neighbours = self._neighbours(usable)
        frontier = [self.ends[lines[0]][0]]
        reached = set(frontier)
        while frontier:
            found = neighbours[frontier.pop()] - reached
            reached |= found
            frontier += found
        return all(self.ends[line][0] in reached for line in lines)


Slot: TypeAlias = tuple[Atom, ...]
"""A cell that holds one number: its atoms for 1, 2, 3 and so on."""


def _options(slot: Slot, values: Values) -> list[int]:
    """The indices of the atoms that may yet be the true one."""
    states = [values.get(atom) for atom in slot]
    if True in states:
        return [states.index(True)] if states.count(True) == 1 else []
    return [index for index, state in enumerate(states) if state is None]


class Somewhere(NamedTuple):
    """Exactly one of the slots holds the number whose index is `at`."""

    slots: tuple[Slot, ...]
    at: int
    atoms: tuple[Atom, ...] = ()

    def broken(self, values: Values) -> bool:
        holders = sum(values.get(slot[self.at], False) for slot in self.slots)
        return holders > 1 or all(self.at not in _options(s, values) for s in self.slots)


class Apart(NamedTuple):
    """None of the other slots holds the same number as the first."""

    slot: Slot
    others: tuple[Slot, ...]
    atoms: tuple[Atom, ...] = ()

    def broken(self, values: Values) -> bool:
        pairs = (pair for other in self.others for pair in zip(self.slot, other, strict=False))
        return any(values.get(one) and values.get(other) for one, other in pairs)


class AllDifferent(NamedTuple):
    """No two slots hold the same number. The test is exact, so there is nothing to search."""

    slots: tuple[Slot, ...]
    atoms: tuple[Atom, ...] = ()

    def broken(self, values: Values) -> bool:
        options = [_options(slot, values) for slot in self.slots]
        holder: dict[int, int] = {}

        def house(slot: int, asked: set[int]) -> bool:
            for number in options[slot]:
                if number not in asked:
                    asked.add(number)
                    if number not in holder or house(holder[number], asked):
                        holder[number] = slot
                        return True
            return False

        return not all(house(slot, set()) for slot in range(len(options)))


class Descending(NamedTuple):
    """Each slot holds a greater number than the next. The test is exact."""

    slots: tuple[Slot, ...]
    atoms: tuple[Atom, ...] = ()

    def broken(self, values: Values) -> bool:
        floor = -1
        for slot in reversed(self.slots):
            higher = [index for index in _options(slot, values) if index > floor]
            if not higher:
                return True
            floor = higher[0]
        return False
