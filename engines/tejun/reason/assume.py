"""The last rung: the shortest assumption, at the least depth that makes progress.

`Assumer._stages` lists the ways to find one, from the quickest to the slowest. Proving a step the
shortest is dear, so each explanation has a stock of patience; past it, a valid step is found
first, and then shortened with ever less search.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

from tejun.base.budget import Budget
from tejun.proof.trace import LONG_STEP, Fact, Refutation, Step, length
from tejun.reason.deduce import Ladder, P
from tejun.reason.leads import Leads
from tejun.reason.refuter import Refuter
from tejun.reason.shortener import Shortener
from tejun.reason.slicing import premises
from tejun.reason.trial import UNBOUNDED
from tejun.reason.trial_memory import TrialMemory

MAX_DEPTH = 40
_NODES_FOR_A_SHORTER_STEP = 6_000
_PATIENCE_PER_ATOM = 180
_LEAST_PATIENCE = 40_000


class Assumer(Refuter[P]):
    """Chooses assumption steps for one position as it fills up."""

    def __init__(self, position: P, ladder: Ladder[P], budget: Budget) -> None:
        super().__init__(position, ladder, budget)
        self._memory = TrialMemory(position)
        self._leads = Leads(position, ladder, budget, self._memory)
        self._shortener = Shortener(position, ladder, budget)
        patience = max(_LEAST_PATIENCE, _PATIENCE_PER_ATOM * len(position.atoms()))
        self._patient_until = budget.deadline(patience)
        self._cares_until = budget.deadline(2 * patience)
        self._failed_at: dict[tuple[Fact, int], int] = {}
        """When each fact last withstood a search of the whole board, at each depth."""

    def best(
        self,
        suspects: Sequence[Fact],
        is_false: Callable[[Fact], bool],
        max_depth: int = MAX_DEPTH,
        false_notes: Iterable[Fact] = (),
    ) -> Step | None:
        """The step of the first stage that finds one.

        `suspects` are open facts that hold in no known solution, and `is_false` says which of them
        hold in none at all. `false_notes` are the like among pencil marks: one refuted in a few
        steps often cuts a long argument into short ones.
        """
        if max_depth < 1:
            return None
        self._memory.forget_what_changed()
        return next(filter(None, self._stages(suspects, is_false, max_depth, false_notes)), None)

    def _stages(
        self,
        suspects: Sequence[Fact],
        is_false: Callable[[Fact], bool],
        max_depth: int,
        false_notes: Iterable[Fact],
    ) -> Iterator[Step | None]:
        yield self._shortest_refutation(suspects, most_steps=2)
        yield self._shortest_refutation(suspects, most_steps=5)
        notes = list(false_notes)
        if self._is_patient():
            yield next(self._ever_shorter_refutations(notes, most_steps=5), None)
            yield self._shortest_refutation(suspects, most_steps=9)
            yield next(self._ever_shorter_refutations(notes, most_steps=9), None)
            yield self._shortest_refutation(suspects, most_steps=13)
        yield self._long_refutation(suspects, notes)
        yield self._shortest_of(self._whole_board_refutations_and_splits(suspects))
        false = list(filter(is_false, suspects)) if max_depth > 1 else []
        for depth in range(2, max_depth + 1) if false else ():
            yield self._shortest_of(self._nested_refutations(false, depth, anywhere=False))
            yield self._shortest_of(self._nested_refutations(false, depth, anywhere=True))

    def _is_patient(self) -> bool:
        return self.budget.spent < self._patient_until

    def _deadline(self, usual_nodes: int) -> int:
        return self.budget.deadline(usual_nodes) if self._is_patient() else self.budget.spent

    def _in_turn(self, facts: Sequence[Fact], depth: int) -> Iterator[Fact]:
        """In haste, those that were tried longest ago come first."""
        if not self._is_patient():
            facts = sorted(facts, key=lambda fact: self._failed_at.get((fact, depth), 0))
        for fact in facts:
            yield fact
            self._failed_at[fact, depth] = self.budget.spent

    def _shortest_refutation(self, facts: Sequence[Fact], most_steps: int) -> Refutation | None:
        found = list(self._ever_shorter_refutations(facts, most_steps))
        return found[-1] if found else None

    def _ever_shorter_refutations(
        self, facts: Sequence[Fact], most_steps: int
    ) -> Iterator[Refutation]:
        """By local rules alone. After the first, only a little more search is allowed."""
        deadline = UNBOUNDED
        for fact in facts:
            if found := self._leads.follow(fact, most_steps):
                yield found
                most_steps = len(found.steps) - 1
                deadline = min(deadline, self._deadline(2 * _NODES_FOR_A_SHORTER_STEP))
            if self.budget.spent >= deadline:
                return

    def _long_refutation(
        self, suspects: Sequence[Fact], notes: Sequence[Fact]
    ) -> Refutation | None:
        """By local rules, at any length, and then made shorter."""
        facts, target = [*suspects, *notes], self._shortener.target_length
        found: list[Refutation] = []
        if not self._is_patient():
            soonest = partial(self._leads.soonest, long_enough=target * 5 // 4)
            if self.budget.spent > self._cares_until:
                # A note makes for a shorter step, but for less progress.
                return soonest(suspects) or soonest(notes)
            if not (first := soonest(facts)):
                return None
            # The first step that is too long to hold in the head is worth one full search.
            if not length(first) > target == LONG_STEP:
                return self._shortener.shortest([first], (), in_haste=True)
            found.append(first)
        found += filter(None, map(self._leads.follow, facts))
        return self._shortener.shortest(found, facts) if found else None

    def _whole_board_refutations_and_splits(
        self, suspects: Sequence[Fact]
    ) -> Iterator[Step | None]:
        """Every assumption is tried afresh, since the memory knows only of local rules."""
        for fact in self._in_turn(suspects, 1):
            yield self.refute(fact) or self.split(fact)

    def _nested_refutations(
        self, false: Sequence[Fact], depth: int, anywhere: bool
    ) -> Iterator[Step | None]:
        """The inner assumptions are near what the outer one touched, or else `anywhere`."""
        for fact in self._in_turn(sorted(false, key=self._consequences, reverse=True), depth):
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
                deadline = min(deadline, self.budget.deadline(_NODES_FOR_A_SHORTER_STEP))
            is_short = best and length(best) <= LONG_STEP
            if self.budget.spent >= deadline or (is_short and not self._is_patient()):
                break
        return best
