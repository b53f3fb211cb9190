"""`verify` against traces whose steps are sound, but which say something false about them."""

import copy
import json
from string import Formatter

import pytest

import tejun
from tejun.base.words import templates
from tejun.games.nim.formats import forget_tables
from tejun_site.cli import main

SINGLES = "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3.."
CHAINS = "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3.."
LOOP = "3..3.1./.3..2../..221../.23.3.2/31..12./..2.2../.21.12."
TRACES = {
    "singles": tejun.explain("sudoku", SINGLES),
    "chains": tejun.explain("sudoku", CHAINS),
    "loop": tejun.explain("slitherlink", LOOP),
    "assuming": tejun.explain("slitherlink", "3122/2..2/2.22/....", rules="basic"),
    "kojun": tejun.explain("kojun", tejun.generate("kojun", seed=1, size=4)[0]),
    "sliding": tejun.explain("sliding", tejun.generate("sliding", seed=1, size=4)[0]),
}


def rejected(trace):
    with pytest.raises(tejun.BadTrace) as caught:
        tejun.verify(trace)
    return caught.value


@pytest.mark.parametrize("name", TRACES)
def test_honest_traces_pass_with_or_without_a_summary(name):
    assert tejun.verify(TRACES[name]) is None
    assert tejun.verify({k: v for k, v in TRACES[name].items() if k != "summary"}) is None


@pytest.mark.parametrize(
    ("name", "rule", "false_names"),
    [
        ("singles", "hidden-single", "finned-jellyfish pointing hidden-pair confined no-place"),
        ("chains", "dynamic-chain", "full-house nishio split xy-wing magic"),
        ("chains", "aic", "x-chain skyscraper als-xz assume cell-forcing-chain hidden-single"),
        ("loop", "clue-needs", "clue-full clue-short cut-clue shade-clue"),
        ("loop", "point-onward", "point-full corner-three diagonal-threes"),
        ("assuming", "assume", "clue-zero split magic"),
        ("kojun", "last-number", "no-number"),
        ("kojun", "order-below", "order-above no-room"),
        ("kojun", "once-taken", "once-place"),
    ],
)
def test_a_step_under_another_name(name, rule, false_names):
    trace = copy.deepcopy(TRACES[name])
    number, step = next((n, s) for n, s in enumerate(trace["steps"], 1) if s["rule"] == rule)
    for step["rule"] in false_names.split():
        error = rejected(trace)
        assert error.place == f"step {number}" and "shape" in error.cause


def test_a_conflict_under_another_name():
    trace = copy.deepcopy(TRACES["chains"])
    number, step = next((n, s) for n, s in enumerate(trace["steps"], 1) if "conflict" in s)
    step["conflict"]["rule"] = {"no-place": "twice", "no-candidate": "two-digits"}[
        step["conflict"]["rule"]
    ]
    assert rejected(trace).place == f"the conflict of step {number}"


@pytest.mark.parametrize("rule", ["full-house", "aic", "house-forcing-chain", "split"])
def test_a_whole_solve_wrapped_as_one_split(rule):
    trace = TRACES["singles"]
    first, *rest = trace["steps"]
    split = first | {
        "rule": rule,
        "branches": [{"assume": first["gives"][0], "steps": rest}],
        "gives": [step["gives"][0] for step in trace["steps"]],
    }
    assert rejected(trace | {"steps": [split]}).place == "step 1"


@pytest.mark.parametrize("name", ["chains", "loop", "kojun"])
def test_any_false_field_of_the_summary(name):
    trace = TRACES[name]
    for field, value in trace["summary"].items():
        false = {str: "trivial", dict: {}}.get(type(value), 99)
        error = rejected(trace | {"summary": trace["summary"] | {field: false}})
        assert error.place == "summary" and field in error.cause


@pytest.mark.parametrize("status", ["unique", "undecided"])
def test_only_an_ambiguous_puzzle_has_another_solution(status):
    trace = TRACES["singles"]
    assert rejected(trace | {"status": status, "other": trace["solution"]}).place == "other"


def test_a_sliding_step_must_have_its_aim():
    trace = copy.deepcopy(TRACES["sliding"])
    for number, step in enumerate(trace["steps"], 1):
        aim = step["aim"]
        for step["aim"] in ([], aim * 2, [tile for tile in aim if tile != step["moves"][-1]]):
            assert rejected(trace).place == f"step {number}"
        step["aim"] = aim


@pytest.mark.parametrize(
    ("kind", "puzzle"),
    [
        ("sudoku", SINGLES),
        ("nim", "300 octal:0.6"),
        ("nim", "300 primes"),
        ("nim", "9 8 take:1,3 misere"),
        ("maze", "S....../......./......G"),
        ("sliding", "8 6 7/2 5 4/3 0 1"),
        ("othello", None),
        ("chess", None),
    ],
)
def test_verify_stops_at_max_nodes(kind, puzzle):
    trace = tejun.explain(kind, puzzle or tejun.generate(kind, seed=2)[0])
    tejun.verify(trace, max_nodes=1_000_000)
    with pytest.raises(tejun.InputError, match="max-nodes"):
        tejun.verify(trace, max_nodes=2)


@pytest.mark.parametrize("rule", ["octal:0.6", "primes", "squares", "take:2,20011"])
@pytest.mark.parametrize("command", [tejun.solve, tejun.explain, tejun.hint])
def test_max_nodes_bounds_a_table_of_nim_values(command, rule):
    forget_tables()
    with pytest.raises(tejun.InputError, match="1,000 nodes"):
        command("nim", f"49999 {rule}", max_nodes=1000)
    with pytest.raises(tejun.InputError, match="1,000 nodes"):
        tejun.table(rule, upto=49999, max_nodes=1000)
    assert command("nim", f"99 {rule}", max_nodes=1000) == command("nim", f"99 {rule}")


def test_a_rejection_in_japanese(tmp_path, capsys):
    trace = copy.deepcopy(TRACES["singles"])
    trace["steps"][1]["rule"] = "finned-jellyfish"
    (path := tmp_path / "trace.json").write_text(json.dumps(trace))
    assert main(["verify", str(path), "--lang", "ja", "--json"]) == 1
    assert json.loads(capsys.readouterr().out) == {
        "status": "rejected",
        "place": "step 2",
        "error": "ステップ2：手筋 'finned-jellyfish' の形になっていません",
    }


def test_both_languages_reject_with_the_same_values():
    english, japanese = (
        {
            key: {name for _, name, _, _ in Formatter().parse(text) if name}
            for key, text in templates("tejun.proof.rejections", lang).items()
        }
        for lang in ("en", "ja")
    )
    assert english == japanese


@pytest.mark.parametrize(
    "line", ["solve", "solve nonsense x", "hint nim 3 --level 9", "frobnicate", "verify", "table"]
)
def test_bad_usage_prints_json(line, capsys):
    with pytest.raises(SystemExit, match="2"):
        main([*line.split(), "--json"])
    printed = capsys.readouterr()
    record = json.loads(printed.out)
    assert record["status"] == "error" and record["error"] in printed.err


@pytest.mark.parametrize(
    ("kind", "size", "grades"),
    [("slitherlink", 6, "easy medium hard"), ("kojun", 5, "once order region")],
)
def test_one_seed_gives_each_grade_its_own_solution(kind, size, grades):
    puzzles = [tejun.generate(kind, seed=1, size=size, grade=g)[0] for g in grades.split()]
    assert len({str(tejun.solve(kind, puzzle)["solution"]) for puzzle in puzzles}) == 3
    assert tejun.generate(kind, seed=1, size=size) == [puzzles[1]]
