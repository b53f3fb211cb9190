import copy
import json
import re
from functools import reduce
from operator import getitem
from pathlib import Path

import pytest
from hypothesis import strategies as st

import tejun
from tejun.games.nim import check
from tests.fuzzing import fuzz

PUZZLES = [
    "7 5 3",
    "10^18 4",
    "100 7 max:3",
    "10^18 9 take:2,4,7",
    "260 11 primes",
    "9 6 octal:0.77",
    "10^18 4 octal:0.51",
    "1 1 3 misere",
    "1 1 misere",
    "6 4 take:1,3 misere",
    "6 3 octal:0.77 misere",
]


def places(value, path=()):
    """The path of every value inside a JSON value."""
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield (*path, key)
            yield from places(value[key], (*path, key))


def changeable(trace):
    """Up to 400 paths; of a long trace, those past its table come first."""
    paths = [path for path in places(trace) if path[0] not in ("format", "kind", "puzzle")]
    paths.sort(key=lambda path: len(paths) > 2000 and path[0] == "steps" and path[1] < 200)
    return paths[:400]


def forged(record, path, value):
    changed = record.copy()
    changed[path[0]] = forged(record[path[0]], path[1:], value) if path[1:] else value
    return changed


@pytest.mark.parametrize("puzzle", PUZZLES)
def test_a_trace_passes_until_any_number_in_it_changes(puzzle):
    trace = tejun.explain("nim", puzzle)
    tejun.verify(json.loads(json.dumps(trace)))
    numbers = [(path, reduce(getitem, path, trace)) for path in changeable(trace)]

    @fuzz(80, st.sampled_from([(path, n + 1) for path, n in numbers if type(n) is int]))
    def is_rejected(change):
        with pytest.raises(tejun.BadTrace):
            tejun.verify(forged(trace, *change))


@pytest.mark.parametrize("puzzle", PUZZLES)
def test_a_damaged_trace_is_rejected_without_a_crash(puzzle):
    trace = tejun.explain("nim", puzzle)
    junk = st.sampled_from(["x", -1, 1.5, [[[]]], {"x": 1}, 10**99, [10**99]])

    @fuzz(40, st.sampled_from(changeable(trace)), junk)
    def is_rejected(path, value):
        with pytest.raises(tejun.BadTrace):
            tejun.verify(forged(trace, path, value))


@pytest.mark.parametrize("puzzle", PUZZLES)
def test_no_step_can_be_left_out(puzzle):
    trace = tejun.explain("nim", puzzle)
    for index in range(len(trace["steps"]))[-25:]:
        with pytest.raises(tejun.BadTrace):
            tejun.verify(trace | {"steps": trace["steps"][:index] + trace["steps"][index + 1 :]})


def test_a_winning_move_cannot_be_left_out():
    trace = tejun.explain("nim", "7 5 3")
    del trace["steps"][-1], trace["winning_moves"][-1]
    with pytest.raises(tejun.BadTrace, match="`move` is needed"):
        tejun.verify(trace)


@pytest.mark.parametrize("puzzle", ["10^18 take:2,4,7", "10^18 octal:0.77"])
def test_a_true_period_with_one_value_too_few_is_not_proved(puzzle):
    trace = tejun.explain("nim", puzzle)
    at = next(n for n, step in enumerate(trace["steps"]) if step["rule"] == "period")
    del trace["steps"][at - 1]
    with pytest.raises(tejun.BadTrace, match=f"step {at}: the table is too short"):
        tejun.verify(trace)


@pytest.mark.parametrize("rule", ["squares", "octal:0.6"])
def test_a_wrong_value_deep_in_a_table_is_named(rule):
    trace = tejun.explain("nim", "400", rule=rule)
    for wrong in (0, 1, 99, 10**30):
        forged = copy.deepcopy(trace)
        step = forged["steps"][201]
        at = next(n for n, value in enumerate(step["values"]) if n > 50 and value > 1)
        step["values"][at] = wrong
        with pytest.raises(tejun.BadTrace, match=f"step 202: the value of heap {201 + at} "):
            tejun.verify(forged)


@pytest.mark.parametrize("puzzle", ["7 5 3 max:3", "7 5 4", "7 5 3 primes misere", "", None, "7 x"])
def test_a_trace_proves_only_its_own_puzzle(puzzle):
    with pytest.raises(tejun.BadTrace):
        tejun.verify(tejun.explain("nim", "7 5 3") | {"puzzle": puzzle})


def test_the_checker_imports_nothing_of_the_engine():
    sources = "".join(path.read_text() for path in Path(check.__file__).parent.glob("*.py"))
    imported = set(re.findall(r"^\s*(?:from|import) (tejun\S*)", sources, re.MULTILINE))
    outside = {name for name in imported if not name.startswith("tejun.games.nim.check")}
    assert outside == {"tejun.base.budget", "tejun.proof.rejections"}
