from random import Random

import pytest

import tejun
from tejun.genres.slitherlink.loops import all_clues
from tests.engines.genres.slitherlink import brute_force


@pytest.mark.parametrize("grade", ["easy", "medium", "hard", "expert"])
def test_puzzles_are_seeded_unique_and_of_their_grade(grade):
    puzzles = tejun.generate("slitherlink", seed=1, size="4x3", grade=grade, count=2)
    assert puzzles[:1] == tejun.generate("slitherlink", seed=1, size="4x3", grade=grade)
    assert puzzles[0] != puzzles[1]
    for puzzle in puzzles:
        assert list(map(len, puzzle.split("/"))) == [4, 4, 4]
        assert len(brute_force.solutions(puzzle)) == 1
        assert tejun.explain("slitherlink", puzzle)["summary"]["grade"] == grade


def test_loops_fill_the_board():
    for seed in range(10):
        values = all_clues(Random(seed), 10, 10).values
        assert values.count(0) <= 8 and sum(values) >= 170


@pytest.mark.parametrize("asked", [{"size": 2}, {"size": 999}, {"size": "big"}, {"grade": "odd"}])
def test_impossible_requests_are_refused(asked):
    with pytest.raises(tejun.InputError):
        tejun.generate("slitherlink", seed=1, **asked)
