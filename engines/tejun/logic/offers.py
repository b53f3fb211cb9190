"""Every step on offer in a position, by technique, easiest first. None of them is taken."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice
from typing import TYPE_CHECKING, Any, NamedTuple

from tejun.proof.trace import Conflict, Step
from tejun.reason.deduce import LocalRule, P

if TYPE_CHECKING:
    from tejun.logic.kind import LogicKind


class Offer(NamedTuple):
    technique: str
    steps: tuple[Step, ...]


def uses(kind: LogicKind[Any, P], position: P, technique: str) -> Iterator[Step]:
    """Each use of one technique, worked out as it is asked for: leave the position as it is."""
    seen: set[Step] = set()
    for rule in kind.finders(technique):
        found = rule.find(position, None) if isinstance(rule, LocalRule) else rule.find(position)
        for step in map(position.news, (each for each in found if each.rule == technique)):
            if step and not isinstance(step, Conflict) and step not in seen:
                seen.add(step)
                yield step


def on_offer(kind: LogicKind[Any, P], position: P, most: int | None = None) -> Iterator[Offer]:
    """The techniques that apply, each with at most `most` of its uses.

    Each is tried only when it is asked for. Sudoku's last few search for seconds, so stop early.
    """
    for technique in kind.technique_names:
        if steps := tuple(islice(uses(kind, position, technique), most)):
            yield Offer(technique, steps)
