"""Removing candidates one row, column, box, band or stack at a time."""

from collections.abc import Iterator
from typing import NamedTuple

from tejun.genres.sudoku import locked
from tejun.genres.sudoku.board import (
    BOX_SHAPES,
    BOXES,
    COLUMNS,
    ROWS,
    Geometry,
    bits,
    constraints_by_name,
    house_of,
    place,
    union,
)
from tejun.genres.sudoku.position import SudokuPosition
from tejun.logic.digits import Cell, atom_of, parts
from tejun.logic.digits.pad.sheet import Sheet
from tejun.proof.trace import Atom, Deduction

SORTS = ("row", "column", "box", "band", "stack", "all")


class Area(NamedTuple):
    sort: str
    number: int
    houses: tuple[int, ...]
    cells: tuple[Cell, ...]


class Sweep(NamedTuple):
    area: Area
    repeats: list[Atom]
    """The notes that go because their digit is already placed."""
    steps: list[Deduction]
    """Locked candidates, where the area's lines cross its boxes."""


def areas(grid: Geometry, sort: str) -> list[Area]:
    height, width = BOX_SHAPES[grid.size]
    houses, step = {
        "row": (ROWS, 1),
        "column": (COLUMNS, 1),
        "box": (BOXES, 1),
        "band": (ROWS, height),
        "stack": (COLUMNS, width),
        "all": ((*ROWS, *COLUMNS), 2 * grid.size),
    }[sort]
    used = [house for house in houses if grid.houses[house]]
    groups = (tuple(used[at : at + step]) for at in range(0, len(used), step))
    return [
        Area(sort, number, group, tuple(map(place, bits(union(grid.houses[h] for h in group)))))
        for number, group in enumerate(groups, 1)
    ]


def next_sweep(known: SudokuPosition, sheet: Sheet, sort: str, start: Cell | None) -> Sweep | None:
    """The first area with something to remove, counting on from the one that holds `start`."""
    found = areas(known.grid, sort)
    first = next((index for index, area in enumerate(found) if start in area.cells), 0)
    for area in (*found[first:], *found[:first]):
        steps = list(_locked_steps(known, area)) if len(area.houses) > 1 else []
        if (repeats := _repeats(sheet, area)) or steps:
            return Sweep(area, repeats, steps)
    return None


def _repeats(sheet: Sheet, area: Area) -> list[Atom]:
    notes = [atom_of(cell, digit) for cell in area.cells for digit in sheet.notes(cell)]
    if len(area.houses) > 1:
        return [atom for atom in notes if sheet.is_taken(*parts(atom))]
    placed = {sheet.values.get(cell) for cell in area.cells}
    return [atom for atom in notes if parts(atom)[1] in placed]


def _locked_steps(known: SudokuPosition, area: Area) -> Iterator[Deduction]:
    def is_inside(step: Deduction) -> bool:
        return any(house_of(constraints_by_name()[name]) in area.houses for name in step.cites)

    while step := next(filter(is_inside, (*locked.pointing(known), *locked.claiming(known))), None):
        known.add(step.gives)
        yield step
