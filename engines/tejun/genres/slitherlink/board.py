"""The board and its geometry. Rows and columns count from 1, for cells and for points."""

import re
from collections.abc import Container, Iterable, Iterator, Sequence, Set
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import TypeAlias

from tejun.base.words import Words
from tejun.proof.trace import Atom, Fact

WORDS = Words("tejun.genres.slitherlink")
MAX_SIDE = 60

Cell: TypeAlias = tuple[int, int]
Point: TypeAlias = tuple[int, int]
"""Point (r, c) is the top left corner of cell (r, c)."""

OUTSIDE: Cell = (0, 0)
SIDES = ("top", "right", "bottom", "left")
CORNERS = ("ne", "se", "sw", "nw")
"""Corner i lies between side i and the next side clockwise."""
_CORNER_NOTE = re.compile(r"([+-](?:any|both|one))(\d+),(\d+)(\w\w)")


def sides(cell: Cell) -> tuple[Atom, ...]:
    """Clockwise from the top."""
    row, column = cell
    return f"h{row},{column}", f"v{row},{column + 1}", f"h{row + 1},{column}", f"v{row},{column}"


def arms(point: Point) -> tuple[Atom, ...]:
    """Clockwise from the edge going up. On the border some are off the board."""
    row, column = point
    return f"v{row - 1},{column}", f"h{row},{column}", f"v{row},{column}", f"h{row},{column - 1}"


def corner_point(cell: Cell, corner: int) -> Point:
    return cell[0] + (corner in (1, 2)), cell[1] + (corner in (0, 1))


def corner_sides(cell: Cell, corner: int) -> tuple[Atom, Atom]:
    return sides(cell)[corner], sides(cell)[(corner + 1) % 4]


def corner_mark(test: str, cell: Cell, corner: int) -> Atom:
    """`any`, `both` or `one` of the two sides that meet at this corner is a line."""
    return f"{test}{cell[0]},{cell[1]}{CORNERS[corner]}"


def corner_notes(facts: Sequence[Fact]) -> dict[tuple[Cell, int], set[str]]:
    """The corner notes among some facts, by cell and corner."""
    notes: dict[tuple[Cell, int], set[str]] = {}
    for found in filter(None, map(_CORNER_NOTE.fullmatch, facts)):
        corner = (int(found[2]), int(found[3])), CORNERS.index(found[4])
        notes.setdefault(corner, set()).add(found[1])
    return notes


@lru_cache(maxsize=1 << 15)
def spelled_out(fact: Fact) -> tuple[Fact, ...]:
    """What an assumption about a corner amounts to, in the facts that the rules read."""
    for (cell, corner), tests in corner_notes([fact]).items():
        if tests == {"+one"}:
            return "+" + corner_mark("any", cell, corner), "-" + corner_mark("both", cell, corner)
        if tests <= {"-any", "+both"}:
            return tuple(fact[0] + edge for edge in corner_sides(cell, corner))
    return ()


def is_note_on(board: "Board", fact: Fact) -> bool:
    """Whether this is a note that the rules could make in one of the board's cells."""
    found = re.fullmatch(r"(?:[+-]in|(\+any|-both|-one))(\d{1,3}),(\d{1,3})(?(1)[ns][ew])", fact)
    return found is not None and (int(found[2]), int(found[3])) in board.grid.sides


def inside_mark(cell: Cell) -> Atom:
    return f"in{cell[0]},{cell[1]}"


def clue_name(cell: Cell) -> str:
    return f"clue r{cell[0]}c{cell[1]}"


def point_name(point: Point) -> str:
    return f"point {point[0]},{point[1]}"


class Lattice:
    """What all boards of one size share."""

    def __init__(self, rows: int, columns: int) -> None:
        self.cells = [(r, c) for r in range(1, rows + 1) for c in range(1, columns + 1)]
        self.points = [(r, c) for r in range(1, rows + 2) for c in range(1, columns + 2)]
        self.ends: dict[Atom, tuple[Point, Point]] = {}
        self.between: dict[Atom, tuple[Cell, Cell]] = {}

        def cell(r: int, c: int) -> Cell:
            return (r, c) if 1 <= r <= rows and 1 <= c <= columns else OUTSIDE

        for r, c in self.points:
            if c <= columns:
                self.ends[f"h{r},{c}"] = (r, c), (r, c + 1)
                self.between[f"h{r},{c}"] = cell(r - 1, c), cell(r, c)
        for r, c in self.points:
            if r <= rows:
                self.ends[f"v{r},{c}"] = (r, c), (r + 1, c)
                self.between[f"v{r},{c}"] = cell(r, c - 1), cell(r, c)
        self.edges = tuple(self.ends)
        self.sides = {cell: sides(cell) for cell in self.cells}
        self.meeting = {p: tuple(e for e in arms(p) if e in self.ends) for p in self.points}

    def far_end(self, edge: Atom, point: Point) -> Point:
        one, other = self.ends[edge]
        return other if one == point else one

    def across(self, edge: Atom, cell: Cell) -> Cell:
        one, other = self.between[edge]
        return other if one == cell else one

    def outline(self, inside: Set[Cell]) -> frozenset[Atom]:
        return frozenset(e for e, (a, b) in self.between.items() if (a in inside) != (b in inside))


grid_of = lru_cache(maxsize=16)(Lattice)


@dataclass(frozen=True)
class Board:
    rows: int
    columns: int
    values: tuple[int | None, ...]
    """The clues in reading order, with None for an empty cell."""

    @property
    def grid(self) -> Lattice:
        return grid_of(self.rows, self.columns)

    @cached_property
    def clues(self) -> dict[Cell, int]:
        cells = zip(self.grid.cells, self.values, strict=True)
        return {cell: value for cell, value in cells if value is not None}

    def showing(self, cells: Container[Cell]) -> "Board":
        """With only the clues in these cells."""
        pairs = zip(self.grid.cells, self.values, strict=True)
        return Board(
            self.rows, self.columns, tuple([n if at in cells else None for at, n in pairs])
        )

    def unmet_clues(self, lines: Set[Atom], among: Iterable[Cell] = ()) -> Iterator[Cell]:
        around, clues, is_line = self.grid.sides, self.clues, lines.__contains__
        return (cell for cell in among or clues if sum(map(is_line, around[cell])) != clues[cell])
