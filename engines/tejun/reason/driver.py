"""Running a ladder to the end, with assumptions wherever it stalls."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Generic

from tejun.base.budget import Budget
from tejun.proof.trace import Atom, Conflict, Fact, Step
from tejun.reason.assume import MAX_DEPTH, Assumer
from tejun.reason.deduce import Ladder, LocalRule, P, settle
from tejun.reason.slicing import just_in_time, premises, slice_back


@dataclass
class Guide:
    """What the fast solver knows. It picks the assumptions to try, and is never the reason."""

    solutions: list[frozenset[Atom]] = field(default_factory=list)
    solve_with: Callable[[Fact], frozenset[Atom] | None] | None = None
    """Given when the board may have solutions beyond the known ones."""

    def is_suspect(self, fact: Fact) -> bool:
        return all((fact[1:] in solution) != (fact[0] == "+") for solution in self.solutions)

    def is_false(self, fact: Fact) -> bool:
        if self.solve_with and self.is_suspect(fact) and (found := self.solve_with(fact)):
            self.solutions.append(found)
        return self.is_suspect(fact)


class Driver(Generic[P]):
    """Collects the top-level steps that take a position as far as it will go."""

    def __init__(self, position: P, ladder: Ladder[P], guide: Guide, budget: Budget) -> None:
        self.position = position
        self.ladder = ladder
        self.guide = guide
        self.budget = budget
        self.steps: list[Step] = []
        self.conflict: Conflict | None = None
        self._assumer = Assumer(position, ladder, budget)
        self._stall: tuple[int, int] | None = None
        """Before the last assumption step: the number of steps, and of facts."""

    def run(self, max_depth: int = MAX_DEPTH, until: Fact | None = None) -> None:
        """Go on until nothing is open, nothing more is forced, or `until` is known."""
        position = self.position
        self._settle(None)
        while not self.conflict and until not in position.known:
            if not (open_atoms := position.open_atoms()):
                return
            self.budget.share_done = 1 - len(open_atoms) / len(position.atoms())
            if self.budget.watcher:
                self.budget.watcher(self.budget, self.steps, self._certain())
            facts = (sign + atom for atom in open_atoms for sign in "+-")
            suspects = list(filter(self.guide.is_suspect, facts))
            notes = position.false_notes(self.guide.solutions) if self._takes_notes() else ()
            if not (step := self._assumer.best(suspects, self.guide.is_false, max_depth, notes)):
                return
            self._drop_needless_before(step)
            self._take(step)

    def needed_steps(self, goals: list[Fact] | None = None) -> tuple[Step, ...]:
        """The steps that lead to the conflict, or else to `goals` (by default, all but notes)."""
        position = self.position
        if self.conflict:
            goals = list(self.conflict.because)
        elif goals is None:
            goals = [fact for fact in position.trail if not position.is_note(fact)]
        steps, _ = slice_back(self.steps, goals, position.implied)
        return just_in_time(steps, position.is_note, position.implied)

    def _certain(self) -> int:
        """Without exactly one solution, any step may turn out not to be needed."""
        if len(self.guide.solutions) != 1 or self.guide.solve_with:
            return 0
        return self._stall[0] if self._stall else len(self.steps)

    def _takes_notes(self) -> bool:
        return any(isinstance(rule, LocalRule) and rule.reads_notes for rule in self.ladder)

    def _take(self, step: Step) -> None:
        mark = len(self.position.trail)
        self._stall = len(self.steps), mark
        self.steps.append(step)
        self.position.add(step.gives)
        self._settle(mark)

    def _settle(self, since: int | None) -> None:
        for finding in settle(self.position, self.ladder, since):
            if isinstance(finding, Conflict):
                self.conflict = finding
            else:
                self.steps.append(finding)
            self.budget.spend()
            if self.guide.solutions and self.position.is_full():
                return

    def _drop_needless_before(self, step: Step) -> None:
        """Take back the last assumption step, if its result follows from this one by the rules."""
        if not self._stall:
            return
        position, (count, mark) = self.position, self._stall
        if not premises(step, position.implied).isdisjoint(since := position.trail[mark:]):
            return
        position.undo(mark)
        try:
            position.add(step.gives)
            for _ in settle(position, self.ladder, mark):
                self.budget.spend()
            if position.known.issuperset(self.steps[count].gives):
                self.steps[count:], since = [], []
        finally:
            position.undo(mark)
            position.add(since)
