"""The play widget that every declared genre gets."""

import json
import re
import tomllib
from html import unescape
from importlib.resources import files
from random import Random

import pytest

from tejun import catalog, widget
from tejun.base.budget import Budget
from tejun.base.words import templates
from tejun.model.facts import cells_in

LIT = "3 3/- - -/- 1 -/- - -"


def call(name, event, sort="play", lang="en", **state):
    message = {"kind": name, "widget": sort, "lang": lang, "state": state, "event": event}
    return json.loads(widget.handle(json.dumps(message)))


def examples(name):
    return tomllib.loads(files(f"tejun.genres.{name}").joinpath("examples.toml").read_text("utf-8"))


def drawn(kind, board, solution):
    network = kind.network(board)
    facts = [fact for each in network.variables for fact in each.facts]
    return [fact for fact in facts if fact[1:] in solution and fact not in network.givens]


@pytest.mark.parametrize("name", catalog.genres())
def test_the_page_is_told_of_every_atom_that_is_open(name):
    kind, puzzle = catalog.find(name), examples(name)["boards"][0]
    html = call(name, {"do": "start"}, puzzle=puzzle)["html"]
    setup = json.loads(unescape(re.search(r'data-setup="([^"]*)"', html)[1]))
    told = set()
    for variable in setup["variables"]:
        for numbers, cells, _ in variable["shapes"]:
            for atom in (variable["atoms"][n] for n in numbers):
                for row, column in (divmod(cell, setup["columns"]) for cell in cells):
                    ends = [(0, 0), atom["span"]]
                    codes = (f"r{row + 1 + down}c{column + 1 + across}" for down, across in ends)
                    told.add(atom["atom"].replace("@", "{}").format(*codes))
    position = kind.position(kind.read(puzzle))
    assert set(position.open_atoms()) <= told <= set(position.atoms())


@pytest.mark.parametrize("name", catalog.genres())
def test_the_first_variable_alone_solves_it_and_each_hint_points_somewhere(name):
    kind, puzzle = catalog.find(name), examples(name)["boards"][0]
    board = kind.read(puzzle)
    first = kind.network(board).variables[0].facts
    marks = [f for f in drawn(kind, board, kind.count(board, Budget()).solutions[0]) if f in first]
    assert call(name, {"do": "judge"}, puzzle=puzzle, marks=marks)["data"]["finished"]
    half = {"puzzle": puzzle, "marks": marks[: len(marks) // 2]}
    assert call(name, {"do": "judge"}, **half)["slots"]["verdict"] == ""
    assert (
        "pointed" in call(name, {"do": "hint", "level": 2}, lang="ja", **half)["slots"]["pointer"]
    )


@pytest.mark.parametrize("name", catalog.genres())
def test_a_drawing_that_breaks_one_rule_is_told_that_rule(name):
    kind = catalog.find(name)
    for breach in examples(name)["breach"]:
        board = kind.read(breach["puzzle"])
        network = kind.network(board)
        true = kind.solution_from_json(board, breach["drawing"])
        facts = ["-+"[atom in true] + atom for atom in network.atoms]
        marks = [fact for fact in facts if not network.is_note(fact)]
        judged = call(name, {"do": "judge"}, puzzle=breach["puzzle"], marks=marks)
        rule = re.split(r"[{}]", templates(kind.words.package, "en")[f"rule.{breach['rule']}"])[0]
        assert not judged["data"]["finished"]
        assert rule in unescape(judged["slots"]["verdict"]), breach


@pytest.mark.parametrize("name", catalog.genres())
def test_the_sandbox_takes_an_assumption_at_one_of_its_targets(name):
    state = {"puzzle": examples(name)["boards"][0], "rules": [catalog.find(name).rules[0].name]}
    html = call(name, {"do": "start"}, "sandbox", **state)["html"]
    event = json.loads(unescape(re.search(r'tj-target[^>]*data-event="([^"]*)"', html)[1]))
    assert "Suppose" in call(name, event, "sandbox", **state)["html"]


def test_an_unlit_cell_is_told_only_on_request():
    game = {"puzzle": LIT, "marks": ["+r1c1", "+r2c3"]}
    assert call("akari", {"do": "judge"}, **game)["slots"]["verdict"] == ""
    slots = call("akari", {"do": "hint", "level": 1}, **game)["slots"]
    assert "No bulb can light row 3, column 2" in slots["hint"]
    assert "in-breach" in "".join(slots.values())


def test_a_loop_with_a_gap_is_told_only_on_request():
    marks = ["+r1c1-r1c2", "+r1c2-r1c3", "+r1c3-r2c3", "+r2c3-r3c3", "+r1c1-r2c1", "+r2c1-r3c1"]
    game = {"puzzle": "3 3/b - -/- - w/- - -", "marks": marks}
    assert call("masyu", {"do": "judge"}, **game)["slots"]["verdict"] == ""
    assert (
        "If you have finished" in call("masyu", {"do": "hint", "level": 1}, **game)["slots"]["hint"]
    )


def test_a_board_that_is_barely_begun_is_not_taken_as_finished():
    puzzle = examples("akari")["boards"][0]
    slots = call("akari", {"do": "hint", "level": 1}, puzzle=puzzle, marks=["+r1c2"])["slots"]
    assert "finished" not in slots["hint"]


def test_two_values_in_one_cell_are_refused():
    puzzle = catalog.find("skyscrapers").genre.forms.example
    reply = call("skyscrapers", {"do": "open"}, puzzle=puzzle, marks=["+r1c1=1", "+r1c1=2"])
    assert "do not fit" in reply["error"]


def test_a_large_board_is_a_small_page():
    empty = "17 17/" + "/".join([" ".join("-" * 17)] * 17)
    for name in "akari", "masyu":
        assert len(call(name, {"do": "start"}, puzzle=empty)["html"]) < 25_000


@pytest.mark.parametrize("name", catalog.genres())
def test_any_marks_that_the_pens_can_make_get_an_answer(name):
    kind, puzzle, rng = catalog.find(name), examples(name)["boards"][0], Random(name)
    network = kind.network(kind.read(puzzle))
    given = set(map(cells_in, network.givens))
    for count in 2, 8, 200:
        facts = [rng.choice("++-") + atom for atom in network.atoms]
        places = {cells_in(fact): fact for fact in rng.sample(facts, min(count, len(facts)))}
        marks = [fact for place, fact in places.items() if place not in given]
        for event in {"do": "judge"}, {"do": "fill"}, {"do": "hint", "level": 1 + count % 3}:
            reply = call(name, event, puzzle=puzzle, marks=marks, trial=1)
            assert "error" not in reply
            filled = reply["data"].get("change", {"marks": marks})
            assert "error" not in call(name, {"do": "judge"}, puzzle=puzzle, **filled)


def test_a_hint_marks_every_cell_that_its_sentence_names():
    """Bulbs light some of these cells later, so the whole trace does not dot them."""
    puzzle = (
        "7 7/2 - - - x 1 -/- - - x x - -/- - x - - - 2/- 0 - - - 3 -"
        "/x - - - x - -/- - 0 1 - - -/- x x - - - x"
    )
    hint = call("akari", {"do": "hint", "level": 3}, puzzle=puzzle)["slots"]["hint"]
    assert "The 0 in row 4, column 2" in hint
    assert set(re.findall(r"-r\dc\d", hint)) == {"-r3c2", "-r4c1", "-r4c3", "-r5c2"}
