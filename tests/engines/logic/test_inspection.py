"""The setter's report, against lists of all solutions that no engine had a part in."""

import json
import sys
import tomllib
from functools import cache
from itertools import permutations, product
from pathlib import Path
from random import Random

import pytest

import tejun
from tejun import author, catalog, widget
from tejun.kinds.kind import Request
from tejun.logic.inspection.report import Report

ROOT = Path(__file__).parents[3]


def cells(side):
    return list(product(range(1, side + 1), repeat=2))


def near(r, c):
    return [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]


def is_one_piece(area):
    reached = [min(area)]
    for cell in reached:
        reached += [other for other in near(*cell) if other in area and other not in reached]
    return len(reached) == len(area)


def code(cell):
    return f"r{cell[0]}c{cell[1]}"


def sudokus():
    """Each solution as what its places hold, and as all the clues that fit it."""
    grids = [[]]
    for _ in range(4):
        rows = product(grids, permutations(range(1, 5)))
        grids = [
            [*g, r] for g, r in rows if all(a != b for o in g for a, b in zip(o, r, strict=True))
        ]
    for g in grids:
        if all(len({*g[r][c : c + 2], *g[r + 1][c : c + 2]}) == 4 for r in (0, 2) for c in (0, 2)):
            held = {code((r, c)): g[r - 1][c - 1] for r, c in cells(4)}
            yield held, held


def loops():
    around = set(product(range(5), repeat=2))
    for chosen in list(product([False, True], repeat=9))[1:]:
        inside = {cell for cell, is_in in zip(cells(3), chosen, strict=True) if is_in}
        if is_one_piece(inside) and is_one_piece(around - inside):
            held = {
                f"{letter}{r},{c}": ((r, c) in inside) != (other in inside)
                for r, c in cells(4)
                for letter, other in (("h", (r - 1, c)), ("v", (r, c - 1)))
            }
            sides = {c: sum((c in inside) != (n in inside) for n in near(*c)) for c in cells(3)}
            yield held, {code(cell): n for cell, n in sides.items()}


WALLS = [(1, 2), (2, 4), (3, 1), (3, 3), (4, 2)]


def lights():
    free = [cell for cell in cells(4) if cell not in WALLS]

    def sees(a, b):
        box = product(*(range(min(pair), max(pair) + 1) for pair in zip(a, b, strict=True)))
        return (a[0] == b[0] or a[1] == b[1]) and not set(box) & set(WALLS)

    sight = {a: {b for b in free if sees(a, b)} for a in free}
    for chosen in product([False, True], repeat=len(free)):
        bulbs = {cell for cell, is_bulb in zip(free, chosen, strict=True) if is_bulb}
        if all(sight[c] & bulbs == {c} if c in bulbs else sight[c] & bulbs for c in free):
            clues = {code(wall): len(bulbs & set(near(*wall))) for wall in WALLS}
            yield {code(cell): cell in bulbs for cell in free}, clues


WORLDS = {"sudoku": (4, sudokus), "slitherlink": (3, loops), "akari": (4, lights)}


@cache
def world(name):
    return list(WORLDS[name][1]())


def text(name, clues):
    side, walls = WORLDS[name][0], WALLS * (name == "akari")
    signs = [str(clues.get(code(c), "x" if c in walls else ".")) for c in cells(side)]
    return "\n".join(" ".join(signs[at : at + side]) for at in range(0, len(signs), side))


def fitting(name, clues):
    return [held for held, shown in world(name) if clues.items() <= shown.items()]


def less(clues, place):
    return {other: clue for other, clue in clues.items() if other != place}


@pytest.mark.parametrize("name", WORLDS)
def test_every_list_agrees_with_brute_force(name):
    rng, seen, kind = Random(1), set(), catalog.find(name)

    def written(clues):
        return kind.write(kind.read(text(name, clues)))

    for _ in range(30):
        one, other = (shown for _, shown in rng.sample(world(name), 2))
        places = rng.sample(list(one), rng.randint(1, min(7, len(one))))
        clues = {place: (other if rng.random() < 0.15 else one)[place] for place in places}
        found, report = fitting(name, clues), tejun.inspect(name, text(name, clues))
        assert report["status"] == ("none", "unique", "multiple")[min(len(found), 2)]
        assert not report["unfinished"]
        differing = {place for each in found for place in each if each[place] != found[0][place]}
        assert sorted(report["open"]) == sorted(differing)

        spare = [p for p in clues if len(found) == len(fitting(name, less(clues, p))) == 1]
        assert sorted((each["place"], each["puzzle"]) for each in report["redundant"]) == sorted(
            (place, written(less(clues, place))) for place in spare
        )
        mended = {
            (place, written(clues | {place: n}))
            for place, n in product(one.keys() - clues.keys(), range(5))
            if len(found) > 1 and len(fitting(name, clues | {place: n})) == 1
        }
        repairs = {(each["place"], each["puzzle"]) for each in report["repairs"]}
        assert repairs <= mended and len(repairs) == min(4, len(dict(mended)))

        clash = {place: clues[place] for place in report["clash"]}
        assert bool(fitting(name, clash)) == bool(found)
        assert all(fitting(name, less(clash, place)) for place in clash)
        seen |= {field for field in ("open", "redundant", "repairs", "clash") if report[field]}
    assert len(seen) == 4


