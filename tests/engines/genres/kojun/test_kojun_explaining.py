import copy
from collections import Counter
from itertools import combinations
from random import Random

import pytest

import tejun
from tejun.base.budget import Budget
from tejun.base.errors import BadTrace
from tejun.genres.kojun.board import Board
from tejun.genres.kojun.fixpoint import RUNGS, Propagator
from tejun.genres.kojun.kind import KIND
from tejun.genres.kojun.setter import random_filling
from tejun.genres.kojun.shape import Shape, bit, random_shape
from tejun.genres.kojun.solver import Search
from tejun.kinds.kind import Request
from tejun.logic import story
from tejun.logic.view import Scene
from tejun.proof.check import check_steps
from tejun.proof.trace import Conflict, Deduction, length
from tejun.reason.deduce import offers, settle
from tests.engines.genres.kojun.oracle import (
    EXAMPLE,
    EXAMPLE_SOLUTION,
    NEEDS_NESTING,
    Plain,
    small_boards,
)


def placed(record):
    return [fact for step in record["steps"] for fact in step["gives"] if fact[0] == "+"]


def pencilled(rng, sizes):
    """A bare shape with false candidates struck out at random, which gives `region` work."""
    while True:
        shape = random_shape(rng, 4, 5, sizes, rng.random() * 0.6)
        if solution := random_filling(shape, rng):
            board = Board.bare(shape)
            return board, [
                board.strike(cell, number)
                for cell, size in enumerate(shape.sizes)
                for number in range(1, size + 1)
                if number != solution[cell] and rng.random() < 0.5
            ]


def test_every_kind_of_board_is_explained_verified_and_told():
    statuses = Counter()
    for board in small_boards(7, 100):
        told = KIND.explanation(board, Request())
        record = KIND.record(board, told)
        tejun.verify(record)
        statuses[record["status"]] += 1
        solutions = Search(board.shape, Budget()).solutions(board.shape.candidates(board.givens))
        if shared := [set(board.atoms_of(each)) for each in solutions]:
            forced = set.intersection(*shared) - set(board.atoms_of(board.givens))
            assert sorted(placed(record)) == sorted("+" + atom for atom in forced)
        for lang in "en", "ja":
            text = KIND.explain(board, Request(lang)).text()
            assert "=" not in text and "{" not in text
    assert set(statuses) == {"none", "unique", "multiple"}


@pytest.mark.parametrize("rungs", [r for n in range(5) for r in combinations(RUNGS[:4], n)])
def test_the_steps_of_any_rungs_remove_what_the_fast_ladder_does(rungs):
    rng = Random(8)
    for _ in range(8):
        board, marks = pencilled(rng, (4, 7))
        known = KIND.position(board)
        known.add(marks)
        fast = known.left.copy()
        steps = list(settle(known, KIND.ladder(rungs)))
        check_steps(KIND.spec(board), steps, start=marks)
        assert Propagator(board.shape, rungs).settle(fast) and known.left == fast
        assert {step.rule.partition("-")[0] for step in steps} <= {"last", *rungs}


def test_region_steps_are_short_stay_in_one_region_and_are_told():
    rng, seen = Random(9), Counter()
    for index in range(60):
        board, marks = pencilled(rng, (12, 16) if index % 3 == 0 else (5, 8))
        known = KIND.position(board)
        known.add(marks)
        fast = known.left.copy()
        steps = list(settle(known, KIND.ladder("neigh,once,order,region")))
        check_steps(KIND.spec(board), steps, start=marks)
        assert Propagator(board.shape, RUNGS[:4]).settle(fast) and known.left == fast
        for step in (step for step in steps if step.rule.startswith("region")):
            seen[step.rule] += 1
            facts = [*step.gives, *story.facts_of(getattr(step, "steps", ()))]
            assert len({board.shape.region_of[board.locate(fact)[0]] for fact in facts}) == 1
            assert length(step) <= (8 if max(board.shape.sizes) <= 8 else 25)
            for lang in "en", "ja":
                view = KIND.view(board, lang)
                assert all(view.picture(b.scene) for b in story.beats(view, Scene(), [step]))
    assert set(seen) == {"region-cells", "region-numbers", "region-trial"}


def test_every_offer_of_every_rule_passes_the_checker():
    rng = Random(10)
    for _ in range(25):
        board, marks = pencilled(rng, (3, 7))
        cell = rng.randrange(len(board.givens))
        guess = board.put(cell, rng.randint(1, board.shape.sizes[cell]))
        marks = [mark for mark in marks if mark[1:] != guess[1:]] + [guess]
        known, spec, view = KIND.position(board), KIND.spec(board), KIND.view(board, "en")
        known.add(marks)
        for found in (found for rule in KIND.rules for found in offers(known, rule)):
            if isinstance(found, Conflict):
                check_steps(spec, [], found, marks)
                assert view.sentence(found)
            else:
                check_steps(spec, [found], start=marks)


