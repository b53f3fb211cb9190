import pytest

import tejun
from tejun.games.sliding.kind import KIND
from tejun.kinds.kind import Request
from tests.fuzzing import fuzz, spoilt

CLEAN = "3x3:1,2,3,4,5,6,7,0,8"


def read(text):
    found = KIND.read_all(text, Request())
    return [str(each) if isinstance(each, Exception) else KIND.write(each) for each in found]


@pytest.mark.parametrize(
    "text",
    [
        "1,2,3,4,5,6,7,0,8",
        "1, 2, 3, 4, 5, 6, 7, _, 8,",
        "1 2 3 4 5 6 7 9 8",
        "123456708",
        "123/456/7.8",
        "1 2 3/4 5 6/7 . 8",
        "\ufeff\r\n 1  2  3 \r\n 4  5  6\r\n 7  _  8\r\n\r\n",
        "1\t2\t3\n4\t5\t6\n7\t\t8",
        "1;2;3;\n4;5;6;\n7;;8;\n;;;",
        '"1","2","3"\n"4","5","6"\n"7","0","8"',
        "１　２　３\n４　５　６\n７　０　８",
        "[[1, 2, 3], [4, 5, 6], [7, 0, 8]]",
        "[\n [1, 2, 3],\n [4, 5, 6],\n [7, 0, 8]\n]",
        "+--+--+--+\n| 1| 2| 3|\n+--+--+--+\n| 4| 5| 6|\n| 7|  | 8|\n+--+--+--+",
        "# Puzzle 12\n8-puzzle\n3x3\n```\n1 2 3\n4 5 6\n7 0 8\n```",
        "問題1\n01 02 03\n\n04 05 06\n\n07 00 08",
        "1.0,2.0,3.0\n4.0,5.0,6.0\n,,\n7.0,0.0,8.0",
        "3X3: 1 2 3 4 5 6 7 0 8 ",
    ],
)
def test_a_board_as_people_save_it(text):
    assert read(text) == [CLEAN]


def test_width_comes_first():
    assert read("5 1 4\n2 0 3") == ["3x2:5,1,4,2,0,3"]


def test_rows_of_one_board_are_told_from_a_board_on_each_line():
    assert read("0 1 2 3\n4 5 6 7") == ["4x2:0,1,2,3,4,5,6,7"]
    assert read("0 1 2 3\n1 0 2 3") == ["2x2:0,1,2,3", "2x2:1,0,2,3"]
    assert read("1 2\n3 0\n\n1 0\n3 2") == ["2x2:1,2,3,0", "2x2:1,0,3,2"]


def test_a_file_of_boards_goes_on_past_a_bad_one():
    assert read("1,2,3,0\n1,1,3,0\n1,0,3,2\n" + CLEAN) == [
        "2x2:1,2,3,0",
        "line 2: tile 1 appears twice, and tile 2 is missing",
        "2x2:1,0,3,2",
        CLEAN,
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("2x2:1,1,3,0", "tile 1 appears twice, and tile 2 is missing"),
        ("1 2\n0 0", "line 2: there are two gaps, and tile 3"),
        ("1 2\n3 3", "the gap is missing"),
        ("1 2 3\n4 q 6\n7 8 0", "line 2: item 2, “q”"),
        ("1 2 3\n4 5\n7 8 0", "line 2: this row has 2 cells, but 3"),
        ("1 2\n77 0", "line 2: there is no tile 77"),
        ("NaN,6,7\n2,5,4\n3,0,1", "line 1: item 1, “NaN”"),
        ("#N/A,6,7\n2,5,4\n3,0,1", "line 1: item 1"),
        ("1,2,-3,0", "“-3”"),
        ("5,1,4,2,0,3", "not a square"),
        ("3x3:1,2,0", "9 numbers, gap included, but there are 3"),
        ("4x4#12345", "random seed"),
        ("1x4:1,2,3,0", "from 2 to 10"),
        ("999999x999999:0", "from 2 to 10"),
        pytest.param("1]" + " " * 200_000 + "2", "10×10, which is the limit", id="long"),
        ("nothing here", "no puzzle"),
    ],
)
def test_a_fault_is_named(text, message):
    with pytest.raises(tejun.InputError, match=message):
        tejun.solve("sliding", text)


def test_any_text_gives_an_answer_or_an_input_error():
    outcomes = set()

    @fuzz(300, spoilt("2x2:1,0,3,2", "1 2\n3 0", "5,1,4/2,,3", "[[1,2],[0,3]]", ""))
    def hints(text):
        try:
            outcomes.add(tejun.hint("sliding", text, level=4)["status"])
        except tejun.InputError as error:
            assert error.text("ja") != str(error)

    assert "solvable" in outcomes
