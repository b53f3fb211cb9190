"""The parts of a lesson, for a genre of ours and for an author's own."""

import re
import shutil

import pytest

from tejun.base.errors import InputError
from tejun_site.base.project import Project
from tejun_site.functions.index import Functions
from tejun_site.functions.page import FalseClaim, Page
from tests.site.authors import ROOT, TEJUN, edit, run


@pytest.fixture
def functions():
    return Functions(Page(Project(ROOT, (), ROOT), "akari", "en"))


def test_each_rule_is_shown_with_its_own_breach(functions):
    assert re.findall("✗ (.*)</fig", functions["genre"]("akari").rules()) == [
        "The bulbs in row 1, columns 1 and 3 shine on each other.",
        "The 2 in row 2, column 2 has too few cells left for its bulbs.",
        "No bulb can light row 3, column 2.",
    ]


def test_the_guide_proves_every_technique(functions):
    akari = functions["genre"]("akari")
    guide = akari.guide()
    assert guide.count("<summary>") == guide.count("was wrong, so") == len(akari.techniques)
    assert [akari.example(name).rule for name in akari.techniques] == akari.techniques


def test_a_card_shows_only_its_own_technique(functions):
    akari, start = functions["genre"]("akari"), functions["puzzle"]("akari", "- - -/- 3 -/- - -")
    assert len(start.offers("diagonal")) == 4
    assert "row 3, column 3 holds no" in akari.card("diagonal", start.take(at="r3c3"))
    with pytest.raises(FalseClaim):
        akari.card("light", start.take("diagonal"))
    with pytest.raises(InputError, match=r"no technique diagonl.*diagonal"):
        akari.card("diagonl")
    with pytest.raises(InputError, match="not declared"):
        functions["genre"]("sudoku")


def test_until_stops_just_before_a_technique(functions):
    start = functions["puzzle"]("akari", "board.txt")
    stalled = start.until("diagonal")
    assert stalled.offers("diagonal") and not stalled.offers("easy")
    with pytest.raises(FalseClaim, match="they are by number-full"):
        start.until("shared-cells")


def test_cards_explain_the_orange_marks_once(functions):
    outer = functions["puzzle"]("slitherlink", "../slitherlink-advanced/nested.txt", rules="basic")
    nested = outer.finish()
    assert nested.depth == 2
    assert len(re.findall("<figcaption.*Orange ones", nested.told())) == 1
    assert "Orange" not in outer.settle().told()


def test_an_authors_own_genre_needs_no_examples_and_hears_of_bad_ones(tmp_path):
    run(tmp_path, *TEJUN, "new", "site")
    home = tmp_path / "site/explainers/index"
    shutil.copytree(ROOT / "engines/tejun/genres/akari", home / "lamps")
    (home / "en.md").write_text('{{ genre("lamps").rules() }}\n\n{{ genre("lamps").guide() }}\n')
    build = (tmp_path / "site", *TEJUN, "build", "--no-site")
    edit(home / "lamps/examples.toml", 'rule = "light"', 'rule = "sight"')
    assert "the breach of sight: the drawing does not break" in run(*build, status=2).stderr
    (home / "lamps/examples.toml").unlink()
    run(*build)
    (article,) = (tmp_path / "site/docs").glob("en/index.md")
    assert "- Every open cell must be lit." in article.read_text("utf-8")


def test_a_puzzle_of_the_first_form_has_a_guide_in_its_own_words(tmp_path):
    run(tmp_path, *TEJUN, "new", "site")
    home = tmp_path / "site/explainers/index"
    shutil.copytree(ROOT / "tests/release/author_site/explainers/index/plots", home / "plots")
    (home / "en.md").write_text('{{ genre("plots", "bcb*/**#./.1.a").guide() }}\n')
    run(tmp_path / "site", *TEJUN, "build", "--no-site")
    guide = (tmp_path / "site/docs/en/index.md").read_text("utf-8")
    assert re.search(r"\*\* The star at row \d, column \d touches one 3", guide)
