"""Graded hints for a logic puzzle, from the player's own marks."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Generic

from tejun.base.budget import Budget, OutOfNodes
from tejun.kinds.hint_levels import Disclosure, disclose
from tejun.kinds.kind import Answer, B, Request
from tejun.logic import story
from tejun.logic.explanation import Explanation
from tejun.proof.check import broken_by, check_steps
from tejun.proof.trace import Conflict, Fact, Step, opposite
from tejun.proof.trace_json import step_to_json
from tejun.reason.assume import Assumer
from tejun.reason.deduce import LocalRule, P, offers

if TYPE_CHECKING:
    from tejun.logic.kind import LogicKind

_NODES_TO_LOOK_AHEAD = 15_000


class Hinter(Generic[B, P]):
    """Each part is worked out when a level first needs it."""

    def __init__(
        self, kind: LogicKind[B, P], board: B, marks: Sequence[Fact], request: Request
    ) -> None:
        self.kind, self.board, self.marks, self.request = kind, board, marks, request
        self.view = kind.view(board, request.lang)
        self.ladder = kind.ladder(str(request.options.get("rules", "all")))
        self._hurried: Budget | None = None

    def answer(self, level: int) -> Answer:
        return disclose(self.levels(), level)

    @cached_property
    def status(self) -> str:
        counted = self._count(self.marks)
        if counted.status == "none":
            return "unsolvable" if self._count([]).status == "none" else "mistake"
        if not counted.solutions:
            return "undecided"
        if self.is_finished:
            return "solved"
        return "solvable" if counted.status == "unique" or self.ahead else "open"

    @cached_property
    def is_finished(self) -> bool:
        """Whether the marks are a solution. A player need not cross out what is left."""
        drawn = self.kind.drawn(self.board, self._position(self.marks).known)
        return broken_by(self.kind.spec(self.board), drawn) is None

    @cached_property
    def first_wrong(self) -> int:
        """The index of the first mark after which no solution is left."""
        lengths = range(1, len(self.marks) + 1)
        return bisect_left(
            lengths, True, key=lambda n: self._count(self.marks[:n]).status == "none"
        )

    @cached_property
    def broken_rule(self) -> Conflict | None:
        """A rule that the marks break as they stand, with no reasoning needed."""
        position = self._position(self.marks)
        for rule in self.ladder:
            for found in offers(position, rule) if isinstance(rule, LocalRule) else ():
                if isinstance(found, Conflict) and found.rule in self.view.conflicts:
                    return found
        return None

    @cached_property
    def start(self) -> Sequence[Fact]:
        """The marks that the hint reasons from: never a wrong one."""
        return self.marks[: self.first_wrong] if self.status == "mistake" else self.marks

    @cached_property
    def ahead(self) -> tuple[Step, ...]:
        """The steps from here. In brief, only so many as come quickly, and at least one mark."""
        is_note = self._position([]).is_note

        def hurry(budget: Budget, steps: Sequence[Step], _: int) -> None:
            if not self._hurried and not all(map(is_note, story.facts_of(steps))):
                self._hurried, budget.limit = budget, min(budget.limit, _NODES_TO_LOOK_AHEAD)

        request = replace(self.request, watcher=hurry if self.request.is_brief else None)
        return self.kind.explanation(self.board, request, self.marks).steps

    @property
    def left(self) -> int | None:
        """How many steps there are, unless the search for them was cut short."""
        count, budget = len(self.ahead), self._hurried
        return None if budget and budget.spent > budget.limit else count

    @cached_property
    def path(self) -> tuple[Step, ...]:
        if self.left is not None:
            return self.ahead
        return self.kind.explanation(self.board, self.request, self.marks).steps

    @cached_property
    def next_steps(self) -> tuple[Step, ...]:
        """The next step that makes a real mark, after any pencil notes that it reads.

        After a mistake, the steps that show the first wrong mark to be wrong.
        """
        if self.status == "mistake":
            return self._disproof(self.marks[self.first_wrong])
        is_note = self._position([]).is_note
        real = (n for n, step in enumerate(self.ahead, 1) if not all(map(is_note, step.gives)))
        return self.ahead[: next(real, 0)]

    def levels(self) -> Iterator[Disclosure]:
        tell, status = self.view.tell, self.status
        sentence, fields = tell(f"hint.{status}"), {"status": status, "guarantee": "checked"}
        if status == "unsolvable":
            fields["reason"] = self._why_unsolvable()
            sentence = self.view.joined([sentence, fields["reason"]])
        elif status == "mistake" and self.broken_rule:
            sentence = self.view.joined([sentence, self.view.sentence(self.broken_rule)])
        yield Disclosure(sentence, fields)
        if status == "mistake":
            place = self.view.place_of(self.marks[self.first_wrong][1:])
            where = {"where": place.code, "good_marks": self.first_wrong}
            yield Disclosure(tell("hint.wrong-mark", place=place.words), where)
        elif status == "solvable" and self.next_steps:
            yield self._pointer(self.next_steps[-1])
        else:
            return
        if not self.next_steps:
            yield Disclosure(tell("hint.undecided"))
            return
        *leading, move = map(step_to_json, self.next_steps)
        reason = story.paragraph(self.view, self.next_steps)
        yield Disclosure(reason, {"move": move, "reason": reason, "leading": leading})
        whole = "\n".join(story.outline(self.view, self.whole_way))
        yield Disclosure(whole, {"path": [step_to_json(step) for step in self.whole_way]})

    @cached_property
    def whole_way(self) -> tuple[Step, ...]:
        if self.status == "mistake":
            return self.kind.explanation(self.board, self.request, self.start).steps
        return self.path

    def _pointer(self, step: Step) -> Disclosure:
        place, rule, left = self.view.where_to_look(step), self._idea(), self.left
        key, technique = "hint.look" if left else "hint.look-now", self.view.technique(rule)
        sentence = self.view.tell(key, n=left or 0, place=place.words, technique=technique)
        return Disclosure(sentence, {"distance": left, "where": place.code, "technique": rule})

    def _idea(self) -> str:
        return self.next_steps[-1].rule

    def _why_unsolvable(self) -> str:
        told = self.kind.explanation(self.board, self.request)
        if not told.conflict:
            return self.view.tell("status.none")
        lead = story.paragraph(self.view, told.steps) if len(told.steps) <= 3 else ""
        lead = lead or (self.view.tell("hint.after-steps", n=len(told.steps)) if told.steps else "")
        return self.view.joined([lead, story.conflict_sentence(self.view, told.conflict)])

    def _disproof(self, wrong: Fact) -> tuple[Step, ...]:
        budget, start, right = self.request.budget(), self.start, opposite(wrong)
        driver = self.kind.driver(self.board, self._count(start), self.ladder, budget, start)
        try:
            direct = Assumer(driver.position, self.ladder, budget).refute(wrong)
            if not direct:
                driver.run(until=right)
        except OutOfNodes:
            return ()
        steps = (direct,) if direct else driver.needed_steps([right])
        check_steps(self.kind.spec(self.board), steps, start=start)
        return steps

    def _count(self, facts: Sequence[Fact]) -> Explanation:
        return self.kind.count(self.board, self.request.budget(), facts)

    def _position(self, facts: Sequence[Fact]) -> P:
        position = self.kind.position(self.board)
        position.add(facts)
        return position
