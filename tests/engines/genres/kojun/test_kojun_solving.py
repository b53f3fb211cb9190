from itertools import islice, permutations
from math import factorial
from random import Random

import pytest

import tejun
from tejun.base.budget import Budget
from tejun.genres.kojun import fillings
from tejun.genres.kojun.board import Board
from tejun.genres.kojun.census import count_solutions
from tejun.genres.kojun.fixpoint import RUNGS, Propagator, grade, up_to
from tejun.genres.kojun.kind import KIND
from tejun.genres.kojun.shape import Shape, numbers_in, random_shape
from tejun.genres.kojun.solver import Search
from tejun.genres.kojun.subsets import matchable
from tejun.genres.kojun.swap import find_swap, swapped
from tests.engines.genres.kojun.oracle import (
    EXAMPLE,
    EXAMPLE_SOLUTION,
    NEEDS_NESTING,
    Plain,
    small_boards,
)


def every_solution(board):
    return list(Search(board.shape, Budget()).solutions(board.shape.candidates(board.givens)))


def census(board):
    return count_solutions(board.in_rows(board.shape.region_of), board.in_rows(board.givens))


def test_the_example_has_its_one_solution():
    assert tejun.solve("kojun", EXAMPLE) == {"status": "unique", "solution": EXAMPLE_SOLUTION}


def test_equal_neighbours_across_a_border_leave_no_solution():
    assert tejun.solve("kojun", "1 2/- -/1 2") == {"status": "none", "solution": None}


def test_a_column_of_twelve_counts_down():
    column = "12 1" + "/-" * 12 + "/1" * 12
    assert tejun.solve("kojun", column)["solution"] == [[n] for n in range(12, 0, -1)]


def test_running_out_of_nodes_is_undecided():
    assert tejun.solve("kojun", NEEDS_NESTING, max_nodes=20)["status"] == "undecided"


def test_the_solver_and_the_census_agree_on_500_boards():
    counts = []
    for board in small_boards(1, 500, share=0.15):
        solutions, plain = every_solution(board), Plain(board)
        assert len(set(solutions)) == len(solutions) == census(board)
        assert all(plain.accepts(board.in_rows(each)) for each in solutions[:3])
        counts.append(min(len(solutions), 2))
    assert min(map(counts.count, (0, 1, 2))) >= 10


@pytest.mark.parametrize(
    ("rows", "columns", "count"), [(1, 5, 120), (3, 2, 20), (4, 2, 70), (3, 3, 1680), (7, 1, 1)]
)
def test_a_lone_region_has_the_multinomial_count(rows, columns, count):
    board = Board.bare(Shape(rows, columns, (0,) * (rows * columns)))
    assert count == factorial(rows * columns) // factorial(rows) ** columns
    assert census(board) == len(every_solution(board)) == count


@pytest.mark.parametrize(
    "rungs",
    [*map(up_to, RUNGS), ("region",), ("neigh", "order"), ("once", "order", "region", "probe")],
)
def test_each_choice_of_rungs_reaches_the_fixpoint_of_its_definition(rungs):
    for board in small_boards(2, 20 if "probe" in rungs else 80, sizes=(3, 5), share=0.1):
        candidates = board.shape.candidates(board.givens)
        holds = Propagator(board.shape, rungs).settle(candidates)
        found = [set(numbers_in(each)) for each in candidates] if holds else None
        assert found == Plain(board).fixpoint(rungs)


def test_supported_candidates_are_those_of_the_listed_fillings():
    rng = Random(3)
    for _ in range(150):
        heights = rng.choice([(1, 1, 1, 1, 1), (2, 2, 1), (3, 2, 1), (2, 1, 1, 1), (4, 2)])
        size = sum(heights)
        left = tuple(rng.getrandbits(size) | rng.getrandbits(size) for _ in range(size))
        is_upper = [level > 0 for height in heights for level in reversed(range(height))]
        distinct = [
            each
            for each in permutations([1 << n for n in range(size)])
            if all(number & own for number, own in zip(each, left, strict=True))
        ]
        ordered = [e for e in distinct if all(e[i] > e[i + 1] for i in range(size) if is_upper[i])]
        for found, listed in (
            (fillings.supported(heights, left), ordered),
            (matchable(left), distinct),
        ):
            assert list(found or ()) == [sum(set(column)) for column in zip(*listed, strict=True)]


@pytest.mark.parametrize(("rows", "columns"), [(1, 12), (3, 4), (4, 4), (2, 20), (10, 10)])
def test_large_regions_take_few_nodes(rows, columns):
    board = Board.bare(Shape(rows, columns, (0,) * (rows * columns)))
    answer = tejun.solve("kojun", KIND.write(board), max_nodes=100_000)
    assert answer["status"] == "multiple"
    assert Plain(board).accepts(answer["solution"]) and Plain(board).accepts(answer["other"])


def test_witnesses_show_exactly_the_candidates_that_solutions_have():
    for board in small_boards(4, 60):
        shown = Search(board.shape, Budget()).witnesses(board.shape.candidates(board.givens))
        expected = [set(column) for column in zip(*every_solution(board), strict=True)]
        assert [set(column) for column in zip(*shown, strict=True)] == expected


def test_a_swap_is_found_exactly_when_a_solution_lies_two_cells_away():
    fired = 0
    for board in small_boards(5, 200):
        solutions = every_solution(board)
        for solution in solutions[:2]:
            near = [s for s in solutions if sum(map(int.__ne__, s, solution)) == 2]
            pair = find_swap(board.shape, board.givens, solution)
            assert swapped(solution, *pair) in near if pair else not near
            fired += bool(pair)
    assert fired > 30


def test_some_unique_puzzles_are_beyond_probing():
    board = KIND.read(NEEDS_NESTING)
    assert census(board) == 1
    assert max(map(len, Plain(board).fixpoint(RUNGS))) > 1
    assert grade(board.shape, board.givens, Budget()) == "nested"


def test_random_shapes_keep_to_their_settings():
    rng = Random(6)
    for _ in range(30):
        flat, tall = (random_shape(rng, 12, 12, (3, 4), vbias) for vbias in (0, 1))
        for shape in flat, tall:
            assert max(shape.sizes) <= 4
            assert Shape.labelled(12, 12, shape.region_of) == shape
        assert flat.region_of[:3] == tall.region_of[:36:12] == (0, 0, 0)


def test_the_janko_puzzles_have_their_recorded_solutions(public_data):
    for line in public_data("kojun-janko.txt"):
        board = KIND.read(line)
        found = islice(
            Search(board.shape, Budget()).solutions(board.shape.candidates(board.givens)), 2
        )
        assert list(found) == [tuple(map(int, line.split()[-1].replace("/", ",").split(",")))]
