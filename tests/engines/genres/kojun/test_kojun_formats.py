from random import Random

import pytest

import tejun
from tejun.base.errors import InputError
from tejun.base.words import templates
from tejun.genres.kojun.board import Board
from tejun.genres.kojun.formats import in_forms
from tejun.genres.kojun.kind import KIND
from tejun.genres.kojun.shape import Shape, random_shape
from tejun.genres.kojun.text_grid import tidy_board
from tejun.kinds.kind import Request
from tejun_site.base.decoding import decode
from tests.engines.genres.kojun.oracle import EXAMPLE, small_boards
from tests.fuzzing import fuzz, spoilt

BOARD = Board(
    Shape(3, 4, (0, 0, 1, 1, 0, 2, 1, 3, 2, 2, 2, 3)), (2, 0, 0, 0, 0, 0, 0, 0, 4, 0, 0, 0)
)
GIVENS, REGIONS = "2 - - -\n- - - -\n4 - - -\n", "1 1 2 2\n1 3 2 4\n3 3 3 4\n"
PZPRV3 = (
    "pzprv3/cojun/3/4/0 1 0/1 1 1/0 0 1/0 1 0 1/1 0 1 0/2 . . ./. . . ./4 . . ." + "/. . . ." * 3
)
JANKO = f"[begin]\npuzzle kojun\nrows 3\ncols 4\n[problem]\n{GIVENS}[areas]\n{REGIONS}[end]\n"
FORMS = [
    EXAMPLE,
    EXAMPLE.strip().replace("\n", "/"),
    EXAMPLE.replace("\n", "\n\n"),
    EXAMPLE.replace(" ", "\t"),
    EXAMPLE.replace(" ", ";"),
    "3,4,,\n2,,,\n,,,\n4,,,\n" + REGIONS.replace(" ", ","),
    "2\t\t\t\n\t\t\t\n4\t\t\t\n\n" + REGIONS.replace(" ", "\t"),
    GIVENS + REGIONS,
    "2,,,\n,,,\n4,,,\n,,,\n" + REGIONS.replace(" ", ",") + ",,,\n",
    "3;4;;\n2;;;\n;;;\n4.0;;;\n;;;\n" + REGIONS.replace(" ", ";") + ";;;\n",
    GIVENS + REGIONS.replace("2 2\n", "2 2\n \n"),
    (GIVENS + REGIONS).replace(" ", ",").replace("\n", ",\n"),
    f"Kojun no. 12\n\ngivens\n{GIVENS}regions\n{REGIONS}",
    f"# from 2020/01/02\n{GIVENS}\n{REGIONS}",
    "2...\n....\n4...\n\naabb\nacbd\ncccd",
    "2.../..../4...//AABB/ACBD/CCCD",
    GIVENS + "17 17 5 5\n17 230 5 0\n230 230 230 0",
    "[[2,0,0,0],[0,0,0,0],[4,0,0,0]]\n[[0,0,1,1],[0,2,1,3],[2,2,2,3]]",
    "grid = [\n [2, 0, 0, 0],\n [0, 0, 0, 0],\n [4, 0, 0, 0],\n]\n"
    "rooms = [\n [0, 0, 1, 1],\n [0, 2, 1, 3],\n [2, 2, 2, 3],\n]",
    "first 3 4 2,.,.,./.,.,.,./4,.,.,. 1,1,2,2/1,3,2,4/3,3,3,4",
    "https://puzz.link/p?cojun/4/3/bib82m4i",
    "http://pzv.jp/p.html?cojun_edit/4/3/BIB82M4/",
    "cojun/4/3/bib82m4i000",
    PZPRV3,
    PZPRV3.replace("/", "\n"),
    JANKO,
    JANKO.replace("[", "").replace("]", ""),
]


@pytest.mark.parametrize("text", FORMS)
def test_every_form_reads_as_the_same_board_however_it_is_saved(text):
    wide = "".join(chr(ord(c) + 0xFEE0) if c.isdigit() else c for c in text).replace(" ", "\u3000")
    for saved in (
        text.encode(),
        text.replace("\n", " \r\n").encode("utf-8-sig"),
        f"\nMy puzzle\n```text\n{text}\n```\n".encode("utf-16"),
        f"問題\n{wide}".encode("cp932"),
    ):
        assert KIND.read(decode(saved)) == BOARD


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_a_file_of_many_goes_on_past_a_bad_one(gap):
    texts = [
        EXAMPLE,
        EXAMPLE.replace("4 -", "4 ?"),
        EXAMPLE,
        FORMS[1],
        JANKO,
        KIND.write(BOARD),
        FORMS[7],
    ]
    found = list(KIND.read_all(gap.join(text.strip() for text in texts), Request()))
    assert [each == BOARD for each in found] == [True, False, *[True] * 5]


