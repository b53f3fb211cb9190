"""Sentences that were whole, but misleading or silent."""

import re
from pathlib import Path

import pytest

from tejun import catalog
from tejun.kinds.kind import Request
from tejun.logic import panels, story
from tejun.logic.explainer import whole_story
from tejun.logic.walk import Walk
from tejun.proof.trace import Deduction

SLITHERLINK = catalog.find("slitherlink")
NESTED = Path(__file__).parents[2] / "explainers/slitherlink-advanced/nested.txt"


def said(puzzle, step, kind=SLITHERLINK):
    return kind.view(kind.read(puzzle), "en").sentence(step)


@pytest.mark.parametrize(
    ("puzzle", "marks", "in_a_corner"),
    [("3../.../...", [], True), (".../.3./...", ["-v1,2", "-h2,1"], False)],
)
def test_only_a_3_in_a_corner_is_said_to_be_in_one(puzzle, marks, in_a_corner):
    offered = Walk.begin(SLITHERLINK, SLITHERLINK.read(puzzle), None, marks).offers("pattern")
    (step,) = (walk.steps[0] for walk in offered if walk.steps[0].rule == "corner-three")
    assert ("in a corner" in said(puzzle, step)) == in_a_corner


def test_a_corner_is_carried_from_an_edge_that_the_clue_does_not_have():
    step = Deduction("corner-carry", ("clue 2,2", "point 2,2"), ("+h2,1", "-v1,2"), ("-h3,2",))
    sentence = said(".../.1./...", step)
    assert "the top side of the cell in row 2, column 1 is a line" in sentence
    assert sentence.endswith("its bottom side is crossed out.")


def test_two_solutions_differ_at_a_place_in_words():
    view = SLITHERLINK.view(SLITHERLINK.read("3./.."), "en")
    assert story.difference_sentence(view, ["h2,1", "h3,1"]) == (
        "Two of them differ in 2 places, the first of which is "
        "the bottom side of the 3 in row 1, column 1."
    )


def test_a_stepper_explains_orange_marks_and_says_when_it_is_done():
    board = SLITHERLINK.read(NESTED.read_text("utf-8"))
    view = SLITHERLINK.view(board, "en")
    told = SLITHERLINK.explanation(board, Request(options={"rules": "basic"}))
    beats = whole_story(SLITHERLINK, view, told)
    captions = re.split(r"\n(?=<li)", panels.steps_panel(view, beats).partition("tj-captions")[2])
    first_inner = next(index for index, beat in enumerate(beats) if beat.depth > 1)
    assert ["Orange" in caption for caption in captions].index(True) == first_inner
    assert ["No more steps" in caption for caption in captions].index(True) == len(beats) - 1
