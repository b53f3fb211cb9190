"""Worksheets, read back by PDFium, which shares no code with what wrote them."""

from itertools import product

import pypdfium2
import pytest

import tejun
from tejun import author
from tejun.kinds import own_kinds
from tejun_site.cli import main
from tejun_site.worksheets import worksheet
from tests.site.authors import ROOT, TEJUN, run, write

LATIN_THREE = """
from tejun.author import Count, Puzzle

class Latin(Puzzle):
    symbols, rules = "123", ("line",)

    def constraints(self, grid):
        for n in 1, 2, 3:
            for line in grid.row(n), grid.column(n):
                yield from (Count("line", line, symbol, 1) for symbol in self.symbols)

KIND = Latin()
"""
FOOT = 50
MARKUP = '#panic("x") *bold* $x$ <b>&amp; // 手順'


def texts(document):
    pages = pypdfium2.PdfDocument(document)
    return [" ".join(page.get_textpage().get_text_range().split()) for page in pages]


def boards(page):
    """Each 4×4 Sudoku on a page, from where its digits stand among the numbers of its axes."""
    text, digits = page.get_textpage(), []
    for index in range(text.count_chars()):
        left, bottom, right, top = text.get_charbox(index, loose=True)
        if (char := text.get_text_range(index, 1)).isdigit() and bottom > FOOT:
            digits.append((char, (left + right) / 2, (bottom + top) / 2, round(top - bottom)))
    smallest = min(size for *_, size in digits)
    axes = [each for each in digits if each[3] == smallest]
    for start in range(0, len(axes), 8):
        eight = axes[start : start + 8]
        top = max(y for _, _, y, _ in eight)
        columns = sorted(x for _, x, y, _ in eight if y > top - 1)
        rows = sorted((y for _, _, y, _ in eight if y <= top - 1), reverse=True)
        yield "".join(
            next((c for c, x, y, _ in digits if abs(x - at) + abs(y - row) < 4), ".")
            for row, at in product(rows, columns)
        )


def test_the_printed_answers_solve_the_printed_puzzles():
    pages = list(pypdfium2.PdfDocument(worksheet("sudoku", seed=3, size=4, grade="easy", count=8)))
    assert len(pages) == 4
    puzzles, answers = [*boards(pages[0]), *boards(pages[1])], list(boards(pages[3]))
    assert len(puzzles) == len(set(answers)) == 8
    made = tejun.generate("sudoku", seed=3, size=4, grade="easy")[0]
    assert puzzles[0] == made.replace("/", "")
    lines = [range(n, 16, 4) for n in range(4)] + [range(n, n + 4) for n in (0, 4, 8, 12)]
    houses = lines + [(n, n + 1, n + 4, n + 5) for n in (0, 2, 8, 10)]
    for puzzle, answer in zip(puzzles, answers, strict=True):
        assert "." in puzzle
        assert all(given in (".", digit) for given, digit in zip(puzzle, answer, strict=True))
        assert all({answer[n] for n in house} == set("1234") for house in houses)


def test_rules_hints_and_answers_have_pages_of_their_own_in_embedded_japanese():
    document = worksheet("akari", seed=1, size=5, count=2, lang="ja", paper="Letter")
    puzzles, hints, answers = texts(document)
    assert "名前" in puzzles
    assert "注目" not in puzzles + answers
    first = tejun.generate("akari", seed=1, size=5)[0]
    reason = tejun.hint("akari", first, lang="ja")["reason"]
    assert reason.replace(" ", "") in hints.replace(" ", "")
    assert "答え" in answers
    for page in pypdfium2.PdfDocument(document):
        assert tuple(map(round, page.get_size())) == (612, 792)
        written = list(page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_TEXT]))
        fonts = [pypdfium2.raw.FPDFTextObj_GetFont(each) for each in written]
        assert {pypdfium2.raw.FPDFFont_GetIsEmbedded(font) for font in fonts} == {1}


@pytest.mark.parametrize("kind", ["slitherlink", "kojun", "tents"])
def test_the_same_arguments_give_the_same_file(kind):
    once, again = (worksheet(kind, seed=2, size=5, count=1) for _ in range(2))
    assert once == again
    assert [text.count("Look at") for text in texts(once)] == [0, 1, 0]


def test_every_puzzle_needs_the_technique():
    asked = {"seed": 1, "size": 5, "technique": "diagonal", "count": 2}
    puzzles, hints, _ = texts(worksheet("akari", **asked))
    assert "calls for the diagonals of a number" in puzzles
    for puzzle in tejun.generate("akari", **asked):
        assert "diagonal" in tejun.explain("akari", puzzle)["summary"]["techniques"]
        assert tejun.hint("akari", puzzle)["reason"] in hints


def test_an_authors_kind_runs_out_of_solutions(tmp_path):
    """There are twelve Latin squares of order three."""
    words = f"name = '{MARKUP}'\n[rule]\nline = 'A line holds each digit once.'"
    files = {"explainers/a/latin/kind.py": LATIN_THREE, "explainers/a/latin/en.toml": words}
    write(tmp_path, files | {"mkdocs.yml": "site_name: a"})
    command = [*TEJUN, "worksheet", "latin", "--seed", "1", "--out", "new/a.pdf", "--count"]
    run(tmp_path, *command, "12")
    written = (tmp_path / "new/a.pdf").read_bytes()
    assert f"{MARKUP} Name A line holds each digit once." in texts(written)[0]
    assert tuple(map(round, pypdfium2.PdfDocument(written)[0].get_size())) == (595, 842)
    assert "Ask for 12 or fewer" in run(tmp_path, *command, "13", status=2).stderr
    assert (tmp_path / "new/a.pdf").read_bytes() == written


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("nim --out a.pdf", "nim is not one"),
        ("lightup --out a.pdf", "generate"),
        ("sudoku --out notes.txt", "ends in .pdf"),
        ("sudoku --out a.pdf --count 501", "1 to 500"),
        ("sudoku --out a.pdf --grade mild", "mild"),
    ],
)
def test_what_cannot_be_printed_is_refused(words, message, tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(own_kinds, "_added", {})
    author.load(ROOT / "explainers/own-puzzle/lightup")
    monkeypatch.chdir(tmp_path)
    assert main(["worksheet", *words.split(), "--seed", "1"]) == 2
    assert message in capsys.readouterr().err
    assert not any(tmp_path.iterdir())
