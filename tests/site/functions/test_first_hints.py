"""The build's first hints are those of the `hint` command, within their bounds."""

import json

import pytest

import tejun
from tejun import widget
from tejun_site.functions import first_hints as module

MAZE = "S..#/.#../...G"


def stored(kind, **state):
    call = {"kind": kind, "widget": "play", "lang": "en", "state": state, "event": {"do": "start"}}
    return json.loads(module.first_hints(call, widget.respond(call)) or "{}").get("replies", {})


def test_only_the_levels_that_the_author_allows_are_in_the_page():
    replies = stored("maze", puzzle=MAZE, policy={"highest_level": 2})
    assert list(replies) == ["1", "2"]
    assert f"{tejun.hint('maze', MAZE)['distance']} moves are left" in replies["2"]["html"]


@pytest.mark.parametrize("bound", ["_MOST_REPORTS", "_MOST_BYTES"])
def test_a_slow_or_heavy_hint_is_left_to_the_page(bound, monkeypatch):
    start = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
    monkeypatch.setattr(module, bound, 1)
    assert "3" not in stored("chess", puzzle=start)
