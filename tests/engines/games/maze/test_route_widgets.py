"""The widgets and walk-throughs of mazes and sliding puzzles."""

import json

import pytest
from hypothesis import strategies as st

import tejun
from tejun import catalog
from tejun.kinds.kind import Request
from tejun.kinds.walkthrough import Figure
from tejun.widget import handle
from tests.fuzzing import fuzz, stray_fields

MAZE = "S..#..../.#.#.##./.#...#../.####.#./......#G"
WIDGETS = [
    ("maze", "play", MAZE),
    ("maze", "lab", "S.G./.#../G..."),
    ("sliding", "play", "3x2:5,1,4,2,0,3"),
]


def run(kind, widget, state, *events, lang="en"):
    for event in ({"do": "start"}, *events):
        call = {"kind": kind, "widget": widget, "lang": lang, "state": state, "event": event}
        reply = json.loads(handle(json.dumps(call)))
        state = reply.get("state", state)
    return reply


def tap(cell, tool="walk"):
    return {"do": "tap", "cell": cell, "tool": tool}


@pytest.mark.parametrize(("lowers", "count"), [(True, 1), (False, 3)])
@pytest.mark.parametrize(
    ("kind", "puzzle", "two_moves"),
    [("maze", MAZE, tap("r1c3")), ("sliding", "123456780", {"do": "slide", "tile": 7})],
)
def test_undo_counts_as_the_policy_says(kind, puzzle, two_moves, lowers, count):
    state = {"puzzle": puzzle, "policy": {"undo_lowers_count": lowers}}
    state = run(kind, "play", state, two_moves, {"do": "undo"})["state"]
    assert (len(state["moves"]), state["count"]) == (1, count)


@pytest.mark.parametrize(("kind", "puzzle"), [("maze", MAZE), ("sliding", "867254301")])
def test_no_level_shows_more_than_it_may(kind, puzzle):
    state = {"puzzle": puzzle, "policy": {"highest_level": 3}}
    replies = [run(kind, "play", state, {"do": "hint", "level": n}) for n in (1, 2, 3, 4)]
    assert ['class="arrow"' in reply["html"] for reply in replies[:3]] == [False, False, True]
    assert "error" in replies[3]
    assert run(kind, "play", state, {"do": "follow"})["state"]["moves"] == []


def test_a_walk_stops_at_a_wall_and_at_the_last_goal():
    blocked = run("maze", "play", {"puzzle": MAZE}, tap("r1c8"))
    assert blocked["state"]["count"] == 2 and "A wall is in the way" in blocked["html"]
    assert run("maze", "play", {"puzzle": "S.G."}, tap("r1c4"))["state"]["count"] == 2


@pytest.mark.parametrize(
    ("events", "puzzle"),
    [
        ([tap("r1c2", "wall")], "S#./#.G"),
        ([tap("r2c1", "wall")], "S../..G"),
        ([tap("r1c1", "wall"), tap("r2c3", "wall"), tap("r2c3", "stop")], "S../#.G"),
        ([tap("r2c1", "goal")], "S../G.."),
        ([tap("r1c3", "stop")], "S.G/#.G"),
        ([tap("r1c3", "stop"), tap("r2c3", "stop")], "S.G/#.."),
        ([tap("r1c2"), tap("r1c1", "wall")], "#S./#.G"),
        ([tap("r1c2", "wall"), {"do": "home"}], "S../#.G"),
        ([{"do": "load", "text": "G\nS"}], "G/S"),
    ],
)
def test_the_lab_changes_the_maze(events, puzzle):
    assert run("maze", "lab", {"puzzle": "S../#.G"}, *events)["state"]["puzzle"] == puzzle


def test_pasted_text_stays_text():
    reply = run("maze", "lab", {"puzzle": MAZE}, {"do": "load", "text": "<script>alert\nS.G"})
    assert reply["state"]["puzzle"] == "S.G" and "<script" not in reply["html"]


@pytest.mark.parametrize(("kind", "widget", "puzzle"), WIDGETS)
def test_any_event_gives_a_reply_or_an_error(kind, widget, puzzle):
    actions = "go tap slide hint follow undo reset spread new home load swap shuffle"
    choices = {
        "do": actions.split(),
        "way": ["up", "down", "left", "right"],
        "cell": [f"r{r}c{c}" for r in range(1, 4) for c in range(1, 5)],
        "tile": range(7),
        "level": range(1, 5),
        "tool": ["walk", "wall", "goal", "stop"],
        "display": ["distance", "direction", "reason"],
        "map": [True, False],
        "text": [puzzle, "", "S#G", "2 1 3 0"],
    }
    events = st.fixed_dictionaries({name: st.sampled_from(of) for name, of in choices.items()})
    strays = stray_fields([*choices, "moves", "count", "puzzle", "goal", "seed", "policy"], ["9"])
    outcomes = set()

    @fuzz(30, st.lists(events, min_size=6, max_size=6), strays, st.sampled_from(["en", "ja"]))
    def answers(events, stray, lang):
        reply = run(kind, widget, {"puzzle": puzzle}, *events[1:], events[0] | stray, lang=lang)
        outcomes.add("html" in reply)

    assert True in outcomes


@pytest.mark.parametrize("lang", ["en", "ja"])
@pytest.mark.parametrize(
    ("kind", "puzzle", "has_steps"),
    [
        ("maze", MAZE, True),
        ("maze", "G..S.G", True),
        ("maze", "S#G", False),
        ("sliding", "867254301", True),
        ("sliding", "1 2 3 0", False),
        ("sliding", "2 1 3 0", False),
    ],
)
def test_a_walk_through_has_a_picture_and_a_widget_that_starts(kind, puzzle, has_steps, lang):
    found = catalog.find(kind)
    told = found.walkthrough(found.read(puzzle), Request(lang))
    assert isinstance(told.overview[0], Figure) and bool(told.steps) == has_steps
    assert "tj-board" in run(kind, *told.widget, lang=lang)["html"]


def test_a_maze_too_large_to_draw_is_told_in_text():
    kind = catalog.find("maze")
    told = kind.walkthrough(kind.read(tejun.generate("maze", seed=1, size=81)[0]), Request())
    assert told.widget is None and "S" in told.solution[0].text
