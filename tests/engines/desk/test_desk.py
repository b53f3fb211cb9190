"""The widget that takes any puzzle, and its editor."""

import json
import re

import pytest

import tejun
from tejun import catalog, widget
from tejun.desk.draft import Draft
from tejun.desk.papers import paper_of

TUNED = {
    "slitherlink": "2 3/- 3 -/2 - 1",
    "sudoku": "1.../.2../..../...3",
    "kojun": "2 3/1 - -/- - -/1 1 1/2 2 2",
}
KINDS = [*TUNED, *catalog.genres()]


class Desk:
    def __init__(self, lang="en"):
        self.state, self.lang = {}, lang

    def send(self, do, **event):
        call = {"kind": "auto", "widget": "explain", "lang": self.lang, "state": self.state}
        reply = json.loads(widget.handle(json.dumps(call | {"event": {"do": do, **event}})))
        self.state = reply.get("state", self.state)
        return reply


def example(name):
    return TUNED.get(name) or catalog.find(name).genre.forms.example


@pytest.mark.parametrize("name", KINDS)
def test_a_board_can_be_entered_with_the_keys_that_the_editor_shows(name):
    kind, desk = catalog.find(name), Desk()
    forms = paper_of(kind)[0]
    board = next(forms.read_all(tejun.convert(name, example(name), to="text")["puzzle"]))
    wanted = Draft.of(forms, board)
    desk.send("edit", genre=name, text="")
    desk.send("size", rows=str(board.rows), columns=str(board.columns))
    html = desk.send("clear")["slots"]["editor"]
    keys = set(re.findall(r'data-type="([^"]*)"', html))
    if wanted.settings:
        desk.send("setting", **{f"setting-{n}": str(v) for n, v in wanted.settings.items()})
    for at, word in wanted.words.items():
        field = wanted.fields[at]
        spellings = [
            word,
            *(w for w, clue in field.signs.table.items() if clue == field.clue(word)),
        ]
        typed = next(w for w in spellings if w in keys or (w and keys.issuperset(w)))
        assert f'data-place="{at}"' in html
        for n, key in enumerate([typed] if typed in keys else typed):
            desk.send("type", at=at, key=key, is_first=not n)
    for edge in wanted.walls:
        desk.send("wall", edge=edge, is_drawn=True)
    reply = desk.send("finish", view="play")
    assert reply["data"]["shown"]["puzzle"] == kind.write(kind.read(example(name)))
    assert 'data-script="play"' in reply["data"]["play"]["html"]


@pytest.mark.parametrize("name", KINDS)
def test_a_pasted_board_is_explained_and_comes_back_whole_from_the_editor(name):
    desk = Desk("ja")
    told = desk.send("open", view="steps", genre=name, text=example(name))["data"]
    assert told["trace"] == tejun.explain(name, example(name))
    desk.send("edit", genre=name, text=example(name))
    assert desk.send("finish", view="steps")["data"]["trace"] == told["trace"]


def test_a_link_names_its_genre_whichever_is_chosen():
    link = "https://puzz.link/p?slither/4/3/h730bgd"
    for chosen in "", "akari":
        shown = Desk().send("open", view="play", genre=chosen, text=link)["data"]["shown"]
        assert shown["kind"] == "slitherlink"


@pytest.mark.parametrize(
    ("genre", "text", "cause"),
    [
        ("", "https://puzz.link/p?yinyang/4/4/000000", "“yinyang” puzzle, a genre that tejun"),
        ("akari", "https://puzz.link/p?yinyang/4/4/000000", "“yinyang” puzzle, a genre that tejun"),
        ("", "1 . .\n. . 2", "choose its genre"),
        ("", " ", "no puzzle"),
        ("nim", "1 2", "only logic puzzles"),
        ("akari", "7 . .\n. . .", "line 1"),
    ],
)
def test_what_cannot_be_opened_says_why(genre, text, cause):
    assert cause in Desk().send("open", view="play", genre=genre, text=text)["error"]


def test_a_wall_that_encloses_nothing_is_not_dropped_in_silence():
    desk = Desk()
    desk.send("edit", genre="kojun", text="")
    assert "row 2, column 2" in desk.send("wall", edge="2.2.2.3", is_drawn=True)["slots"]["fault"]
    assert "encloses nothing" in desk.send("finish", view="play")["error"]


@pytest.mark.parametrize(
    "damage",
    [
        {"format": 2},
        {"rows": 61},
        {"rows": "7"},
        {"words": {"1.1": 3}},
        {"walls": [1]},
        {"words": 1},
    ],
)
def test_a_damaged_draft_is_refused(damage):
    desk = Desk()
    draft = desk.send("edit", genre="akari", text="")["state"]["draft"]
    assert "error" in desk.send("draw", draft=draft | damage)


def test_the_words_of_a_draft_stay_text():
    desk = Desk()
    draft = desk.send("edit", genre="akari", text="")["state"]["draft"]
    html = desk.send("draw", draft=draft | {"words": {"1.1": "<i>"}})["slots"]["editor"]
    assert "&lt;i&gt;" in html and "<i>" not in html
