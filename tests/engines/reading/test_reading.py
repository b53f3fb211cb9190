"""A line that could be part of the puzzle, or change its rules, is read or refused."""

import json
import tracemalloc

import pytest

import tejun
from tejun import InputError, catalog, reading
from tejun.author import puzzle_text as formats
from tejun.kinds.kind import Request
from tests.engines.genres.sudoku.test_sudoku_formats import (
    PENCILLED,
    ROWS,
    P,
    S,
    candidates,
    fields,
)
from tests.every_kind.samples import GIVENS, KINDS, REGIONS, SAMPLES, pzprv3_loop

LOOP, KOJUN = "..2./301./..3.", "https://puzz.link/p?cojun/4/3/bib82m4i"
LINK = "https://puzz.link/p?slither/4/3/h730bgd"
OTHER = P[::-1]
TATHAM = "https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/"
INFO = f'\ninfo:{{\n "metadata": {{\n  "source": "{LINK}"\n }}\n}}'
CANDIDATES = "".join(
    digit if digit in candidates(row, column, ROWS[row][column]) else "."
    for row in range(9)
    for column in range(9)
    for digit in "123456789"
)
KOJUN_CSV = f"{GIVENS}\n{REGIONS}".replace(" ", ",").replace("-", "")


def read(name, text, **options):
    kind = catalog.find(name)
    found = kind.read_all(text, Request(options=options))
    return [str(each) if isinstance(each, InputError) else kind.write(each) for each in found]


@pytest.mark.parametrize(
    ("name", "text", "clean"),
    [
        ("slitherlink", "xx3x\nxxxx\n3021\n2..2", ["..3./..../3021/2..2"]),
        ("slitherlink", "ーー２\n３２３\n１２１", ["..2/323/121"]),
        ("slitherlink", "パズルコーナー\n□□2□\n301□\n□□3□", [LOOP]),
        ("slitherlink", "5x5\n" + "2....\n" * 5, ["/".join(["2...."] * 5)]),
        ("slitherlink", "3x3\n" + "2..\n" * 3, ["2../2../2.."]),
        ("slitherlink", "3x3\n2xx\n2xx", ["3.3/2../2.."]),
        ("slitherlink", "4 4\n,,2,\n3,0,1,\n,,3,\n,,,\n,,,", [LOOP + "/...."]),
        ("slitherlink", pzprv3_loop(0) + INFO, [LOOP]),
        ("slitherlink", pzprv3_loop(0) + INFO + "\n4x3t0:b2a301c3a", [LOOP, LOOP]),
        ("slitherlink", TATHAM + "loopy.html#4x3t0:b2a301c3a", [LOOP]),
        ("slitherlink", f"{LINK} or https://puzz.link/p?slither/2/2/33h", [LOOP, "33/.."]),
        ("slitherlink", f"https://www.janko.at/Raetsel/Slitherlink/0001.a.htm\n{LOOP}", [LOOP]),
        ("slitherlink", f"{LOOP}\n[Solution]\n33/..", [LOOP, "33/.."]),
        ("sudoku", f"{P}\n[Solution]\n{S}\nsudoku/4/4/1", [P, "sudoku/4/4/1"]),
        ("sudoku", json.dumps([P, OTHER]), [P, OTHER]),
        ("sudoku", json.dumps([{"puzzle": P, "solution": S}, {"puzzle": OTHER}]), [P, OTHER]),
        ("sudoku", f"<all><p>{P}</p><p>{OTHER}</p></all>", [P, OTHER]),
        ("sudoku", json.dumps([list(P), list(OTHER)]), [P, OTHER]),
        ("sudoku", f"https://www.sudokuwiki.org/sudoku.htm?bd={P.replace('.', '0')}", [P]),
        ("sudoku", TATHAM + "solo.html#2x2:1d2a3a4f", ["1.../.2.3/.4../...."]),
        ("sudoku", PENCILLED.replace("1569 ", "*15-69", 1), [P]),
        ("sudoku", CANDIDATES, [P]),
        ("sudoku", fields(",") + "\n,,,\n,,,", [P]),
        ("sudoku", fields(",") + "\n,,,,,,,," * 3, [P]),
        ("sudoku", "\n".join(ROWS).replace(".", "□"), [P]),
        ("sudoku", P.replace(".", "?"), [P]),
        ("sudoku", f"# Killer\n{P}", [P]),
        ("kojun", KOJUN_CSV + "\n,,,\n,,,", [KOJUN]),
        ("kojun", f"3,4\n{KOJUN_CSV}\n,,,\n,,,", [KOJUN]),
        ("kojun", f"{GIVENS}\n{REGIONS}".replace("-", "ー"), [KOJUN]),
        ("sliding", TATHAM + "fifteen.html#3x2:5,1,4,2,0,3", ["3x2:5,1,4,2,0,3"]),
        ("sliding", "1 x 2\n3 4 5\n6 7 8", ["3x3:1,0,2,3,4,5,6,7,8"]),
        ("othello", "f5d6c3 64-0", ["f5d6c3"]),
        ("chess", "1. e4 e5 2. ♘f3", ["e4 e5 Nf3"]),
        ("chess", "1. e4 a6 2. e5 d5 3. exd6e.p.", ["e4 a6 e5 d5 exd6"]),
        ("chess", "1. e4\n1... e5", ["e4 e5"]),
        (
            "chess",
            '[SetUp "1"]\n[FEN "6k1/5ppp/8/8/8/8/r4PPP/6K1 w - - 0 1"]\n\n{In danger.}\n\n1. f3 *',
            ["6k1/5ppp/8/8/8/8/r4PPP/6K1 w - - 0 1 moves f2f3"],
        ),
    ],
    ids=lambda value: str(value)[:20],
)
def test_what_is_read(name, text, clean):
    kind = catalog.find(name)
    assert read(name, text) == [kind.write(kind.read(each)) for each in clean]


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("slitherlink", "oo3o\noooo\n3021\n2..2", "line 1, column 1: “o”"),
        ("slitherlink", "口口3口\n3021\n2..2", "line 1, column 1: “口”"),
        ("slitherlink", ".,.,n/a,.\n3,0,1,.", "line 1, column 5: “n/a”"),
        ("slitherlink", "3,0,1,.\n.,.,about 2,.", "line 2, column 5: “about 2”"),
        ("slitherlink", "#.3.\n3021\n2..2", "line 1, column 1: “#”"),
        ("slitherlink", ",,2,\n3,0,1,\n,,3,\n,,,", "line 4: this row of empty fields"),
        ("slitherlink", TATHAM + "pearl.html#4x3:b2a301c3a", "a “pearl” puzzle"),
        ("slitherlink", "begin/puzzle hitori/size 2/problem/1 2/2 1/end", "a “hitori” puzzle"),
        ("maze", "S,,#\n#,,#\n#,,G\n,,", "line 4: this row of empty fields"),
        ("kojun", "2 -\n|", "this row has"),
        ("nim", "misere\n1 1", "line 1: “misere” names other rules"),
        ("nim", "Kayles\n\n3 3", "line 1: “kayles” names other rules"),
        ("nim", "1) 7 5 3", "line 1, column 2: a bracket closes"),
        ("nim", "[[7, 5], [1, 1]]", "a bracket closes"),
        ("sudoku", f"https://www.sudokuwiki.org/sudokux.aspx?bd={P.replace('.', '0')}", "sudokux"),
        ("sudoku", f"Diagonal Sudoku\n{P}", "line 1: “Diagonal” names other rules"),
        ("chess", "Crazyhouse\n1. e4", "“Crazyhouse” names other rules"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_what_is_refused(name, text, message):
    (found,) = read(name, text)
    assert message in found


def test_a_title_may_repeat_the_options():
    assert read("nim", "Misere Kayles\n1 1", misere=True, rule="kayles") == [
        "1 1 octal:0.77 misere"
    ]


def test_annotations_may_stand_apart_from_their_moves():
    assert tejun.hint("chess", "1.e4 e5 2.Bc4 Nc6 3.Qh5 ?! Nf6 ??")["move"] == "h5f7"


@pytest.mark.parametrize("name", KINDS)
@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("", "no puzzle"),
        ("just words", "“just words”"),
        ("https://swaroopg92.github.io/penpa-edit/#m=solve&p=7VRNb5tAEL3/zK6I57", "Penpa+"),
        ("http://www.kanpen.net/slitherlink.html?problem=2/2/3_3_/._._/", "Kanpen"),
        ("https://sudokupad.app/abc123", "SudokuPad"),
        ("https://example.org/puzzles/12", "example.org"),
    ],
)
def test_no_puzzle_is_refused_with_an_example_that_reads(name, text, named):
    (message,) = read(name, text)
    assert named in message
    assert catalog.find(name).read(message.replace("such as", "like").split(" like ")[-1])


