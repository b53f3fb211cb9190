"""The checker's tests of listed ways and of connection."""

from collections.abc import Hashable, Mapping, Sequence
from typing import NamedTuple

from tejun.proof.constraints import Values
from tejun.proof.trace import Atom, Fact, atom_of


def may_hold(fact: Fact | None, values: Values) -> bool:
    return fact is None or values.get(atom_of(fact)) != (fact[0] == "-")


def does_hold(fact: Fact | None, values: Values) -> bool:
    return fact is None or values.get(atom_of(fact)) == (fact[0] == "+")


class SomeWay(NamedTuple):
    """All the facts of at least one way hold. The test is exact."""

    ways: Sequence[Sequence[Fact]]
    atoms: tuple[Atom, ...]

    def broken(self, values: Values) -> bool:
        false = {"+-"[value] + atom for atom, value in values.items()}
        return not any(map(false.isdisjoint, self.ways))


class Joined:
    """The nodes whose facts hold are joined through one another. None always holds."""

    atoms: tuple[Atom, ...] = ()

    def __init__(
        self,
        facts: Mapping[Hashable, Fact | None],
        neighbours: Mapping[Hashable, Sequence[Hashable]],
    ) -> None:
        self._neighbours = neighbours
        self._always = [node for node, fact in facts.items() if fact is None]
        self._nodes: dict[Atom, list[tuple[Hashable, bool]]] = {}
        for node, fact in facts.items():
            if fact is not None:
                self._nodes.setdefault(fact[1:], []).append((node, fact[0] == "+"))

    def broken(self, values: Values) -> bool:
        members, seen = list(self._always), set[Hashable]()
        for atom, value in values.items():
            for node, wanted in self._nodes.get(atom, ()):
                if value == wanted:
                    members.append(node)
                else:
                    seen.add(node)
        seen.update(frontier := members[-1:])
        for node in frontier:
            for other in self._neighbours[node]:
                if other not in seen:
                    seen.add(other)
                    frontier.append(other)
        return not seen.issuperset(members)
