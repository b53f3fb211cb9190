"""Proving a step the shortest is dear, so each explanation has a stock of nodes for it.

Past that it is in haste: a valid step is found first, and then shortened with ever less search.
"""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from typing import Any

from tejun.base.budget import Budget
from tejun.proof.trace import LONG_STEP, Fact, Step, length
from tejun.reason.deduce import Ladder, LocalRule
from tejun.reason.trial import UNBOUNDED

NODES_FOR_A_SHORTER_STEP = 6_000
_PER_ATOM = 180
_LEAST = 40_000
_USUAL_RULES = 8


class Patience:
    def __init__(self, budget: Budget, atoms: int, ladder: Ladder[Any]) -> None:
        self._budget = budget
        # A node is a fact, and every local rule looks at each.
        rules = max(_USUAL_RULES, sum(isinstance(rule, LocalRule) for rule in ladder))
        self.deadline = budget.deadline(max(_LEAST, _PER_ATOM * atoms) * _USUAL_RULES // rules)
        self.stock = self.deadline - budget.spent
        self._tried_at: dict[tuple[Fact, Hashable], int] = {}

    @property
    def lasts(self) -> bool:
        return self._budget.spent < self.deadline

    @property
    def is_long_gone(self) -> bool:
        return self._budget.spent > self.deadline + self.stock

    def in_turn(self, facts: Sequence[Fact], search: Hashable) -> Iterator[Fact]:
        """In haste, those that this search tried longest ago come first."""
        if not self.lasts:
            facts = sorted(facts, key=lambda fact: self._tried_at.get((fact, search), 0))
        for fact in facts:
            yield fact
            self._tried_at[fact, search] = self._budget.spent

    def shortest_of(self, attempts: Iterable[Step | None]) -> Step | None:
        """The first success, or a shorter one if a little more search finds it."""
        best, deadline = None, UNBOUNDED
        for step in attempts:
            if step and (not best or length(step) < length(best)):
                best = step
                deadline = min(deadline, self._budget.deadline(NODES_FOR_A_SHORTER_STEP))
            is_short = best and length(best) <= LONG_STEP
            if self._budget.spent >= deadline or (is_short and not self.lasts):
                break
        return best
