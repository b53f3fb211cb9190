"""The last rung: the shortest assumption, at the least depth that makes progress.

`Assumer._stages` lists the ways to find one, from the quickest to the slowest.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

from tejun.base.budget import Budget
from tejun.proof.trace import LONG_STEP, Fact, Refutation, Step, length
from tejun.reason.deduce import Ladder, P
from tejun.reason.leads import Leads
from tejun.reason.nesting import Nester
from tejun.reason.patience import NODES_FOR_A_SHORTER_STEP, Patience
from tejun.reason.refuter import Refuter
from tejun.reason.shortener import Shortener
from tejun.reason.trial import UNBOUNDED
from tejun.reason.trial_memory import TrialMemory

MAX_DEPTH = 40


class Assumer(Refuter[P]):
    """Chooses assumption steps for one position as it fills up."""

    def __init__(self, position: P, ladder: Ladder[P], budget: Budget) -> None:
        super().__init__(position, ladder, budget)
        self._patience = Patience(budget, len(position.atoms()), ladder)
        self._local_memory, self._whole_board_memory = TrialMemory(position), TrialMemory(position)
        self._leads = Leads(position, ladder, budget, self._local_memory)
        self._shortener = Shortener(position, ladder, budget)
        self._nester = Nester(position, ladder, budget, self._patience)
        self._in_vain = Counter[int]()
        """For each limit on the steps, the nodes spent under it since a step that short."""
        self._in_vain_with_board_rules = 0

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
        self._local_memory.forget_what_changed()
        self._whole_board_memory.forget_what_changed()
        step = next(filter(None, self._stages(suspects, is_false, max_depth, false_notes)), None)
        for most_steps in self._in_vain:
            if step and length(step) <= most_steps + 1:
                self._in_vain[most_steps] = 0
        return step

    def _stages(
        self,
        suspects: Sequence[Fact],
        is_false: Callable[[Fact], bool],
        max_depth: int,
        false_notes: Iterable[Fact],
    ) -> Iterator[Step | None]:
        likely = list(filter(self.position.is_worth_trying, suspects))
        # An unlikely assumption is still easier to follow than a nested one.
        rounds = [likely, suspects] if len(likely) < len(suspects) else [suspects]
        notes: list[Fact] = []
        for facts in rounds:
            yield self._shortest_refutation(facts, most_steps=2)
            yield self._shortest_refutation(facts, most_steps=5)
            notes = notes or list(false_notes)
            if self._patience.lasts:
                yield next(self._ever_shorter_refutations(notes, most_steps=5), None)
                yield self._shortest_refutation(facts, most_steps=9)
                yield next(self._ever_shorter_refutations(notes, most_steps=9), None)
                yield self._shortest_refutation(facts, most_steps=13)
            yield self._long_refutation(facts, notes)
            yield self._with_board_rules(facts, may_nest=max_depth > 1)
        for facts in rounds if max_depth > 1 else ():
            if false := list(filter(is_false, facts)):
                yield from self._nester.stages(false, max_depth)

    def _shortest_refutation(self, facts: Sequence[Fact], most_steps: int) -> Refutation | None:
        """Left to a later stage once it has long been in vain."""
        before = self.budget.spent
        if self._in_vain[most_steps] > self._patience.stock // 8:
            return None
        if found := list(self._ever_shorter_refutations(facts, most_steps)):
            return found[-1]
        self._in_vain[most_steps] += self.budget.spent - before
        return None

    def _ever_shorter_refutations(
        self, facts: Sequence[Fact], most_steps: int
    ) -> Iterator[Refutation]:
        """By local rules alone. After the first, only a little more search is allowed."""
        deadline = UNBOUNDED
        for fact in facts:
            if found := self._leads.follow(fact, most_steps):
                yield found
                most_steps = len(found.steps) - 1
                more = 2 * NODES_FOR_A_SHORTER_STEP if self._patience.lasts else 0
                deadline = min(deadline, self.budget.deadline(more))
            if self.budget.spent >= deadline:
                return

    def _long_refutation(
        self, suspects: Sequence[Fact], notes: Sequence[Fact]
    ) -> Refutation | None:
        """By local rules, at any length, and then made shorter."""
        facts, target = [*suspects, *notes], self._shortener.target_length
        found: list[Refutation] = []
        if not self._patience.lasts:
            soonest = partial(self._leads.soonest, long_enough=target * 5 // 4)
            if self._patience.is_long_gone:
                # A note makes for a shorter step, but for less progress.
                step = soonest(suspects) or soonest(notes)
                return step and self._shortener.accepted(step)
            if not (first := soonest(facts)):
                return None
            # The first step that is too long to hold in the head is worth one wide search.
            if not length(first) > target == LONG_STEP:
                return self._shortener.shortest([first], (), in_haste=True)
            found.append(first)
        deadline = self.budget.spent + self._patience.stock // 2
        for fact in facts:
            if step := self._leads.follow(fact):
                found.append(step)
            if found and self.budget.spent > deadline:
                break
        return self._shortener.shortest(found, facts) if found else None

    def _with_board_rules(self, suspects: Sequence[Fact], may_nest: bool) -> Step | None:
        """Once this has long been in vain, a fact is tried again only after a change near it."""
        before, memory = self.budget.spent, self._whole_board_memory
        facts = self._patience.in_turn(suspects, self)
        if may_nest and self._in_vain_with_board_rules > self._patience.stock // 3:
            facts = (fact for fact in facts if not memory.rules_out(fact, UNBOUNDED))
        if not (step := self._patience.shortest_of(map(self._refutation_or_split, facts))):
            self._in_vain_with_board_rules += self.budget.spent - before
        return step

    def _refutation_or_split(self, fact: Fact) -> Step | None:
        with self.trial(fact) as trial:
            if trial.spread(whole_board=True):
                return trial.refutation()
            self._whole_board_memory.remember(trial, UNBOUNDED)
        return self.split(fact)
