import subprocess
import sys
from itertools import product
from random import Random

import pytest

from tejun.base.budget import Budget
from tejun.base.errors import BadTrace
from tejun.genres.slitherlink.kind import KIND
from tejun.kinds.kind import Request
from tejun.logic.walk import Walk
from tejun.proof.check import check_steps
from tejun.proof.trace import Refutation, length
from tejun.reason.sat import Solver

BOARDS = ["...2./11.../.23../2202./..33.", "233./..2./..../3223", "3122/2..2/2.22/...."]


def explained(text):
    board = KIND.read(text)
    return board, KIND.explanation(board, Request(options={"rules": "basic"})).steps


@pytest.mark.parametrize("text", BOARDS)
def test_refutations_keep_only_the_steps_that_they_need(text):
    board, steps = explained(text)
    spec, tried = KIND.spec(board), 0
    for index, step in enumerate(steps):
        known = [fact for earlier in steps[:index] for fact in earlier.gives]
        for gap in range(len(step.steps)) if isinstance(step, Refutation) else ():
            fewer = step.steps[:gap] + step.steps[gap + 1 :]
            with pytest.raises(BadTrace):
                check_steps(
                    spec, [Refutation(step.assume, fewer, step.conflict, step.gives)], start=known
                )
            tried += 1
    assert tried


def test_the_shortest_refutation_is_chosen():
    for text in BOARDS:
        board = KIND.read(text)
        walk = Walk.begin(KIND, board, "basic").settle()
        every = [walk.refute(s + atom) for atom in walk.position().open_atoms() for s in "+-"]
        driver = KIND.driver(board, KIND.count(board, Budget()), walk.ladder, Budget(), walk.facts)
        suspects = [s + atom for atom in driver.position.open_atoms() for s in "+-"]
        chosen = driver._assumer.best(suspects, driver.guide.is_false)
        assert length(chosen) == min(length(each.steps[0]) for each in every if each)


def test_a_refutation_that_turns_out_needless_is_dropped():
    board, steps = explained(BOARDS[0])
    (kept,) = [step for step in steps if isinstance(step, Refutation)]
    walk = Walk.begin(KIND, board, "basic").settle()
    every = [walk.refute(s + atom) for atom in walk.position().open_atoms() for s in "+-"]
    assert min(length(each.steps[0]) for each in every if each) < length(kept)


def test_traces_do_not_depend_on_the_order_of_sets(monkeypatch):
    asked = [(".2.2/2.../.3.3", "all"), (BOARDS[2], "basic")]
    code = f"import tejun; print([tejun.explain('slitherlink', p, rules=r) for p, r in {asked}])"
    printed = set()
    for seed in "12":
        monkeypatch.setenv("PYTHONHASHSEED", seed)
        printed.add(
            subprocess.run([sys.executable, "-c", code], capture_output=True, check=True).stdout
        )
    assert len(printed) == 1


class Counting(Solver):
    models = 0

    def complete(self):
        self.models += 1
        return super().complete()


def test_the_clause_solver_counts_models_as_a_truth_table_does():
    for seed in range(150):
        rng = Random(seed)
        clauses = [
            [2 * v + rng.randrange(2) for v in rng.sample(range(7), rng.randint(1, 4))]
            for _ in range(rng.randint(3, 16))
        ]
        expected = sum(
            all(any(values[each >> 1] != each & 1 for each in clause) for clause in clauses)
            for values in product((0, 1), repeat=7)
        )
        solver = Counting(7, clauses, Budget())
        solver.search()
        assert solver.models == expected
