import pytest

import tejun
from tejun.genres.kojun.board import Board
from tejun.genres.kojun.fixpoint import RUNGS, up_to
from tejun.genres.kojun.kind import KIND
from tejun.kinds.kind import Request
from tests.engines.genres.kojun.oracle import Plain


def is_solved_by(board, rungs):
    return all(len(numbers) == 1 for numbers in Plain(board).fixpoint(rungs))


@pytest.mark.parametrize("grade", RUNGS)
def test_a_puzzle_has_the_grade_asked_for_and_no_spare_given(grade):
    (puzzle,) = tejun.generate("kojun", seed=3, size="5x4", grade=grade, sizes="3-5")
    board, rungs = KIND.read(puzzle), up_to(grade)
    assert (board.shape.rows, board.shape.columns) == (4, 5) and max(board.shape.sizes) <= 5
    assert is_solved_by(board, rungs) and not is_solved_by(board, rungs[:-1])
    for cell in (cell for cell, given in enumerate(board.givens) if given):
        fewer = Board(board.shape, (*board.givens[:cell], 0, *board.givens[cell + 1 :]))
        assert not is_solved_by(fewer, rungs)
    record = tejun.explain("kojun", puzzle)
    assert (
        record["summary"]["grade"]
        == KIND.grading(KIND.explanation(board, Request()).steps)["grade"]
        == grade
    )


def test_a_seed_always_gives_the_same_puzzles():
    first, again, other = (tejun.generate("kojun", seed=seed, count=2) for seed in (5, 5, 6))
    assert first == again and len({*first, *other}) == 4


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"sizes": "1-1"}, "no such board exists"),
        ({"sizes": "2-3", "size": 12}, "none of the .* shapes .* can be filled"),
        ({"size": "1x3", "grade": "probe"}, "no puzzle of grade probe"),
        ({"sizes": "7-4"}, "not a range"),
        ({"vbias": "1.5"}, "not a vbias"),
        ({"vbias": "nan"}, "not a vbias"),
        ({"size": 21}, "1 to 20"),
        ({"grade": "hard"}, "neigh, once, order, region, probe"),
    ],
)
def test_impossible_settings_get_a_message(settings, message, monkeypatch):
    monkeypatch.setattr("tejun.genres.kojun.generate._CELLS_IN_ALL", 3_000)
    with pytest.raises(tejun.InputError, match=message):
        tejun.generate("kojun", seed=1, **settings)
