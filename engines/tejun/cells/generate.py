"""New puzzles for a kind whose only clues are given symbols: fill a grid, then thin it out."""

from random import Random
from typing import TYPE_CHECKING

from tejun.author.puzzle import Grid
from tejun.base.budget import Budget
from tejun.cells.board import EMPTY, Board
from tejun.cells.formats import as_rows
from tejun.logic.thinning import thinned
from tejun.proof.trace import Fact
from tejun.reason.deduce import settle

if TYPE_CHECKING:
    from tejun.cells.kind import CellKind


def generate(kind: "CellKind", rng: Random, rows: int, columns: int, budget: Budget) -> Board:
    """The rules alone solve it, and would not with any one given fewer."""
    blank = kind.board(Grid([EMPTY * columns] * rows))
    cells = list(blank.grid)
    rng.shuffle(cells)
    solution = next(kind.solutions(blank, [], budget), None)
    if solution is None:
        raise kind.words.error("no-filling", rows=rows, columns=columns)
    givens: list[Fact] = []
    for cell in cells:
        wish = blank.fact(cell, rng.choice(blank.symbols))
        solution = next(kind.solutions(blank, [*givens, wish], budget), solution)
        givens.append(blank.fact(cell, blank.filled(solution)[cell]))

    def can_go(given: Fact, others: frozenset[Fact]) -> bool:
        position = kind.position(blank)
        position.add(fact for fact in givens if fact in others)
        budget.spend(sum(1 for _ in settle(position, kind.rules)))
        return not position.open_atoms()

    cell_of, filled = dict(zip(givens, cells, strict=True)), blank.filled(solution)
    shown = {cell_of[fact]: filled[cell_of[fact]] for fact in thinned(givens, can_go)}
    return kind.board(Grid(as_rows(blank.grid, {**blank.grid, **shown})))
