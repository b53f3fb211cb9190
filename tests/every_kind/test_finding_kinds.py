"""`kinds`, `convert` and the kind `auto`."""

import json
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

import tejun
from tejun import catalog
from tests.every_kind.samples import SAMPLES

TATHAM = "https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/{}.html#{}"
IDS = (Path(__file__).parents[1] / "engines/grid/game_ids.txt").read_text().splitlines()
SLITHER, AKARI = "https://puzz.link/p?slither/4/3/h730bgd", "https://puzz.link/p?akari/3/3/j4j"


def forms_of(name):
    return import_module(f"tejun.genres.{name}.forms").FORMS


def records(run, *words, stdin=""):
    status, out, _ = run(*words, "--json", stdin=stdin.encode())
    return status, list(map(json.loads, out.splitlines()))


@pytest.mark.parametrize("name", catalog.GENRES)
def test_a_genre_is_known_by_its_links_and_files(name):
    forms = forms_of(name)
    board = next(forms.read_all(forms.example))
    for form in set(forms.writes) - {"text"}:
        assert catalog.kind_of(forms.write(board, form)) == name
    for word in set(forms.names) - {"solo"}:
        assert catalog.kind_of(f"begin\npuzzle {word}\nsize 2\nproblem\n- -\n- -\nend") == name


@pytest.mark.parametrize("line", IDS, ids=lambda line: line.split()[0])
def test_a_game_id_is_known_by_its_link_and_never_mistaken_without(line):
    name, game_id = line.split()[:2]
    assert catalog.kind_of(TATHAM.format(forms_of(name).names[-1], game_id)) == name
    try:
        assert catalog.kind_of(game_id) == name
    except tejun.InputError as error:
        assert "could be any of" in str(error) and name in str(error)


@pytest.mark.parametrize(
    ("text", "name"),
    [
        (TATHAM.format("solo", "2x2:2a4j4a3"), "sudoku"),
        (TATHAM.format("fifteen", "3x2:5,1,4,2,0,3"), "sliding"),
        ("4x3t0:b2a301c3a", "slitherlink"),
        (f"Tuesday's puzzle\n{SLITHER}\n", "slitherlink"),
        ("cojun/4/3/bib82m4i", "kojun"),
    ],
)
def test_auto_gives_what_the_kind_itself_does(text, name, run):
    expected = {"kind": name} | tejun.solve(name, text)
    assert tejun.solve("auto", text) == expected
    assert records(run, "solve", "auto", text) == (0, [expected])


@pytest.mark.parametrize(
    ("text", "english", "japanese"),
    [
        ("https://puzz.link/p?shakashaka/3/3/o", "“shakashaka” puzzle", "「shakashaka」"),
        (TATHAM.format("mines", "3x3:1,1,m00"), "“mines” puzzle", "「mines」"),
        ("..2./301./..3.", "name its kind", "種類を指定"),
        ("hello there", "name its kind", "種類を指定"),
        ("", "no puzzle", "問題"),
        ("9x9:!!", "fits none", "どの種類"),
        ("4x4:a2n", "could be any of", "どれとしても"),
    ],
)
def test_auto_refuses_in_both_languages(text, english, japanese):
    with pytest.raises(tejun.InputError, match=english) as raised:
        catalog.kind_of(text)
    assert japanese in raised.value.text("ja")


def test_each_puzzle_of_a_mixed_file_has_its_kind_or_its_line(run):
    file = tejun.convert("auto", AKARI, to="pzprv3")["puzzle"]
    text = f"{SLITHER}\nhttps://puzz.link/p?tapa/2/2/j\n{AKARI}!x\n{file}\n{SLITHER}"
    status, found = records(run, "explain", "auto", "-", stdin=text)
    told = [each.get("kind") or each["error"][:6] for each in found]
    assert (status, told) == (2, ["slitherlink", "line 2", "line 3", "akari", "slitherlink"])


def test_auto_imports_only_the_kind_that_it_finds():
    code = f"import sys, tejun; tejun.solve('auto', '{AKARI}'); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert {name.split(".")[2] for name in loaded if name.startswith("tejun.genres.")} == {"akari"}


@pytest.mark.parametrize("form", ["link", "text", "pzprv3"])
@pytest.mark.parametrize("name", ["slitherlink", "sudoku", "kojun"])
def test_a_tuned_kind_converts_and_reads_back(name, form, run):
    kind, puzzle = catalog.find(name), SAMPLES[name].grid
    status, (found,) = records(run, "convert", name, puzzle, "--to", form)
    assert status == 0 and kind.read(found["puzzle"]) == kind.read(puzzle)
    assert form == "text" or catalog.kind_of(found["puzzle"]) == name


def test_convert_writes_what_pzprjs_does():
    file = "pzprv3/cojun/3/4/0 1 0/1 1 1/0 0 1/0 1 0 1/1 0 1 0/2 . . ./. . . ./4 . . ."
    found = tejun.convert("auto", "cojun/4/3/bib82m4i", to="pzprv3")["puzzle"]
    assert found.replace("\n", "/") == file + "/. . . ." * 3


def test_convert_refuses_what_a_form_would_lose():
    struck = f":0000:x:{'.' * 81}:111:::"
    assert tejun.convert("sudoku", struck, to="text")["puzzle"] == struck
    for name, puzzle, form, cause in [
        ("sudoku", struck, "link", "cannot be written"),
        ("nim", "3 4", "link", "no “convert”"),
        ("akari", AKARI, "png", "link, text, pzprv3"),
    ]:
        with pytest.raises(tejun.InputError, match=cause):
            tejun.convert(name, puzzle, to=form)


def test_kinds_lists_the_grades_and_techniques_that_there_are(run):
    status, listed = records(run, "kinds")
    assert (status, listed) == (0, tejun.kinds())
    by_name = {each["kind"]: each for each in listed}
    for name in {*catalog.MODULES, "akari"} - {"chess", "othello"}:
        with pytest.raises(tejun.InputError, match=", ".join(by_name[name]["grades"]) + "$"):
            tejun.generate(name, seed=1, grade="none")
    for name in "slitherlink", "sudoku", "kojun":
        steps = tejun.explain(name, SAMPLES[name].grid)["steps"]
        assert {step["rule"] for step in steps} <= {*by_name[name]["techniques"], "assume"}
    assert "convert" in by_name["akari"]["commands"] and not by_name["nim"]["techniques"]


def test_a_genre_explains_with_the_rules_that_are_asked_for(run):
    puzzle = tejun.generate("akari", seed=1, size=6, grade="medium")[0]
    _, (trace,) = records(run, "explain", "akari", puzzle, "--rules", "easy")
    assert trace["summary"]["depth"] > tejun.explain("akari", puzzle)["summary"]["depth"]
    assert run("explain", "akari", puzzle, "--rules", "bulb")[0] == 2
