from collections import Counter

import pytest

import tejun
from tejun.base.budget import EFFORTS, Budget
from tejun.genres.slitherlink.kind import KIND
from tejun.kinds.kind import Request
from tejun.proof.check import check_steps
from tejun.proof.trace import depth, longest
from tejun.reason import patience
from tejun.reason.assume import MAX_DEPTH
from tests.engines.genres.slitherlink import brute_force

OPEN_BOARD = "...2./11.../.23../2202./..33."
DEEP_BOARDS = [".../.23/..2/1..", "..2./.31./..1./...3"]


def explained(text, effort, max_depth=MAX_DEPTH):
    board, budget = KIND.read(text), Budget(effort=effort)
    driver = KIND.driver(board, KIND.count(board, budget), KIND.ladder("basic"), budget)
    driver.run(max_depth)
    known = check_steps(KIND.spec(board), driver.needed_steps(), driver.conflict)
    return known, driver.needed_steps(), budget.spent


def test_haste_reaches_all_that_the_solutions_share():
    depths = Counter()
    boards = [brute_force.random_board(seed) for seed in range(60)]
    boards += (brute_force.random_board(n, ((2, 3), (3, 4), (4, 3), (4, 4))) for n in range(90))
    for text in boards:
        if loops := brute_force.solutions(text):
            known, steps, _ = explained(text, "quick")
            for edge in KIND.read(text).grid.edges:
                signs = {"-+"[edge in edges] for edges, _ in loops}
                shared = {sign + edge for sign in signs} if len(signs) == 1 else set()
                assert known & {"+" + edge, "-" + edge} == shared, text
            depths[depth(steps)] += 1
    assert depths[1] >= 10 and depths[2] >= 5


@pytest.mark.parametrize("max_depth", [1, 2, 3])
def test_haste_gets_as_far_as_care_does_under_a_limit_on_the_depth(max_depth):
    for text in DEEP_BOARDS:
        (quick, steps, _), (best, _, _) = (explained(text, e, max_depth) for e in ("quick", "best"))
        assert quick == best and depth(steps) <= max_depth


def test_haste_nests_as_deep_as_it_takes():
    assert all(depth(explained(text, "quick")[1]) > 2 for text in DEEP_BOARDS)


def test_haste_shows_why_a_declared_genre_has_no_solution():
    """Two neighbouring rows of ten have room for five stars, not six."""
    crowded = "10 10 3/" + "/".join(" ".join([str(row)] * 10) for row in range(1, 11))
    trace = tejun.explain("starbattle", crowded, rules="plain", effort="quick")
    tejun.verify(trace)
    assert trace["status"] == "none" and trace["summary"]["depth"] > 1


def test_more_effort_spends_more_and_gives_no_longer_a_step():
    (_, quick, few), (_, best, many) = (explained(OPEN_BOARD, each) for each in ("quick", "best"))
    assert few < many and longest(best) <= longest(quick)


@pytest.mark.parametrize("stock", [20, 60, 150])
def test_patience_may_run_out_at_any_step(monkeypatch, stock):
    monkeypatch.setattr(patience, "_LEAST", stock)
    monkeypatch.setattr(patience, "_PER_ATOM", 0)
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
