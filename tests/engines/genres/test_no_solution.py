"""A board with no solution is explained up to a contradiction, which `verify` accepts."""

import re
from random import Random

import pytest

import tejun
from tejun import catalog


def test_marks_of_one_step_that_rule_each_other_out_are_a_contradiction():
    trace = tejun.explain("heyawake", "1 3/3 - -/1 1 1")
    assert trace["conflict"]["rule"] == "touch-broken"
    tejun.verify(trace)


@pytest.mark.parametrize("name", catalog.genres())
def test_a_board_with_a_clue_changed_is_verified(name):
    rng, size = Random(1), {"binairo": 6, "killer": 4, "magnets": 6}.get(name, 5)
    head, _, body = tejun.generate(name, seed=1, size=size, grade="easy")[0].partition("/")
    signs, verified = list(re.finditer(r"\w+", body)), 0
    for _ in range(12):
        old, new = rng.choice(signs), rng.choice(signs)
        puzzle = f"{head}/{body[: old.start()]}{new[0]}{body[old.end() :]}"
        try:
            trace = tejun.explain(name, puzzle, max_nodes=20_000)
        except tejun.InputError:
            continue
        tejun.verify(trace)
        assert trace["status"] != "none" or trace["conflict"]
        verified += 1
    assert verified