def test_links_and_text_round_trip_at_any_width():
    tall = Board(Shape(20, 1, (0,) * 20), (20, 0, 18, *[0] * 17))
    for board in (tall, *small_boards(11, 200, sides=(1, 2, 3, 6), share=0.4)):
        assert KIND.read(KIND.write(board)) == board
        rows = [*board.in_rows(board.givens), *board.in_rows(board.shape.region_of)]
        lines = [
            f"{board.shape.rows} {board.shape.columns}",
            *(" ".join(map(str, r)) for r in rows),
        ]
        assert list(KIND.read_all("\n".join(lines * 2), Request())) == [board, board]
    assert KIND.write(BOARD) == "https://puzz.link/p?cojun/4/3/bib82m4i"


def test_a_row_of_two_givens_is_not_taken_for_a_size():
    assert KIND.read("3 2\n- -\na a\na b").givens == (3, 2, 0, 0)
    assert KIND.read("1 2\na a").givens == (1, 2)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (EXAMPLE.replace("4 - -", "4 q -"), "line 4: “q” in row 3, column 2"),
        (EXAMPLE.replace("4 - -", "5 - -"), "given 5 in row 3, column 1 .* region of 4"),
        (EXAMPLE.replace("1 3 2 4", "1 3 2"), "line 6: this row has 3 cells, but 4"),
        (EXAMPLE.replace("3 3 3 4", "3 3 3 1"), "label “1” in row 3, column 4 is also used"),
        (EXAMPLE.replace("3 4\n", "4 3\n", 1), "line 2: this row has 4 cells, but 3"),
        ("2,,,\n,,,\n4,,,\n1,1,2,2\n1,#N/A,2,4\n3,3,3,4", "line 5: “#N/A” in row 2, column 2"),
        (GIVENS, "regions are missing"),
        ("3 4\n" + GIVENS, "regions are missing"),
        (REGIONS + "\n" + GIVENS, "not a region label"),
        ("9999 9999\n- - -", "outside the limits"),
        ("cojun/51/3/", "outside the limits"),
        ("cojun/11/11/", "121 cells, and the limit is 100"),
        ("cojun/4/3/bib82m.i", "“\\?” clues"),
        ("cojun/4/3/bib82m4i1", "cut out"),
        ("cojun/4/3/bzb82m4i", "“z” cannot be read"),
        ("https://puzz.link/p?cojun/v:/4/3/bib82m4i", "variant"),
        ("https://puzz.link/p?slither/4/3/h730bgd", "slither"),
        (PZPRV3.replace("1 1 1", "1 2 1"), "“2” is not a cell"),
        (PZPRV3.replace("4 . .", "4 # ."), "cut out"),
        (JANKO.replace("[areas]", "[moves]"), "no “areas” section"),
    ],
)
def test_bad_input_names_its_place_and_cause(text, message):
    with pytest.raises(InputError, match=message) as caught:
        KIND.read(text)
    assert caught.value.text("ja") != str(caught.value)


def test_damaged_text_gives_an_answer_or_a_clear_error():
    outcomes = set()

    @fuzz(200, spoilt(*FORMS) | spoilt("+r1c2=3 -r2c2=1"))
    def hints(state):
        try:
            outcomes.add(tejun.hint("kojun", EXAMPLE, state=state, level=1)["status"])
        except InputError:
            outcomes.add("error")

    assert {"error", "solvable", "mistake"} <= outcomes


def test_both_languages_have_every_sentence():
    english, japanese = (templates("tejun.genres.kojun", lang) for lang in ("en", "ja"))
    assert {key for key in english if not key.endswith("-one")} == set(japanese)


def test_the_short_cut_reads_only_what_the_careful_reader_would():
    rng, taken = Random(1), 0
    for _ in range(600):
        shape = random_shape(rng, rng.randint(2, 5), rng.randint(2, 5))
        givens = tuple(rng.choice((0, 0, rng.randint(1, size))) for size in shape.sizes)
        text = in_forms(Board(shape, givens))["text"]
        at = rng.randrange(len(text) + 1)
        text = text[:at] + rng.choice(["", *"-019 \n"]) + text[at + rng.randint(0, 1) :]
        if board := tidy_board(text):
            taken += 1
            assert list(KIND.read_all(text, Request())) == [board], text
    assert 50 < taken < 300
