"""Following one assumption, cheapest consequence first."""

from collections.abc import Set
from heapq import heappop, heappush
from types import TracebackType
from typing import Generic, Self

from tejun.base.budget import Budget, OutOfNodes
from tejun.proof.trace import Branch, Conflict, Deduction, Fact, Refutation, Step, opposite
from tejun.reason.deduce import BoardRule, Finding, Ladder, LocalRule, P
from tejun.reason.slicing import premises, slice_back

UNBOUNDED = 1 << 30


class Trial(Generic[P]):
    """An assumption in force on a stalled position, until the `with` block ends.

    Each fact carries its support: the steps that it rests on, as a bit set. Taking the finding
    with the least support first makes the first conflict a short one, and lets a search for
    something shorter stop early.
    """

    def __init__(
        self, position: P, ladder: Ladder[P], assume: Fact, budget: Budget, short_cuts: bool = False
    ) -> None:
        self.position = position
        self.assume = assume
        self.steps: list[Step] = []
        self.conflict: Conflict | None = None
        self.barred: Set[Fact] = frozenset()
        """Steps that give one of these are passed over."""
        self._start = len(position.trail)
        self._budget = budget
        self._local = list(enumerate(r.find for r in ladder if isinstance(r, LocalRule)))
        self._board = [r.find for r in ladder if isinstance(r, BoardRule) and r.in_assumptions]
        self._short_cuts = [
            r.find for r in ladder if short_cuts and isinstance(r, BoardRule) and r.is_short_cut
        ]
        self._support: dict[Fact, int] = {}
        self._agenda: list[tuple[int, int, int, int, Finding]] = []
        self._found = self._cost_reached = 0
        self._is_short_cut_due = False

    def __enter__(self) -> Self:
        try:
            self._establish((self.assume,), 0)
        except OutOfNodes:
            self.position.undo(self._start)
            raise
        return self

    def __exit__(
        self, kind: type[BaseException] | None, error: object, frames: TracebackType | None
    ) -> None:
        self.position.undo(self._start)

    @property
    def facts(self) -> list[Fact]:
        """The assumption and all that has followed from it."""
        return self.position.trail[self._start :]

    @property
    def next_cost(self) -> int:
        """The fewest steps that anything not yet followed would rest on."""
        return self._agenda[0][0] if self._agenda else UNBOUNDED

    def cost(self, fact: Fact) -> int:
        return self._support[fact].bit_count()

    def spread(self, most_steps: int = UNBOUNDED, whole_board: bool = False) -> bool:
        """Follow consequences that rest on at most `most_steps` steps; True at a conflict."""
        agenda, news = self._agenda, self.position.news
        while not self.conflict:
            if self._is_short_cut_due and self.next_cost > self._cost_reached:
                self._find_short_cuts()
            if not agenda and whole_board:
                self._scan()
            if not agenda or agenda[0][0] > most_steps:
                return False
            self._cost_reached, _, _, support, queued = heappop(agenda)
            finding = news(queued)
            if finding is None:
                continue
            if not isinstance(finding, Conflict):
                if self.barred.isdisjoint(finding.gives):
                    self.steps.append(finding)
                    self._establish(finding.gives, support | 1 << len(self.steps))
            elif finding is queued:
                self.conflict = finding
            else:
                self._queue(finding, UNBOUNDED)
        return True

    def take(self, finding: Finding) -> None:
        """Add something found by other means, such as an inner refutation."""
        if isinstance(finding, Conflict):
            self.conflict = finding
        else:
            self.steps.append(finding)
            self._establish(finding.gives, self._support_of(finding) | 1 << len(self.steps))

    def refutation(self) -> Refutation:
        assert self.conflict
        steps, _ = slice_back(self.steps, self.conflict.because, self.position.implied)
        steps = self.position.condensed(steps, self.conflict.because)
        return Refutation(self.assume, steps, self.conflict, (opposite(self.assume),))

    def branch(self, goals: tuple[Fact, ...]) -> Branch:
        return Branch(self.assume, slice_back(self.steps, goals, self.position.implied)[0])

    def _establish(self, facts: tuple[Fact, ...], support: int) -> None:
        position = self.position
        mark = len(position.trail)
        position.add(facts)
        added = position.trail[mark:]
        self._budget.spend(len(added))
        for fact in added:
            self._support[fact] = support
        for fact in added:
            for rank, find in self._local:
                for finding in find(position, fact):
                    self._queue(finding, rank)
        if self._short_cuts and not all(map(position.is_note, added)):
            self._is_short_cut_due = True

    def _find_short_cuts(self) -> None:
        """Once for all the steps of one cost, since what rests on any of them costs more."""
        self._is_short_cut_due = False
        for search in self._short_cuts:
            self._budget.spend(len(self.position.atoms()) // 8)
            for finding in search(self.position):
                self._queue(finding, len(self._local))

    def _scan(self) -> None:
        for find in self._board:
            self._budget.spend(len(self.position.atoms()) // 8)
            if finding := next(filter(None, map(self.position.news, find(self.position))), None):
                self._queue(finding, UNBOUNDED)
                return

    def _queue(self, finding: Finding, rank: int) -> None:
        self._found += 1
        if isinstance(finding, Deduction):
            support, known = 0, self._support
            for fact in finding.because:
                if fact in known:
                    support |= known[fact]
        else:
            support = self._support_of(finding)
        cost = support.bit_count() + 1
        if isinstance(finding, Conflict):
            cost, rank = cost - 1, rank - 2 * UNBOUNDED
        heappush(self._agenda, (cost, rank, self._found, support, finding))

    def _support_of(self, finding: Finding) -> int:
        support = 0
        for fact in (
            finding.because
            if isinstance(finding, Conflict)
            else premises(finding, self.position.implied)
        ):
            support |= self._support.get(fact, 0)
        return support
