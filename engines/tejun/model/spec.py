"""A genre's declaration as the checker reads it."""

from collections.abc import Iterable, Mapping, Sequence, Set

from tejun.grid.board import Cell
from tejun.model.facts import cells_in
from tejun.model.network import Network
from tejun.model.techniques import MOST_CITED, Basic, Technique, broken
from tejun.proof import constraints
from tejun.proof.check import Allowance, Spec
from tejun.proof.shapes import SomeWay
from tejun.proof.totals import Holding, differences
from tejun.proof.trace import Atom, Deduction, Fact, Step, opposite
from tejun.proof.ways import paired


def allowances(rules: Iterable[str], ladder: Iterable[Technique]) -> Mapping[str, Allowance]:
    found: dict[str, Allowance] = {broken(rule): {rule: 1} for rule in rules}
    for each in ladder:
        found[each.name] = each.cites
        if not isinstance(each, Basic):
            found[broken(each.name)] = each.cites
    return found


def _searching_only(cells: Set[Cell], test: constraints.Constraint) -> constraints.Constraint:
    if not isinstance(test, Holding | SomeWay):
        return test
    atoms = [atom for atom in test.atoms if cells_in(atom)[0] in cells] if cells else ()
    return test._replace(atoms=tuple(atoms))


class GenreSpec(Spec):
    def __init__(self, network: Network, ladder: Sequence[Technique]) -> None:
        self._network, self._named = network, network.named
        self.allowances = allowances(network.genre.rules, ladder)
        self._techniques = {each.name: each for each in ladder}
        self._tests: dict[str, constraints.Constraint] = {}
        self._together: dict[tuple[str, ...], list[constraints.Constraint]] = {}
        self._cells: dict[str, Set[Cell]] = {}
        self._rivals: dict[Fact, list[Sequence[Fact]]] = {}
        for each in network.of(*network.genre.unspoken):
            if isinstance(test := each.test(), Holding) and max(test.allowed, default=0) == 1:
                for fact in test.facts:
                    self._rivals.setdefault(fact, []).append(test.facts)

    def atoms(self) -> Sequence[Atom]:
        return self._network.atoms

    def givens(self) -> Iterable[Fact]:
        return self._network.givens

    def constraint(self, name: str) -> constraints.Constraint | None:
        if name not in self._tests and name in self._named:
            self._tests[name] = self._named[name].test()
        return self._tests.get(name)

    def rules_of_the_puzzle(self) -> Iterable[str]:
        return self._named

    def restated(self, fact: Fact) -> Iterable[Fact]:
        return self._network.restated(fact)

    def implied(self, fact: Fact) -> Iterable[Fact]:
        groups = self._rivals.get(fact, ())
        rivals = [opposite(other) for group in groups for other in group if other != fact]
        return [*self._network.restated(fact), *rivals]

    def together(
        self, names: Sequence[str], tests: list[constraints.Constraint]
    ) -> list[constraints.Constraint]:
        """An exact test needs a search only over the places that it shares with another."""
        if (cited := tuple(names)) not in self._together:
            seen, shared = set[Cell](), set[Cell]()
            for name in names if names[1:] else ():
                if name not in self._cells:
                    self._cells[name] = set[Cell]().union(*map(cells_in, self._named[name].facts))
                shared |= seen & self._cells[name]
                seen |= self._cells[name]
            narrowed = [_searching_only(shared, test) for test in tests]
            self._together[cited] = [*differences(tests), *narrowed, *paired(tests)]
        return self._together[cited]

    def by_cases(
        self, rule: str, tests: list[constraints.Constraint]
    ) -> list[constraints.Constraint]:
        found = self._techniques.get(rule)
        return found.tests(tests, self.restated) if found else tests

    def bears_its_name(self, step: Step) -> bool:
        if not isinstance(step, Deduction):
            return super().bears_its_name(step)
        found = self._techniques.get(step.rule)
        most = 1 if isinstance(found, Basic) else MOST_CITED
        return found is not None and 0 < len(step.cites) <= most
