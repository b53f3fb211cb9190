import math
import re
from itertools import combinations, starmap
from pathlib import Path
from random import Random
from xml.etree import ElementTree

import pytest

from tejun import catalog
from tejun.base import svg
from tejun.logic.view import Scene
from tejun_site.articles.render import render
from tejun_site.base import styles
from tejun_site.base.project import Project, Tree
from tejun_site.functions import exhibits
from tejun_site.functions.index import Functions
from tejun_site.functions.page import Page, Settings
from tests.site.authors import write

TUNED = {
    "slitherlink": "33./.../...",
    "sudoku": "1.../..1./.1.2/...3",
    "kojun": "cojun/4/3/bib82m4i",
}
COORDINATES = {"en": r"row \d+, column|column \d+, row|r\d+c\d+", "ja": r"\d+行\d+列|\d+[行列]の\d"}


class Desk:
    def __init__(self, lang="en"):
        self.page = Page(Project(Path(), (), Path()), "index", lang)
        self.functions = Functions(self.page)

    def start(self, name):
        text = TUNED.get(name) or exhibits.examples(catalog.find(name)).boards[0]
        return self.functions["puzzle"](name, text)

    def file(self, markdown):
        return self.page.files[re.search(r'figures/[^)"]+', markdown)[0]]

    def picture(self, markdown):
        return ElementTree.fromstring(styles.without_style(self.file(markdown)))


def parts(picture, style):
    return [each for each in picture.iter() if each.get("class") == style]


def at(element):
    return float(element.get("x")), float(element.get("y"))


def cells_of(start):
    board = start._walk.board
    shape = getattr(board, "shape", board)
    rows, columns = (getattr(shape, side, 0) or board.size for side in ("rows", "columns"))
    return [(r, c) for r in range(1, rows + 1) for c in range(1, columns + 1)]


@pytest.mark.parametrize("name", [*TUNED, *catalog.GENRES])
def test_a_highlight_covers_just_the_cell_that_the_kind_draws(name):
    desk = Desk()
    start = desk.start(name)
    row, column = Random(name).choice(cells_of(start))
    (lit,) = parts(desk.picture(start.point(f"r{row}c{column}").figure()), "lit")
    assert lit.get("d") == start._view.outline_of_clue((row, column))


@pytest.mark.parametrize("lang", ["en", "ja"])
@pytest.mark.parametrize("name", [*TUNED, *catalog.GENRES])
def test_no_sentence_gives_the_coordinates_of_a_lettered_cell(name, lang):
    start = Desk(lang).start(name)
    plain = start.settle()
    lettered = plain.point(
        letters={f"Q{n}": "r{}c{}".format(*c) for n, c in enumerate(cells_of(start))}
    )
    assert not re.search(COORDINATES[lang], lettered.sentence)
    assert bool(re.search(COORDINATES[lang], plain.sentence)) <= ("Q" in lettered.sentence)
    assert "Q" not in lettered.point().sentence


@pytest.mark.parametrize(
    ("name", "place", "fact", "english", "japanese"),
    [
        ("slitherlink", "h1,2", "+h1,2", "A is a line", "Aは線"),
        ("slitherlink", "r2c2|r2c1", "-v2,2", "A is crossed out", "Aは×"),
        ("masyu", "r1c1-r1c2", "+r1c1-r1c2", "a line goes through A", "Aに線が通る"),
        ("hashi", "r1c1-r1c3", "-r1c1-r1c3", "no bridge crosses A", "Aには橋がかからない"),
        ("shikaku", "v2,2", "+r2c1|r2c2", "A is a border", "Aは境界"),
    ],
)
def test_an_edge_goes_by_its_letter(name, place, fact, english, japanese):
    for lang, said in ("en", english), ("ja", japanese):
        assert Desk(lang).start(name).point(letters=place).say(fact) == said


def test_a_region_goes_by_its_letter_but_its_first_cell_does_not():
    start = Desk().start("lits").point(letters="region r2c1")
    assert "the region at A " in start.settle().sentence
    assert start.place("r1c1") == "row 1, column 1"
    assert Desk().start("sudoku").point(letters="region r4c4")._view.house(3) == "A"


def test_later_figures_and_steppers_keep_the_letters_and_tell_where_they_are():
    desk = Desk()
    rest = desk.start("slitherlink").point(letters=["r1c2"], crop="r1c1:r2c2").settle()
    picture = desk.picture(rest.figure("Here."))
    assert picture.get("aria-label") == "Here. (A: row 1, column 2)"
    assert [each.text for each in parts(picture, "axis")] == ["1", "2", "1", "2"]
    for html in map(desk.file, (rest.stepper(), rest.point(letters="r1c2").search().widget())):
        assert html.count('class="tag-text"') == 1


