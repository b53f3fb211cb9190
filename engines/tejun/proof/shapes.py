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


class Joined(NamedTuple):
    """The nodes whose facts hold are joined through one another. None always holds."""

    facts: Mapping[Hashable, Fact | None]
    neighbours: Mapping[Hashable, Sequence[Hashable]]
    atoms: tuple[Atom, ...] = ()

    def broken(self, values: Values) -> bool:
        members = [node for node, fact in self.facts.items() if does_hold(fact, values)]
        frontier = members[:1]
        reached = set(frontier)
        while frontier:
            for other in self.neighbours[frontier.pop()]:
                if other not in reached and may_hold(self.facts[other], values):
                    reached.add(other)
                    frontier.append(other)
        return not reached.issuperset(members)
