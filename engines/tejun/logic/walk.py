"""A path through a puzzle that someone chooses, one stretch at a time. Each stretch is checked."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from tejun.base.budget import Budget
from tejun.base.words import COMMON
from tejun.logic import story
from tejun.logic.view import Scene
from tejun.proof.check import Spec, check_steps
from tejun.proof.trace import Atom, Conflict, Fact, Refutation, Step, opposite
from tejun.reason.assume import Assumer
from tejun.reason.deduce import Finding, Ladder, Position, offers, settle
from tejun.reason.slicing import slice_back

if TYPE_CHECKING:
    from tejun.logic.kind import LogicKind

Rules = str | Iterable[str] | None


@dataclass(frozen=True)
class Walk:
    """The latest stretch, `steps` from `start`. Each method returns the next stretch."""

    kind: LogicKind[Any, Any]
    board: Any
    ladder: Ladder[Any]
    spec: Spec
    start: Scene
    steps: tuple[Step, ...] = ()
    conflict: Conflict | None = None
    earlier: tuple[Step, ...] = ()
    """The steps before this stretch, back to the latest assumption."""
    outer: Walk | None = None
    """Where that assumption was made."""

    @classmethod
    def begin(
        cls, kind: LogicKind[Any, Any], board: object, rules: Rules, marks: Sequence[Fact] = ()
    ) -> Walk:
        walk = cls(kind, board, kind.ladder(rules or "all"), kind.spec(board), Scene())
        position = walk.position()
        for mark in marks:
            walk._expect_fact(mark)
            if opposite(mark) in position.known:
                raise COMMON.error("already-decided", fact=mark)
            position.add([mark])
        return replace(walk, start=Scene(tuple(marks)))

    @property
    def end(self) -> Scene:
        return story.after(self.start, story.facts_of(self.steps))

    @property
    def facts(self) -> list[Fact]:
        end = self.end
        return [fact for level in (end.settled, *end.trials) for fact in level]

    def position(self) -> Position:
        position: Position = self.kind.position(self.board)
        position.add(self.facts)
        return position

    def then(self, findings: Iterable[Finding]) -> Walk:
        found = list(findings)
        steps = tuple(each for each in found if not isinstance(each, Conflict))
        conflict = next((each for each in found if isinstance(each, Conflict)), self.conflict)
        check_steps(self.spec, steps, conflict, self.facts)
        earlier = self.earlier + self.steps
        return replace(self, start=self.end, steps=steps, conflict=conflict, earlier=earlier)

    def since(self, other: Walk) -> Walk:
        """Everything after the end of an earlier stretch, as one stretch."""
        done, history = other.earlier + other.steps, self.earlier + self.steps
        if other.outer is not self.outer or history[: len(done)] != done:
            raise COMMON.error("not-on-the-path")
        return replace(self, start=other.end, steps=history[len(done) :], earlier=done)

    def settle(self, rules: Rules = None) -> Walk:
        ladder = self.kind.ladder(rules) if rules else self.ladder
        return self.then(() if self.conflict else settle(self.position(), ladder))

    def offers(self, rules: Rules = None) -> list[Walk]:
        position, ladder = self.position(), self.kind.ladder(rules) if rules else self.ladder
        return [self.then([found]) for rule in ladder for found in offers(position, rule)]

    def suppose(self, fact: Fact) -> Walk:
        self._expect_open(fact)
        start = story.supposing(self.end, fact)
        return Walk(self.kind, self.board, self.ladder, self.spec, start, outer=self)

    def conclude(self) -> Walk:
        """Close the latest assumption, which must have reached a conflict."""
        if not (self.outer and self.conflict):
            raise COMMON.error("nothing-to-conclude")
        assumed, history = self.start.trials[-1][0], self.earlier + self.steps
        steps, _ = slice_back(history, self.conflict.because, self.position().implied)
        return self.outer.then([Refutation(assumed, steps, self.conflict, (opposite(assumed),))])

    def refute(self, fact: Fact, depth: int = 1) -> Walk | None:
        self._expect_open(fact)
        found = self._assumer().refute(fact, depth)
        return self.then([found]) if found else None

    def split(self, atom: Atom) -> Walk | None:
        self._expect_open("+" + atom)
        found = self._assumer().split("+" + atom)
        return self.then([found]) if found else None

    def finish(self, max_depth: int) -> Walk:
        """The engine's own way on, as far as that depth of assumptions goes."""
        budget, facts = Budget(), self.facts
        counted = self.kind.count(self.board, budget, facts)
        driver = self.kind.driver(self.board, counted, self.ladder, budget, facts)
        driver.run(max_depth)
        steps = driver.needed_steps()
        return self.then([*steps, *filter(None, [driver.conflict])])

    def _assumer(self) -> Assumer[Position]:
        return Assumer(self.position(), self.ladder, Budget())

    def _expect_fact(self, fact: Fact) -> None:
        if fact[:1] not in ("+", "-") or fact[1:] not in self.spec.atoms():
            raise COMMON.error("not-a-fact", fact=fact[:30], example="+" + self.spec.atoms()[0])

    def _expect_open(self, fact: Fact) -> None:
        self._expect_fact(fact)
        if not self.position().is_open(fact[1:]):
            raise COMMON.error("already-decided", fact=fact)
