"""Solutions without reasons. Small constraints become clauses; the rest are asked as it goes."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from random import Random

from tejun.base.budget import Budget
from tejun.model.constraint import Broken, Constraint, Found
from tejun.model.counting import Tally
from tejun.model.gauges import Followed
from tejun.model.network import Network
from tejun.proof.trace import Atom, Fact, opposite
from tejun.reason.sat import Clause, Solver

_MOST_ASKED_NEAR = 16
"""After more new facts than this, one look at the whole board is the quicker."""
_MOST_PAIRED = 4
"""A clause for each pair of a larger "at most one" costs more to build than to use."""


class _Search(Solver):
    found: frozenset[Atom] | None = None

    def __init__(
        self, network: Network, facts: Sequence[Fact], budget: Budget, aids: Iterable[Constraint]
    ) -> None:
        self._atoms = network.atoms
        self._facts = [
            f for v in network.variables for fact in v.facts for f in (fact, opposite(fact))
        ]
        self._literal = literal = dict(zip(self._facts, range(len(self._facts)), strict=True))
        self._known = Followed()
        self._lazy: list[Constraint] = []
        self._asking: dict[Fact, list[Constraint]] = {}
        clauses = [[literal[fact]] for fact in (*network.givens, *facts)]
        self._rivals: dict[int, list[list[int]]] = {}
        """For each literal, the groups that it is in of which at most one may hold."""
        for each in (*network.constraints, *aids):
            if each.is_redundant:
                continue
            if type(each) is Tally and each.high == 1 and len(each.facts) > _MOST_PAIRED:
                group = list(map(literal.__getitem__, each.facts))
                for member in group:
                    self._rivals.setdefault(member, []).append(group)
                clauses += [group[:]] * each.low
                continue
            if (stated := each.clauses()) is not None:
                clauses += [list(map(literal.__getitem__, clause)) for clause in stated]
                continue
            self._lazy.append(each)
            for fact in each.watched():
                self._asking.setdefault(fact, []).append(each)
        self._due = {each: None for each in reversed(self._lazy) if not each.is_wide}
        self._news: dict[Constraint, list[Fact]] = {c: [] for c in self._lazy if c.is_wide}
        super().__init__(len(network.atoms), clauses, budget)

    def shuffle(self, rng: Random, share: float) -> None:
        """Try atoms in a random order, and about this share of them as true."""
        for variable in range(len(self._atoms)):
            self._activity[variable] = rng.randrange(1 << 10)
            self._last_literal[variable] = 2 * variable + (rng.random() >= share)
        self._queue = sorted((-activity, n) for n, activity in enumerate(self._activity))

    def _propagate(self) -> Clause | None:
        known, due, news = self._known, self._due, self._news
        while (false_clause := super()._propagate()) is None and (due or news):
            count, known.needs_reasons = len(self.trail), bool(self._decisions)
            while (due or news) and len(self.trail) == count:
                found = due.popitem()[0].forces(known) if due else self._ask_wide(*news.popitem())
                if found and (false_clause := self._take(found)) is not None:
                    return false_clause
        return false_clause

    def _ask_wide(self, constraint: Constraint, news: list[Fact]) -> Iterable[Found]:
        self._budget.spend(len(news))
        if not 0 < len(news) <= _MOST_ASKED_NEAR:
            return constraint.forces(self._known)
        return (found for fact in news for found in constraint.forces_near(self._known, fact))

    def _take(self, found: Iterable[Found]) -> Clause | None:
        literal, holds = self._literal, self.holds
        for each in found:
            against = [literal[fact] ^ 1 for fact in each.because]
            if isinstance(each, Broken):
                return against
            for given in map(literal.__getitem__, each.gives):
                if holds[given ^ 1]:
                    return [given, *against]
                if not holds[given]:
                    self._assign(given, [given, *against])
        return None

    def admit(self, literal: int) -> Clause | None:
        holds = self.holds
        for group in self._rivals.get(literal, ()):
            for other in group:
                if not holds[other ^ 1] and other != literal:
                    if holds[other]:
                        return [other ^ 1, literal ^ 1]
                    self._assign(other ^ 1, [other ^ 1, literal ^ 1])
        if self._lazy:
            fact, known = self._facts[literal], self._known
            known.add(fact)
            known.noted(fact)
            for each in self._asking.get(fact, ()):
                if each.is_wide:
                    self._news.setdefault(each, []).append(fact)
                else:
                    self._due[each] = None
        return None

    def retract(self, count: int) -> None:
        known = self._known
        for fact in list(islice(reversed(known.age), max(0, len(known) - count))):
            known.remove(fact)
            known.forgotten(fact)
        self._due.clear()
        self._news.clear()

    def complete(self) -> Clause:
        self._known.needs_reasons = bool(self._decisions)
        for each in self._lazy:
            if (false_clause := self._take(each.forces(self._known))) is not None:
                return false_clause
        self.found = frozenset(atom for n, atom in enumerate(self._atoms) if self.holds[2 * n])
        return super().complete()

    def satisfied(self) -> bool:
        return self.found is not None


def solutions(
    network: Network,
    facts: Sequence[Fact],
    budget: Budget,
    rng: Random | None = None,
    share: float = 0.5,
    aids: Iterable[Constraint] = (),
) -> Iterator[frozenset[Atom]]:
    if not set(facts).isdisjoint(map(opposite, facts)):
        return
    search = _Search(network, facts, budget, aids)
    if rng:
        search.shuffle(rng, share)
    while True:
        search.search()
        if search.found is None:
            return
        yield search.found
        search.found = None
