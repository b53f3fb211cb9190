"""What is known of a board, as bit sets, and as facts when those are asked for."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from typing import TypeVar

from tejun.base.budget import Budget
from tejun.genres.sudoku.board import (
    ATOMS,
    PLACED,
    Board,
    Geometry,
    bits,
    lowest,
    node_of,
    of_digit,
    removals,
)
from tejun.genres.sudoku.tally import tallies_of
from tejun.proof.trace import Atom, Fact
from tejun.reason.deduce import Position

T = TypeVar("T")


@lru_cache(maxsize=1 << 12)
def implied_by(grid: Geometry, fact: Fact) -> tuple[Fact, ...]:
    node = node_of(fact)
    if fact[0] == "+":
        return removals(grid.seen_by(node))
    return removals(node) if "|" in fact else ()


class SudokuPosition(Position):
    """The rules read only the bit sets, so `known` and `trail` catch up when they are read."""

    def __init__(self, board: Board) -> None:
        self.grid = board.grid
        self.tallies = tallies_of(self.grid)
        self.budget = Budget()
        """What the searching rules spend from."""
        self.placed = 0
        self.alive = self.grid.everything
        """The candidates that have not been removed, placed ones included."""
        self.tally = self.tallies.blank
        self._history: list[tuple[Fact, int, int, int]] = []
        """Each fact that was added, with the bit sets as they were before it."""
        self._marks: list[int] = []
        """The length of the trail before each of those, as far as it has caught up."""
        self._barren: set[tuple[str, int]] = set()
        self._known: set[Fact] = set()
        self._trail: list[Fact] = []
        for given in board.givens:
            self.place(given)
        self.add(removals(board.struck))

    @property
    def known(self) -> set[Fact]:  # type: ignore[override]
        self._catch_up()
        return self._known

    @property
    def trail(self) -> list[Fact]:  # type: ignore[override]
        self._catch_up()
        return self._trail

    @property
    def open(self) -> int:
        """The candidates that are neither placed nor removed."""
        return self.alive & ~self.placed

    def digit_by_digit(self, rule: str, find: Callable[[int], Iterable[T]]) -> Iterator[T]:
        """Run a rule that reads one digit, except on places where it has found nothing before."""
        for digit in range(self.grid.size):
            places = self.open & of_digit(digit)
            if places and (rule, places) not in self._barren:
                is_barren = True
                for found in find(digit):
                    is_barren = False
                    yield found
                if is_barren:
                    self._barren.add((rule, places))

    def digits_by_cell(self) -> dict[int, int]:
        """Each empty cell's candidates, as a set of digits."""
        tally = self.tally & (1 << 810) - 1
        return {cell: found for cell in self.grid.cells if (found := tally >> 10 * cell & 511)}

    def atoms(self) -> Sequence[Atom]:
        return self.grid.atoms

    def open_atoms(self) -> list[Atom]:
        return [ATOMS[candidate] for candidate in sorted(bits(self.open), key=lambda c: c % 81)]

    def implied(self, fact: Fact) -> Iterable[Fact]:
        return implied_by(self.grid, fact)

    def add(self, facts: Iterable[Fact]) -> None:
        for fact in facts:
            node = node_of(fact)
            if fact[0] == "+" and "|" not in fact:
                self.place(lowest(node))
                continue
            self._history.append((fact, self.placed, self.alive, self.tally))
            gone = self.alive & (node if fact[0] == "-" else self.grid.seen_by(node))
            self.alive ^= gone
            for candidate in bits(gone):
                self.tally &= ~self.tallies.bits_of[candidate]

    def place(self, candidate: int) -> None:
        self._history.append((PLACED[candidate], self.placed, self.alive, self.tally))
        self.placed |= 1 << candidate
        self.alive &= self.grid.spared[candidate]
        self.tally &= self.tallies.kept_by[candidate]

    def undo(self, mark: int) -> None:
        self._catch_up()
        while self._marks and self._marks[-1] >= mark:
            self._marks.pop()
            _, self.placed, self.alive, self.tally = self._history.pop()
        self._known.difference_update(self._trail[mark:])
        del self._trail[mark:]

    def _catch_up(self) -> None:
        known = self._known
        while len(self._marks) < len(self._history):
            fact = self._history[len(self._marks)][0]
            self._marks.append(len(self._trail))
            fresh = [each for each in (fact, *implied_by(self.grid, fact)) if each not in known]
            known.update(fresh)
            self._trail += fresh
