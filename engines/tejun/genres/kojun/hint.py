"""Kojun's hints: one number to write, after just the removals that it needs."""

from functools import cached_property

from tejun.genres.kojun.board import Board
from tejun.genres.kojun.position import KojunPosition
from tejun.genres.kojun.rules import GRADES, rung_of
from tejun.logic.hint import Hinter
from tejun.proof.trace import Deduction, Fact, Step, opposite
from tejun.reason.slicing import slice_back


class KojunHinter(Hinter[Board, KojunPosition]):
    @cached_property
    def next_steps(self) -> tuple[Step, ...]:
        if self.status == "mistake":
            return self._disproof(self.marks[self.first_wrong])
        placements = (fact for step in self.ahead for fact in step.gives if fact[0] == "+")
        return self._steps_to(next(placements, None), self.ahead)

    def _idea(self) -> str:
        """The hardest on the way, since the last step is nearly always a plain one."""
        return max(self.next_steps, key=lambda each: GRADES.index(rung_of(each))).rule

    def _disproof(self, wrong: Fact) -> tuple[Step, ...]:
        cell, number = self.board.locate(wrong)
        if number > self.board.shape.sizes[cell]:
            return (Deduction("too-large", (), (), (opposite(wrong),)),)
        return super()._disproof(wrong) or self._right_number(cell)

    def _right_number(self, cell: int) -> tuple[Step, ...]:
        """The way to what the cell does hold, which closes it without striking the wrong number."""
        given = (fact for step in self.whole_way for fact in step.gives if fact[0] == "+")
        right = next((fact for fact in given if self.board.locate(fact)[0] == cell), None)
        return self._steps_to(right, self.whole_way)

    def _steps_to(self, goal: Fact | None, steps: tuple[Step, ...]) -> tuple[Step, ...]:
        return slice_back(steps, [goal] if goal else [], lambda fact: ())[0]
