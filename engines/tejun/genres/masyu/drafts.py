"""A winding loop, with every pearl that it allows."""

from collections.abc import Iterator
from itertools import pairwise

from tejun.author import DIRECTIONS, Board, Cell, Direction, Workshop, moved

_AROUND = (-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)


def drafts(shop: Workshop) -> Iterator[Board]:
    """The loop is the outline of some squares, each named by the cell at its top left corner.

    Squares go in and out at random, and a change that loses pearls is seldom kept.
    """
    board, rng = shop.board(), shop.rng
    squares = [(row, column) for row, column in board.cells if (row + 1, column + 1) in board]
    inside = {rng.choice(squares)}
    while True:
        for square in rng.choices(squares, k=25 * len(squares)):
            ring = [moved(square, way) in inside for way in _AROUND]
            if (
                sum(one != other for one, other in pairwise(ring)) == 2
                and len(set(ring[1::2])) == 2
            ):
                before = _worth(inside, square)
                inside ^= {square}
                if rng.random() > 3.0 ** (_worth(inside, square) - before):
                    inside ^= {square}
        pearls = {cell: _pearl(inside, cell) for cell in board.cells}
        yield shop.board(clues={cell: pearl for cell, pearl in pearls.items() if pearl})


def _ways(inside: set[Cell], cell: Cell) -> list[Direction]:
    row, column = cell
    a, b = (row - 1, column - 1) in inside, (row - 1, column) in inside
    c, d = (row, column - 1) in inside, cell in inside
    return [
        way
        for way, is_on in zip(DIRECTIONS, (a != b, c != d, a != c, b != d), strict=True)
        if is_on
    ]


def _pearl(inside: set[Cell], cell: Cell) -> str:
    ways = _ways(inside, cell)
    onward = [way in _ways(inside, moved(cell, way)) for way in ways]
    if ways and moved(ways[0], ways[1]) == (0, 0):
        return "" if all(onward) else "w"
    return "b" if ways and all(onward) else ""


def _worth(inside: set[Cell], square: Cell) -> float:
    """Black pearls count for more, or there would be hardly any."""
    near = [moved(square, (r, c)) for r in range(-1, 3) for c in range(-1, 3) if {r, c} & {0, 1}]
    return sum({"": 0, "w": 1, "b": 2.2}[_pearl(inside, cell)] for cell in near)
