import json
import re
from pathlib import Path
from random import Random

import pytest

import tejun
from tejun import widget
from tejun.base.budget import Budget
from tejun.genres.kojun.fixpoint import RUNGS, grade
from tejun.genres.kojun.kind import KIND
from tejun.genres.kojun.solver import Search
from tests.engines.genres.kojun.oracle import EXAMPLE

BANK = Path(__file__).parents[4] / "explainers" / "kojun-solve" / "results" / "bank.json"


def send(name, state, lang="en", **event):
    message = {"kind": "kojun", "widget": name, "lang": lang, "state": state, "event": event}
    return json.loads(widget.handle(json.dumps(message)))


def test_the_bank_has_every_grade_at_four_sizes_and_comes_from_its_seeds():
    shelves = {
        (case["settings"]["size"], case["settings"]["grade"]): case["columns"]["puzzles"][0]
        for case in json.loads(BANK.read_text())["results"]
    }
    assert set(shelves) == {(size, rung) for size in (5, 6, 8, 10) for rung in RUNGS}
    assert len({text for shelf in shelves.values() for text in shelf}) == 80
    for (size, wanted), shelf in shelves.items():
        for board in map(KIND.read, shelf):
            assert (board.shape.rows, grade(board.shape, board.givens, Budget())) == (size, wanted)
            assert KIND.count(board, Budget()).status == "unique"
    again = tejun.generate("kojun", seed="bank-order", size=5, grade="order", count=4)
    assert list(map(KIND.read, again)) == list(map(KIND.read, shelves[5, "order"]))


def test_a_bank_puzzle_can_be_picked():
    other = "cojun/4/4/778kp0h4k3m"
    state = {"puzzle": EXAMPLE, "bank": {"4": {"probe": [other]}}}
    picked = send("play", state, do="pick", bank_size="4", bank_grade="probe", bank_number="1")
    assert picked["data"]["opened"]["game"]["puzzle"].endswith(other)
    assert "error" in send(
        "play", state, do="pick", bank_size="4", bank_grade="once", bank_number="1"
    )


@pytest.mark.parametrize("lang", ["en", "ja"])
def test_play_judges_marks_and_hints(lang):
    def slots(marks, **event):
        return send("play", {"puzzle": EXAMPLE, "marks": marks}, lang, **event)["slots"]

    assert "broken" in slots(["+r2c1=3"], do="judge")["feedback"]
    assert not slots(["+r2c1=1"], do="judge")["verdict"]
    assert "+r2c1=1" in slots([], do="hint", level=3)["hint"]


def test_the_lab_says_whether_a_board_exists():
    state, seen = send("lab", {}, do="start")["state"], set()
    for _ in range(12):
        reply = send("lab", state, do="another", least="3", most="6")
        state = reply["state"]
        rows = [state["labels"][at : at + 6] for at in range(0, 36, 6)]
        shape = KIND.read(f"{[[0] * 6] * 6}\n{rows}").shape
        exists = bool(Search(shape, Budget()).first(shape.candidates()))
        assert ("can be filled" if exists else "No board") in reply["slots"]["report"]
        seen.add(exists)
    assert seen == {True, False}
    assert "None of" in send("lab", state, do="find", least="1", most="1")["slots"]["report"]
    assert "can be filled" in send("lab", state, do="find", least="3", most="5")["slots"]["report"]


def test_a_column_drawn_in_the_lab_counts_down():
    state = {"labels": [0, 1, 1, 1] + [0, 2, 2, 2] + [0, 3, 3, 3] + [0, 0, 0, 0], "drawn": []}  # noqa: RUF005
    for cell in 0, 4, 8, 4:
        reply = send("lab", state, do="draw", cell=cell)
        state = reply["state"]
    assert state["drawn"] == [] and state["labels"][::4] == [0, 0, 0, 4]
    assert re.findall(r'"digit new" x="42"[^>]*>(\d)', reply["slots"]["board"]) == ["3", "2", "1"]
    assert '"digit' not in send("lab", state, do="show", rung="once")["slots"]["board"]


def test_odd_events_give_a_reply_or_an_error():
    rng, outcomes = Random(13), set()
    odd = [None, -1, 99, 2.5, "", "4", "12", "0.5", "x", [], [1] * 16, [[]], {}, {"5": 3}, True]
    fields = ["size", "least", "most", "vbias", "seed", "rung", "labels", "drawn", "cell", "bank"]
    start = send("lab", {"size": "4"}, do="start")["state"] | {"puzzle": EXAMPLE, "cell": 1}
    for _ in range(200):
        name, action = rng.choice(
            [("lab", "dial"), ("lab", "draw"), ("lab", "show"), ("play", "pick")]
        )
        reply = send(name, start | {rng.choice(fields): rng.choice(odd)}, do=action)
        outcomes.add("error" in reply)
    assert outcomes == {True, False}
