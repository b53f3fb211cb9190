from itertools import islice

import pytest

import tejun
from tejun import catalog
from tejun.base.budget import Budget
from tejun.model import solver


@pytest.mark.parametrize("seed", range(4))
def test_killers_aids_lose_no_solution_even_when_cages_lack_their_sums(seed):
    kind = catalog.find("killer")
    board = kind.read(tejun.generate("killer", seed=seed, size=4, grade="easy")[0])
    board = board.changed(clues=dict(islice(board.clues.items(), seed % 2, None, 2)))
    assert list(kind.genre.solver_aids(board))
    unaided = set(solver.solutions(kind.network(board), (), Budget()))
    assert unaided
    assert set(kind.solutions(board, (), Budget())) == unaided
