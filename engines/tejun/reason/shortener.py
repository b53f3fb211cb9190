"""Making a long refutation shorter, with the rules that do in one step what others do in many."""

from collections.abc import Iterable, Sequence
from typing import Generic

from tejun.base.budget import Budget
from tejun.proof.trace import LONG_STEP, Fact, Refutation, Step, length
from tejun.reason.deduce import BoardRule, Ladder, P
from tejun.reason.trial import Trial

_NODES_FOR_SHORT_CUTS = 12_000


class Shortener(Generic[P]):
    """Serves one explanation, and tries less hard once that has had to take a long step."""

    def __init__(self, position: P, ladder: Ladder[P], budget: Budget) -> None:
        self._position = position
        self._ladder = ladder
        self._budget = budget
        self.target_length = LONG_STEP
        self._nodes_per_step = _NODES_FOR_SHORT_CUTS

    def shortest(
        self, found: Sequence[Refutation], facts: Iterable[Fact], in_haste: bool = False
    ) -> Refutation:
        """The shortest of those found, or a shorter refutation of one of the facts."""
        found = sorted(found, key=length)
        best = found[0]
        nodes = _NODES_FOR_SHORT_CUTS // 8 if in_haste else self._nodes_per_step
        if any(isinstance(rule, BoardRule) and rule.is_short_cut for rule in self._ladder):
            likeliest_first = dict.fromkeys([*(step.assume for step in found), *facts])
            best = self._rerouted(self._with_short_cuts(best, likeliest_first, nodes), nodes // 2)
        return self.accepted(best)

    def accepted(self, best: Refutation) -> Refutation:
        """Once a step of some length has been taken, another as long is not worth shortening."""
        if length(best) > self.target_length:
            self.target_length, self._nodes_per_step = length(best), self._nodes_per_step * 2 // 3
        return best

    def _trial(self, fact: Fact) -> Trial[P]:
        return Trial(self._position, self._ladder, fact, self._budget, short_cuts=True)

    def _with_short_cuts(self, best: Refutation, facts: Iterable[Fact], nodes: int) -> Refutation:
        deadline = self._budget.deadline(nodes)
        for fact in facts:
            if length(best) <= self.target_length or self._budget.spent > deadline:
                break
            with self._trial(fact) as trial:
                # One more than would do, since two steps may yet be joined.
                if trial.spread(len(best.steps)):
                    best = min(best, trial.refutation(), key=length)
        return best

    def _rerouted(self, best: Refutation, nodes: int) -> Refutation:
        """Cheapest-first can miss a way that shares more. So bar each step, and look again."""
        barred: list[Step] = []
        untried = list(best.steps)
        deadline = self._budget.deadline(nodes)
        while untried and length(best) > self.target_length and self._budget.spent < deadline:
            trial = self._trial(best.assume)
            step = untried.pop()
            trial.barred = {each.gives[0] for each in (*barred, step)}
            with trial:
                found = trial.refutation() if trial.spread(len(best.steps) + 1) else best
            if length(found) < length(best):
                best, untried = found, list(found.steps)
                barred.append(step)
        return best
