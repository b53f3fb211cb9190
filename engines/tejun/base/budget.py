"""Search is limited by nodes, not seconds, so that every machine gives the same answer."""

from collections.abc import Callable, Sequence
from typing import Any

Progress = Callable[[float | None, int], None]
"""Told the share of the work that is done, when that is known, and the nodes spent."""
Watcher = Callable[["Budget", Sequence[Any], int], None]
"""Told the steps so far before each search, and how many of them are sure to be kept."""

DEFAULT_NODES = 20_000_000
UNLIMITED = 1 << 62
"""The default for work that the limits on its input already bound."""
EFFORTS = {"quick": 0, "normal": 1, "best": 30}
"""How many times the usual nodes each may spend on shortening a step that is already valid."""
_NODES_PER_REPORT = 2_000


class OutOfNodes(Exception):
    """The search reached its budget without an answer."""


class Budget:
    def __init__(
        self,
        nodes: int | None = None,
        progress: Progress | None = None,
        watcher: Watcher | None = None,
        effort: str = "normal",
    ) -> None:
        self.watcher = watcher
        self.effort = effort
        self.limit = DEFAULT_NODES if nodes is None else nodes
        self.spent = 0
        self.share_done: float | None = None
        self._progress = progress
        self._next_report = _NODES_PER_REPORT

    def spend(self, nodes: int = 1) -> None:
        self.spent += nodes
        if self.spent > self.limit:
            raise OutOfNodes
        if self._progress and self.spent >= self._next_report:
            self._next_report = self.spent + _NODES_PER_REPORT
            self._progress(self.share_done, self.spent)

    def deadline(self, usual_nodes: int) -> int:
        """The value of `spent` at which to stop looking for something better than what is found."""
        return self.spent + usual_nodes * EFFORTS[self.effort]

    def part(self, nodes: int) -> "Budget":
        """A smaller budget for optional work, which reports to the same listener."""
        left = self.limit - self.spent
        return Budget(min(nodes, left), self._progress, self.watcher, self.effort)
