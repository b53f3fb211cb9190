"""Where a board's cells lie in a picture."""

from collections.abc import Iterable
from typing import NamedTuple

from tejun.base import svg
from tejun.grid.board import DOWN, LEFT, RIGHT, UP, Cell, Edge, moved

UNIT = 44
AXIS = 20
"""The room for the numbers of the rows and columns."""
_RIM = 6
TINT, SHADE, FOCUS, GRID, WALLS, HALO, LINES, CLUES, INK, STRIKES, BADGES = range(11)
"""The layers of a picture, lowest first."""


class Frame(NamedTuple):
    """`top`, `left`, `bottom` and `right` are the room for clues outside the grid."""

    rows: int
    columns: int
    top: int = 0
    left: int = 0
    bottom: int = 0
    right: int = 0

    @property
    def size(self) -> svg.Size:
        x, y = self.corner((self.rows + 1, self.columns + 1))
        return x + self.right + _RIM, y + self.bottom + _RIM

    def corner(self, cell: Cell) -> tuple[int, int]:
        """The top left of a cell."""
        return AXIS + self.left + UNIT * (cell[1] - 1), AXIS + self.top + UNIT * (cell[0] - 1)

    def centre(self, cell: Cell) -> tuple[int, int]:
        x, y = self.corner(cell)
        return x + UNIT // 2, y + UNIT // 2

    def middle(self, edge: Edge) -> tuple[int, int]:
        (x, y), (other_x, other_y) = map(self.centre, edge)
        return (x + other_x) // 2, (y + other_y) // 2

    def square(self, cell: Cell, inset: int = 0) -> str:
        x, y = self.corner(cell)
        return svg.box(x + inset, y + inset, UNIT - 2 * inset, UNIT - 2 * inset)

    def link(self, edge: Edge) -> str:
        """The stroke from one cell's centre to the other's."""
        (x, y), (other_x, other_y) = map(self.centre, edge)
        return f"M{x} {y}l{other_x - x} {other_y - y}"

    def border(self, edge: Edge) -> str:
        """The stroke between two cells."""
        x, y = self.corner(edge[1])
        return f"M{x} {y}{'v' if edge[0][0] == edge[1][0] else 'h'}{UNIT}"

    def outline(self, cells: Iterable[Cell]) -> list[str]:
        """The strokes round some cells."""
        inside = set(cells)
        return [
            self.border((min(cell, beyond), max(cell, beyond)))
            for cell in sorted(inside)
            for way in (UP, LEFT, RIGHT, DOWN)
            if (beyond := moved(cell, way)) not in inside
        ]
