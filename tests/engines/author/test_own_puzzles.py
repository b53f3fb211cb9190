"""An author's puzzles, against brute force that restates each puzzle's rules."""

import json
from itertools import permutations, product
from random import Random

import pytest

import tejun
from tejun import author, catalog, widget
from tejun.author.puzzle_kind import PuzzleKind
from tejun.kinds import own_kinds
from tejun.kinds.kind import Request

EVEN_LINES = ["0011", "0101", "0110", "1001", "1010", "1100"]
BINARY = [
    rows
    for rows in product(EVEN_LINES, repeat=4)
    if all("".join(column) in EVEN_LINES for column in zip(*rows, strict=True))
]
LATIN = [
    rows
    for rows in product(map("".join, permutations("123")), repeat=3)
    if all(len(set(column)) == 3 for column in zip(*rows, strict=True))
]


def random_rows(rng, size, characters):
    return ["".join(rng.choices(characters, k=size)) for _ in range(size)]


def binary_solutions(rows):
    pairs = (zip("".join(rows), "".join(each), strict=True) for each in BINARY)
    return [s for s, p in zip(BINARY, pairs, strict=True) if all(a in (".", b) for a, b in p)]


def cage_solutions(rows):
    def fits(square):
        pairs = list(zip("".join(rows), "".join(square), strict=True))
        regions = ([b for a, b in pairs if a == region] for region in "abc")
        return all(a == b for a, b in pairs if a.isdigit()) and all(r == sorted(r) for r in regions)

    return list(filter(fits, LATIN))


def light_solutions(rows):
    size, ways = len(rows), ((0, 1), (1, 0), (0, -1), (-1, 0))
    white = [(r, c) for r in range(size) for c in range(size) if rows[r][c] == "."]

    def seen(row, column):
        for down, across in ways:
            r, c = row + down, column + across
            while (r, c) in white:
                yield r, c
                r, c = r + down, c + across

    sight, found = {cell: set(seen(*cell)) for cell in white}, []
    for chosen in product((True, False), repeat=len(white)):
        bulbs = {cell for cell, is_bulb in zip(white, chosen, strict=True) if is_bulb}
        if all((cell in bulbs) != bool(sight[cell] & bulbs) for cell in white) and all(
            int(rows[r][c]) == sum((r + d, c + a) in bulbs for d, a in ways)
            for r, c in product(range(size), repeat=2)
            if rows[r][c].isdigit()
        ):
            found.append(
                tuple(
                    "".join(
                        "o" if (r, c) in bulbs else ch.replace(".", "x") for c, ch in enumerate(row)
                    )
                    for r, row in enumerate(rows)
                )
            )
    return found


@pytest.mark.parametrize(
    ("kind", "size", "characters", "brute_force"),
    [
        ("binary", 4, "....01", binary_solutions),
        ("cages", 3, "......aabbc123", cage_solutions),
        ("lightup", 3, ".........##012", light_solutions),
    ],
)
def test_answers_agree_with_brute_force_and_every_trace_verifies(
    kind, size, characters, brute_force
):
    rng, statuses = Random(kind), set()
    for _ in range(50):
        rows = random_rows(rng, size, characters)
        if "." not in "".join(rows):
            continue
        expected, trace = brute_force(rows), tejun.explain(kind, "\n".join(rows))
        assert trace["status"] == ("none", "unique", "multiple")[min(len(expected), 2)], rows
        assert all(tuple(trace[key]) in expected for key in ("solution", "other") if trace.get(key))
        tejun.verify(json.loads(json.dumps(trace)))
        found = catalog.find(kind)
        assert found.explain(found.read("/".join(rows)), Request()).text()
        assert found.walkthrough(found.read("/".join(rows)), Request("ja")).overview
        statuses.add(trace["status"])
    assert statuses == {"none", "unique", "multiple"}


@pytest.mark.parametrize(
    ("kind", "puzzle"), [("binary", "00../1.../..../.1.0"), ("cages", "aaa/2../...")]
)
def test_the_checker_rejects_any_step_turned_round(kind, puzzle):
    trace = tejun.explain(kind, puzzle)
    assert trace["steps"]
    for number, step in enumerate(trace["steps"], 1):
        honest = step["gives"]
        step["gives"] = ["-+"[honest[0][0] == "-"] + honest[0][1:]]
        with pytest.raises(tejun.BadTrace, match=f"^step {number}:"):
            tejun.verify(trace)
        step["gives"] = honest


@pytest.mark.parametrize("junk", ["+r9c9=1", "+", "+r1c1=7", "x"])
def test_a_trace_with_a_foreign_fact_is_rejected(junk):
    trace = tejun.explain("cages", "aaa/2../...")
    refutation = {"rule": "assume", "assume": junk, "steps": [], "gives": ["-" + junk[1:]]}
    conflict = {"rule": "line-broken", "cites": ["line r1c1"], "because": [junk]}
    trace["steps"].insert(0, refutation | {"conflict": conflict})
    with pytest.raises(tejun.BadTrace):
        tejun.verify(trace)


