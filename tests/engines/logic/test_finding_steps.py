"""A stepper's pauses, and the list of steps on offer in play."""

import json
import re

import pytest

import tejun
from tejun import catalog, widget
from tejun.kinds.kind import Request
from tejun.logic.explainer import whole_story
from tejun.logic.pauses import pauses

CASES = [("akari", "hard"), ("sudoku", "hard"), ("slitherlink", "hard"), ("kojun", "probe")]


def ask(kind, puzzle, marks=(), **state):
    event = {"do": "hint", "level": 3, "all": True}
    state |= {"puzzle": puzzle, "marks": list(marks)}
    call = {"kind": kind, "widget": "play", "lang": "en", "state": state, "event": event}
    return json.loads(widget.handle(json.dumps(call)))


@pytest.mark.parametrize(("name", "grade"), CASES)
def test_a_pause_comes_before_a_key_step_and_accepts_its_places(name, grade):
    kind = catalog.find(name)
    board = kind.read(tejun.generate(name, seed=1, grade=grade)[0])
    view = kind.view(board, "en")
    beats = whole_story(kind, view, kind.explanation(board, Request()))
    found = pauses(kind, view, beats)
    assert 1 <= len(found) <= 5
    for frame, (_, targets) in found.items():
        scene = beats[frame + 1].scene
        right = re.search(r'd="([^"]*)" data-guess="Yes, that[^>]*data-go="(\d+)"', str(targets))
        assert int(right[2]) == frame + 1
        assert any(view.area_of(f[1:]) in right[1] for f in scene.gives or scene.trials[0])


@pytest.mark.parametrize(("name", "grade"), CASES)
def test_every_step_on_offer_agrees_with_the_solution(name, grade):
    kind, puzzle = catalog.find(name), tejun.generate(name, seed=1, grade=grade)[0]
    solution = kind.count(kind.read(puzzle), Request().budget()).solutions[0]
    html = ask(name, puzzle)["slots"]["hint"]
    marks = re.findall(r"&quot;([+-])([^&]+)&quot;", html)
    assert html.count("data-go=") > 1
    assert marks
    assert all((sign == "+") == (atom in solution) for sign, atom in marks)


def test_all_four_numbers_are_offered_under_their_technique():
    html = ask("akari", "5 5/2 - x - 2/- x x x -/x x x x x/- x x x -/2 - x - 2")
    assert html["slots"]["hint"].count("A number with just enough room ") == 4


def test_a_mistake_is_told_instead():
    assert "data-go" not in ask("akari", "3 3/- - -/- 4 -/- - -", ["+r1c1"])["slots"]["hint"]


def test_a_policy_that_hides_steps_hides_the_list():
    assert "error" in ask("akari", "3 3/- - -/- 4 -/- - -", policy={"highest_level": 2})
