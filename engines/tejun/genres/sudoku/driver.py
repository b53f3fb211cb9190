"""Running the ladder, and keeping only the removals that some placement needs."""

from tejun.base.budget import Budget
from tejun.genres.sudoku import singles, solver
from tejun.genres.sudoku.board import ATOMS, Board, bits
from tejun.genres.sudoku.position import SudokuPosition
from tejun.genres.sudoku.rules import EASY_RUNGS
from tejun.genres.sudoku.spec import SudokuSpec
from tejun.logic.explanation import Explanation
from tejun.proof.check import check_steps
from tejun.proof.trace import Conflict, Deduction, Fact, Step, depth
from tejun.reason.assume import MAX_DEPTH
from tejun.reason.deduce import Finding, Ladder, LocalRule
from tejun.reason.driver import Driver, Guide
from tejun.reason.slicing import premises

_PLAIN = [
    singles.contradictions,
    singles.full_house,
    singles.hidden_single_in_box,
    singles.hidden_single_in_line,
]


class SudokuDriver(Driver[SudokuPosition]):
    """Assumptions are rungs of this ladder, so the general search for them is not used."""

    def __init__(
        self, position: SudokuPosition, ladder: Ladder[SudokuPosition], guide: Guide, budget: Budget
    ) -> None:
        super().__init__(position, ladder, guide, budget)
        position.budget = budget

    def run(self, max_depth: int = MAX_DEPTH, until: Fact | None = None) -> None:
        known, ladder, budget = self.position, self.ladder, self.budget
        at_first, possible = known.open.bit_count() or 1, 0
        if self.guide.solve_with:
            possible = solver.possible(known.grid, known.tally, known.open, budget)
        is_sound = not known.placed & ~known.alive
        has_short_cut = is_sound and [rule.find for rule in ladder[: len(_PLAIN)]] == _PLAIN
        if has_short_cut:
            ladder = [ladder[0], *ladder[len(_PLAIN) :]]
        while not self.conflict and not (until and until in known.known):
            if has_short_cut:
                self.steps += (taken := singles.plain_singles(known))
                budget.spend(len(taken))
            if budget.watcher:
                budget.watcher(budget, self.steps, 0)
            is_stuck = not known.open & ~possible
            finding = self._easiest(ladder, max_depth, only_local=is_stuck)
            if finding is None or isinstance(finding, Conflict):
                self.conflict = finding
                return
            budget.share_done = 1 - known.open.bit_count() / at_first
            budget.spend()
            known.add(finding.gives)
            self.steps.append(finding)

    def needed_steps(self, goals: list[Fact] | None = None) -> tuple[Step, ...]:
        """Steps are kept whole, since a pattern that spared some of its victims would puzzle.

        When the board is left unfinished, every removal is progress, and so all are kept.
        """
        if self.conflict:
            goals = list(self.conflict.because)
        if goals is not None:
            return self._leading_to(goals)
        first = next((n for n, step in enumerate(self.steps) if step.gives[0][0] == "-"), None)
        if first is None or self.position.open:
            return tuple(self.steps)
        implied, kept = self.position.implied, []
        struck = {fact for step in self.steps if step.gives[0][0] == "-" for fact in step.gives}
        needed: set[Fact] = set()
        for step in reversed(self.steps[first:]):
            if step.gives[0][0] == "+":
                needed.difference_update(implied(step.gives[0]) if needed else ())
            elif needed.isdisjoint(step.gives):
                continue
            kept.append(step)
            needed.difference_update(step.gives)
            read = step.because if isinstance(step, Deduction) else premises(step, implied)
            needed |= struck.intersection(read)
        return (*self.steps[:first], *reversed(kept))

    def _leading_to(self, goals: list[Fact]) -> tuple[Step, ...]:
        """Each fact is taken from the first step that gave or implied it."""
        known = self.position
        order = {fact: index for index, fact in enumerate(known.trail)}
        needed, kept = set(goals), []
        for step in reversed(self.steps):
            start = order[step.gives[0]]
            news = (*step.gives, *(f for f in known.implied(step.gives[0]) if order[f] > start))
            if not needed.isdisjoint(news):
                kept.append(step)
                needed |= premises(step, known.implied)
        return tuple(reversed(kept))

    def _easiest(
        self, ladder: Ladder[SudokuPosition], max_depth: int, only_local: bool
    ) -> Finding | None:
        for rule in ladder:
            if isinstance(rule, LocalRule):
                found = rule.find(self.position, None)
            elif only_local:
                continue
            else:
                found = rule.find(self.position)
            for finding in found:
                if isinstance(finding, (Deduction, Conflict)) or depth([finding]) <= max_depth:
                    return finding
                break
        return None


def easy_explanation(board: Board) -> Explanation | None:
    """The checked steps, if the rungs up to locked candidates fill the board."""
    driver = SudokuDriver(SudokuPosition(board), EASY_RUNGS, Guide(), Budget())
    driver.run()
    if driver.conflict or driver.position.open:
        return None
    check_steps(SudokuSpec(board), steps := driver.needed_steps())
    solution = frozenset([ATOMS[candidate] for candidate in bits(driver.position.placed)])
    return Explanation("unique", [solution], steps)
