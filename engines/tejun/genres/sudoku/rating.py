"""Difficulty on Sudoku Explainer's scale: a puzzle is as hard as its hardest step."""

from collections.abc import Iterable
from math import log2

from tejun.proof.trace import Deduction, Step, length

GRADES = {"easy": 1.5, "medium": 2.8, "hard": 5.4, "expert": 7.5, "extreme": 11.9}
"""The highest rating of each grade."""

_FIXED = {
    "full-house": 1.0,
    "hidden-single": 1.5,
    "direct-pointing": 1.7,
    "direct-claiming": 1.9,
    "direct-hidden-pair": 2.0,
    "naked-single": 2.3,
    "direct-hidden-triple": 2.5,
    "pointing": 2.6,
    "claiming": 2.8,
    "naked-pair": 3.0,
    "locked-pair": 3.0,
    "x-wing": 3.2,
    "hidden-pair": 3.4,
    "naked-triple": 3.6,
    "locked-triple": 3.6,
    "swordfish": 3.8,
    "hidden-triple": 4.0,
    "skyscraper": 4.0,
    "two-string-kite": 4.1,
    "turbot-fish": 4.2,
    "xy-wing": 4.2,
    "empty-rectangle": 4.3,
    "finned-x-wing": 4.3,
    "xyz-wing": 4.4,
    "naked-quad": 5.0,
    "jellyfish": 5.2,
    "hidden-quad": 5.4,
    "remote-pair": 5.5,
    "finned-swordfish": 5.5,
    "w-wing": 5.6,
    "colour-trap": 5.7,
    "colour-wrap": 5.7,
    "finned-jellyfish": 6.0,
}
_CHAIN = (6.5, 7.3, 4, 0.5)
_BY_LENGTH = {
    **dict.fromkeys(("x-chain", "xy-chain", "aic", "nice-loop"), _CHAIN),
    **dict.fromkeys(("grouped-aic", "grouped-loop"), (7.3, 7.5, 4, 0.2)),
    "als-xz": (7.5, 7.5, 3, 0.0),
    "nishio": (7.6, 8.1, 3, 0.3),
    "als-xy-wing": (8.1, 8.1, 4, 0.0),
    **dict.fromkeys(("cell-forcing-chain", "house-forcing-chain"), (8.2, 8.7, 4, 0.2)),
    **dict.fromkeys(("dynamic-chain", "assume", "split"), (8.8, 9.9, 6, 0.3)),
    "nested-assumption": (10.0, 11.9, 20, 0.5),
}
"""The least and the greatest rating, the length that earns the least, and the rise per doubling."""


def step_rating(step: Step) -> float:
    if step.rule == "hidden-single" and isinstance(step, Deduction):
        return 1.2 if step.cites[0].startswith("box") else 1.5
    if step.rule in _FIXED:
        return _FIXED[step.rule]
    least, most, shortest, rise = _BY_LENGTH[step.rule]
    return round(min(most, least + rise * max(0, log2(length(step) / shortest))), 1)


def rating(steps: Iterable[Step]) -> float:
    """0 when there is nothing to do."""
    return max(map(step_rating, steps), default=0.0)


def grade(rated: float) -> str:
    return next(name for name, highest in GRADES.items() if rated <= highest)
