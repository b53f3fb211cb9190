import pytest

import tejun
from tejun.games.maze.kind import KIND
from tejun.kinds.kind import Request
from tests.fuzzing import fuzz, typed

CLEAN = "S.#./#.#./...G"


def read(text):
    found = KIND.read_all(text, Request())
    return [str(each) if isinstance(each, Exception) else KIND.write(each) for each in found]


@pytest.mark.parametrize(
    "text",
    [
        "S.#.\r\n#.#.\r\n...G\r\n",
        "\ufeff\n\nS.#.  \n#.#. \n...G\t\n\n",
        "S.#. \n#.#. \n...G \n    \n",
        "    S.#.\n    #.#.\n    ...G",
        "S # \n# # \n   G",
        "S # /# # /   G",
        "S.#. / #.#. / ...G",
        "s.#.\n#.#.\n...g",
        "Ｓ．＃．\n＃．＃．\n．．．Ｇ",
        "S . # .\n# . # .\n. . . G",
        "S,,#,\n#,,#,\n,,,G",
        "S;.;#;.;\n#;.;#;.;\n.;.;.;G;",
        '"S","","#",""\n"#","","#",""\n"","","","G"',
        "S\t.\t#\t.\n#\t.\t#\t.\n.\t.\t.\tG",
        "# My maze\n```text\nS.#.\n#.#.\n...G\n```\nThe end.",
        "### A\u00a0maze, 2024\nS.#.\n#.#.\n...G",
        "迷路その1\nS.#.\n#.#.\n...G",
        "// from https://example.org/a\nS.#.\n#.#.\n...G",
        "S.#.\n\n#.#.\n\n...G",
    ],
)
def test_a_maze_as_people_save_it(text):
    assert read(text) == [CLEAN]


def test_spaces_are_cells_wherever_they_may_matter():
    assert read("S#G\n   ") == ["S#G/..."]
    assert read("S \n# \nG ") == ["S./#./G."]
    assert read("#####\n# S #\n# # #\n#  G#") == ["#####/#.S.#/#.#.#/#..G#"]
    assert read("  ####  \n  #SG#  ") == ["####/#SG#"]


def test_a_file_of_mazes_goes_on_past_a_bad_one():
    found = read("S./.G\nS./..\n\nS#\n.G\n\nSecond\nG.\n.S\n\nS.G\nSG")
    assert found[1] == "line 2: the maze has no goal; mark at least one cell G"
    assert found[:1] + found[2:] == ["S./.G", "S#/.G", "G./.S", "S.G", "SG"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("S..\n.x.\n..G", "line 2, column 2: “x” is not a cell"),
        ("#xx##\nS...G", "line 1, column 2: “x”"),
        ("# x #\nS   G", "line 1, column 3: “x”"),
        ("S../.x./..G", "line 1, column 6: “x”"),
        ("S..\n..\n..G", "line 2: this row has 2 cells, but 3"),
        ("S  #\n#\n#  G", "line 2: .* spaces at its end were lost"),
        ("S..\n.S.\n..G", "line 2, column 2: this is a second S"),
        ("...\n..G", "no start"),
        ("S" + "G" * 17, "17 goals; the limit .* is 16"),
        pytest.param("S" + "." * 2001 + "G", "the limit is 2001", id="wide"),
        pytest.param("S" + "/." * 2001 + "/G", "2003 rows; the limit", id="tall"),
        ("Just words", "no puzzle"),
    ],
)
def test_a_fault_is_named(text, message):
    with pytest.raises(tejun.InputError, match=message):
        tejun.solve("maze", text)


def test_any_text_gives_an_answer_or_an_input_error():
    outcomes = set()

    @fuzz(300, typed('SG##...  \n\n/,\t"xr1', 11))
    def hints(text):
        for puzzle, state in (text, None), (CLEAN, text):
            try:
                outcomes.add(tejun.hint("maze", puzzle, level=4, state=state)["status"])
            except tejun.InputError as error:
                assert error.text("ja") != str(error)

    assert "solvable" in outcomes
