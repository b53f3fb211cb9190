"""The last rung: the shortest assumption, at the least depth that makes progress."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Generic

from tejun.budget import Budget
from tejun.deduce import BoardRule, Ladder, P
from tejun.slicing import premises
from tejun.trace import LONG_STEP, Fact, Refutation, Split, Step, length, opposite
from tejun.trial import UNBOUNDED, Trial
from tejun.trial_memory import TrialMemory

MAX_DEPTH = 40
_LONGER_BOUNDS = ((5, 9), (9, 13))
"""The most steps allowed under a hunch, and then under a suspect, in each round."""
_SHORT_ENOUGH = 6
_NODES_FOR_SHORT_CUTS = 100_000
_NODES_FOR_A_SHORTER_STEP = 6_000


class Assumer(Generic[P]):
    """Finds assumption steps for one position as it fills up."""

    def __init__(self, position: P, ladder: Ladder[P], budget: Budget) -> None:
        self.position = position
        self.ladder = ladder
        self.budget = budget
        self._memory = TrialMemory(position)
        self._bearable, self._patience = LONG_STEP, _NODES_FOR_SHORT_CUTS

    def best(
        self,
        suspects: Sequence[Fact],
        is_false: Callable[[Fact], bool],
        max_depth: int = MAX_DEPTH,
        hunches: Iterable[Fact] = (),
    ) -> Step | None:
        """The best step against `suspects`. Only those that are surely false are nested under.

        Before settling for a long step, it tries `hunches`: a note proved in a few steps often
        cuts a long argument into short ones.
        """
        if max_depth < 1:
            return None
        self._memory.forget_what_changed()
        step: Step | None = self._shortest_refutation(suspects, (2, _SHORT_ENOUGH - 1))
        hunches = [] if step else list(hunches)
        for for_hunches, for_suspects in _LONGER_BOUNDS:
            step = step or self._shortest_refutation(hunches, (for_hunches,), first=True)
            step = step or self._shortest_refutation(suspects, (for_suspects,))
        step = step or self._shortened([*suspects, *hunches])
        step = step or self._shortest_of(self._wider_search(suspects))
        if step or max_depth < 2:
            return step
        false = [fact for fact in suspects if is_false(fact)]
        for depth in range(2, max_depth + 1) if false else ():
            for anywhere in (False, True):
                if step := self._shortest_of(self._nested(false, depth, anywhere)):
                    return step
        return None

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

    def _shortest_refutation(
        self, suspects: Sequence[Fact], bounds: Sequence[int], first: bool = False
    ) -> Refutation | None:
        best, deadline = None, UNBOUNDED
        for bound in bounds:
            for fact in suspects:
                if self.budget.spent > deadline:
                    break
                if self._memory.rules_out(fact, bound):
                    continue
                with self.trial(fact) as trial:
                    if trial.spread(bound):
                        best = trial.refutation()
                        self._memory.remember(trial, len(best.steps))
                        if first:
                            return best
                        bound = len(best.steps) - 1
                        deadline = min(deadline, self.budget.spent + 2 * _NODES_FOR_A_SHORTER_STEP)
                    else:
                        self._memory.remember(trial, trial.next_cost)
            if best:
                break
        return best

    def _shortened(self, facts: Sequence[Fact]) -> Refutation | None:
        """Only long refutations are left. Retry the best first, looking for short cuts as well."""
        found = []
        for fact in facts:
            if not self._memory.rules_out(fact, UNBOUNDED):
                with self.trial(fact) as trial:
                    if trial.spread():
                        found.append(trial.refutation())
                    else:
                        self._memory.remember(trial, UNBOUNDED)
        if not found:
            return None
        found.sort(key=length)
        best = found[0]
        if any(isinstance(rule, BoardRule) and rule.is_short_cut for rule in self.ladder):
            likeliest_first = dict.fromkeys([*(step.assume for step in found), *facts])
            best = self._rerouted(self._with_short_cuts(best, likeliest_first))
        if length(best) > self._bearable:
            # The explanation has a long step now in any case, so the rest are worth less effort.
            self._bearable, self._patience = length(best), _NODES_FOR_SHORT_CUTS // 8
        return best

    def _with_short_cuts(self, best: Refutation, facts: Iterable[Fact]) -> Refutation:
        deadline = self.budget.spent + self._patience
        for fact in facts:
            if length(best) <= self._bearable or self.budget.spent > deadline:
                break
            with Trial(self.position, self.ladder, fact, self.budget, short_cuts=True) as trial:
                # One more than would do, since two steps may yet be joined.
                if trial.spread(len(best.steps)):
                    best = min(best, trial.refutation(), key=length)
        return best

    def _rerouted(self, best: Refutation) -> Refutation:
        """Cheapest-first can miss a way that shares more. So bar each step, and look again."""
        barred: list[Step] = []
        untried = list(best.steps)
        deadline = self.budget.spent + self._patience // 2
        while untried and length(best) > self._bearable and self.budget.spent < deadline:
            trial = Trial(self.position, self.ladder, best.assume, self.budget, short_cuts=True)
            step = untried.pop()
            trial.barred = {each.gives[0] for each in (*barred, step)}
            with trial:
                found = trial.refutation() if trial.spread(len(best.steps) + 1) else best
            if length(found) < length(best):
                best, untried = found, list(found.steps)
                barred.append(step)
        return best

    def _wider_search(self, suspects: Sequence[Fact]) -> Iterator[Step | None]:
        """Every single assumption afresh, with whole-board rules, and every two-way split."""
        for fact in suspects:
            yield self.refute(fact) or self.split(fact)

    def _nested(self, false: Sequence[Fact], depth: int, anywhere: bool) -> Iterator[Step | None]:
        for fact in sorted(false, key=self._consequences, reverse=True):
            found = self.refute(fact, depth, anywhere)
            if found and not self._uses_assumption(found):
                # The position fails without the assumption: the steps belong one level up.
                yield found.steps[0] if found.steps else found
            else:
                yield found

    def _uses_assumption(self, found: Refutation) -> bool:
        implied = self.position.implied
        read = set(found.conflict.because).union(*(premises(s, implied) for s in found.steps))
        return not read.isdisjoint((found.assume, *implied(found.assume)))

    def _consequences(self, fact: Fact) -> int:
        with self.trial(fact) as trial:
            trial.spread()
            return len(trial.facts)

    def _shortest_of(self, attempts: Iterable[Step | None]) -> Step | None:
        """The first success, or a shorter one if a little more search finds it."""
        best, deadline = None, UNBOUNDED
        for step in attempts:
            if step and (not best or length(step) < length(best)):
                best = step
                deadline = min(deadline, self.budget.spent + _NODES_FOR_A_SHORTER_STEP)
            if best and self.budget.spent > deadline:
                break
        return best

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
