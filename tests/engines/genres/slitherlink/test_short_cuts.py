"""The quick ways round the rules, against brute force and against the slow way."""

from random import Random

import pytest

from tejun.base.budget import Budget
from tejun.genres.slitherlink.kind import KIND
from tejun.genres.slitherlink.loops import all_clues
from tejun.genres.slitherlink.revealing import Revealer, Shown
from tejun.logic.thinning import thinned, thinned_from
from tejun.reason.deduce import settle
from tests.engines.genres.slitherlink import brute_force


def test_the_solver_lists_the_loops_that_agree_with_some_marks():
    for seed in range(200):
        rng, text = Random(seed), brute_force.random_board(seed)
        board = KIND.read(text)
        marks = [rng.choice("+-") + edge for edge in rng.sample(board.grid.edges, rng.randrange(4))]
        loops = brute_force.solutions(text)
        expected = [each[0] for each in loops if all(brute_force.holds(f, each) for f in marks)]
        found = KIND.solutions(board, marks, Budget())
        assert sorted(map(sorted, found)) == sorted(map(sorted, expected)), (text, marks)


def test_what_is_said_to_fail_holds_in_no_solution():
    failing = 0
    for seed in range(100):
        text = brute_force.random_board(seed)
        position, loops = KIND.position(KIND.read(text)), brute_force.solutions(text)
        edges = [sign + edge for edge in position.atoms() for sign in "+-"]
        for fact in position.soonest_to_fail([*edges, *position.false_notes([])], Budget()):
            assert not any(brute_force.holds(fact, loop) for loop in loops), (text, fact)
            failing += bool(loops)
    assert failing > 1000


@pytest.mark.parametrize("rules", ["basic", "patterns", "all"])
def test_revealing_clues_keeps_those_that_solving_afresh_does(rules):
    ladder, compared = KIND.ladder(rules), 0
    for seed in range(5):
        board = all_clues(Random(seed), 5, 5)

        def is_enough(_, cells, board=board):
            position = KIND.position(board.showing(cells))
            list(settle(position, ladder))
            return not position.open_atoms()

        if is_enough(None, board.clues):
            order, revealer = Random(seed).sample(list(board.clues), 25), Revealer(board, ladder)
            kept = thinned_from(Shown(), revealer.show, order, revealer.lets_go)
            assert kept == thinned(order, is_enough)
            compared += 1
    assert compared
