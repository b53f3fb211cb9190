"""The play widget, through the entry point that the page uses."""

import json
import re
from html import unescape

import pytest
from hypothesis import strategies as st

from tejun import catalog, widget
from tejun.kinds.kind import Request
from tejun.kinds.walkthrough import Figure, Listing
from tests.fuzzing import fuzz, stray_fields


class Session:
    def __init__(self, kind, **state):
        self.kind, self.state = kind, state
        self.send("start")

    def send(self, action, **event):
        message = {"kind": self.kind, "widget": "play", "lang": "en", "state": self.state}
        reply = json.loads(widget.handle(json.dumps(message | {"event": {"do": action, **event}})))
        if "error" not in reply:
            self.state, self.data = reply["state"], reply["data"]
            self.html = unescape(reply["html"] or "".join(reply["slots"].values()))
        return reply

    @property
    def position(self):
        return re.search(r"Position: ([^<]*)", self.html)[1]

    @property
    def options(self):
        return re.findall(r'"move":"(\w+)"', self.html)


def test_undo_restores_castling_rights():
    first = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1"
    game = Session("chess", puzzle=first, you="both")
    game.send("move", move="a1a8")
    assert game.position.split()[2] == "Kk"
    game.send("undo")
    assert game.position == first


def test_undo_puts_back_a_pawn_taken_en_passant():
    first = "4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 2"
    game = Session("chess", puzzle=first, you="both")
    game.send("move", move="e5d6")
    assert game.position.startswith("4k3/8/3P4/8/")
    game.send("undo")
    assert game.position == first
    assert "e5d6" in game.options


@pytest.mark.parametrize(("lowers", "count"), [(True, 0), (False, 2)])
def test_undo_takes_back_the_reply_too_and_counts_as_the_policy_says(lowers, count):
    game = Session("othello", policy={"undo_lowers_count": lowers})
    game.send("move", move="f5")
    assert (game.data, game.options) == ({"then": {"do": "reply"}}, [])
    game.send("reply")
    assert (len(game.state["moves"]), game.state["count"], game.data) == (2, 1, {})
    game.send("undo")
    game.send("undo")
    assert (game.state["moves"], game.state["count"]) == ([], count)


def test_a_player_with_no_move_is_offered_a_pass():
    game = Session("othello", puzzle="d3c3b3b2f5a3a1c1", you="both")
    assert ">Pass</button>" in game.html
    game.send("move", move="pass")
    assert game.options == ["e3", "f6"]


def test_a_stale_or_illegal_move_changes_nothing():
    game = Session("othello", you="both")
    game.send("move", move="f5", ply=0)
    game.send("move", move="f6", ply=0)
    assert "error" in game.send("move", move="a1", ply=1)
    assert game.state["moves"] == ["f5"]


def test_a_hint_marks_the_board_only_from_level_three_and_within_the_policy():
    game = Session("chess", puzzle="1. f3 e5 2. g4", policy={"highest_level": 3})
    game.send("hint", level=2)
    assert "arrow" not in game.html
    assert "Qh4" not in game.html
    game.send("hint", level=3)
    assert "arrow advised" in game.html
    assert "error" in game.send("hint", level=4)
    game.send("move", move="d8h4")
    assert "Checkmate: Black wins." in game.html
    assert (game.data, game.options) == ({}, [])


def test_a_threat_that_the_reason_names_is_drawn():
    game = Session("chess", puzzle="1. e4 e5 2. Bc4 Nc6 3. Qh5")
    game.send("hint", level=3)
    assert "threat of mate by Qxf7#" in game.html
    assert "arrow dashed" in game.html


def test_pasting_starts_a_new_game_on_the_side_to_move_and_bad_text_keeps_the_old_one():
    game = Session("chess")
    assert "Ke3" in game.send("paste", text="1. e4 e5 2. Ke3")["error"]
    game.send("paste", text="<b>title</b>\n1. e4", you="white")
    assert (game.state["you"], game.data) == ("black", {"new_game": True})
    assert "<b>" not in game.html


@pytest.mark.parametrize("kind", ["othello", "chess"])
def test_a_damaged_request_gives_an_error_or_an_answer(kind):
    outcomes, values = set(), [2, "pass", "e2e4", "f5", "both", ["f5", "f5"]]

    @fuzz(
        100,
        stray_fields(["puzzle", "moves", "you", "count", "policy"], *values),
        st.sampled_from(["start", "move", "undo", "paste", "reset", "seat", "?"]),
        stray_fields(["move", "ply", "text"], *values),
    )
    def answers(state, action, event):
        game = Session.__new__(Session)
        game.kind, game.state = kind, state
        outcomes.add("error" in game.send(action, **event))

    assert outcomes == {True, False}


@pytest.mark.parametrize(
    ("name", "playing", "over"),
    [("othello", "f5d6c3", "e6f4e3f6g5d6e7f5c5"), ("chess", "1. f3 e5 2. g4", "f3 e5 g4 Qh4")],
)
def test_a_walkthrough_tells_the_line_without_scripts_and_covers_a_finished_game(
    name, playing, over
):
    kind, request = catalog.find(name), Request("ja", max_nodes=500)
    told = kind.walkthrough(kind.read(playing), request)
    (listing,) = (block for block in told.steps if isinstance(block, Listing))
    assert len(listing.items) == len(kind.solve(kind.read(playing), request).record["path"])
    assert "advised" not in told.overview[0].svg
    assert "advised" in told.key_step[0].svg
    ended = kind.walkthrough(kind.read(over), request)
    assert isinstance(ended.overview[0], Figure)
    assert "勝ち" in ended.overview[1]
    assert not ended.steps
