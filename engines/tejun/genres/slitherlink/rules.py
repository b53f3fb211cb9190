"""The ladder, easiest rule first, and the grades that it gives."""

from collections.abc import Sequence

from tejun.genres.slitherlink import basic_rules, patterns
from tejun.genres.slitherlink.connectivity import connectivity_rule
from tejun.genres.slitherlink.corners import carried_corners, corner_rule
from tejun.genres.slitherlink.cuts import cut_rule
from tejun.genres.slitherlink.position import SlitherlinkPosition
from tejun.genres.slitherlink.shading import shaded_clue_rule, shading_rule
from tejun.proof.trace import Step, depth
from tejun.reason.deduce import BoardRule, Ladder, LocalRule

LADDER: Ladder[SlitherlinkPosition] = (
    LocalRule("point", basic_rules.point_rule),
    LocalRule("clue", basic_rules.clue_rule),
    LocalRule("closed-loop", basic_rules.closed_loop_test),
    LocalRule("early-loop", basic_rules.early_loop_rule),
    LocalRule("pattern", patterns.pattern_rule),
    LocalRule("corner", corner_rule, reads_notes=True),
    LocalRule("shade", shading_rule),
    LocalRule("shade-clue", shaded_clue_rule),
    BoardRule("cut", cut_rule, is_short_cut=True),
    BoardRule("connect", connectivity_rule),
)

PLAIN = ("clue", "point", "closed-loop")
BASIC = (*PLAIN, "early-loop")
RULE_SETS = {"plain": PLAIN, "basic": BASIC, "patterns": (*BASIC, "pattern")}

GRADES = ("easy", "medium", "hard", "expert", "extreme")
BASIC_STEPS = frozenset(
    {"clue-zero", "clue-full", "clue-needs", "point-full", "point-onward", "point-dead-end"}
)
_EASY_STEPS = BASIC_STEPS | {"early-loop", "early-loop-clue", "loop-done"}
_RUNG_OF = {
    **dict.fromkeys(patterns.NAMES, "pattern"),
    **dict.fromkeys(("early-loop", "early-loop-clue", "loop-done"), "early-loop"),
    **dict.fromkeys(("cut-off", "two-ways-out"), "connect"),
    "shade-clue": "shade-clue",
}
"""Any other step's name begins with its rung's."""


def finders(technique: str) -> Ladder[SlitherlinkPosition]:
    if technique == "corner-carry":
        return (BoardRule(technique, carried_corners),)
    rung = _RUNG_OF.get(technique, technique.partition("-")[0])
    return [rule for rule in LADDER if rule.name == rung]


def grade(steps: Sequence[Step]) -> str:
    """Basic rules; named patterns; the other rules; single assumptions; nested ones."""
    if nesting := depth(steps):
        return "expert" if nesting == 1 else "extreme"
    beyond_easy = {step.rule for step in steps} - _EASY_STEPS
    if not beyond_easy:
        return "easy"
    return "medium" if beyond_easy <= set(patterns.NAMES) else "hard"
