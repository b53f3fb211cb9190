"""A genre to start from: shade cells so that each number counts the shaded cells around it."""

from collections.abc import Iterator

from tejun.author import (
    Basic,
    Board,
    Constraint,
    Genre,
    Overlap,
    Shading,
    Workshop,
    exactly,
    shaded,
)
from tejun.author.forms import Clues, Forms


class Starter(Genre):
    forms = Forms(Clues(range(9)))
    rules = ("number",)
    techniques = (Basic("number"), Overlap("overlap", "number", "number"))
    sizes = ("6", "8")

    def variables(self, board: Board) -> Iterator[Shading]:
        yield Shading(cell for cell in board.cells if cell not in board.clues)

    def constraints(self, board: Board) -> Iterator[Constraint]:
        for cell, n in board.numbers.items():
            around = board.neighbours(cell, diagonal=True)
            yield exactly("number", n, map(shaded, around), cell=cell)

    def drafts(self, shop: Workshop) -> Iterator[Board]:
        while True:
            blank = shop.board()
            dark = {cell for cell in blank.cells if shop.rng.random() < 0.3}
            near = {c: blank.neighbours(c, diagonal=True) for c in blank.cells if c not in dark}
            yield blank.changed(clues={c: len(dark.intersection(near[c])) for c in near})


KIND = Starter()
