"""What is known of a Kojun board: the numbers placed and the candidates left.

Every removal is a step of its own. A filled cell is simply closed: its other candidates are never
struck out, and a step that depends on it reads the number that it holds.
"""

from collections.abc import Hashable, Iterable, Sequence
from functools import cached_property

from tejun.base.budget import Budget
from tejun.genres.kojun.board import Board
from tejun.genres.kojun.shape import bit, numbers_in
from tejun.proof.trace import Atom, Deduction, Fact
from tejun.reason.deduce import Finding, Position


class KojunPosition(Position):
    def __init__(self, board: Board) -> None:
        super().__init__()
        self.board, self.shape = board, board.shape
        self.placed = [0] * len(board.givens)
        self.left = board.shape.candidates()
        """Each cell's candidates; for a filled cell, its number alone."""
        self.budget = Budget()
        """Pays for the `region` rung, which is costly on a large region."""
        self.region_findings: dict[tuple[int, ...], list[Finding]] = {}
        self._unstruck = self.left.copy()
        self.add("+" + atom for atom in board.atoms_of(board.givens))

    def atoms(self) -> Sequence[Atom]:
        return self._atoms

    @cached_property
    def _atoms(self) -> list[Atom]:
        cells = zip(self.board.codes, self.shape.sizes, strict=True)
        return [f"{code}={number}" for code, size in cells for number in range(1, size + 1)]

    def open_atoms(self) -> list[Atom]:
        return [
            f"{code}={number}"
            for code, placed, left in zip(self.board.codes, self.placed, self.left, strict=True)
            if not placed
            for number in numbers_in(left)
        ]

    def is_open(self, atom: Atom) -> bool:
        cell, number = self.board.locate(atom)
        return not self.placed[cell] and bool(self.left[cell] & bit(number))

    def is_note(self, fact: Fact) -> bool:
        return fact[0] == "-"

    def zones(self, fact: Fact) -> Iterable[Hashable]:
        return (self.shape.region_of[self.board.locate(fact)[0]],)

    def noted(self, fact: Fact) -> None:
        cell, number = self.board.locate(fact)
        if fact[0] == "+":
            self.placed[cell], self.left[cell] = number, bit(number)
        else:
            self._unstruck[cell] &= ~bit(number)
            if not self.placed[cell]:
                self.left[cell] = self._unstruck[cell]

    def forgotten(self, fact: Fact) -> None:
        cell, number = self.board.locate(fact)
        if fact[0] == "+":
            self.placed[cell] = 0
        elif number <= self.shape.sizes[cell]:
            self._unstruck[cell] |= bit(number)
        if not self.placed[cell]:
            self.left[cell] = self._unstruck[cell]

    def news(self, finding: Finding) -> Finding | None:
        """A deduction that has met its opposite is dropped: a rule names that conflict better."""
        if not isinstance(finding, Deduction):
            return super().news(finding)
        fresh = tuple([fact for fact in finding.gives if self.is_open(fact)])
        if len(fresh) == len(finding.gives):
            return finding
        return finding._replace(gives=fresh) if fresh else None

    def cells_at(self, fact: Fact | None) -> Iterable[int]:
        """The cell of a new fact, or else every cell."""
        return range(len(self.left)) if fact is None else (self.board.locate(fact)[0],)

    def region_at(self, cell: int) -> tuple[int, ...]:
        return self.shape.regions[self.shape.region_of[cell]]

    def why_not(self, cell: int, numbers: int) -> tuple[Fact, ...]:
        """The facts that keep a bit set of numbers out of a cell."""
        numbers &= (1 << self.shape.sizes[cell]) - 1
        if numbers and self.placed[cell]:
            return (self.board.put(cell, self.placed[cell]),)
        return tuple([self.board.strike(cell, number) for number in numbers_in(numbers)])

    def removals(self, cells: Iterable[int], numbers: int) -> tuple[Fact, ...]:
        """The facts that take a bit set of numbers from those empty cells that still have them."""
        return tuple(
            [
                self.board.strike(cell, number)
                for cell in cells
                if self.left[cell] & numbers and not self.placed[cell]
                for number in numbers_in(self.left[cell] & numbers)
            ]
        )
