from pathlib import Path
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


def test_a_small_extreme_board_turns_up():
    (puzzle,) = tejun.generate("slitherlink", seed=8, size=5, grade="extreme")
    assert tejun.explain("slitherlink", puzzle)["summary"]["depth"] > 1


@pytest.mark.parametrize("seed", range(4))
def test_the_solver_hardly_searches_where_patterns_are_enough(seed):
    (puzzle,) = tejun.generate("slitherlink", seed=seed, size=12, grade="medium")
    assert tejun.solve("slitherlink", puzzle, max_nodes=300)["status"] == "unique"


def test_the_rules_help_a_search_that_is_lost_on_a_large_board():
    """The board is one of ours. The search alone is undecided after 100,000 nodes."""
    rows = (Path(__file__).parent / "hard-30x30.txt").read_text().split()
    solved = tejun.solve("slitherlink", "/".join(rows), max_nodes=20_000)
    lines = brute_force.edges_of(solved["solution"])
    assert solved["status"] == "unique"
    for r, row in enumerate(rows, 1):
        for c, clue in enumerate(row, 1):
            sides = {f"h{r},{c}", f"h{r + 1},{c}", f"v{r},{c}", f"v{r},{c + 1}"}
            assert clue in (".", str(len(sides & lines)))
