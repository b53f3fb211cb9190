"""A bare board drawn in characters."""

from collections.abc import Callable, Iterator
from typing import Any

from tejun.grid.board import DOWN, RIGHT, Board, Cell, moved

_CORNERS = " ╴╵┘╶─└┴╷┐│┤┌┬├┼"
"""By the walls that meet there: 1 left, 2 up, 4 right and 8 down."""


def drawn(board: Board, word: Callable[[Any], str] = str) -> str:
    """`word` spells a cell's clue. Regions get their walls, and outside clues their places."""
    cells = {cell: word(clue) for cell, clue in board.clues.items()}
    rims = {side: _rim(board, side) for side in ("top", "left", "bottom", "right")}
    above = (*rims["top"], *rims["bottom"])
    width = max(map(len, (".", *cells.values(), *(each for rim in above for each in rim))))
    left = [" ".join(rim) for rim in rims["left"]]
    margin = max(map(len, left))

    def is_wall(cell: Cell, other: Cell) -> bool:
        regions = board.region_of
        return (cell in board) != (other in board) or regions.get(cell) is not regions.get(other)

    def over(rim: list[list[str]], is_top: bool) -> Iterator[str]:
        height = max(map(len, rim))
        padded = [[""] * (height - len(r)) + r if is_top else r + [""] * height for r in rim]
        for level in range(height):
            yield " " * (margin + 1) + " ".join(each[level].rjust(width) for each in padded)

    def walls(row: int) -> str:
        line = " " * margin
        for column in range(1, board.columns + 2):
            a, b = (row - 1, column - 1), (row, column)
            arms = (
                (a, moved(a, DOWN)),
                (a, moved(a, RIGHT)),
                (moved(a, RIGHT), b),
                (moved(a, DOWN), b),
            )
            bits = sum(is_wall(*arm) << n for n, arm in enumerate(arms))
            line += _CORNERS[bits] + " ─"[bits >> 2 & 1] * width
        return line

    lines = list(over(rims["top"], is_top=True))
    for row in range(1, board.rows + 1):
        if any(is_wall((row - 1, column), (row, column)) for _, column in board.row(row).cells):
            lines.append(walls(row))
        inner = "".join(
            " │"[is_wall((row, column - 1), (row, column))]
            + cells.get((row, column), "·").rjust(width)
            for _, column in board.row(row).cells
        )
        lines.append(f"{left[row - 1]:>{margin}}{inner}│{' '.join(rims['right'][row - 1])}")
    lines += [walls(board.rows + 1), *over(rims["bottom"], is_top=False)]
    return "\n".join(map(str.rstrip, lines))


def _rim(board: Board, side: str) -> list[list[str]]:
    count = board.rows if side in ("left", "right") else board.columns
    clues = (board.outside.get((side, number), ()) for number in range(1, count + 1))
    listed = (clue if isinstance(clue, tuple) else (clue,) for clue in clues)
    return [["·" if each is None else str(each) for each in clue] for clue in listed]
