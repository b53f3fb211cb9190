"""What earlier trials showed, kept for as long as their part of the board is untouched."""

from collections import defaultdict
from collections.abc import Hashable
from typing import Any

from tejun.proof.trace import Fact
from tejun.reason.deduce import Position
from tejun.reason.trial import UNBOUNDED, Trial


class TrialMemory:
    """A guide to what is worth trying, and never a reason: a far-off change can outdate it."""

    def __init__(self, position: Position) -> None:
        self._position = position
        self._seen: set[Fact] = set()
        self._floors: dict[Fact, list[tuple[int, int]]] = {}
        """For each fact: the fewest steps that could refute it, and the trial that showed this.

        A deep trial touches more of the board and is outdated sooner, so shallow ones are kept too.
        """
        self._trials_in: defaultdict[Hashable, list[int]] = defaultdict(list)
        self._is_current: list[bool] = []

    def rules_out(self, fact: Fact, most_steps: int) -> bool:
        most, current = min(most_steps, UNBOUNDED - 1), self._is_current
        for floor, trial in self._floors.get(fact, ()):  # noqa: SIM110 (the innermost loop)
            if floor > most and current[trial]:
                return True
        return False

    def remember(self, trial: Trial[Any], fewest_steps: int) -> None:
        """A fact that followed from the assumption cannot fail much sooner than it does."""
        number, current, facts = len(self._is_current), self._is_current, trial.facts
        current.append(True)
        for fact in facts:
            floor = fewest_steps - (trial.cost(fact) if fewest_steps < UNBOUNDED else 0)
            if fact == trial.assume or (floor > 0 and not self.rules_out(fact, floor - 1)):
                kept = [each for each in self._floors.get(fact, ()) if current[each[1]]]
                self._floors[fact] = [(floor, number), *kept]
        for zone in set().union(*map(self._position.zones, facts)):
            self._trials_in[zone].append(number)

    def forget_what_changed(self) -> None:
        for fact in self._seen ^ self._position.known:
            for zone in self._position.zones(fact):
                for trial in self._trials_in.pop(zone, ()):
                    self._is_current[trial] = False
        self._seen = set(self._position.known)
