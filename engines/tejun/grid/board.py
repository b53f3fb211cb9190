"""A puzzle as it was set, and the ways to walk over its cells."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import groupby
from typing import Any, NamedTuple, TypeAlias, TypeVar

Cell: TypeAlias = tuple[int, int]
"""A row and a column, counted from 1."""
Direction: TypeAlias = tuple[int, int]
Edge: TypeAlias = tuple[Cell, Cell]
"""Two cells side by side, the upper or left one first."""
Area: TypeAlias = tuple[Cell, ...]

UP, DOWN, LEFT, RIGHT = DIRECTIONS = (-1, 0), (1, 0), (0, -1), (0, 1)
DIAGONALS = (-1, -1), (-1, 1), (1, -1), (1, 1)
UNKNOWN = "?"
"""A clue whose number is not told."""
MOST_SIDE = 60

Node = TypeVar("Node", bound=Hashable)


def moved(cell: Cell, direction: Direction, times: int = 1) -> Cell:
    return cell[0] + times * direction[0], cell[1] + times * direction[1]


def edge(one: Cell, other: Cell) -> Edge:
    return (one, other) if one < other else (other, one)


def groups(nodes: Iterable[Node], near: Callable[[Node], Iterable[Node]]) -> list[list[Node]]:
    """The connected groups among `nodes`, in the order of their first members."""
    left, found = dict.fromkeys(nodes, True), []
    for first in list(left):
        if left.pop(first, False):
            group = [first]
            for node in group:
                group += [other for other in near(node) if left.pop(other, False)]
            found.append(group)
    return found


class Line(NamedTuple):
    """A whole row or column. A sentence names it as "row 3"."""

    axis: str
    """`row` or `column`."""
    number: int
    cells: Area

    @property
    def sides(self) -> tuple[str, str]:
        """The sides of the board at its start and at its end."""
        return ("left", "right") if self.axis == "row" else ("top", "bottom")


@dataclass(frozen=True, eq=False)
class Board:
    rows: int
    columns: int
    clues: Mapping[Cell, Any] = field(default_factory=dict)
    """What is printed in cells: a number, `UNKNOWN`, a symbol, or a tuple of such things."""
    regions: tuple[Area, ...] = ()
    """In reading order, as are the cells of each."""
    outside: Mapping[tuple[str, int], Any] = field(default_factory=dict)
    """By side (`top`, `bottom`, `left`, `right`) and row or column: a number, or a tuple."""
    settings: Mapping[str, Any] = field(default_factory=dict)
    """Parameters such as the number of stars, and the clues of an author's own layers."""

    def __contains__(self, cell: Cell) -> bool:
        return 0 < cell[0] <= self.rows and 0 < cell[1] <= self.columns

    def changed(self, **parts: Any) -> "Board":  # noqa: ANN401
        return replace(self, **parts)

    def is_same(self, other: "Board") -> bool:
        parts = ("rows", "columns", "clues", "regions", "outside", "settings")
        return all(getattr(self, part) == getattr(other, part) for part in parts)

    @cached_property
    def cells(self) -> Area:
        return tuple((r, c) for r in range(1, self.rows + 1) for c in range(1, self.columns + 1))

    @cached_property
    def lines(self) -> tuple[Line, ...]:
        """The rows, then the columns."""
        cells, width = self.cells, self.columns
        rows = (Line("row", n + 1, cells[n * width : (n + 1) * width]) for n in range(self.rows))
        return *rows, *(Line("column", n + 1, cells[n::width]) for n in range(width))

    @cached_property
    def edges(self) -> tuple[Edge, ...]:
        pairs = ((cell, moved(cell, way)) for cell in self.cells for way in (RIGHT, DOWN))
        return tuple(pair for pair in pairs if pair[1] in self)

    @cached_property
    def numbers(self) -> dict[Cell, int]:
        """The clues that are plain numbers."""
        return {cell: clue for cell, clue in sorted(self.clues.items()) if isinstance(clue, int)}

    @cached_property
    def region_of(self) -> dict[Cell, Area]:
        return {cell: region for region in self.regions for cell in region}

    def row(self, number: int) -> Line:
        return self.lines[number - 1]

    def column(self, number: int) -> Line:
        return self.lines[self.rows + number - 1]

    def neighbours(self, cell: Cell, diagonal: bool = False) -> list[Cell]:
        row, column = cell
        ways = sorted(DIRECTIONS + DIAGONALS) if diagonal else (UP, LEFT, RIGHT, DOWN)
        return [
            (row + down, column + across)
            for down, across in ways
            if 0 < row + down <= self.rows and 0 < column + across <= self.columns
        ]

    def ray(self, cell: Cell, direction: Direction) -> Iterator[Cell]:
        """The cells beyond one, up to the edge of the board."""
        while (cell := moved(cell, direction)) in self:
            yield cell

    def runs(self, is_open: Callable[[Cell], object]) -> Iterator[Area]:
        """The unbroken stretches of open cells, across and then down."""
        for line in self.lines:
            for is_run, cells in groupby(line.cells, lambda cell: bool(is_open(cell))):
                if is_run:
                    yield tuple(cells)

    def blocks(self, height: int, width: int) -> Iterator[Area]:
        """Every rectangle of this size."""
        shape = [(down, across) for down in range(height) for across in range(width)]
        for row in range(1, self.rows - height + 2):
            for column in range(1, self.columns - width + 2):
                yield tuple([(row + down, column + across) for down, across in shape])
