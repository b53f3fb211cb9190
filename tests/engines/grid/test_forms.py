"""The forms of every genre, on boards of our own."""

import random
import re
from importlib import import_module
from pathlib import Path
from xml.etree import ElementTree

import pytest

import tejun.genres
from tejun.author.forms import Board, Clues, Forms, Layer, Mark, Progress
from tejun.base import svg
from tejun.base.errors import InputError
from tejun.grid.board import UNKNOWN, UP
from tejun.grid.places import with_walls

FOLDER = Path(tejun.genres.__file__).parent
GENRES = sorted(path.parent.name for path in FOLDER.glob("*/forms.py"))
GAME_IDS = [
    line.split(" ", 2) for line in Path(__file__).with_name("game_ids.txt").read_text().splitlines()
]


def forms_of(genre):
    return import_module(f"tejun.genres.{genre}.forms").FORMS


def read(genre, text):
    (board,) = forms_of(genre).read_all(text)
    assert isinstance(board, Board), board
    return board


def random_text(genre, rng, side=None):
    """A board in the text form, written without the product's help."""
    rows, columns = side or rng.randint(1, 9), side or rng.randint(1, 9)
    if genre in ("skyscrapers", "killer"):
        rows = columns = rng.choice([4, 6, 9]) if genre == "killer" else rows
    if genre in ("binairo", "magnets", "kakuro"):
        rows, columns = rows + rows % 2, columns + columns % 2
    empty, share = Board(rows, columns), rng.choice([0.03, 0.4, 0.9])

    def grid(word):
        return [" ".join(str(word(cell)) for cell in line.cells) for line in empty.lines[:rows]]

    def some(*signs):
        return rng.choice(signs) if rng.random() < share else "-"

    def strip(length, *signs):
        return " ".join(str(some(*signs)) for _ in range(length))

    def sums(cell):
        if cell not in black:
            return 0
        runs = [(cell[0] + 1, cell[1]), (cell[0], cell[1] + 1)]
        parts = [rng.randint(1, 45) if at in empty and at not in black else "" for at in runs]
        return "{},{}".format(*parts) if any(parts) else "-"

    black = {cell for cell in empty.cells if 1 in cell or rng.random() < share / 2}
    region_of = with_walls(empty, [e for e in empty.edges if rng.random() < 0.7]).region_of
    labels = grid(lambda cell: "{}_{}".format(*region_of[cell][0]))
    numbers = (1, 9, 15, 16, 45, "?")
    signs = {
        "akari": (0, 1, 4, "x"),
        "masyu": "wb",
        "hashi": (1, 8, "?"),
        "binairo": (1, 2),
        "hitori": (1, 10, 35, 36, 60, "?"),
        "yajilin": ("0n", "3e", "15s", "16w", "?"),
        "tents": "x",
        "skyscrapers": (1, rows),
    }.get(genre, (*numbers, 255, 256, 3600))
    clues = grid(lambda _: some(*signs))
    if genre in ("heyawake", "killer"):
        clues = grid(lambda cell: some(*numbers) if cell == region_of[cell][-1] else "-")
    body = {
        "starbattle": lambda: labels,
        "lits": lambda: labels,
        "kakuro": lambda: grid(sums),
        "tents": lambda: [strip(columns, 0, 16, "?"), strip(rows, 0, 3), *clues],
        "skyscrapers": lambda: [*(strip(rows, 1, rows) for _ in range(4)), *clues],
        "magnets": lambda: [
            *(strip(length, 0, 1, 16) for length in (columns, columns, rows, rows)),
            *grid(lambda at: f"{at[0]}_{(at[1] + at[0] % 2) // 2}"),
        ],
        "nonogram": lambda: [
            " ".join(str(rng.randint(1, 20)) for _ in range(rng.randint(0, (room + 1) // 2))) or "0"
            for room in [rows] * columns + [columns] * rows
        ],
    }.get(genre, lambda: clues + labels * (genre in ("heyawake", "killer", "ripple", "nanro")))()
    third = {"starbattle": " 2", "binairo": rng.choice(["", " 1"])}.get(genre, "")
    return "\n".join([f"{rows} {columns}{third}", *body])


@pytest.mark.parametrize("genre", GENRES)
def test_what_is_written_reads_back(genre):
    forms, rng = forms_of(genre), random.Random(1)
    for text in (
        forms.example,
        random_text(genre, rng, 60),
        *(random_text(genre, rng) for _ in range(15)),
    ):
        board = read(genre, text)
        for written in forms.one_line(board), *(forms.write(board, form) for form in forms.writes):
            assert read(genre, written).is_same(board), written


@pytest.mark.parametrize("genre", GENRES)
def test_spoilt_input_gives_a_board_or_an_error_in_both_languages(genre):
    forms, rng = forms_of(genre), random.Random(2)
    board = read(genre, forms.example)
    texts = [forms.write(board, form) for form in forms.writes]
    texts += [game_id for name, game_id, _ in GAME_IDS if name == genre]
    for text in texts * 40:
        at = rng.randrange(len(text))
        sign = rng.choice([*"0129azZ.-?,/ \n#²", "", "99999"])
        spoilt = text[:at] + sign + text[at + rng.choice([0, 1, 1, 999]) :]
        found = list(forms.read_all(spoilt))
        try:
            forms.read_progress(board, spoilt)
        except InputError as error:
            found.append(error)
        assert found
        for each in found:
            if isinstance(each, Board):
                assert read(genre, forms.one_line(each)).is_same(each), spoilt
                assert list(forms.marks(each, forms.frame(each)))
            else:
                assert each.text("ja") != each.text("en")


@pytest.mark.parametrize(("genre", "game_id", "text"), GAME_IDS)
def test_game_ids(genre, game_id, text):
    assert forms_of(genre).one_line(read(genre, game_id)) == text


def test_a_game_id_inside_a_link_names_its_game():
    link = "https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/pearl.html#3x3:BdWc"
    assert read("masyu", link).clues == {(1, 1): "b", (2, 3): "w"}
    assert "“pearl” puzzle, not “akari”" in str(*forms_of("akari").read_all(link))


@pytest.mark.parametrize(
    ("genre", "text", "part", "wanted"),
    [
        ("akari", "akari/3/2/6.i", "clues", {(1, 1): 1, (1, 3): "x"}),
        ("akari", "Easy one\n#.2\n...", "clues", {(1, 1): "x", (1, 3): 2}),
        ("hitori", "2 2 1\n2 3 1\n3 1 1", "rows", 3),
        ("nurikabe", "nurikabe/2/2/i.", "clues", {(2, 2): UNKNOWN}),
        ("nurikabe", "begin/size 2/problem/1 -/- -/end", "clues", {(1, 1): 1}),
        ("yajilin", "yajilin/b/3/3/d10d", "clues", {(2, 2): (0, UP)}),
        (
            "kakuro",
            "# 4\\\n\\3 .",
            "clues",
            {(1, 1): (None, None), (1, 2): (4, None), (2, 1): (None, 3)},
        ),
        ("binairo", "10\n..", "clues", {(1, 1): True, (1, 2): False}),
        ("binairo", "12\n00", "clues", {(1, 1): True, (1, 2): False}),
        ("binairo", "2x2u:Ad", "settings", {"unique": True}),
        ("heyawake", "..\n.1\n\nab\nab", "clues", {(1, 2): 1}),
        ("lits", "Easy\nAAAB\nABBB", "columns", 4),
        ("lits", "My puzzle\n\na b\na b", "regions", (((1, 1), (2, 1)), ((1, 2), (2, 2)))),
        ("starbattle", "2 2 1\nAB\nAB", "settings", {"stars": 1}),
        (
            "magnets",
            "1 2/1 -/- -/-/1/1 1",
            "outside",
            {("top", 1): (1, None), ("left", 1): (None, 1)},
        ),
        (
            "nonogram",
            "1 3/1/-/1/1,1",
            "outside",
            {("top", 1): (1,), ("top", 2): (), ("top", 3): (1,), ("left", 1): (1, 1)},
        ),
        ("skyscrapers", "skyscrapers/2/2/2m", "settings", {"tallest": 2}),
    ],
)
def test_boards_as_people_type_them(genre, text, part, wanted):
    assert getattr(read(genre, text), part) == wanted


def test_a_bad_puzzle_leaves_the_others_in_a_file():
    text = "1 4\n1 - - -\n1 4\n- 7 - -\n\nakari/2/2/1i\n..\n.2"
    found = list(forms_of("akari").read_all(text))
    assert [type(each) for each in found] == [Board, InputError, Board, Board]


@pytest.mark.parametrize(
    ("genre", "text", "message"),
    [
        ("akari", "3 3\n- - 7\n- - -\n- - -", "line 2, column 5: “7” is not a cell"),
        ("akari", "3 3\n- - 1\n- - -", "line 3: the text ends before"),
        ("akari", "1 4\n- - - 1\n- - - -", "line 3: the board is complete"),
        ("akari", "1 4 2\n- - - 1", "but 2 follows"),
        ("akari", "4 4\n" + "1 " * 1500, "at most 60"),
        ("akari", "61 61", "1 to 60"),
        ("akari", "akari/5/999999999/", "1 to 60"),
        ("akari", "pzprv3/lightup/61/5", "1 to 60"),
        ("akari", "61x5:a", "1 to 60"),
        ("akari", "\n".join(["." * 61] * 5), "60"),
        ("akari", "https://puzz.link/p?mashu/3/3/000", "“mashu” puzzle, not “akari”"),
        ("akari", "akari/3/3/1!g", "“!” cannot be read at place 2"),
        ("akari", "akari/3/3/zz1", "“z1” follows"),
        ("lits", "akari/2/2/j", "“akari” puzzle, not “lits”"),
        ("akari", "3x3:BdWc", "another game"),
        ("yajilin", "yajilin/o/3/3/d10d", "variant “o”"),
        ("fillomino", "pzprv3/fillomino/2/2/t/1 ./. .", "variant “t”"),
        ("hashi", "3x3m3:2a3e1", "“3x3m3”"),
        ("hashi", "hashi/3/3/9n", "row 1, column 1 holds 9"),
        ("starbattle", "AABB\nAABB", "“stars” is missing"),
        ("starbattle", "2 2 1/a b/b a", "“b” is in several pieces"),
        ("heyawake", "2 2/1 1/- -/1 1/2 2", "row 1, column 2 holds a second number"),
        ("ripple", "1..\n...\n...", "equally high"),
        ("tents", ". x .\n. . .", "first line must give"),
        ("tents", "tents/2/2/-ffi", "above column 1 is 255"),
        ("kakuro", "2 2/- 4,3/,3 0", "sum 3 in row 1, column 2 has no cells"),
        ("kakuro", "2 2/- 0/,3 0", "row 1, column 2 is a cell to fill"),
        ("binairo", "1.2\n...", "2, 4, 6"),
        ("binairo", "12\n0.", "“0” is not a cell"),
        ("killer", "3x2k:zj,_a", "“3x2k”"),
        ("killer", "2x2k:1o,", "digit is given"),
        ("skyscrapers", "skyscrapers/3/4/", "must be square"),
        ("skyscrapers", "1 1 2/-/-/-/-/-", "must be 1 on this board"),
        ("magnets", "1 3/- - -/- - -/-/-/1 1 1", "not a domino"),
        ("magnets", "magnets/2/1/l09", "pole is given"),
    ],
)
def test_bad_input_names_its_cause(genre, text, message):
    (error,) = forms_of(genre).read_all(text)
    assert isinstance(error, InputError)
    assert message in error.text("en")


def test_a_board_that_a_form_cannot_hold_is_not_written():
    crowded = read("nonogram", "1 2/1/1/1 1")
    with pytest.raises(InputError, match="cannot be written"):
        forms_of("nonogram").write(crowded, "link")


ACROSS, BELOW = ((1, 1), (1, 2)), ((1, 1), (2, 1))


@pytest.mark.parametrize(
    ("genre", "puzzle", "text", "wanted"),
    [
        ("akari", "1./..", "pzprv3/lightup/2/2/1 #/+ .", {"cells": {(1, 2): True, (2, 1): False}}),
        ("akari", "1./..", ".#\nx.", {"cells": {(1, 2): True, (2, 1): False}}),
        ("akari", "1./..", "https://puzz.link/p?akari/2/2/bg", {}),
        ("masyu", "../..", "pzprv3/mashu/2/2/. ./. ./1/0/-1 0", {"lines": {ACROSS: 1, BELOW: 0}}),
        ("hashi", "2./..", '{"h": ["2", "0"], "v": ["x0"]}', {"lines": {ACROSS: 2, BELOW: 0}}),
        (
            "shikaku",
            "2./..",
            "pzprv3/shikaku/2/2/2 ./. ./-1/0/1 0",
            {"borders": {ACROSS: False, BELOW: True}},
        ),
        ("fillomino", "1./..", "[[1, 3], [0, 0]]", {"cells": {(1, 2): 3}}),
        (
            "fillomino",
            "1./..",
            "pzprv3/fillomino/2/2/1 ./. ./. 3/.[2,3,,] .",
            {"cells": {(1, 2): 3}, "notes": {(2, 1): {2, 3}}},
        ),
        ("binairo", "1./..", "#./#?", {"cells": {(1, 2): False, (2, 1): True}}),
        (
            "magnets",
            "2 2/- -/- -/- -/- -/1 1/2 2",
            "+-/.?",
            {"cells": {(1, 1): "+", (1, 2): "-", (2, 1): "."}},
        ),
    ],
)
def test_a_players_marks(genre, puzzle, text, wanted):
    progress = forms_of(genre).read_progress(read(genre, puzzle), text)
    assert progress == Progress({}, {}, {}, {})._replace(**wanted)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("pzprv3/fillomino/2/2/2 ./. .", "different puzzle"),
        ("pzprv3/nurikabe/2/2/1 ./. .", "“nurikabe” puzzle"),
        ("2 2\n0 0", "row 1, column 1 differs"),
        ("1 3\n3 3\n0 0", "line 3"),
        ("1 3\n3 z", "line 2, column 3"),
        ('{"rows": 2}', "JSON"),
    ],
)
def test_marks_that_do_not_fit(text, message):
    with pytest.raises(InputError, match=message):
        forms_of("fillomino").read_progress(read("fillomino", "1./.."), text)


@pytest.mark.parametrize("genre", GENRES)
def test_every_clue_that_is_offered_can_be_taken_away(genre):
    forms, board = forms_of(genre), read(genre, random_text(genre, random.Random(5), 4))
    for place in forms.clue_places(board):
        thinner = forms.without(board, place)
        assert set(forms.clue_places(thinner)) == set(forms.clue_places(board)) - {place}
        assert read(genre, forms.one_line(thinner)).is_same(thinner)
    with pytest.raises(ValueError, match="no clue"):
        forms.without(board, (99, 99))


def test_a_wall_outlasts_its_number_and_hitoris_numbers_stay():
    assert forms_of("akari").without(read("akari", "1./.."), (1, 1)).clues == {(1, 1): "x"}
    assert forms_of("hitori").clue_places(read("hitori", "12/21")) == []


@pytest.mark.parametrize("genre", GENRES)
def test_a_bare_board_is_styled_and_inside_its_picture(genre):
    forms, board = forms_of(genre), read(genre, random_text(genre, random.Random(5), 6))
    frame = forms.frame(board)
    marks = list(forms.marks(board, frame))
    picture = ElementTree.fromstring(svg.picture(frame.size, marks, genre))
    css = "".join(sheet.read_text() for sheet in FOLDER.parent.rglob("figure.css"))
    for part in picture:
        assert f".{part.get('class').split()[0]}" in css
    for mark in marks:
        found = re.search(r'(?:d="M|x=")(\d+)(?: |" y=")(\d+)', mark.markup)
        assert 0 < int(found[1]) < frame.size[0] and 0 < int(found[2]) < frame.size[1]
    assert sum(part.get("class") == "axis" for part in picture) == board.rows + board.columns


def test_a_genre_with_only_text_takes_one_line():
    forms = Forms(Clues(numbers=range(9)))
    (board,) = forms.read_all("0.\n.8")
    assert (board.clues, forms.writes) == ({(1, 1): 0, (2, 2): 8}, ("text",))
    assert isinstance(next(forms.read_all("https://puzz.link/p?akari/2/2/j")), InputError)


def test_an_authors_own_layer():
    class Start(Layer):
        def height(self, rows, columns):
            return 1

        def read(self, sheet, board):
            return board.changed(settings={"start": tuple(int(w.text) for w in sheet.row(2))})

        def write(self, board):
            return ["{} {}".format(*board.settings["start"])]

        def marks(self, board, frame):
            yield Mark(0, svg.path("start", frame.square(board.settings["start"])))

    forms = Forms(Clues(symbols="山川"), Start())
    (board,) = forms.read_all("2 3\n山川.\n...\n2 1")
    assert forms.one_line(board) == "2 3/山 川 -/- - -/2 1"
    assert any('class="start"' in mark.markup for mark in forms.marks(board, forms.frame(board)))
