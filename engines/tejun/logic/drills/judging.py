"""What is to be said of a reader's mark in a drill."""

from collections.abc import Iterable, Sequence
from itertools import chain, islice, takewhile
from typing import NamedTuple

from tejun.base.budget import Budget
from tejun.kinds.course import Outcome
from tejun.logic.drills.drill import Drill, up_to
from tejun.logic.offers import uses
from tejun.proof.trace import Conflict, Deduction, Fact, Step, length, opposite
from tejun.reason.deduce import LocalRule, Position, settle
from tejun.reason.refuter import Refuter
from tejun.reason.slicing import slice_back

_SHORT = 5
"""The most steps that a verdict tells."""
_MOST_TRIED = 1_200
_MOST_FOLLOWED = 150


class Judged(NamedTuple):
    outcome: Outcome
    steps: Sequence[Step] = ()
    """Checked steps to the mark, or for a wrong one to its opposite, if a few will do."""
    clash: Fact | None = None
    """What is on the board already, and rules the mark out."""


def judged(drill: Drill, mark: Fact) -> Judged:
    position = drill.position()
    if not position.is_open(mark[1:]):
        if mark in position.known:
            return Judged("known")
        implying = (f for f in position.trail if opposite(mark) in position.implied(f))
        return Judged("wrong", clash=next(implying, opposite(mark)))
    if use := _giving(position, drill.uses(_MOST_TRIED), mark):
        return Judged("right", drill.checked([use]))
    is_true = drill.kind.count(drill.board, Budget(), [*drill.marks, mark]).status != "none"
    if not is_true:
        own = _giving(position, drill.uses(), opposite(mark))
        steps = [own] if own else _refutation(drill, position, mark)
        return Judged("wrong", drill.checked(steps or _way_to(drill, opposite(mark))))
    if other := _giving(position, _as_simple(drill, position), mark):
        return Judged("other", drill.checked([other]))
    steps = _way_to(drill, mark) or _refutation(drill, position, opposite(mark))
    is_trial = not isinstance(next(drill.uses()), Deduction)
    return Judged("other" if is_trial and len(steps) == 1 else "later", drill.checked(steps))


def _giving(position: Position, steps: Iterable[Step], mark: Fact) -> Step | None:
    for step in steps:
        if any(mark == fact or mark in position.implied(fact) for fact in step.gives):
            return step
    return None


def _as_simple(drill: Drill, position: Position) -> Iterable[Step]:
    """The uses of harder techniques, up to the first that has only much longer ones."""
    names, longest = list(drill.kind.technique_names), length(next(drill.uses())) + 2
    for technique in names[names.index(drill.technique) + 1 :]:
        found = uses(drill.kind, position, technique)
        if first := next(found, None):
            if length(first) > longest:
                return
            short = takewhile(lambda step: length(step) <= longest, chain([first], found))
            yield from up_to(short, _MOST_FOLLOWED)


def _refutation(drill: Drill, position: Position, fact: Fact) -> Sequence[Step]:
    with Refuter(position, drill.kind.ladder(), Budget()).trial(fact) as trial:
        return [trial.refutation()] if trial.spread(_SHORT - 1) else ()


def _way_to(drill: Drill, goal: Fact) -> Sequence[Step]:
    """By the drill's own technique, and then by the rules that look near each new fact."""
    position, taken = drill.position(), []
    for step in drill.uses(_SHORT * _SHORT):
        if (fresh := position.news(step)) and not isinstance(fresh, Conflict):
            position.add(fresh.gives)
            taken.append(fresh)
    local = [rule for rule in drill.kind.ladder() if isinstance(rule, LocalRule)]
    for found in islice(settle(position, local), 0 if goal in position.known else _MOST_FOLLOWED):
        if not isinstance(found, Conflict):
            taken.append(found)
        if goal in position.known:
            break
    steps, _ = slice_back(taken, [goal], position.implied)
    return steps if sum(map(length, steps)) <= _SHORT else ()
