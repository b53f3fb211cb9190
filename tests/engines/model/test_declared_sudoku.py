"""Sudoku declared on the model, against the tuned engine, which shares no technique with it."""

from random import Random

import pytest

import tejun
from tejun import author
from tejun.author import Board, Genre, all_different
from tejun.kinds.kind import Request
from tejun.model.kind import GenreKind

HOUSES = ("box", "row", "column")


class Sudoku(Genre):
    rules = ("cell", *HOUSES)
    unspoken = HOUSES
    techniques = (
        author.hidden_single(*HOUSES),
        author.naked_single(),
        author.intersection("box"),
        author.naked_subset(2, HOUSES),
        author.hidden_subset(2, HOUSES),
    )

    def variables(self, board):
        yield author.digits(dict.fromkeys(board.cells, 9), board.numbers)

    def constraints(self, board):
        yield from author.latin_square(board)
        for box in board.blocks(3, 3):
            if box[0][0] % 3 == box[0][1] % 3 == 1:
                yield from all_different("box", box, range(1, 10), corner=box[0])


KIND = GenreKind("declared", "tejun.model", Sudoku())


def board_of(puzzle):
    cells = Board(9, 9).cells
    return Board(9, 9, {c: int(n) for c, n in zip(cells, puzzle, strict=True) if n not in ".0"})


def flat(solution):
    return "".join(sign for sign in str(solution) if sign.isdigit())


@pytest.mark.parametrize("grade", ["medium", "hard"])
def test_it_finds_the_same_solution_and_needs_singles_alone_on_the_same_boards(grade):
    for puzzle in tejun.generate("sudoku", seed=1, grade=grade, count=2):
        tuned, board = tejun.explain("sudoku", puzzle), board_of(puzzle)
        told = KIND.explanation(board, Request())
        assert told.status == tuned["status"] == "unique"
        assert flat(KIND.solution_to_json(board, told.solutions[0])) == flat(tuned["solution"])
        is_singles = tejun.explain("sudoku", puzzle, rules="singles")["summary"]["depth"] == 0
        assert (KIND.grading(told.steps)["grade"] == "easy") == is_singles


def test_it_counts_solutions_alike_when_a_given_is_lost_or_changed():
    rng, seen = Random(1), set()
    for puzzle in tejun.generate("sudoku", seed=2, grade="easy", count=3):
        for n in rng.sample([n for n, sign in enumerate(puzzle) if sign not in ".0"], 3):
            for sign in ".", str(int(puzzle[n]) % 9 + 1):
                changed = puzzle[:n] + sign + puzzle[n + 1 :]
                seen.add(status := tejun.solve("sudoku", changed)["status"])
                assert KIND.count(board_of(changed), Request().budget()).status == status
    assert seen == {"unique", "multiple", "none"}
