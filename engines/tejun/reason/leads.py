"""A valid refutation first, and then a shorter one among the facts that led to its conflict."""

from collections.abc import Iterable, Sequence
from itertools import islice

from tejun.base.budget import Budget
from tejun.proof.trace import Fact, Refutation, length
from tejun.reason.deduce import Ladder, P
from tejun.reason.refuter import Refuter
from tejun.reason.trial import UNBOUNDED
from tejun.reason.trial_memory import TrialMemory

_NODES_FOR_OLD_LEADS = 400
_NODES_FOR_NEW_LEADS = 400
_NODES_FOR_GUESSES = 900
_NODES_FOR_THE_REST = 5_000
_MOST_GUESSES = 30


class Leads(Refuter[P]):
    """Facts that local rules have refuted. They fail ever sooner as the board fills."""

    def __init__(self, position: P, ladder: Ladder[P], budget: Budget, memory: TrialMemory) -> None:
        super().__init__(position, ladder, budget)
        self._memory = memory
        self._lengths: dict[Fact, int] = {}

    def follow(self, fact: Fact, most_steps: int = UNBOUNDED) -> Refutation | None:
        """By local rules alone, unless an earlier trial has shown that this is hopeless."""
        if self._memory.rules_out(fact, most_steps):
            return None
        with self.trial(fact) as trial:
            found = trial.refutation() if trial.spread(most_steps) else None
            self._memory.remember(trial, len(found.steps) if found else trial.next_cost)
        if found:
            self._lengths[fact] = length(found)
        return found

    def soonest(self, facts: Sequence[Fact], long_enough: int) -> Refutation | None:
        """A refutation of one of the facts, if there is any, without trying them all.

        The rest get a turn only if it has more than `long_enough` steps.
        """
        wanted = set(facts)
        likely = list(islice(self.position.soonest_to_fail(facts, self.budget), _MOST_GUESSES))
        old = sorted(filter(wanted.__contains__, self._lengths), key=self._lengths.__getitem__)
        best = next(filter(None, map(self.follow, [*likely, *old, *facts])), None)
        if not best:
            return None
        best = self._shorter(best, likely, self.budget.spent + _NODES_FOR_GUESSES)
        best = self._shorter(best, old, self.budget.spent + _NODES_FOR_OLD_LEADS)
        deadline, before = self.budget.spent + _NODES_FOR_NEW_LEADS, None
        while best is not before:
            before = best
            on_the_way = (f for step in reversed(best.steps) for f in step.gives if f in wanted)
            best = self._shorter(best, on_the_way, deadline)
        if length(best) > long_enough:
            best = self._shorter(best, facts, self.budget.deadline(_NODES_FOR_THE_REST))
        return best

    def _shorter(self, best: Refutation, facts: Iterable[Fact], deadline: int) -> Refutation:
        for fact in facts:
            if self.budget.spent > deadline:
                break
            if fact != best.assume:
                best = min(best, self.follow(fact, len(best.steps) - 1) or best, key=length)
        return best
