"""Skyscrapers: a Latin square of heights, where a clue counts the buildings seen from its side."""

from collections.abc import Iterator
from itertools import accumulate

from tejun.author import (
    Board,
    Constraint,
    Genre,
    Skyline,
    Term,
    Values,
    Workshop,
    digits,
    holds,
    latin_square,
)

from .forms import FORMS
from .techniques import TECHNIQUES


class Skyscrapers(Genre):
    forms = FORMS
    rules = ("cell", "row", "column", "clue", "facing")
    unspoken = ("row", "column")
    sizes = ("5", "4", "6", "7")
    techniques = TECHNIQUES

    def variables(self, board: Board) -> Iterator[Values]:
        yield digits(dict.fromkeys(board.cells, board.rows), board.numbers)

    def constraints(self, board: Board) -> Iterator[Constraint]:
        yield from latin_square(board)
        for line in board.lines:
            near, far = counts = [board.outside.get((side, line.number)) for side in line.sides]
            for side, n, step in zip(line.sides, counts, (1, -1), strict=True):
                if n:
                    where = Term(f"from.{side}")
                    yield Skyline("clue", n, line.cells[::step], line=line, side=where)
            if near and far:
                yield Skyline("facing", near, line.cells, far=far, line=line).redundant()

    def drafts(self, shop: Workshop) -> Iterator[Board]:
        heights = range(1, shop.rows + 1)
        blank = shop.board(settings={"tallest": shop.rows})
        while True:
            true = shop.fill(blank, share=1 / shop.rows) or frozenset()
            height = {c: n for c in blank.cells for n in heights if holds(c, n) in true}
            outside = {
                (side, line.number): len(
                    set(accumulate([height[c] for c in line.cells[::step]], max))
                )
                for line in blank.lines
                for side, step in zip(line.sides, (1, -1), strict=True)
            }
            board = blank.changed(outside=outside)
            while undecided := set(shop.undecided(board)):
                cell = shop.rng.choice([c for c in height if holds(c, height[c]) in undecided])
                board = board.changed(clues={**board.clues, cell: height[cell]})
            if len(board.clues) <= (shop.rows - 3) ** 2 // 2:
                yield board


KIND = Skyscrapers()
