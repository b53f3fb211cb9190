"""`slitherlink_pattern(name)`: a named pattern on a small board, with its proof."""

from dataclasses import replace
from typing import NamedTuple

from tejun.base.errors import InputError
from tejun.genres.slitherlink import patterns
from tejun.genres.slitherlink.kind import KIND
from tejun.logic.walk import Walk
from tejun.proof.trace import opposite
from tejun.reason.slicing import slice_back
from tejun_site.functions.logic import Stretch
from tejun_site.functions.page import FalseClaim, Page


class Exhibit(NamedTuple):
    step: Stretch
    proof: Stretch
    """The same conclusions from the basic rules and assumptions alone."""


def functions(page: Page) -> dict[str, object]:
    def exhibit(name: str, variant: int = 0) -> Exhibit:
        if name not in patterns.NAMES:
            raise InputError(f"there is no pattern {name}; there are {', '.join(patterns.NAMES)}")
        board, marks = patterns.example(name, variant)
        start = Walk.begin(KIND, board, None, marks)
        step = next(walk for walk in start.offers("pattern") if walk.steps[0].rule == name)
        return Exhibit(Stretch(page, step), Stretch(page, _proof(start, step)))

    return {"slitherlink_pattern": exhibit, "slitherlink_pattern_names": patterns.NAMES}


def _proof(start: Walk, step: Walk) -> Walk:
    start = replace(start, ladder=KIND.ladder("basic"))
    walk, goals = start.settle(), step.steps[0].gives
    for fact in goals:
        if fact not in walk.facts:
            refuted = walk.refute(opposite(fact)) or walk.refute(opposite(fact), depth=2)
            if not refuted:
                raise FalseClaim(f"that the basic rules prove {fact} of {step.steps[0].rule}")
            walk = refuted.settle()
    return start.then(slice_back(walk.since(start).steps, goals, start.position().implied)[0])
