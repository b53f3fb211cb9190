"""The first steps of a slow explanation, told while the search goes on."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

from tejun.base.budget import Budget
from tejun.proof.check import check_steps
from tejun.proof.trace import Fact, Step
from tejun.reason.slicing import just_in_time

if TYPE_CHECKING:
    from tejun.logic.kind import LogicKind

_NODES_BEFORE_STREAMING = 20_000


class Stream:
    """A `Watcher` that passes on each step once it is checked.

    A few of them may be missing from the trace, which drops the marks that nothing reads.
    """

    def __init__(
        self, kind: LogicKind[Any, Any], board: object, show: Callable[[Sequence[Step], int], None]
    ) -> None:
        """`show` is given the new steps, and the number of the first of them."""
        self._kind, self._board, self._show = kind, board, show
        self.count, self._known = 0, set[Fact]()

    def __call__(self, budget: Budget, steps: Sequence[Step], certain: int) -> None:
        if not certain or budget.spent < _NODES_BEFORE_STREAMING:
            return
        position = self._kind.position(self._board)
        ready = list(just_in_time(steps[:certain], position.is_note, position.implied))
        while ready and all(map(position.is_note, ready[-1].gives)):
            ready.pop()
        if new := ready[self.count :]:
            self._known = check_steps(self._kind.spec(self._board), new, start=self._known)
            self._show(new, self.count + 1)
            self.count = len(ready)

    def rest(self, steps: Sequence[Step]) -> tuple[Step, ...]:
        """Those of the finished explanation that have still to be told."""
        return tuple(step for step in steps if not self._known.issuperset(step.gives))
