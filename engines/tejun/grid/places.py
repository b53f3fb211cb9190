"""Where clues stand, in the orders in which forms list them."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeAlias

from tejun.grid.board import Board, Cell, Edge, edge, groups

Place: TypeAlias = tuple[Any, ...]
"""A cell, a key of `Board.outside`, or such a key and an index into its tuple.

A negative index counts from the grid outwards, in a tuple of any length.
"""
Places: TypeAlias = Callable[[Board], Iterable[Place]]


def cells(board: Board) -> Iterable[Cell]:
    return board.cells


def first_cells(board: Board) -> list[Cell]:
    """One for each region."""
    return [region[0] for region in board.regions]


def along(board: Board, side: str) -> range:
    return range(1, (board.rows if side in ("left", "right") else board.columns) + 1)


def beside(*sides: str) -> Places:
    """The places outside the grid, side by side."""
    return lambda board: [(side, n) for side in sides for n in along(board, side)]


def rows_of(board: Board) -> list[tuple[Cell, ...]]:
    return [line.cells for line in board.lines[: board.rows]]


def edge_blocks(board: Board) -> Iterator[list[list[Edge]]]:
    """The rows of edges between left and right neighbours, then between upper and lower ones."""
    for down, across in (0, 1), (1, 0):
        yield [
            [((r, c), (r + down, c + across)) for c in range(1, board.columns + 1 - across)]
            for r in range(1, board.rows + 1 - down)
            if board.columns > across
        ]


def clue_at(board: Board, place: Place) -> Any:  # noqa: ANN401
    if not isinstance(place[0], str):
        return board.clues.get(place)
    clue = board.outside.get(place[:2])
    if len(place) == 2 or clue is None:
        return clue
    return clue[place[2]] if -len(clue) <= place[2] < len(clue) else None


def with_clues(board: Board, found: Iterable[tuple[Place, Any]]) -> Board:
    """The board with some places filled in; None empties one."""
    clues, outside = dict(board.clues), dict(board.outside)
    parts: dict[Place, dict[int, Any]] = {}
    for place, clue in found:
        if len(place) == 3:
            parts.setdefault(place[:2], {})[place[2]] = clue
        else:
            (outside if isinstance(place[0], str) else clues)[place] = clue
    for key, part in parts.items():
        kept = tuple(part[at] for at in sorted(part) if at >= 0 or part[at] is not None)
        outside[key] = kept if any(each is not None for each in kept) else None
    return board.changed(
        clues={cell: clue for cell, clue in sorted(clues.items()) if clue is not None},
        outside={key: clue for key, clue in sorted(outside.items()) if clue is not None},
    )


def with_walls(board: Board, walls: Iterable[Edge]) -> Board:
    """The board with the regions that some walls enclose."""
    closed = set(walls)
    found = groups(
        board.cells, lambda a: (b for b in board.neighbours(a) if edge(a, b) not in closed)
    )
    return board.changed(regions=tuple(tuple(sorted(region)) for region in found))


def is_wall(board: Board, between: Edge) -> bool:
    return board.region_of[between[0]] is not board.region_of[between[1]]