def smallest(name):
    if name in (*catalog.MODULES, "killer", "fillomino"):
        return tejun.generate(name, seed=1, size=4, grade=None if name == "kojun" else "easy")[0]
    folder = Path(sys.modules[catalog.find(name).words.package].__path__[0])
    return min(tomllib.loads((folder / "examples.toml").read_text("utf-8"))["boards"], key=len)


@pytest.mark.parametrize("name", ["slitherlink", "sudoku", "kojun", *catalog.genres(), "kurodoko"])
def test_every_kind_is_mended_after_it_loses_a_clue_that_it_needs(name):
    author.load(ROOT / "explainers/own-puzzle/kurodoko")
    kind = catalog.find(name)
    board = kind.read(puzzle := smallest(name))
    report = Report(kind, board, Request("ja"))
    record, trace = report.record(), tejun.explain(name, puzzle)
    assert (record["status"], record["grade"]) == ("unique", trace["summary"]["grade"])
    assert len(record["difficulty"]) == len(trace["steps"])
    assert trace["steps"][record["break_in"]["step"] - 1]["gives"] == record["break_in"]["gives"]
    assert [part.name for part in report.parts() if part.picture][-2:] == ["break-in", "difficulty"]
    for each in record["redundant"][:2]:
        assert each["puzzle"] != trace["puzzle"]
        assert tejun.solve(name, each["puzzle"]) == tejun.solve(name, puzzle)

    for place in kind.clue_places(board):
        board = kind.with_clues(board, {place: None})
        if tejun.solve(name, draft := kind.write(board))["status"] == "multiple":
            report = Report(kind, kind.read(draft), Request())
            assert report.parts()[1].name == "open" and report.record()["repairs"]
            for each in report.record()["repairs"]:
                assert tejun.solve(name, each["puzzle"])["status"] == "unique"
            break


def test_a_puzzle_of_symbols_is_mended_by_a_given():
    author.load(ROOT / "tests/engines/author/kinds/binary")
    (puzzle,) = tejun.generate("binary", seed=1, size=4)
    at = next(n for n, sign in enumerate(puzzle) if sign not in "./")
    repairs = tejun.inspect("binary", puzzle[:at] + "." + puzzle[at + 1 :])["repairs"]
    assert repairs
    for each in repairs:
        assert each["puzzle"].count(".") == puzzle.count(".")
        assert tejun.solve("binary", each["puzzle"])["status"] == "unique"


def test_with_no_clue_to_blame_the_contradiction_is_shown():
    kind = catalog.find("starbattle")
    report = Report(kind, kind.read("2 2 1/1 1/2 2"), Request())
    assert (report.record()["status"], report.record()["clash"]) == ("none", [])
    assert "No clue can be taken away" in report.text() and report.parts()[1].picture


@pytest.mark.parametrize("name", ["slitherlink", "sudoku", "kojun", "akari"])
def test_a_list_that_lacks_something_for_want_of_nodes_says_so(name):
    whole, cut = tejun.inspect(name, puzzle := smallest(name)), False
    for nodes in 1, 30, 100, 300, 1000:
        report = tejun.inspect(name, puzzle, max_nodes=nodes)
        if report["status"] != "undecided":
            cut |= bool(report["unfinished"])
            for field in {"redundant", "grade"} - set(report["unfinished"]):
                assert report[field] == whole[field]
    assert cut


def test_the_editor_reports_on_its_draft_and_takes_up_a_repair():
    state = {}

    def send(do, **event):
        call = {"kind": "auto", "widget": "explain", "lang": "en", "state": state}
        reply = json.loads(widget.handle(json.dumps(call | {"event": {"do": do, **event}})))
        state.update(reply["state"])
        return reply["slots"]

    puzzle = "3 3/- - -/- x -/- - x"
    repair = tejun.inspect("akari", puzzle)["repairs"][0]["puzzle"]
    send("edit", genre="akari", text=puzzle)
    assert repair in send("inspect")["report"]
    send("mend", puzzle=repair)
    assert "exactly one solution" in send("inspect")["report"]


@pytest.mark.parametrize(("kind", "is_left"), [("yajilin", True), ("slitherlink", False)])
def test_the_report_says_when_a_redundant_clue_would_leave_a_question_mark(kind, is_left):
    found = catalog.find(kind)
    text = tejun.generate(kind, seed=1)[0] if is_left else "33/11"
    report = Report(found, found.read(text), Request())
    assert report.record()["redundant"] and ("“?” stays" in report.text()) == is_left
