import pytest

import tejun
from tejun.genres.slitherlink import formats
from tejun.genres.slitherlink.kind import KIND
from tejun.kinds.kind import Request
from tejun_site.base.decoding import decode
from tests.engines.genres.slitherlink import brute_force
from tests.fuzzing import fuzz, spoilt

BOARD = "..2./301./..3."
PZPRV3 = (
    "pzprv3.1/slither/3/4/. . 2 ./3 0 1 ./. . 3 ./0 0 0 0/0 0 0 0/0 0 0 0/"
    "0 1 0 0 0/0 0 0 0 0/0 0 0 0 -1/0 1 0 0/0 0 0 0/0 0 0 0/0 0 0 0"
)
JANKO = "[begin]/puzzle slitherlink/rows 3/cols 4/[problem]/- - 2 -/3 0 1 -/- - 3 -/[end]"
FORMS = [
    BOARD,
    "..2.\n301.\n..3.\n",
    "\ufeff\r\n..2.  \r\n301.\r\n..3.\r\n\r\n",
    ". . 2 .\n3 0 1 .\n. . 3 .",
    "--2-/301-/--3-",
    "__2_\n301_\n__3_",
    "  2 \n301 \n  3 ",
    ",,2,\n3,0,1,\n,,3,",
    ";;2;\n3;0;1;\n;;3;",
    "\t\t2\t\n3\t0\t1\t\n\t\t3\t",
    '"","","2",""\n"3","0","1",""\n"","","3",""',
    "3 4\n- - 2 -\n3 0 1 -\n- - 3 -",
    "．．２．\n３０１．\n．．３．",
    "Puzzle 12\n..2.\n301.\n..3.",
    "# 1/2 done\n```text\n..2.\n301.\n..3.\n```",
    "問題1\n\n..2.\n\n301.\n\n..3.",
    "https://puzz.link/p?slither/4/3/h730bgd",
    "My puzzle,,,\n,,2.0,\n \n3,0,1,\n,,3,",
    "http://pzv.jp/p?slither/4/3/h730bgd",
    "http://pzv.jp/p.html?slither_edit/4/3/h730bg8/",
    "https://puzz.link/p?type=editor&slither/4/3/h730bgd",
    "Try this: https://puzz.link/p?slither/4/3/.g730bg3",
    "slither/4/3/h730bgd",
    "4x3t0:b2a301c3a",
    "4X3T0DH:B2A301C3A",
    PZPRV3,
    PZPRV3.replace("/", "\n") + "\nhistory:{}",
    "https://puzz.link/p?" + PZPRV3.replace(" ", "%20"),
    JANKO,
    JANKO.replace("[", "").replace("]", "").replace("/", "\r\n"),
]


def read(text):
    return KIND.write(KIND.read(text))


@pytest.mark.parametrize("text", FORMS)
def test_every_form_gives_the_same_board(text):
    assert read(text) == BOARD


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp932"])
def test_encodings(encoding):
    assert read(decode("問題\r\n．．２．\r\n301.\r\n..3.".encode(encoding))) == BOARD


def test_empty_rows_are_kept():
    assert read("3\t\n\t\n\t2") == read("3 \n  \n 2") == read("3,\n,\n,2") == "3./../.2"
    assert read("3 1\n2 2") == "31/22"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("..2.\n3q1.\n..3.", "line 2, column 2: “q”"),
        ("..2./301./..5.", "line 1, column 13: “5”"),
        ("..qq\n301.\n..3.", "line 1, column 3"),
        ("..2.\n301\n..3.", "line 2: this row has 3 cells, but 4"),
        ("5 5\n- - - - -\n- 2 - - -", "2 of 5"),
        ("https://puzz.link/p?slither/f/4/3/h730bgd", "variant “f”"),
        ("https://puzz.link/p?slither/v:x/4/3/h730bgd", "variant “v:x”"),
        (PZPRV3.replace("/4/", "/4/f/"), "variant “f”"),
        ("https://puzz.link/p?sudoku/9/9/", "“sudoku” puzzle"),
        ("slither/4/3/h730bgd33", "“33” follows it"),
        ("4x3t1:b2a301c3a", "t1"),
        ("4x3t0#12345", "Specific"),
        ("4x3t0:b2a301c3", "11 cells"),
        ("slither/99999/99999/", "1 to 60"),
        ("." * 61, "1 to 60"),
        (JANKO.replace("rows 3/", ""), "no size"),
        ("\n\n", "no puzzle"),
        (",,NaN,\n3,0,1,\n,,3,", "line 1, column 3: “NaN”"),
        (". NaN 2 .\n3 0 1 .", "line 1, column 3: “NaN”"),
        ("hello", "line 1: .* “hello” reads as a title"),
    ],
)
def test_faults_are_named(text, message):
    with pytest.raises(tejun.InputError, match=message):
        KIND.read(text)


def test_a_file_of_many_puzzles_goes_on_after_a_bad_one():
    text = "\n".join([BOARD, "4x3t1:a", FORMS[16], "33\n..\n", "Another\n2.\n.2", JANKO])
    found = list(KIND.read_all(text, Request()))
    assert isinstance(found.pop(1), tejun.InputError)
    assert list(map(KIND.write, found)) == [BOARD, BOARD, "33/..", "2./.2", BOARD]


def test_marks_are_read_in_three_forms():
    board = KIND.read(BOARD)
    marks = {"+v1,2", "-v3,5", "+h1,2"}
    drawing = formats.as_drawing(board, {"v1,2", "h1,2"}).splitlines()
    drawing[5] += " x"
    for text in (PZPRV3, "+v1,2 -v3,5, +h1,2", "\n".join(drawing)):
        assert set(KIND.read_state(board, text)) == marks
    for text in ("+h9,9", "+h1,1 -h1,1", "33"):
        with pytest.raises(tejun.InputError):
            KIND.read_state(board, text)


def test_links_and_lines_round_trip():
    assert formats.as_link(KIND.read(BOARD)) == "https://puzz.link/p?slither/4/3/h730bg8"
    for text in [*map(brute_force.random_board, range(80)), "/".join(["." * 30] * 2), "3/./2"]:
        assert read(formats.as_link(KIND.read(text))) == read(text) == text


def test_damaged_input_gives_a_board_or_a_clear_error():
    outcomes = set()

    @fuzz(300, spoilt(*FORMS))
    def reads(text):
        for found in KIND.read_all(text, Request()):
            outcomes.add(type(found))
            if isinstance(found, tejun.InputError):
                assert found.text("ja") != found.text("en")
            else:
                assert KIND.read(KIND.write(found)) == found

    assert len(outcomes) == 2