def test_an_address_in_a_list_is_not_dropped():
    first, second = read("slitherlink", f"https://sudokupad.app/abc123\n{LINK}")
    assert "SudokuPad" in first and second == LOOP


def test_each_piece_has_its_form_genre_and_line():
    text = f"Monday\nyajilin/b/3/2/a11d\n{TATHAM}towers.html#4:/2/\n2 2 1\n- 3,\n,3 0\n"
    text += pzprv3_loop(0) + INFO
    address, game, plain, file = reading.pieces(text)
    assert address == reading.Address(2, "yajilin", ("b",), 3, 2, "a11d")
    assert game == reading.GameId(3, "towers", "4", "/2/")
    assert reading.stated_size(plain.rows[0]) == (2, 2, 1)
    assert [c.text for row in reading.table(plain.rows[1:], 2) for c in row] == [
        "-",
        "3,",
        ",3",
        "0",
    ]
    assert (file.genre, file.line, file.lines[-1].text) == ("slither", 7, "0 0 0 0")


@pytest.mark.parametrize("name", ["slitherlink", "sudoku", "kojun", "sliding"])
@pytest.mark.parametrize("text", [(". " * 500 + "\n") * 500, ". .\n" + ". " * 250_000], ids=len)
def test_size_is_checked_before_cells_are_cut(name, text):
    kind = catalog.find(name)
    kind.read(SAMPLES[name].grid)
    tracemalloc.start()
    with pytest.raises(InputError):
        kind.read(text)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 12 * len(text)


def test_endless_rows_are_refused_before_the_end():
    with pytest.raises(InputError, match="line 20001: more than 20,000 rows"):
        tejun.solve("slitherlink", ". .\n" * 2_000_000)


@pytest.mark.parametrize("text", ["www.w/w.www", "ーo/oー", "[]/][", "?www/wwww", "1x1#/####"])
def test_an_authors_symbols_are_never_taken_for_anything_else(text):
    symbols = text.replace("/", "").replace(".", "")
    for rows in text, text.replace("/", "\n"):
        (grid,) = formats.read_all(rows, "own", symbols)
        assert formats.as_rows(grid, grid) == text.split("/")
