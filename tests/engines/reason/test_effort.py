import pytest

import tejun
from tejun.base.budget import EFFORTS, Budget
from tejun.genres.slitherlink.kind import KIND
from tejun.kinds.kind import Request
from tejun.proof.check import check_steps
from tejun.proof.trace import depth, longest
from tejun.reason import assume
from tests.engines.genres.slitherlink import brute_force

OPEN_BOARD = "...2./11.../.23../2202./..33."


def explained(text, effort):
    board, budget = KIND.read(text), Budget(effort=effort)
    driver = KIND.driver(board, KIND.count(board, budget), KIND.ladder("basic"), budget)
    driver.run()
    known = check_steps(KIND.spec(board), driver.needed_steps(), driver.conflict)
    return known, driver.needed_steps(), budget.spent


def test_haste_reaches_all_that_the_solutions_share():
    assumed = 0
    for seed in range(60):
        text = brute_force.random_board(seed)
        if loops := brute_force.solutions(text):
            known, steps, _ = explained(text, "quick")
            for edge in KIND.read(text).grid.edges:
                signs = {"-+"[edge in edges] for edges, _ in loops}
                shared = {sign + edge for sign in signs} if len(signs) == 1 else set()
                assert known & {"+" + edge, "-" + edge} == shared, text
            assumed += depth(steps) > 0
    assert assumed >= 10


def test_more_effort_spends_more_and_gives_no_longer_a_step():
    (_, quick, few), (_, best, many) = (explained(OPEN_BOARD, each) for each in ("quick", "best"))
    assert few < many and longest(best) <= longest(quick)


@pytest.mark.parametrize("patience", [20, 60, 150])
def test_patience_may_run_out_at_any_step(monkeypatch, patience):
    monkeypatch.setattr(assume, "_LEAST_PATIENCE", patience)
    monkeypatch.setattr(assume, "_PATIENCE_PER_ATOM", 0)
    told = KIND.explanation(KIND.read("3122/2..2/2.22/...."), Request(options={"rules": "basic"}))
    assert told.status == KIND.count(KIND.read("3122/2..2/2.22/...."), Budget()).status


@pytest.mark.parametrize("effort", EFFORTS)
def test_every_effort_gives_a_trace_that_verifies(effort):
    trace = tejun.explain("slitherlink", OPEN_BOARD, rules="basic", effort=effort)
    tejun.verify(trace)
    assert trace["status"] == "unique"


def test_an_unknown_effort_is_refused():
    with pytest.raises(tejun.InputError, match="quick, normal, best"):
        tejun.explain("slitherlink", OPEN_BOARD, effort="most")
