import json

import pytest
from hypothesis import strategies as st

from tejun.base import svg
from tejun.widget import handle
from tests.fuzzing import fuzz, stray_fields

REFERENCE = "02...0/...0../....0./2...0./2...0./0.221."


def call(widget, state, event, lang="en"):
    request = {"kind": "slitherlink", "widget": widget, "lang": lang}
    return json.loads(handle(json.dumps(request | {"state": state, "event": event})))


def test_the_sandbox_follows_nested_assumptions_and_concludes():
    state = {"puzzle": REFERENCE, "rules": ["clue", "point", "closed-loop"]}
    for event, said in [
        ({"do": "assume", "sign": "+", "atom": "h3,3"}, "proves nothing"),
        ({"do": "assume", "sign": "+", "atom": "h4,3"}, "two loops"),
        ({"do": "conclude"}, "The assumption was wrong"),
        ({"do": "reset"}, "Still open: 21"),
    ]:
        reply = call("sandbox", state, event)
        assert said in reply["html"]
        state = reply["state"]
    assert "no assumption" in call("sandbox", state, {"do": "conclude"})["error"]


@pytest.mark.parametrize(
    ("text", "said"),
    [("33", "exactly one"), ("4.4", "no solution"), ("3./..", "Solution 2"), ("3./..", "differ")],
)
def test_a_pasted_board_is_answered_as_it_is(text, said):
    assert said in call("explain", {}, {"do": "explain", "text": text})["slots"]["result"]


def test_pasted_text_stays_text():
    html = call("explain", {"text": "</textarea><b id=x>"}, {"do": "start"})["html"]
    assert "<b id" not in html and html.count("</textarea>") == 1


def test_errors_are_in_the_reader_s_language():
    assert "2文字目" in call("explain", {}, {"do": "explain", "text": "3q"}, "ja")["error"]


def test_the_play_frame_holds_hints_to_the_policy():
    state = {"puzzle": "3.1/.2.", "policy": {"highest_level": 2}}
    assert 'data-hint="3"' not in call("play", state, {"do": "start"})["html"]
    assert "error" in call("play", state, {"do": "hint", "level": 3})
    assert "Look at" in call("play", state, {"do": "hint", "level": 2})["slots"]["hint"]


def test_shading_shows_only_what_the_player_s_marks_decide():
    state = {"puzzle": "../..", "marks": ["+h1,1", "-h1,2"]}
    drawn = call("play", state, {"do": "judge", "shading": True})["slots"]["feedback"]
    assert drawn.count("z") == 1 and 'class="inside"' in drawn and 'class="outside"' in drawn


def test_a_flipbook_tags_each_mark_with_its_frames():
    a, b, c = (svg.Mark(0, f"<{name}/>") for name in "abc")
    drawn = svg.flipbook((9, 9), [[a, b], [a, b], [a, c], [a, b]], "alt")
    assert '\n<a/>\n<g data-frames="0-1 3"><b/></g>\n' in drawn
    assert '<g data-frames="2" display="none"><c/></g>' in drawn


def test_any_request_gets_a_reply_or_a_clear_error():
    actions = ["start", "assume", "conclude", "undo", "explain", "judge", "hint", "fill", "open"]
    actions += ["paste", "file", "nothing"]
    names = ["puzzle", "marks", "moves", "rules", "sign", "atom", "text", "level", "trial"]
    names += ["policy", "game", "extra", "bytes", "do"]
    fields = stray_fields(names, 3, "+h1,1", "h1,1", "33", ["+h1,1"], ["-h1,1", "+h1,1"])
    widgets, outcomes = st.sampled_from(["sandbox", "explain", "play"]), set()

    @fuzz(300, widgets, st.sampled_from(actions), fields, fields)
    def answers(widget, action, state, event):
        state, event = {"puzzle": "3.1/.2."} | state, {"do": action, "level": 3} | event
        outcomes.add("error" in call(widget, state, event))

    assert outcomes == {True, False}
    for text in ("", "[]", "{", '{"lang": "en"}', '{"lang": []}'):
        assert "error" in json.loads(handle(text))
