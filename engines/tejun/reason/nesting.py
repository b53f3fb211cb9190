"""Assumptions inside an assumption: the shallowest while patience lasts, and then any.

In haste, only the atoms that had most to do with earlier conflicts are tried inside.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import product, takewhile
from math import isqrt

from tejun.base.budget import UNLIMITED, Budget
from tejun.proof.trace import Atom, Fact, Refutation, Step, opposite
from tejun.reason.deduce import Ladder, P
from tejun.reason.patience import Patience
from tejun.reason.refuter import Refuter
from tejun.reason.slicing import premises
from tejun.reason.trial import Trial

_MOST_TRIED_INSIDE = 16


class Nester(Refuter[P]):
    def __init__(self, position: P, ladder: Ladder[P], budget: Budget, patience: Patience) -> None:
        super().__init__(position, ladder, budget)
        self._patience = patience
        self._stock_to_stay_shallow = patience.stock // 2
        self._blame = Counter[Atom]()
        self._weight = 1 << 10
        """What the next conflict adds to the blame. It grows, so that old ones fade."""

    def stages(self, false: Sequence[Fact], max_depth: int) -> Iterator[Step | None]:
        if self._patience.lasts:
            yield from self._shallowest(false, max_depth, self._patience.deadline)
        if not self._patience.lasts:
            yield self._in_haste(false, max_depth)
            # Only a limit on the depth makes haste fail.
            yield from self._shallowest(false, max_depth, UNLIMITED)

    def _shallowest(
        self, false: Sequence[Fact], max_depth: int, deadline: int
    ) -> Iterator[Step | None]:
        """The inner assumptions are near what the outer one touched, and then anywhere."""
        false = sorted(false, key=lambda fact: len(self._consequences(fact)), reverse=True)
        for depth, anywhere in product(range(2, max_depth + 1), (False, True)):
            facts = self._until(deadline, false)
            yield self._best(self.refute(fact, depth, anywhere, deadline) for fact in facts)

    def _in_haste(self, false: Sequence[Fact], max_depth: int) -> Step | None:
        """With one level inside if that is soon found, or else as deep as it takes."""
        least = max(self._blame.values(), default=0) // 5 + 1

        def promise(fact: Fact) -> int:
            one, other = (self._reach(self._consequences(f)) for f in (fact, opposite(fact)))
            return one * other * (least + self._blame[fact[1:]])

        false = sorted(false, key=promise, reverse=True)
        before, in_turn = self.budget.spent, self._patience.in_turn(false, self)
        facts = self._until(before + self._stock_to_stay_shallow // 2, in_turn)
        shallow = self._best(self._dive(fact, 2) for fact in facts)
        self._stock_to_stay_shallow -= self.budget.spent - before
        return shallow or self._best([self._dive(false[0], max_depth)])

    def _dive(self, fact: Fact, depth: int) -> Refutation | None:
        with self.trial(fact) as outer:
            while not outer.spread(whole_board=True):
                failed, survived = self._probe(self._most_blamed(outer))
                if self._take_shortest_first(outer, map(self._blamed, failed)):
                    continue
                if depth <= 2 or not survived:
                    return None
                if not (inner := self._dive(self._turning_point(survived), depth - 1)):
                    return None
                for each in [inner] if self._is_needed(inner) else [*inner.steps, inner.conflict]:
                    outer.take(each)
            return self._blamed(outer.refutation())

    def _most_blamed(self, outer: Trial[P]) -> list[Atom]:
        position, near = self.position, set(self._atoms_near(outer))
        atoms = position.open_atoms()
        atoms = [atom for atom in atoms if position.is_worth_trying("+" + atom)] or atoms
        atoms.sort(key=lambda atom: (-self._blame[atom], atom not in near))
        return atoms[:_MOST_TRIED_INSIDE]

    def _blamed(self, found: Refutation) -> Refutation:
        self._weight += self._weight >> 4
        self._blame[found.assume[1:]] += 2 * self._weight
        for step in found.steps:
            for fact in step.gives:
                self._blame[fact[1:]] += self._weight // isqrt(len(found.steps))
        return found

    def _turning_point(self, consequences: Mapping[Fact, Sequence[Fact]]) -> Fact:
        """The stronger side of the atom that settles most, whichever way it goes."""
        reach = {fact: self._reach(facts) for fact, facts in consequences.items()}
        return max(reach, key=lambda f: (reach[f] * reach.get(opposite(f), 2), reach[f]))

    def _consequences(self, fact: Fact) -> list[Fact]:
        with self.trial(fact) as trial:
            trial.spread()
            return trial.facts

    def _reach(self, facts: Iterable[Fact]) -> int:
        return 1 + sum(not self.position.is_note(fact) for fact in facts)

    def _until(self, deadline: int, facts: Iterable[Fact]) -> Iterator[Fact]:
        return takewhile(lambda _: self.budget.spent < deadline, facts)

    def _best(self, attempts: Iterable[Refutation | None]) -> Step | None:
        return self._patience.shortest_of(
            found.steps[0] if found and found.steps and not self._is_needed(found) else found
            for found in attempts
        )

    def _is_needed(self, found: Refutation) -> bool:
        """If the conflict does not rest on the assumption, the steps belong one level up."""
        implied = self.position.implied
        read = set(found.conflict.because).union(*(premises(s, implied) for s in found.steps))
        return not read.isdisjoint((found.assume, *implied(found.assume)))
