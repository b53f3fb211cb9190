import re

import pytest

import tejun
from tejun.base.errors import InputError
from tejun.genres.sudoku.kind import KIND
from tejun.kinds.kind import Request
from tejun_site.base.decoding import decode
from tests.fuzzing import fuzz, spoilt

P = "...3.482....62.7.9.7...9.3..4.....8..928..6.5..6.4.9.......8..386.2.............."
S = "659374821438621759271589436145962387792813645386745912517498263863257194924136578"
ROWS = [P[at : at + 9] for at in range(0, 81, 9)]
LINK = "sudoku/9/9/i3g482j62g7g9g7i9g3h4k8h928h6g5h6g4g9m8h386g2t"


def boxed(cell, rule, left="", between="|", right="", outer=None, gap=""):
    lines = [outer] if outer else []
    for number, row in enumerate(ROWS):
        cells = [cell(number, column, text) for column, text in enumerate(row)]
        lines += [rule] if number in (3, 6) else []
        lines.append(left + between.join(gap.join(cells[at : at + 3]) for at in (0, 3, 6)) + right)
    return "\n".join([*lines, outer] if outer else lines)


def blank(mark):
    return lambda row, column, text: text.replace(".", mark)


def candidates(row, column, text):
    box = [ROWS[row // 3 * 3 + r][column // 3 * 3 + c] for r in range(3) for c in range(3)]
    seen = {*ROWS[row], *(each[column] for each in ROWS), *box}
    return (text.strip(".") or "".join(sorted(set("123456789") - seen))).ljust(7)


def fields(separator, empty=""):
    return "\n".join(separator.join(c.replace(".", empty) for c in row) for row in ROWS)


PENCILLED = boxed(candidates, "|" + "-" * 79 + "|", "| ", " | ", " |", "*" + "-" * 79 + "*", " ")
PZPRV3 = "pzprv3\nsudoku\n9\n" + fields(" ", ".") + "\n"
FORMS = {
    **{f"line with {mark}": P.replace(".", mark) for mark in ".0Xx*_-"},
    "rating after": f"{P} 2.3 some name",
    "name before": f"Puzzle 12: {P}",
    "numbered": f"#12 {P}",
    "with its solution": f"{P} {S} 1.2 0000183b305c",
    "qqwing csv": f"Puzzle,Solution,\n{P},{S},\n",
    "nine lines": "\n".join(ROWS),
    "slashes": "/".join(ROWS),
    "slashes and crosses": "/".join(ROWS).replace(".", "x"),
    "nine groups": " ".join(ROWS),
    "spaced": fields(" ", "0"),
    "dashes": "\n".join(ROWS).replace(".", "-"),
    "stars": "\n".join(ROWS).replace(".", "*"),
    "bands apart": "\n\n".join("\n".join(ROWS[at : at + 3]) for at in (0, 3, 6)),
    "double spaced": "\n\n".join(ROWS),
    "sdk": "#A A. Setter\n#B01-02-2020\n#U http://example.org/?sudoku/9/9/\n" + "\n".join(ROWS),
    "sadman": "[Puzzle]\n" + "\n".join(ROWS) + "\n[State]\n" + "\n".join(["1" * 9] * 9),
    "csv": fields(","),
    "csv with zeros": fields(";", "0"),
    "csv with a final comma": fields(",").replace("\n", ",\n"),
    "csv of floats": re.sub(r"(\d)", r"\1.0", fields(",")),
    "csv with gaps": re.sub(r"((.*\n){3})", r"\1,,,,,,,,\n", fields(",")),
    "csv with a title": "Today,,,,,,,,\n" + fields(","),
    "tsv": fields("\t"),
    "python list": str([[int(c) for c in row.replace(".", "0")] for row in ROWS]),
    "title and date": "Daily puzzle\n2024-01-02\n" + "\n".join(ROWS),
    "size line": "9 9\n" + fields(" ", "-"),
    "fenced": "# 今日の問題\n```text\n" + "\n".join(ROWS) + "\n```\n",
    "full width": "\n".join(ROWS).translate({c: c + 0xFEE0 for c in range(0x21, 0x7F)}),
    "simple sudoku": boxed(blank("."), "|---+---+---|", "|", "|", "|", "*-----------*"),
    "ss": boxed(blank("."), "-----------"),
    "ss with dashes": boxed(blank("-"), "-----------"),
    "dashes as rules too": boxed(blank("-"), "---|---|---"),
    "nine dashes as a rule": boxed(blank("."), "---------", between=""),
    "qqwing": boxed(blank("."), "-------|-------|-------", " ", " | ", gap=" "),
    "boxed spaces": boxed(blank(" "), "+-------+-------+-------+", "| ", " | ", " |", gap=" "),
    "tight boxed spaces": boxed(blank(" "), "---+---+---"),
    "hodoku frame": boxed(blank("."), ":-------+-------:", "| ", " | ", " |", ".-----.----.", " "),
    "box drawing": boxed(blank("."), "──────┼───────┼──────", between=" │ ", gap=" "),
    "markdown table": "| " + fields(" | ", " ").replace("\n", " |\n| ") + " |",
    "pencil marks": PENCILLED,
    "hodoku line": f":0000:x:{P.replace('3', '+3')}::::",
    "link": f"https://puzz.link/p?{LINK}",
    "other host": f"http://pzv.jp/p.html?{LINK.replace('sudoku', 'sudoku_edit')}/",
    "bare link": LINK,
    "solo": "3x3:c3a4_8_2d6_2a7a9a7c9a3b4e8b9_2_8b6a5b6a4a9g8b3_8_6a2n",
    "pzprv3": PZPRV3 + "\n".join([". " * 9] * 9),
    "pzprv3 on one line": PZPRV3.replace("\n", "/"),
    "janko": "begin\npuzzle sudoku\nsize 9\nproblem\n" + fields(" ", "-") + "\nend",
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_is_the_same_board(form):
    assert KIND.write(KIND.read(FORMS[form])) == P
    assert KIND.write(KIND.read("\ufeff\r\n" + FORMS[form].replace("\n", "  \r\n") + "\r\n")) == P


def test_nine_lines_with_spaces_for_blanks():
    puzzle = P[:80] + "8"
    rows = (puzzle[at : at + 9].replace(".", " ").rstrip() for at in range(0, 81, 9))
    assert KIND.write(KIND.read("\n".join(rows))) == puzzle


@pytest.mark.parametrize("encoding", ["utf-16", "cp932", "utf-8-sig"])
def test_encodings(encoding):
    assert KIND.write(KIND.read(decode(FORMS["fenced"].encode(encoding)))) == P


def test_a_bad_puzzle_does_not_stop_the_rest():
    grid = "\n".join(ROWS)
    text = f"{P}\n{P[:-1]}\nGrid 1\n{grid}\n\n{grid[10:]}\n\n{grid}\n{grid}\n{LINK}"
    found = list(KIND.read_all(text, Request()))
    assert [isinstance(each, InputError) for each in found] == [0, 1, 0, 1, 0, 0, 0]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (P.replace("3", "q", 1), "line 1, column 4: “q”"),
        ("\n".join(ROWS).replace("62", "6q"), "line 2, column 5: “q”"),
        ("\n".join(ROWS).replace("62", "qq"), "line 2, column 4: “q”"),
        ("/".join(ROWS).replace("3", "q", 1), "column 4: “q”"),
        (fields(",").replace("3", "13", 1), "line 1, column 4: “13”"),
        (fields(",").replace("3", "NaN", 1), "line 1, column 4: “NaN”"),
        (P[:-1], "80 cells"),
        (P + ".", "82 cells"),
        ("\n".join(ROWS[:8]), "8 of 9"),
        ("\n".join([*ROWS, ROWS[0]]), "line 10: there are more rows than the 9"),
        ("\n".join(ROWS).replace("62", "6"), "line 2: this row has 8 cells"),
        ("3x3x:c3a4", "diagonal"),
        ("9j:c3a4", "jigsaw"),
        ("3x3ka:zzzc", "killer"),
        ("3x3#12345", "Specific"),
        ("4x4:a1", "4x4 is not supported"),
        ("3x3:c3a4", "6 cells"),
        ("sudoku/16/16/z", "16x16 is not supported"),
        ("sudoku/9/9/a", "“10”"),
        ("sudoku/9/9/i.", "“?”"),
        ("https://puzz.link/p?slither/4/3/h730bgd", "slither"),
        (PZPRV3.replace("3 .", "- .", 1), "“?” clue"),
        (f":0000:x:{P}:12:::", "“12”"),
        ("hello", "no puzzle"),
    ],
)
def test_errors_name_the_place_and_the_cause(text, message):
    with pytest.raises(InputError) as caught:
        KIND.read(text)
    assert message in str(caught.value)
    assert caught.value.text("ja") != str(caught.value)


def test_small_boards():
    four = KIND.read("sudoku/4/4/1j2g3g4")
    assert KIND.write(four) == "1.../.2.3/.4../...." == KIND.write(KIND.read("2x2:1d2a3a4f"))
    six = KIND.read("2x3:1_2_3_4_5_6_4_5_6za")
    assert tejun.solve("sudoku", KIND.write(six))["status"] == "multiple"
    assert tejun.solve("sudoku", "1...../..1.../" + "....../" * 4)["status"] == "none"


def test_pencil_marks_survive_writing_and_verifying():
    text = PENCILLED.replace("1569 ", "169  ", 1)
    board = KIND.read(text)
    assert board != KIND.read(P)
    assert KIND.read(KIND.write(board)) == board
    tejun.verify(tejun.explain("sudoku", text))
    impossible = tejun.explain("sudoku", PENCILLED.replace("1569 ", "159  ", 1))
    assert impossible["status"] == "none"
    tejun.verify(impossible)


@pytest.mark.parametrize(
    ("state", "marks"),
    [
        ("6" + P[1:], ["+r1c1=6"]),
        ("6" + "." * 80, ["+r1c1=6"]),
        ("-r1c2=1, +R1C1=6", ["-r1c2=1", "+r1c1=6"]),
        ('["+r1c1=6"]', ["+r1c1=6"]),
        ("", []),
        (PENCILLED.replace("1569 ", "169  ", 1), ["-r1c1=5"]),
        (fields(" ", ".").replace(".", "169", 1), ["-r1c1=5"]),
        (fields(" ", ".").replace(".", "u6", 1), ["+r1c1=6"]),
        (f":0000:x:+6{P[1:]}:112:::", ["+r1c1=6", "-r1c2=1"]),
        (PZPRV3 + "6 .[5,,,] " + ". " * 7 + ("\n" + ". " * 9) * 8, ["+r1c1=6", "-r1c2=1"]),
        ("[Puzzle]\n" + "\n".join(ROWS) + "\n[State]\n6" + "\n".join(ROWS)[1:], ["+r1c1=6"]),
    ],
)
def test_states(state, marks):
    assert KIND.read_state(KIND.read(P), state) == marks


def test_sdx_keeps_the_players_digits_out_of_the_puzzle():
    sdx = " ".join(PENCILLED.translate(dict.fromkeys(map(ord, "|*-"))).split())
    assert KIND.write(KIND.read(sdx.replace("1569", "u1", 1))) == P


@pytest.mark.parametrize("state", [P.replace("3", "5", 1), "+r1c1=0", "1.../..../..../...."])
def test_a_state_of_another_puzzle_is_refused(state):
    with pytest.raises(InputError):
        KIND.read_state(KIND.read(P), state)


def test_damaged_text_gives_a_board_or_an_error():
    board, outcomes = KIND.read(P), set()

    @fuzz(300, spoilt(*FORMS.values()))
    def reads(text):
        for found in KIND.read_all(text, Request()):
            outcomes.add(isinstance(found, InputError))
            assert isinstance(found, InputError) or KIND.read(KIND.write(found)) == found
        try:
            KIND.position(board).add(KIND.read_state(board, text))
        except InputError:
            outcomes.add(True)

    assert outcomes == {False, True}
