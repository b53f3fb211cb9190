"""New puzzles: fill a grid, empty cells while one solution is left, and rate what remains."""

from collections.abc import Sequence
from itertools import chain
from random import Random
from typing import TYPE_CHECKING

from tejun.base.budget import Budget
from tejun.genres.sudoku import solver
from tejun.genres.sudoku.board import BOX_SHAPES, WORDS, Board, Geometry, grid_of
from tejun.genres.sudoku.driver import SudokuDriver
from tejun.genres.sudoku.position import SudokuPosition
from tejun.genres.sudoku.rating import GRADES, grade, rating
from tejun.genres.sudoku.tally import tallies_of
from tejun.kinds.kind import Request
from tejun.logic.thinning import thinned_from
from tejun.reading import read_size
from tejun.reason.driver import Guide

if TYPE_CHECKING:
    from tejun.genres.sudoku.kind import Sudoku

GRADES_BY_SIZE = {4: ("easy",), 6: ("easy", "medium", "hard"), 9: tuple(GRADES)}
_RULES_BY_GRADE = {"easy": "singles", "hard": "patterns", "medium": "patterns"}
"""Enough rules to tell whether a puzzle has the grade, so that a harder one is dropped early."""


def generate(kind: "Sudoku", rng: Random, size: str, wanted: str | None, request: Request) -> Board:
    rows, columns = read_size(size)
    if rows != columns or rows not in BOX_SHAPES:
        raise WORDS.error("size", size=size[:20])
    grades = GRADES_BY_SIZE[rows]
    wanted = wanted or grades[:2][-1]
    WORDS.choice("grade", wanted, grades)
    ladder, budget = kind.ladder(_RULES_BY_GRADE.get(wanted, "all")), request.budget()
    while True:
        board = _unique_puzzle(grid_of(rows), rng, budget, symmetric=wanted != "extreme")
        driver = SudokuDriver(SudokuPosition(board), ladder, Guide(), budget)
        driver.run()
        budget.share_done = None
        if not driver.position.open and grade(rating(driver.needed_steps())) == wanted:
            return board


def _unique_puzzle(grid: Geometry, rng: Random, budget: Budget, symmetric: bool) -> Board:
    """No given can be spared, or with `symmetric` no pair of opposite ones."""
    tallies = tallies_of(grid)
    givens = {c % 81: c for c in next(solver.completions(grid, tallies.blank, budget, rng))}
    opposite = zip(grid.cells, reversed(grid.cells), strict=True)
    groups = [(a, b) for a, b in opposite if a <= b] if symmetric else [(c, c) for c in grid.cells]
    rng.shuffle(groups)

    def with_groups(tally: int, more: Sequence[tuple[int, int]]) -> int:
        for one, other in more:
            tally &= tallies.kept_by[givens[one]] & tallies.kept_by[givens[other]]
        return tally

    def can_go(group: tuple[int, int], tally: int) -> bool:
        rivals = (tally ^ tallies.bits_of[givens[cell]] for cell in sorted(set(group)))
        return all(next(solver.completions(grid, each, budget), None) is None for each in rivals)

    kept = set(chain.from_iterable(thinned_from(tallies.blank, with_groups, groups, can_go)))
    return Board(grid.size, tuple(givens[c] // 81 + 1 if c in kept else 0 for c in grid.cells))