def test_the_letters_of_a_cell_and_its_sides_do_not_cover_one_another():
    desk = Desk()
    picture = desk.picture(desk.start("slitherlink").point(letters="r2c2 h2,2 v2,3").figure())
    spots = [at(each) for each in parts(picture, "tag-text")]
    assert len(spots) == 3 and min(starmap(math.dist, combinations(spots, 2))) >= 15


def test_labels_name_atoms_and_may_repeat():
    desk = Desk()
    picture = desk.picture(desk.start("slitherlink").figure(labels={"h1,1": "?", "v2,2": "?"}))
    assert [each.text for each in parts(picture, "tag-text")] == ["?", "?"]


def test_games_and_own_pictures_are_pointed_at_by_their_own_cells():
    desk = Desk()
    point, tiles = desk.functions["point"], desk.functions["sliding"]("3x2:1,2,3,0,4,5")
    picture = desk.picture(point(tiles.figure(), "r2c3"))
    (x, y) = next(at(each) for each in parts(picture, "number") if each.text == "5")
    assert parts(picture, "lit")[0].get("d") == svg.box(x - 26, y - 26, 52, 52)

    chess = desk.functions["duel"]("chess", "6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1").figure()
    cropped = desk.picture(point(chess, letters="G8", crop="f7:h8"))
    assert sorted(each.text for each in parts(cropped, "axis")) == list("78fgh")

    own = point(svg.picture((130, 90), [], "Bare."), "r2c1", cell=40)
    assert svg.box(5, 45, 40, 40) in own


@pytest.mark.parametrize(
    ("call", "message"),
    [
        ('s.point("r4c1")', "“r4c1” is not on this figure, which has rows 1 to 3"),
        ('s.point("h5,1")', "is not on this figure"),
        ('s.point("column 0")', "is not on this figure"),
        ('s.point("2,3")', "is not a place; write r2c3"),
        ("s.point((2, 3))", "is not a place; write one in quotes"),
        ('s.point("r1c1-r2c2")', "for a block of cells, write r1c1:r2c2"),
        ('s.point("region r1c1")', "is in no region"),
        ('s.point(arrows="r1c1>r1c1")', "must end at another place"),
        ('s.point(arrows="r1c1>")', "is not a place"),
        ('s.point(letters="r1c1 r1c1")', "A and B are given to the same place"),
        ('s.point(letters={"r1c1": "A"})', "is not a place"),
        ('s.point("r3c3", crop="r1c1")', "the crop leaves out"),
        ('point(s.figure(), "region r1c1")', "does not know its regions"),
        ('point(s, "r1c1")', "takes a figure first"),
        ('point(chart(["a"], {"b": [1]}, "c"), "r1c1")', "no row and column numbers"),
    ],
)
def test_a_bad_place_is_told_with_its_file_and_line(tmp_path, call, message):
    text = f'{{% set s = puzzle("slitherlink", "33./.../...") %}}\n\n{{% do {call} %}}'
    (failure,) = rendered(tmp_path, text).failures
    assert str(failure).startswith("explainers/index/en.md:3: ") and message in str(failure)


def rendered(root, text):
    write(root, {"explainers/index/en.md": text})
    project = Project(root, (Tree("en", root / "mkdocs.yml", root / "docs", ""),), root / "site")
    return render(project, Settings(), "index")


def test_only_the_figure_that_is_shown_is_written(tmp_path):
    output = rendered(tmp_path, '{{ point(maze("S./.G").figure(), arrows="Ｒ１Ｃ１ → r2c1") }}')
    (picture,) = (text for path, text in output.files.items() if path.suffix == ".svg")
    assert 'class="pointer"' in picture


def test_a_breach_for_want_of_marks_shows_the_cells_that_lack_them():
    assert set(exhibits.breaches(catalog.find("tents"))["tree"].scene.because) == {"-r2c1", "-r2c3"}


def test_only_a_clue_in_the_middle_of_its_cell_is_circled():
    for name, style in ("heyawake", "dot"), ("hitori", "kept"):
        start = Desk().start(name)
        fact = "-r{}c{}".format(*min(start._walk.board.clues))
        drawn = re.findall(r'class="(dot|kept)"', start._view.picture(Scene((fact,))))
        assert drawn == [style]
