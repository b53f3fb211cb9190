"""What the player sees in each cell. `pens/sheet.js` reads a game in the same way.

A cell shows notes if it has a removal among the marks, or is listed in `extra["noted"]`. Its
notes are then its digits less those removed, and less those that stand elsewhere in one of its
houses. That last part is never stored, so rubbing out a wrong digit leaves no stale notes behind.
`extra["stray"]` lists the atoms that are shown although a house already has their digit.
"""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from tejun.logic.digits import Cell, atom_of, cell_code, parts
from tejun.proof.trace import Atom, Fact


@dataclass(frozen=True)
class Layout:
    """A board, as far as the pad needs to know it."""

    largest: Mapping[Cell, int]
    """Every cell, with its greatest digit."""
    givens: Mapping[Cell, int]
    houses: Sequence[Collection[Cell]] = ()
    """Groups in which a digit takes itself out of the other cells' notes."""
    barred: Collection[Atom] = ()
    """Candidates that the puzzle itself rules out."""

    @cached_property
    def houses_at(self) -> dict[Cell, list[int]]:
        found: dict[Cell, list[int]] = {cell: [] for cell in self.largest}
        for number, house in enumerate(self.houses):
            for cell in house:
                found[cell].append(number)
        return found

    def digits_of(self, cell: Cell) -> range:
        return range(1, self.largest[cell] + 1)


@dataclass(frozen=True)
class Sheet:
    layout: Layout
    marks: Sequence[Fact] = ()
    noted: Collection[str] = ()
    stray: Collection[Atom] = field(default_factory=frozenset)

    @cached_property
    def values(self) -> dict[Cell, int]:
        return dict(parts(fact) for fact in self.marks if fact[0] == "+") | dict(self.layout.givens)

    @property
    def empty(self) -> list[Cell]:
        return [cell for cell in self.layout.largest if cell not in self.values]

    def is_taken(self, cell: Cell, digit: int) -> bool:
        """Whether the digit stands in one of the cell's houses."""
        return any((house, digit) in self._standing for house in self.layout.houses_at[cell])

    def notes(self, cell: Cell) -> list[int]:
        if cell in self.values or not (cell in self._trimmed or cell_code(cell) in self.noted):
            return []
        return [
            digit
            for digit in self.layout.digits_of(cell)
            if (cell, digit) not in self._removed
            and (not self.is_taken(cell, digit) or atom_of(cell, digit) in self.stray)
        ]

    def taken_atoms(self, cells: Iterable[Cell]) -> list[Atom]:
        pairs = ((cell, digit) for cell in cells for digit in self.layout.digits_of(cell))
        return [atom_of(*pair) for pair in pairs if self.is_taken(*pair)]

    @cached_property
    def _standing(self) -> set[tuple[int, int]]:
        houses_at = self.layout.houses_at
        return {(house, digit) for cell, digit in self.values.items() for house in houses_at[cell]}

    @cached_property
    def _removed(self) -> set[tuple[Cell, int]]:
        return {parts(f) for f in (*self.marks, *self.layout.barred) if f[0] != "+"}

    @cached_property
    def _trimmed(self) -> set[Cell]:
        return {cell for cell, _ in self._removed}