def test_a_hint_finds_a_wrong_mark_that_breaks_no_rule_yet():
    assert tejun.solve("cages", "aaa/2../...")["solution"] == ["123", "231", "312"]
    hint = tejun.hint("cages", "aaa/2../...", state="aaa/21./...", level=2)
    assert (hint["status"], hint["where"]) == ("mistake", "r2c2")
    assert tejun.hint("cages", "aaa/2../...", state="123/231/312")["status"] == "solved"
    with pytest.raises(tejun.InputError, match="different puzzle"):
        tejun.hint("cages", "aaa/2../...", state="aaa/3../...")


def test_generated_puzzles_have_one_solution():
    puzzles = tejun.generate("binary", seed=1, size=4, count=5)
    assert [len(binary_solutions(each.split("/"))) for each in puzzles] == [1] * 5
    assert len(set(puzzles)) > 1
    with pytest.raises(tejun.InputError, match="no “generate”"):
        tejun.generate("lightup", seed=1)


@pytest.mark.parametrize(
    "text",
    [
        "AAA\r\n2..\r\n...\r\n",
        "My puzzle, no. 1\n\n```\na a a\n２ - -\n_ _ _\n```",
        "# Monday\na,a,a\n2,,\n,,",
        "Monday,,,\n,,,\na,a,a,\n2,.,.,\n,,,\n.,.,.,\n,,,",
        "a\ta\ta\n2\t\t\n\t\t",
        '"a";"a";"a"\n"2";"";""\n"";"";""',
    ],
)
def test_a_grid_reads_as_people_save_it(text):
    assert tejun.explain("cages", text)["puzzle"] == "aaa/2../..."


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("0.\n.q", "line 2: “q” is not a cell"),
        ("0.\n.", "line 2: this row has 1 cells"),
        ("01/10", "no empty cell"),
        ("." * 31, "1 to 30"),
        ("", "no puzzle"),
    ],
)
def test_a_bad_grid_is_refused_with_its_place(text, message):
    with pytest.raises(tejun.InputError, match=message):
        tejun.solve("binary", text)


@pytest.mark.parametrize(
    ("constraint", "message"),
    [
        ('Count("other", [], "a", 1)', "add that name to `rules`"),
        ('Count("r", [(0, 0)], "a", 1)', "count from 1"),
        ('Count("r", grid, "z", 1)', "not in `symbols`"),
        ('Count("r", grid, "a", 1)', "needs a sentence"),
        ('Holds("r", grid, max, n=1)', "more than 5000 ways"),
        ("3", "must yield Count or Holds"),
    ],
)
def test_an_authors_slip_is_named(tmp_path, constraint, message):
    (folder := tmp_path / "slip").mkdir()
    (folder / "en.toml").write_text('rule.r = "{n}"')
    (folder / "kind.py").write_text(
        "from tejun.author import *\nclass P(Puzzle):\n  symbols, rules = 'ab', ['r']\n"
        f"  def constraints(self, grid): yield {constraint}\nKIND = P()"
    )
    author.load(folder)
    with pytest.raises(tejun.InputError, match=f"slip/kind.py:4: .*{message}"):
        tejun.solve("slip", "." * 13)


def test_the_trace_does_not_depend_on_the_order_of_an_authors_constraints(monkeypatch):
    puzzle, found = "2..0.#/..1.../....../....../...2../#.#..#", own_kinds.module_of("lightup").KIND
    forwards, stated = tejun.explain("lightup", puzzle), found.constraints
    monkeypatch.setattr(found, "constraints", lambda grid: list(stated(grid))[::-1])
    backwards = PuzzleKind("lightup", "tejun_kind_lightup", found)
    assert backwards.explain(backwards.read(puzzle), Request()).record == forwards


def test_the_sandbox_shows_the_symbols_to_pick_from():
    call = {"kind": "cages", "widget": "sandbox", "lang": "en", "event": {"do": "start"}}
    html = widget.respond(call | {"state": {"puzzle": "aa./.../..b"}}).html
    assert html.count('class="note"') == html.count("tj-target") == 27


def test_a_game_gives_hints_a_widget_and_a_walk_through():
    assert tejun.solve("countdown", "Today's number\n\n６")["path"] == [3, 2, 1, 0]
    assert "move" not in tejun.hint("countdown", "6", level=2)
    with pytest.raises(tejun.InputError, match="line 3: write a whole number"):
        tejun.solve("countdown", "\n\nsix")
    call = {"kind": "countdown", "widget": "play", "lang": "ja", "event": {"do": "less"}}
    assert widget.respond(call | {"state": {"puzzle": "6"}}).state == {"puzzle": "5"}
    told = catalog.find("countdown").walkthrough(6, Request())
    assert (told.key_step, told.solution) == (["Go to 3."], ["The way is [3, 2, 1, 0]."])
    assert "<svg" in told.overview[0].svg
