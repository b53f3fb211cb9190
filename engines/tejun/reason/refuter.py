"""Arguing from one given fact: refuting it, or splitting on it."""

from typing import Generic

from tejun.base.budget import Budget
from tejun.proof.trace import Fact, Refutation, Split, length, opposite
from tejun.reason.deduce import Ladder, P
from tejun.reason.trial import Trial


class Refuter(Generic[P]):
    def __init__(self, position: P, ladder: Ladder[P], budget: Budget) -> None:
        self.position = position
        self.ladder = ladder
        self.budget = budget

    def refute(self, fact: Fact, depth: int = 1, anywhere: bool = True) -> Refutation | None:
        """Refute one assumption with at most `depth` levels, if that can be done."""
        with self.trial(fact) as trial:
            while not trial.spread(whole_board=True):
                if not any(self._refute_inside(trial, d, anywhere) for d in range(1, depth)):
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

    def _refute_inside(self, outer: Trial[P], depth: int, anywhere: bool) -> bool:
        """Try each open atom under `outer`, and take the refutations, shortest first."""
        position, before = self.position, len(outer.steps)
        atoms = position.open_atoms()
        if not anywhere:
            near = {zone for fact in outer.facts for zone in position.zones(fact)}
            atoms = [atom for atom in atoms if not near.isdisjoint(position.zones("+" + atom))]
        found: list[Refutation] = []
        harmless: set[Fact] = set()
        for fact in (sign + atom for atom in atoms for sign in "+-"):
            if depth > 1:
                if deeper := self.refute(fact, depth, anywhere):
                    found.append(deeper)
                    break
            elif fact not in harmless:
                with self.trial(fact) as trial:
                    if trial.spread():
                        found.append(trial.refutation())
                    else:
                        harmless.update(trial.facts)
        for step in sorted(found, key=length):
            # Found again, since the ones just taken may have decided or shortened it.
            is_open = position.is_open(step.assume[1:])
            if is_open and (fresh := self.refute(step.assume, depth, anywhere)):
                outer.take(fresh)
                if outer.spread():
                    break
        return len(outer.steps) > before
