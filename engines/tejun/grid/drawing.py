"""The marks of a bare board."""

from collections.abc import Iterator

from tejun.base import svg
from tejun.base.svg import Mark
from tejun.grid.board import Board, Cell, moved
from tejun.grid.frame import AXIS, CLUES, GRID, UNIT, WALLS, Frame

PITCH = 24
"""The room for one clue outside the grid."""
_CAGE_INSET = 4


def axes(frame: Frame) -> Iterator[Mark]:
    for n in range(1, frame.columns + 1):
        yield Mark(GRID, svg.label("axis", frame.centre((1, n))[0], AXIS // 2, n))
    for n in range(1, frame.rows + 1):
        yield Mark(GRID, svg.label("axis", AXIS // 2, frame.centre((n, 1))[1], n))


def ruling(board: Board, frame: Frame, style: str) -> Iterator[Mark]:
    for between in board.edges:
        yield Mark(GRID, svg.path(f"ruling {style}", frame.border(between)))
    for stroke in frame.outline(board.cells):
        yield Mark(WALLS, svg.path("wall", stroke))


def boxes(
    board: Board, frame: Frame, height: int, width: int, style: str = "wall"
) -> Iterator[Mark]:
    """Heavier lines after every so many rows and columns."""
    for one, other in board.edges:
        if (one[1] % width if one[0] == other[0] else one[0] % height) == 0:
            yield Mark(WALLS, svg.path(style, frame.border((one, other))))


def printed(frame: Frame, cell: Cell, clue: object, style: str = "") -> Iterator[Mark]:
    """A clue in the middle of its cell."""
    style = f"clue {style} {'long' * (len(str(clue)) > 2)}"
    yield Mark(CLUES, svg.label(" ".join(style.split()), *frame.centre(cell), clue))


def in_corner(frame: Frame, cell: Cell, clue: object, caged: bool) -> Iterator[Mark]:
    """A region's number."""
    x, y = frame.corner(cell)
    style, inset = ("corner caged", 3) if caged else ("corner", 5)
    yield Mark(CLUES, svg.label(style, x + inset, y + 2 * inset + 3, clue))


def blacked(frame: Frame, cell: Cell) -> Mark:
    return Mark(GRID, svg.path("block", frame.square(cell)))


def circled(frame: Frame, cell: Cell, style: str, radius: int = 14) -> Mark:
    """`style` is `white` or `black`."""
    return Mark(CLUES, svg.path(f"disc {style}", svg.disc(*frame.centre(cell), radius)))


def outside_point(frame: Frame, side: str, number: int, depth: int = 0) -> tuple[int, int]:
    """Where a line's clue stands; `depth` counts from the grid outwards."""
    away = UNIT // 2 + PITCH * depth + PITCH // 2 + 3
    last_row, last_column = side == "bottom", side == "right"
    if side in ("top", "bottom"):
        x, y = frame.centre((frame.rows if last_row else 1, number))
        return x, y + (away if last_row else -away)
    x, y = frame.centre((number, frame.columns if last_column else 1))
    return x + (away if last_column else -away), y


def cage(frame: Frame, cells: tuple[Cell, ...], gap: int = 0) -> Iterator[Mark]:
    """Dashes just inside some cells, leaving `gap` for a number at the first one's corner."""
    half = UNIT // 2
    for cell in cells:
        x, y = frame.centre(cell)
        for out in (-1, 0), (0, -1), (0, 1), (1, 0):
            if moved(cell, out) in cells:
                continue
            down, across = abs(out[1]), abs(out[0])
            ends = []
            for sign in -1, 1:
                onward = moved(cell, (down, across), sign)
                turn = -1 if onward not in cells else int(moved(onward, out) in cells)
                ends.append(sign * (half + turn * _CAGE_INSET))
            if gap and cell == cells[0] and min(out) < 0:
                ends[0] += gap if across else 13
            start_x = x + out[1] * (half - _CAGE_INSET) + across * ends[0]
            start_y = y + out[0] * (half - _CAGE_INSET) + down * ends[0]
            stroke = f"M{start_x} {start_y}{'h' if across else 'v'}{ends[1] - ends[0]}"
            yield Mark(GRID, svg.path("cage", stroke))
