"""Finds the few constraints from which some facts follow, by a small search among nearby ones."""

from collections.abc import Iterable, Sequence
from typing import TypeAlias

from tejun.model.constraint import Broken, Constraint
from tejun.model.facts import Facts
from tejun.model.network import Network
from tejun.proof.trace import Fact, opposite

Support: TypeAlias = frozenset[Constraint | Fact]
"""The constraints and the supposed facts that something rests on."""

_MOST_CASES = 200


def proof(
    network: Network, near: Sequence[Constraint], because: Sequence[Fact], gives: Sequence[Fact]
) -> tuple[list[Constraint], list[Fact]] | None:
    """Constraints of which none can be spared, earlier ones by choice, and the premises read."""
    support = _Search(network, near).proves(because, gives)
    if support is None:
        return None
    for spared in reversed(near):
        if spared in support and (fewer := [c for c in near if c in support and c is not spared]):
            support = _Search(network, fewer).proves(because, gives) or support
    return [each for each in near if each in support], [f for f in because if f in support]


class _Search:
    """Like the checker, it decides only the atoms of the small constraints."""

    def __init__(self, network: Network, constraints: Sequence[Constraint]) -> None:
        self._network, self._cases = network, 0
        self._small = [each for each in constraints if not each.is_wide]
        self._wide = [each for each in constraints if each.is_wide]
        self._using: dict[str, list[Constraint]] = {}
        for each in self._small:
            for fact in each.facts:
                self._using.setdefault(fact[1:], []).append(each)

    def proves(self, because: Sequence[Fact], gives: Sequence[Fact]) -> Support | None:
        whole: Support = frozenset()
        for fact in gives:
            supposed = [(each, frozenset([each])) for each in (*because, opposite(fact))]
            self._cases = 0
            if (support := self._refuted({}, supposed, self._small)) is None:
                return None
            whole |= support
        return whole

    def _refuted(
        self,
        before: dict[Fact, Support],
        news: Iterable[tuple[Fact, Support]],
        due: Sequence[Constraint] = (),
    ) -> Support | None:
        supports = dict(before)
        known = Facts(supports)
        if (clash := self._spread(known, supports, list(news), dict.fromkeys(due))) is not None:
            return clash
        self._cases += 1
        choices = [(known.open(each.facts), each) for each in self._small]
        choices = [choice for choice in choices if choice[0]]
        if not choices or self._cases > _MOST_CASES:
            return None
        fact = min(choices, key=lambda c: (len(c[0]) == len(c[1].facts), len(c[0])))[0][0]
        both: Support = frozenset()
        for case in fact, opposite(fact):
            support = self._refuted(supports, [(case, frozenset([case]))])
            if support is None or case not in support:
                return support
            both |= support - {case}
        return both

    def _spread(
        self,
        known: Facts,
        supports: dict[Fact, Support],
        news: list[tuple[Fact, Support]],
        due: dict[Constraint, None],
    ) -> Support | None:
        """Learns what the constraints force, up to any clash."""
        unseen: list[tuple[Constraint, Fact]] = []
        while True:
            for given, support in news:
                for fact in (given, *self._network.variable_of[given].implied(given)):
                    if opposite(fact) in known:
                        return support | supports[opposite(fact)]
                    if fact not in known:
                        known.add(fact)
                        known.age[fact], supports[fact] = len(known), support
                        due.update(dict.fromkeys(self._using.get(fact[1:], ())))
                        watching = self._network.watching
                        unseen += [
                            (c, fact) for c in self._wide if c in watching[c.rule,].get(fact, ())
                        ]
            if due:
                del due[each := next(iter(due))]
                findings = each.forces(known)
            elif unseen:
                each, fact = unseen.pop()
                findings = each.forces_near(known, fact)
            else:
                return None
            news = []
            for found in findings:
                support = frozenset([each]).union(*(supports[fact] for fact in found.because))
                if isinstance(found, Broken):
                    return support
                is_local = self._using.__contains__
                news += [
                    (f, support) for f in found.gives if is_local(f[1:]) or opposite(f) in known
                ]
