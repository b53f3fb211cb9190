"""Killer Sudoku: a Sudoku whose cages hold different digits with a given sum."""

from collections.abc import Iterator, Set

from tejun.author import (
    Board,
    Cell,
    Constraint,
    Fact,
    Genre,
    Sum,
    Values,
    Workshop,
    all_different,
    digits,
    holds,
    words,
)

from .forms import FORMS, houses
from .techniques import HOUSES, TECHNIQUES


class Killer(Genre):
    forms = FORMS
    rules = ("cell", *HOUSES, "cage", "sum", "total")
    unspoken = (*HOUSES, "cage")
    sizes = ("6", "4", "9")
    techniques = TECHNIQUES

    def variables(self, board: Board) -> Iterator[Values]:
        yield digits(dict.fromkeys(board.cells, board.rows))

    def constraints(self, board: Board) -> Iterator[Constraint]:
        size, values, shared = board.rows, range(1, board.rows + 1), []
        for rule, cells, named in houses(board):
            shared.append(set(cells))
            yield from all_different(rule, cells, values, **named)
            yield Sum("total", sum(values), cells, size, **named).redundant()
        for cage in board.regions:
            if len(cage) > size:
                raise words(__name__).error(
                    "large-cage", row=cage[0][0], place=cage[0][1], most=size
                )
            total = board.numbers.get(cage[0])
            if not any(house.issuperset(cage) for house in shared):
                for each in all_different("cage", cage, values, start=cage[0]):
                    yield each.redundant() if total else each
            if total:
                yield Sum("sum", total, cage, size, start=cage[0])

    def solver_aids(self, board: Board) -> Iterator[Sum]:
        """The rule of 45 in one house: the sum of the cells that its own cages leave over."""
        cages = [cage for cage in board.regions if board.numbers.get(cage[0])]
        for _, cells, _ in houses(board):
            within = list(filter(set(cells).issuperset, cages))
            if within and (left := sorted(set(cells).difference(*within))):
                total = sum(range(board.rows + 1)) - sum(board.numbers[c[0]] for c in within)
                yield Sum("sum", total, left, board.rows)

    def clues_from(self, board: Board, true: Set[Fact]) -> Iterator[tuple[Cell, int]]:
        values = range(1, board.rows + 1)
        for cage in (cage for cage in board.regions if cage[0] not in board.numbers):
            yield cage[0], sum(n for cell in cage for n in values if holds(cell, n) in true)

    def drafts(self, shop: Workshop) -> Iterator[Board]:
        from .drafts import drafts

        return drafts(shop)


KIND = Killer()
