"""What a player meets in the widgets of Nim, mazes, sliding puzzles, Othello and the mirrors."""

import json
import re
from html import unescape
from pathlib import Path

import pytest

import tejun
import tejun.author
from tejun.widget import handle

EXPLAINER = Path(__file__).parents[2] / "explainers/hints-one-step"
MUST_PASS = "d3c3b3b2f5a3a1c1"
WIPE_OUT = "e6f4e3f6g5d6e7f5"


class Player:
    def __init__(self, kind, widget="play", lang="en", **state):
        tejun.author.load(EXPLAINER / "mirrors")
        self.address, self.state = {"kind": kind, "widget": widget, "lang": lang}, state
        self.do("start")

    def do(self, do, **event):
        message = self.address | {"state": self.state, "event": {"do": do, **event}}
        reply = json.loads(handle(json.dumps(message)))
        assert "error" not in reply, reply
        self.state, self.data = reply["state"], reply["data"]
        self.html = reply["html"] or "".join(reply["slots"].values())
        self.text = unescape(re.sub(r"<[^>]+>", " ", self.html))
        return self

    def event_at(self, x, y):
        """What a tap at this point of the picture sends."""
        for target in re.findall(r'<path class="tj-target"[^>]*>', self.html):
            left, top, side = map(float, re.search(r'd="M(\d+) (\d+)h(\d+)', target).groups())
            if 0 <= x - left < side and 0 <= y - top < side:
                return json.loads(unescape(re.search(r'data-event="([^"]*)', target)[1]))
        return None


@pytest.mark.parametrize(
    "puzzle",
    ["10 kayles", "4 kayles", "5 2 kayles", "7 octal:0.137", "9 2", "20 take:1,3,4", "6 3 misere"],
)
def test_every_stone_that_a_hint_crosses_plays_its_move(puzzle):
    player = Player("nim", puzzle=puzzle).do("hint", level=3, take="1")
    crosses = re.findall(r"M(\d+) (\d+)l12 12", player.html)
    after = tejun.hint("nim", puzzle, level=3)["move"]
    assert len(crosses) == sum(int(word) for word in puzzle.split() if word.isdigit()) - sum(after)
    played = {player.event_at(int(x), int(y))["to"] for x, y in crosses}
    assert played == {" ".join(map(str, after))}


def test_a_hint_sets_how_many_a_tap_takes():
    html = Player("nim", puzzle="10 kayles").do("hint", level=3, take="1").html
    (chosen,) = (tag for tag in re.findall(r'<input type="radio"[^>]*>', html) if "checked" in tag)
    assert 'value="2"' in chosen


def test_a_double_click_on_a_stone_is_one_move():
    player = Player("nim", puzzle="7 5 3")
    tap = player.event_at(150, 26)
    moves = player.do(**tap).state["moves"]
    assert len(moves) == 2 and player.do(**tap).state["moves"] == moves


def test_a_double_click_in_a_maze_is_no_mistake():
    player = Player("maze", puzzle="S../##./G..").do("tap", cell="r1c3")
    said = player.text
    assert player.do("tap", cell="r1c3").text == said
    assert "Tap another cell" in player.do("tap", cell="r3c1").text


@pytest.mark.parametrize(
    ("kind", "widget", "puzzle", "action"),
    [
        ("nim", "play", "7 5 3", "shuffle"),
        ("sliding", "play", "867254301", "shuffle"),
        ("maze", "lab", "S.G", "new"),
    ],
)
def test_a_new_board_follows_the_events_seed(kind, widget, puzzle, action):
    players = [Player(kind, widget, puzzle=puzzle).do(action, seed=n) for n in (1, 2, 3, 1)]
    boards = [player.state["puzzle"] for player in players]
    assert len(set(boards)) == 3 and boards[0] == boards[3]
    assert players[0].data["new_game"]
    state = players[0].state
    assert not players[0].do("start", seed=9).data["new_game"] and players[0].state == state


@pytest.mark.parametrize(
    ("kind", "puzzle", "win", "again", "said"),
    [
        ("mirrors", ">/.|.\\T", {"do": "turn", "mirror": "r1c2"}, {}, "On target"),
        ("sliding", "123456708", {"do": "slide", "tile": 8}, {}, "Solved"),
        ("maze", "SG", {"do": "go", "way": "right"}, {"way": "left"}, "You arrived"),
        ("nim", "3", {"do": "move", "to": "0", "ply": 0}, {}, "You win"),
        ("othello", WIPE_OUT, {"do": "move", "move": "c5"}, {}, "Black wins"),
        ("chess", "f3 e5 g4", {"do": "move", "move": "d8h4"}, {}, "Black wins"),
    ],
)
def test_a_won_game_stays_won_under_a_tap_and_when_reopened(kind, puzzle, win, again, said):
    player = Player(kind, puzzle=puzzle).do(**win)
    won = player.state
    assert player.do(**win | again).state == won and said in player.text
    assert said in Player(kind, **won).text
    assert player.do("undo").state["moves"] == []


@pytest.mark.parametrize("lang", ["en", "ja"])
def test_a_widget_names_no_flag(lang):
    text = Player("sliding", lang=lang, puzzle="2x2:0,1,2,3").do("hint", level=1).text
    assert ("gap first, can be reached." if lang == "en" else "到達できます。") in text
    assert "--" not in text


def test_a_game_too_long_to_search_names_no_flag(monkeypatch):
    monkeypatch.setattr("tejun.games.nim.play._NODES", 10)
    with pytest.raises(AssertionError, match="too long to search in the page"):
        Player("nim", puzzle="30 20 kayles misere")


def test_a_player_who_must_pass_is_not_told_to_pick_a_square():
    opened = Player("othello", puzzle=MUST_PASS, you="both")
    reached = Player("othello", puzzle=MUST_PASS[:-2], you="both").do("move", move="c1")
    for player in opened, reached:
        assert "Black has no move, and must pass." in player.text and "Pick" not in player.text


def test_othellos_margin_is_squared_with_the_discs_on_the_board():
    player = Player("othello", puzzle=WIPE_OUT)
    told = "Black wins by 64 discs (the winner also gets the 51 squares left empty)"
    assert told in player.do("hint", level=3).text
    ending = "13 discs to 0. The 51 empty squares go to the winner, so the margin is 64."
    assert ending in player.do("move", move="c5").text


@pytest.mark.parametrize(("kind", "move"), [("othello", "f5"), ("chess", "e2e4")])
@pytest.mark.parametrize("side", ["black", "white"])
def test_choosing_a_side_keeps_the_game(kind, move, side):
    player = Player(kind, you="both").do("move", move=move).do("seat", you=side)
    assert (player.state["moves"], player.state["you"]) == ([move], side)
    assert not player.data.get("new_game")
