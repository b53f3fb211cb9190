import json
import re
from html import unescape
from random import Random

import pytest
from hypothesis import strategies as st

from tejun import widget
from tests.fuzzing import fuzz, stray_fields


class Reader:
    """Uses a widget as the page does, through JSON."""

    def __init__(self, name, lang="en", **state):
        self.message = {"kind": "nim", "widget": name, "lang": lang, "state": state}
        self.do("start")

    def do(self, action, **event):
        reply = json.loads(
            widget.handle(json.dumps(self.message | {"event": event | {"do": action}}))
        )
        self.error = reply.get("error")
        if not self.error:
            self.message["state"] = reply["state"]
            self.html = reply["html"] or "".join(reply["slots"].values())
        return self

    @property
    def state(self):
        return self.message["state"]

    @property
    def text(self):
        return unescape(re.sub(r"<[^>]+>", " ", self.html))

    @property
    def offered_moves(self):
        events = map(json.loads, map(unescape, re.findall(r'data-event="([^"]*)"', self.html)))
        return [event["to"] for event in events if event["do"] == "move"]


@pytest.mark.parametrize("lang", ["en", "ja"])
@pytest.mark.parametrize(
    "puzzle",
    ["1 2 3", "1 2 3 misere", "7 7 primes", "4 1 kayles", "9 max:3 misere", "5 5 octal:4.3"],
)
def test_the_opponent_never_lets_a_lost_game_go(puzzle, lang):
    rng = Random(puzzle)
    for _ in range(4):
        reader = Reader("play", lang, puzzle=puzzle)
        while reader.offered_moves:
            reader.do("hint", level=4).do("move", to=rng.choice(reader.offered_moves))
            assert not reader.error
        assert 'class="tj-message bad"' in reader.html
        assert "review" not in reader.html


@pytest.mark.parametrize("rule", ["nim", "take:1,3,4", "octal:0.77", "octal:0.137", "octal:4.51"])
def test_the_board_offers_exactly_the_legal_moves(brute, rule):
    reader = Reader("play", puzzle=f"7 1 2 {rule}")
    offered = {to for take in "0123" for to in reader.do("view", take=take).offered_moves}
    assert offered == {" ".join(map(str, after)) for after in brute.followers(rule, (7, 1, 2))}


def test_a_slip_is_reviewed_and_taken_back():
    reader = Reader("play", puzzle="7 5 3").do("move", to="6 5 3")
    assert "What would have won?" not in reader.text
    reader.do("move", to="0 4 3").do("move", to="0 0 3").do("review")
    assert "At (6,4,3) you could win" in reader.text
    assert "take 1 from heap 3, leaving 2" in reader.text
    assert reader.do("retry").state["moves"] == ["6 5 3", "6 4 3"]


def test_the_computer_can_start_and_be_beaten():
    reader = Reader("play", puzzle="1 1").do("pass")
    assert reader.do("undo").state["moves"] == ["0 1"]
    assert "You win!" in reader.do("move", to="0 0").text
    assert reader.do("reset").state["moves"] == []


def test_hints_keep_to_their_level_and_policy():
    reader = Reader("play", puzzle="7 5 3", policy={"highest_level": 3})
    assert "strike" not in reader.do("hint", level=2).html
    assert "strike" in reader.do("hint", level=3).html
    assert reader.do("hint", level=4).error
    plain = Reader("play", puzzle="20 take:1,3,4", values=False).do("hint", level=3)
    assert "Take 4" in plain.text and "value" not in plain.text


@pytest.mark.parametrize(("lowers", "count"), [(True, 0), (False, 2)])
def test_the_policy_says_what_an_undo_costs(lowers, count):
    reader = Reader("play", puzzle="7 5 3", policy={"undo_lowers_count": lowers})
    assert f"Your moves: {count}" in reader.do("move", to="1 5 3").do("undo").text


def test_a_game_of_ones_own():
    reader = Reader("play", puzzle="7 5 3").do("move", to="6 5 3")
    for heaps, cause in [("4 <b>", "“<b>” is not a heap"), ("500", "120 stones")]:
        assert cause in reader.do("set", own_heaps=heaps, own_rule="nim", own_misere=False).error
    assert "no move leads" in reader.do("move", to="0 0 0").error
    assert len(reader.state["moves"]) == 2
    reader.do("set", own_heaps="４、９", own_rule="max:2", own_misere=True)
    assert (reader.state["puzzle"], reader.state["moves"]) == ("4 9 max:2 misere", [])
    assert len({reader.do("shuffle").state["puzzle"] for _ in range(4)}) > 2


def test_the_lab_shows_a_period_and_a_mex():
    reader = Reader("lab").do("show", rule="octal:0.77", upto="200")
    assert "From size 71 on, the values repeat with period 12" in reader.text
    reader.do("pick", heap=4, rule="half typed", upto="")
    assert "G(1) ⊕ G(2) = 1 ⊕ 2 = 3" in reader.text
    assert "so G(4) = 1" in reader.text
    assert "G(199) = " in reader.do("pick", heap=240).html
    assert "No period is proved" in reader.do("show", example="primes", upto="30").text
    assert "2,000" in reader.do("show", rule="nim", upto="10^9").error


@pytest.mark.parametrize("name", ["play", "lab"])
def test_any_request_gets_a_reply_or_an_error(name):
    actions = ["start", "move", "hint", "undo", "retry", "review", "pass", "shuffle", "set", "pick"]
    names = ["puzzle", "moves", "to", "level", "take", "heap", "rule", "upto", "undos", "policy"]
    fields, outcomes = stray_fields(names, 3, "3 1", "2 kayles", "squares", ["2 1"]), set()

    @fuzz(100, st.sampled_from(actions), fields)
    def answers(action, state):
        reader = Reader(name, puzzle="3 1", upto="9")
        reader.state.update(state)
        outcomes.add(bool(reader.do(action).error))

    assert outcomes == {True, False}
