"""Arguing from one given fact: refuting it, or splitting on it."""

from collections.abc import Iterable
from typing import Generic

from tejun.base.budget import UNLIMITED, Budget
from tejun.proof.trace import Atom, Fact, Refutation, Split, length, opposite
from tejun.reason.deduce import Ladder, P
from tejun.reason.trial import Trial


class Refuter(Generic[P]):
    def __init__(self, position: P, ladder: Ladder[P], budget: Budget) -> None:
        self.position = position
        self.ladder = ladder
        self.budget = budget

    def refute(
        self, fact: Fact, depth: int = 1, anywhere: bool = True, deadline: int = UNLIMITED
    ) -> Refutation | None:
        """Refute one assumption with at most `depth` levels, if that can be done in time."""
        with self.trial(fact) as trial:
            while not trial.spread(whole_board=True):
                inner = (self._refute_inside(trial, d, anywhere, deadline) for d in range(1, depth))
                if not any(inner):
                    return None
            return trial.refutation()

    def split(self, fact: Fact) -> Split | None:
        """What follows soonest both from a fact and from its opposite."""
        trials, reached = [], []
        for case in sorted((fact, opposite(fact))):
            with self.trial(case) as trial:
                if trial.spread():
                    return None
                trials.append(trial)
                reached.append(trial.facts)
        atoms = set(self.position.atoms())
        shared = [f for f in reached[0] if f in reached[1] and f[1:] in atoms]
        if not shared:
            return None
        gives = (min(shared, key=lambda f: sum(trial.cost(f) for trial in trials)),)
        return Split(tuple(trial.branch(gives) for trial in trials), gives)

    def trial(self, fact: Fact) -> Trial[P]:
        return Trial(self.position, self.ladder, fact, self.budget)

    def _refute_inside(self, outer: Trial[P], depth: int, anywhere: bool, deadline: int) -> bool:
        """Try each open atom under `outer`, and take the refutations."""
        if self.budget.spent > deadline:
            return False
        atoms = self.position.open_atoms() if anywhere else self._atoms_near(outer)
        if depth == 1:
            return self._take_shortest_first(outer, self._probe(atoms)[0])
        for fact in (sign + atom for atom in atoms for sign in "+-"):
            if found := self.refute(fact, depth, anywhere, deadline):
                outer.take(found)
                return True
        return False

    def _atoms_near(self, outer: Trial[P]) -> list[Atom]:
        zones = self.position.zones
        near = {zone for fact in outer.facts for zone in zones(fact)}
        return [a for a in self.position.open_atoms() if not near.isdisjoint(zones("+" + a))]

    def _probe(self, atoms: Iterable[Atom]) -> tuple[list[Refutation], dict[Fact, list[Fact]]]:
        """Both sides of each atom by local rules: the refutations, and what follows from others."""
        failed: list[Refutation] = []
        survived: dict[Fact, list[Fact]] = {}
        harmless: set[Fact] = set()
        for fact in (sign + atom for atom in atoms for sign in "+-"):
            if fact not in harmless:
                with self.trial(fact) as trial:
                    if trial.spread():
                        failed.append(trial.refutation())
                    else:
                        survived[fact] = trial.facts
                        harmless.update(survived[fact])
        return failed, survived

    def _take_shortest_first(self, outer: Trial[P], found: Iterable[Refutation]) -> bool:
        before = len(outer.steps)
        for step in sorted(found, key=length):
            # Found again, since the ones just taken may have decided or shortened it.
            if self.position.is_open(step.assume[1:]) and (fresh := self.refute(step.assume)):
                outer.take(fresh)
                if outer.spread():
                    break
        return len(outer.steps) > before
