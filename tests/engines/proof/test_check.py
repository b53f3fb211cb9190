"""The checker against damaged traces: each must be rejected, at the right place."""

import copy

import pytest

import tejun
from tejun.genres.slitherlink.kind import KIND
from tejun.logic.walk import Walk
from tejun.proof.check import check_steps
from tejun.proof.constraints import SingleLoop
from tejun.proof.trace import Branch, Conflict, Deduction, Refutation, Split, opposite
from tejun.proof.trace_json import step_to_json, steps_from_json
from tests.fuzzing import damaged, fuzz

GOOD = tejun.explain("slitherlink", "3122/2..2/2.22/....", rules="basic")


@pytest.fixture
def trace():
    return copy.deepcopy(GOOD)


def every_step(steps, path=""):
    for number, step in enumerate(steps, 1):
        yield f"{path}{number}", step
        yield from every_step(step.get("steps", ()), f"{path}{number}.")


def rejected(trace):
    with pytest.raises(tejun.BadTrace) as caught:
        tejun.verify(trace)
    return caught.value


def test_the_undamaged_trace_passes_and_nests(trace):
    tejun.verify(trace)
    assert trace["summary"]["depth"] == 2


def test_any_flipped_conclusion(trace):
    for number, step in every_step(trace["steps"]):
        step["gives"][0] = opposite(step["gives"][0])
        assert rejected(trace).place == f"step {number}"
        step["gives"][0] = opposite(step["gives"][0])


def test_any_missing_premise(trace):
    for number, step in every_step(trace["steps"]):
        if step.get("because"):
            premise = step["because"].pop()
            assert rejected(trace).place == f"step {number}"
            step["because"].append(premise)


def test_a_premise_from_a_closed_branch(trace):
    index, closed = next((n, s) for n, s in enumerate(trace["steps"]) if s.get("steps"))
    trace["steps"].insert(index + 1, closed["steps"][0])
    error = rejected(trace)
    assert error.place == f"step {index + 2}" and "not established" in error.cause


def test_any_wrong_conflict(trace):
    for number, step in every_step(trace["steps"]):
        if conflict := step.get("conflict"):
            step["conflict"] = conflict | {"because": conflict["because"][1:]}
            assert rejected(trace).place == f"the conflict of step {number}"
            step["conflict"] = conflict


@pytest.mark.parametrize("rule", ["clue-needs", "diagonal-threes", "cut", "assume", "magic"])
def test_a_whole_solve_in_one_deduction(trace, rule):
    cites = list(KIND.spec(KIND.read(trace["puzzle"])).rules_of_the_puzzle())
    gives = [fact for step in trace["steps"] for fact in step["gives"]]
    trace["steps"] = [{"rule": rule, "cites": cites, "because": [], "gives": gives}]
    assert rejected(trace).place == "step 1"


def test_a_trace_that_stops_short(trace):
    trace["steps"].pop()
    assert "stop short" in rejected(trace).cause


def test_a_solution_that_differs_from_the_steps(trace):
    trace["solution"] = tejun.solve("slitherlink", "4.../..../..../....")["solution"]
    assert rejected(trace).place == "solution"


@pytest.mark.parametrize("status", ["none", "multiple", "solved"])
def test_a_false_status(trace, status):
    rejected(trace | {"status": status, "other": trace["solution"]})


def test_an_ambiguous_board_cannot_be_called_unique():
    assert (
        "stop short" in rejected(tejun.explain("slitherlink", "3./..") | {"status": "unique"}).cause
    )


def test_a_cut_must_be_closed():
    step = Deduction("cut", ("cut h1,1 h2,1",), ("+h1,1",), ("+h2,1",))
    with pytest.raises(tejun.BadTrace, match="no constraint"):
        check_steps(KIND.spec(KIND.read("../..")), [step], start=["+h1,1"])


def test_a_loop_with_a_chord_is_broken():
    ends = {"a": (1, 2), "b": (2, 3), "c": (3, 4), "d": (4, 1), "chord": (1, 3)}
    assert not SingleLoop(ends).broken(dict.fromkeys("abcd", True))
    assert SingleLoop(ends).broken(dict.fromkeys(ends, True))


def test_case_splits():
    walk = Walk.begin(KIND, KIND.read("2../.../..."), "basic")
    (split,) = walk.split("h1,1").steps
    assert isinstance(split, Split) and split.gives[0] in ("+h1,2", "+v2,1")
    assert steps_from_json([step_to_json(split)]) == (split,)
    first, second = split.branches
    for branches, cause in [
        ((first,), "leave out a case"),
        ((first, first), "leave out a case"),
        ((first, Branch(second.assume, ())), "does not reach"),
        ((first, Branch(second.assume, first.steps)), "not established"),
    ]:
        with pytest.raises(tejun.BadTrace, match=cause):
            check_steps(walk.spec, [Split(branches, split.gives)])


def nested(depth):
    step = Deduction("clue-zero", ("clue r1c1",), (), ("-h1,1",))
    for _ in range(depth):
        step = Refutation(
            "+h1,1", (step,), Conflict("clue-over", ("clue r1c1",), ("+h1,1",)), ("-h1,1",)
        )
    told = {"steps": [step_to_json(step)], "summary": {"depth": depth}}
    return tejun.explain("slitherlink", "0../...") | told


def test_deep_nesting_is_checked_up_to_the_limit():
    tejun.verify(nested(100))
    assert "limit" in rejected(nested(101)).cause


def test_a_newer_format_asks_for_an_upgrade(trace):
    with pytest.raises(tejun.InputError, match="upgrade"):
        tejun.verify(trace | {"format": 2})


def test_junk_in_any_field_never_crashes():
    refused = []

    @fuzz(300, damaged(tejun.explain("slitherlink", "3.1/.2.", rules="basic")))
    def verifies(trace):
        try:
            tejun.verify(trace)
        except (tejun.BadTrace, tejun.InputError):
            refused.append(trace)

    assert len(refused) > 100
