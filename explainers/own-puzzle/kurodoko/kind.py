"""Kurodoko: shade cells so that each number sees so many unshaded ones."""

from collections.abc import Iterator
from itertools import product

from tejun.author import (
    DIRECTIONS,
    Basic,
    Board,
    Cell,
    Connected,
    Constraint,
    Fact,
    Genre,
    OneOf,
    Picture,
    Shading,
    Workshop,
    at_most,
    shaded,
    unshaded,
)
from tejun.author.forms import NUMBERS, Clues, Forms, Link, coded

CORNER = """
    2   .  ->  .   .

    .   .      .   o
"""


def views(board: Board, cell: Cell, n: int) -> Iterator[list[Fact]]:
    """Each way to see n cells: four unshaded arms, each up to a shaded cell or the edge."""
    rays = [list(board.ray(cell, way)) for way in DIRECTIONS]
    for lengths in product(*(range(min(len(ray) + 1, n)) for ray in rays)):
        if 1 + sum(lengths) == n:
            arms = list(zip(rays, lengths, strict=True))
            seen = [unshaded(other) for ray, k in arms for other in ray[:k]]
            yield seen + [shaded(other) for ray, k in arms for other in ray[k : k + 1]]


class Kurodoko(Genre):
    forms = Forms(Clues(range(2, 40)), link=Link("kurodoko", coded(NUMBERS)))
    rules = ("touch", "number", "connected")
    unspoken = ("touch",)
    sizes = ("5", "7")
    techniques = (
        Picture("corner", ("number", "touch"), CORNER, grade="easy"),
        Basic("number"),
        Basic("connected", grade="medium"),
    )

    def variables(self, board: Board) -> Iterator[Shading]:
        yield Shading(board.cells, given=dict.fromkeys(board.clues, False))

    def constraints(self, board: Board) -> Iterator[Constraint]:
        for pair in board.edges:
            yield at_most("touch", 1, map(shaded, pair))
        for cell, n in board.numbers.items():
            yield OneOf("number", views(board, cell, n), cell=cell, n=n)
        yield Connected("connected", {c: unshaded(c) for c in board.cells}, board.neighbours)

    def drafts(self, shop: Workshop) -> Iterator[Board]:
        while True:
            board, clues = shop.board(), dict[Cell, int]()
            marks = shop.fill(board) or frozenset()
            light = {cell: shaded(cell) not in marks for cell in board.cells}
            for run in board.runs(light.get):
                for cell in run:
                    clues[cell] = clues.get(cell, 1) + len(run) - 1
            yield board.changed(clues=clues)


KIND = Kurodoko()