def test_sentences_name_the_cells_and_numbers_of_a_subset():
    board = Board.bare(Shape(1, 5, (0,) * 5))
    view = KIND.view(board, "en")

    def said(marks):
        known = KIND.position(board)
        known.add(marks)
        return view.sentence(next(settle(known, KIND.ladder("region"))))

    assert said([board.strike(cell, n) for cell in (0, 3) for n in (1, 3, 5)]) == (
        "The 2 cells r1c1 and r1c4 can hold only 2 and 4, and so use them up: "
        "r1c2, r1c3 and r1c5 cannot be 2 or 4."
    )
    assert said([board.strike(cell, n) for cell in (1, 2, 4) for n in (2, 4)]) == (
        "In their region, 2 and 4 fit only in r1c1 and r1c4, and so fill them: "
        "r1c1 and r1c4 cannot be 1, 3 or 5."
    )


@pytest.mark.parametrize(
    ("rule", "cites", "because", "gives"),
    [
        ("neigh", ["around r1c1"], ["+r1c1=2"], "-r2c2=2"),
        ("neigh", ["number r1c1=2"], ["+r1c1=2"], "-r2c1=2"),
        ("neigh", ["around r1c1", "around r3c1"], ["+r1c1=2"], "-r2c1=2"),
        ("once-taken", ["region r2c2"], ["+r3c1=4"], "-r3c3=4"),
        ("once-taken", ["number r2c2=3"], ["+r3c1=4"], "-r3c3=4"),
        ("order-below", ["pair r2c1"], ["+r3c1=4"], "-r2c1=3"),
        ("order-below", ["stack r1c1"], ["+r1c1=2"], "-r2c1=3"),
        ("order-above", ["pair r1c1"], ["+r1c1=2"], "-r2c1=1"),
        ("region-cells", ["region r1c1"], ["+r1c1=2"], "+r2c1=1"),
        ("last-number", ["cell r2c1"], ["-r2c1=2", "-r2c1=3"], "+r2c1=1"),
        ("too-large", [], [], "-r2c1=3"),
        ("too-large", [], [], "-r9c9=1"),
    ],
)
def test_the_checker_holds_each_rule_to_its_own_constraint(rule, cites, because, gives):
    step = Deduction(rule, tuple(cites), tuple(because), (gives,))
    with pytest.raises(BadTrace):
        check_steps(KIND.spec(KIND.read(EXAMPLE)), [step])


def test_no_step_of_a_trace_can_be_left_out():
    record = tejun.explain("kojun", EXAMPLE)
    assert record["solution"] == EXAMPLE_SOLUTION
    for index in range(len(record["steps"])):
        with pytest.raises(BadTrace):
            tejun.verify(record | {"steps": record["steps"][:index] + record["steps"][index + 1 :]})


@pytest.mark.parametrize("solution", [[[2, 3, 2, 3]], [["2"] * 4] * 3, [[9] * 4] * 3, 7, [[]]])
def test_a_damaged_solution_is_rejected(solution):
    with pytest.raises(BadTrace):
        tejun.verify(tejun.explain("kojun", EXAMPLE) | {"solution": solution})


def test_an_ambiguous_puzzle_shows_its_swap():
    puzzle = "1 3/- 2 -/a a a"
    record = tejun.explain("kojun", puzzle)
    assert record["swap"] == ["r1c1", "r1c3"]
    assert sorted([record["solution"], record["other"]]) == [[[1, 2, 3]], [[3, 2, 1]]]
    assert "can change places" in KIND.explain(KIND.read(puzzle), Request()).text()
    tejun.verify(record)
    forged = copy.deepcopy(record) | {"swap": ["r1c1", "r1c2"]}
    with pytest.raises(BadTrace, match="swap"):
        tejun.verify(forged)


def test_nested_assumptions_go_beyond_the_ladder():
    record = tejun.explain("kojun", NEEDS_NESTING)
    tejun.verify(record)
    assert (record["status"], record["summary"]["grade"]) == ("unique", "nested")
    assert Plain(KIND.read(NEEDS_NESTING)).accepts(record["solution"])


def test_with_rungs_off_the_explanation_stops_and_says_why():
    answer = KIND.explain(KIND.read(EXAMPLE), Request(options={"rules": "neigh"}))
    assert answer.record["status"] == "undecided"
    assert "go no further" in answer.text()
    tejun.verify(answer.record)
    with pytest.raises(tejun.InputError, match="neighbour"):
        tejun.explain("kojun", EXAMPLE, rules="neighbour")


def test_probing_can_stand_in_for_a_rung():
    record = tejun.explain("kojun", EXAMPLE, rules="neigh,once,probe")
    assert record["status"] == "unique" and "assume" in record["summary"]["techniques"]
    assert record["summary"]["grade"] == "order"


def test_candidates_return_when_steps_are_undone():
    known = KIND.position(KIND.read(EXAMPLE))
    before, mark = known.left.copy(), len(known.trail)
    known.add(["-r2c2=1", "+r2c2=2"])
    assert known.left[5] == bit(2)
    known.undo(mark)
    assert known.left == before


def test_the_janko_puzzles_are_explained_and_verified(public_data):
    for line in public_data("kojun-janko.txt")[::6]:
        record = tejun.explain("kojun", line)
        tejun.verify(record)
        assert "/".join(",".join(map(str, row)) for row in record["solution"]) == line.split()[-1]


def test_columns_with_level_feet_clash_in_a_few_steps():
    shape = random_shape(Random(13), 6, 6, (4, 7), 1)
    told = KIND.explanation(Board.bare(shape), Request())
    assert told.status == "none" and len(told.steps) <= 6
