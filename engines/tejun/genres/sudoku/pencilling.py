"""Candidates as a beginner finds them: every digit in every cell, cleared one house at a time."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from tejun.base import svg
from tejun.base.svg import Mark
from tejun.genres.sudoku.board import (
    BOXES,
    CELL_CODES,
    COLUMNS,
    HOUSES,
    ROWS,
    WORDS,
    Board,
    bits,
    in_house,
    place,
    union,
)
from tejun.genres.sudoku.drawing import backdrop, house_outline
from tejun.genres.sudoku.link_drawing import node_marks
from tejun.genres.sudoku.position import SudokuPosition
from tejun.logic.digits import drawing as digits
from tejun.proof.trace import Fact

_SORTS = {"box": BOXES, "row": ROWS, "column": COLUMNS}
_HOUSES: dict[str, Sequence[int]] = {
    "all": HOUSES,
    "boxes": BOXES,
    "rows": ROWS,
    "columns": COLUMNS,
}
_HOUSES |= {
    f"{s} {n}": [house] for s, houses in _SORTS.items() for n, house in enumerate(houses, 1)
}


@dataclass(frozen=True)
class Pencilling:
    board: Board
    placed: int
    left: int
    removed: int = 0
    """By the latest clearing."""
    houses: Sequence[int] = ()

    @classmethod
    def begin(cls, board: Board, marks: Sequence[Fact]) -> "Pencilling":
        known = SudokuPosition(board)
        known.add(marks)
        filled = union(board.grid.members[placed % 81] for placed in bits(known.placed))
        return cls(board, known.placed, board.grid.everything & ~filled)

    def clear(self, name: str) -> "Pencilling":
        if name not in _HOUSES:
            known = "all, rows, columns, boxes, row 1, column 1, box 1…"
            raise WORDS.error("bad-choice", name="houses", value=name, known=known)
        members = self.board.grid.members
        groups = (members[in_house(house, digit)] for house in _HOUSES[name] for digit in range(9))
        removed = self.left & union(group for group in groups if group & self.placed)
        return replace(self, left=self.left ^ removed, removed=removed, houses=_HOUSES[name])

    def lone_cells(self) -> list[str]:
        return [CELL_CODES[candidate % 81] for candidate in self._lone()]

    def picture(self, alt: str, with_struck: bool) -> str:
        """A cell's only candidate is circled."""
        grid, size, givens = self.board.grid, self.board.size, self.board.givens
        marks = list(backdrop(grid))
        for each in bits(self.placed):
            marks += digits.digit_marks(place(each), each // 81 + 1, each in givens)
        marks += (digits.candidate_mark(place(c), c // 81 + 1, size) for c in bits(self.left))
        for each in bits(self.removed) if with_struck else ():
            marks += digits.struck_marks(place(each), each // 81 + 1, size)
        for each in self._lone():
            marks += node_marks(grid, 1 << each, 0)
        if len(self.houses) == 1 and grid.houses[self.houses[0]]:
            marks.append(Mark(digits.TINT, svg.path("cited", house_outline(grid, self.houses[0]))))
        return svg.picture(digits.size(size, size), marks, alt, "tj-digits tj-sudoku")

    def _lone(self) -> list[int]:
        options = (self.board.grid.members[cell] & self.left for cell in self.board.grid.cells)
        return [each.bit_length() - 1 for each in options if each.bit_count() == 1]
