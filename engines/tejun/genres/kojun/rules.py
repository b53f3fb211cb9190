"""The ladder, easiest rule first, and the rung to which each step belongs."""

from collections.abc import Collection, Iterable, Iterator
from functools import partial

from tejun.genres.kojun import basic_rules
from tejun.genres.kojun.fixpoint import BEYOND, RUNGS
from tejun.genres.kojun.position import KojunPosition
from tejun.genres.kojun.region_rules import region_rule
from tejun.proof.trace import Deduction, Fact, Step, branches_of, walk
from tejun.reason.deduce import BoardRule, Finding, Ladder, LocalRule

_ALWAYS = (LocalRule("rules", basic_rules.broken_rule), LocalRule("cell", basic_rules.last_number))
_BASIC = (
    LocalRule("neigh", basic_rules.neighbours_differ),
    LocalRule("once", basic_rules.only_place),
    LocalRule("once", basic_rules.number_taken),
    LocalRule("order", basic_rules.room_in_stack),
    LocalRule("order", basic_rules.bounds),
)
GRADES = (*RUNGS, BEYOND)


def ladder_of(rungs: Collection[str]) -> Ladder[KojunPosition]:
    """The rules of these rungs. `probe` is the driver's, and only marks its place here.

    `region` subsumes the rungs below it, so it does the work of any that are off, under its name.
    """
    ladder: list[LocalRule[KojunPosition] | BoardRule[KojunPosition]] = [*_ALWAYS]
    ladder += [rule for rule in _BASIC if rule.name in rungs]
    if "region" in rungs:
        missing = [rule for rule in _BASIC if rule.name not in rungs]
        ladder += [LocalRule("region", partial(_as_region, rule)) for rule in missing]
        ladder.append(BoardRule("region", region_rule))
    marks = (name for name in ("probe", BEYOND) if name in rungs)
    ladder += [
        BoardRule[KojunPosition](name, lambda known: (), in_assumptions=False) for name in marks
    ]
    return tuple(ladder)


def shape_first(ladder: Ladder[KojunPosition]) -> Ladder[KojunPosition]:
    """The same rules, with what stacks say ahead of the other rungs."""
    early = (*(rule.find for rule in _ALWAYS), basic_rules.room_in_stack)
    return sorted(ladder, key=lambda rule: rule.find not in early)


def _as_region(
    rule: LocalRule[KojunPosition], known: KojunPosition, fact: Fact | None
) -> Iterator[Finding]:
    for found in rule.find(known, fact):
        yield found._replace(rule=f"region-{found.rule}") if isinstance(found, Deduction) else found


def rung_of(step: Step) -> str:
    if not _is_assumption(step):
        name = step.rule.partition("-")[0]
        return name if name in RUNGS else RUNGS[0]
    inner = (each for branch in branches_of(step) for each in walk(branch.steps))
    return BEYOND if any(map(_is_assumption, inner)) else "probe"


def highest_rung(steps: Iterable[Step]) -> str:
    return max(map(rung_of, steps), key=GRADES.index, default=RUNGS[0])


def _is_assumption(step: Step) -> bool:
    return not isinstance(step, Deduction) and step.rule != "region-trial"
