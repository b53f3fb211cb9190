"""`explain --out` and `--markdown`, for every kind in the catalog."""

import gzip
import re
from random import Random
from xml.etree import ElementTree

import markdown
import pytest

import tejun
from tejun import catalog
from tejun.kinds.kind import Request
from tejun_site.cli import main
from tejun_site.functions.layout import literal

SMALL = ".33./.02./.1../.32."
GIVEN = {
    "slitherlink": SMALL,
    "othello": "d3c3b3b2f5a3a1c1",
    "chess": "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1",
}
"""Any other kind is asked to generate a puzzle."""


@pytest.mark.parametrize("kind", catalog.MODULES)
def test_every_kind_gives_a_page_and_a_post(kind, tmp_path):
    puzzle = GIVEN.get(kind) or tejun.generate(kind, seed=1)[0]
    assert main(["explain", kind, puzzle, "--out", str(tmp_path), "--setter", "A. Setter"]) == 0
    page = (tmp_path / "index.html").read_text("utf-8")
    assert "Puzzle by A. Setter." in page and "<svg" in page and f'data-kind="{kind}"' in page
    assert "<details>\n<summary>Show the solution" in page
    assert "markdown=" not in page and "![" not in page
    for address in re.findall(r'(?:src|href)="((?:assets|\./embed)[^"]*)"', page):
        assert (tmp_path / address).is_file()

    assert (
        main(["explain", kind, puzzle, "--markdown", "--lang", "ja", "--out", str(tmp_path)]) == 0
    )
    post = (tmp_path / "index.md").read_text("utf-8")
    assert "答えを見る" in post and not re.search("<(script|div|svg|button)", post)
    pictures = [
        (tmp_path / name).read_text("utf-8") for name in re.findall(r"\]\((fig.*?)\)", post)
    ]
    assert pictures and not re.search(r"(?m)^1\. ", re.sub("(?s)<details.*?</details>", "", post))
    for picture in pictures:
        assert "var(--" not in picture and "#22262e" in picture
        assert ElementTree.fromstring(picture).tag == "{http://www.w3.org/2000/svg}svg"


def test_png_replaces_svg_and_shows_the_clues(tmp_path):
    def pictures(puzzle, form):
        assert main(["explain", "slitherlink", puzzle, form, "--out", str(tmp_path)]) == 0
        names = re.findall(r"\]\((fig.*?)\)", (tmp_path / "index.md").read_text("utf-8"))
        assert {tmp_path / name for name in names} == set((tmp_path / "figures").iterdir())
        return [(tmp_path / name).read_bytes() for name in names]

    pictures("33", "--markdown")
    threes, zeros = pictures("33", "--png"), pictures("00", "--png")
    assert all(each.startswith(b"\x89PNG") for each in threes) and threes[0] != zeros[0]


def test_a_post_on_standard_output_holds_its_pictures(capsys):
    assert (
        main(["explain", "slitherlink", "33", "--markdown", "--source", "https://a.test/(b)"]) == 0
    )
    post = capsys.readouterr().out
    assert (
        post.startswith("# Slitherlink, step by step\n") and "(data:image/svg+xml;base64," in post
    )
    assert "(https://a.test/%28b%29)" in post


@pytest.mark.parametrize(
    "text",
    ["<script>a</script>", "[a](javascript:b)", "*a* _b_ `c`", "# a #", "1. a", "- a", "&lt;"],
)
def test_an_authors_text_stays_text(text):
    paragraph = ElementTree.fromstring(markdown.markdown(literal(text)))
    assert (paragraph.tag, paragraph.text, len(paragraph)) == ("p", text, 0)


def test_a_hand_written_index_is_left_alone(tmp_path, capsys):
    (tmp_path / "index.html").write_text("Mine")
    assert main(["explain", "slitherlink", "33", "--out", str(tmp_path)]) == 2
    assert "left alone" in capsys.readouterr().err
    assert [path.read_text() for path in tmp_path.iterdir()] == ["Mine"]


@pytest.mark.parametrize(
    ("puzzle", "verdict", "solutions"),
    [("0", "no solution", 0), ("3./..", "more than one", 2), (SMALL, "exactly one", 1)],
)
def test_a_walk_through_is_true_to_the_number_of_solutions(puzzle, verdict, solutions):
    kind = catalog.find("slitherlink")
    told = kind.walkthrough(kind.read(puzzle), Request())
    assert any(verdict in block for block in told.overview if isinstance(block, str))
    assert len(told.solution) == solutions


def test_a_20_by_20_reads_in_a_few_parts_and_is_light(tmp_path):
    rng = Random(2)
    heights = [rng.randint(3, 20) for _ in range(20)]

    def inside(row, column):
        return 0 <= column < 20 and 0 <= row < heights[column]

    def clue(r, c):
        near = (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)
        return str(sum(inside(r, c) != inside(*each) for each in near))

    puzzle = "/".join("".join(clue(r, c) for c in range(20)) for r in range(20))
    assert main(["explain", "slitherlink", puzzle, "--out", str(tmp_path)]) == 0
    page = (tmp_path / "index.html").read_bytes()
    assert len(gzip.compress(page)) < 200_000 and page.count(b"<summary>Part ") == 10
    key_step = page.partition(b"The key step")[2].partition(b"<h2>")[0]
    widths = re.findall(rb'class="tj-fig[^>]* width="(\d+)"', key_step)
    assert widths and max(map(int, widths)) < 400
