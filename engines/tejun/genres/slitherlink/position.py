"""What is known of a board, with the paths of lines kept up to date."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence, Set
from functools import cached_property, lru_cache
from typing import Any, TypeVar

from tejun.base.budget import Budget
from tejun.genres.slitherlink.board import (
    Board,
    Cell,
    Lattice,
    Point,
    corner_mark,
    corner_point,
    inside_mark,
    spelled_out,
)
from tejun.genres.slitherlink.carrying import with_corners_carried
from tejun.genres.slitherlink.slots import slots_of
from tejun.genres.slitherlink.sweeping import soonest_to_fail
from tejun.proof.trace import Atom, Fact, Step
from tejun.reason.deduce import Position

T = TypeVar("T")

_CORNER_NOTES = (("-", "any"), ("+", "one"), ("+", "both"))
"""The fact that says that a corner has 0, 1 or 2 lines."""


@lru_cache(maxsize=4)
def _zones_by_atom(grid: Lattice) -> dict[Atom, Sequence[Cell]]:
    zones: dict[Atom, Sequence[Cell]] = {}
    for edge, ends in grid.ends.items():
        zones[edge] = [*ends, *((-r, -c) for r, c in grid.between[edge] if r)]
    for cell in grid.cells:
        zones[inside_mark(cell)] = [(-cell[0], -cell[1])]
        for corner in range(4):
            for test in ("any", "both", "one"):
                near = [(-cell[0], -cell[1]), corner_point(cell, corner)]
                zones[corner_mark(test, cell, corner)] = near
    return zones


class _Tables(dict[Callable[[Board], Any], Any]):
    """What each rule works out about the board alone, built when it is first asked for."""

    def __init__(self, board: Board) -> None:
        self._board = board

    def __missing__(self, build: Callable[[Board], T]) -> T:
        self[build] = table = build(self._board)
        return table


class SlitherlinkPosition(Position):
    def __init__(self, board: Board) -> None:
        super().__init__()
        self.board = board
        self.grid = grid = board.grid
        self.slots = slots_of(grid)
        self.holding = [0] * len(self.slots.facts)
        """For each slot, the bits of the facts that are known."""
        self.lines: list[Atom] = []
        self.crosses = 0
        self.other_end: dict[Point, Point] = {}
        """For each end of a path of lines, its other end."""
        self.ends_made: dict[Atom, tuple[Point, Point] | None] = {}
        """The ends of the path that each line made when it was drawn; None if it made a branch."""
        self.loops: list[list[Atom]] = []
        self.tables = _Tables(board)
        self._degree = dict.fromkeys(grid.points, 0)

    def atoms(self) -> Sequence[Atom]:
        return self.grid.edges

    implied = staticmethod(spelled_out)

    def condensed(self, steps: Sequence[Step], then_read: Iterable[Fact]) -> tuple[Step, ...]:
        return with_corners_carried(steps, then_read)

    def is_full(self) -> bool:
        return self.crosses + len(self.lines) == len(self.grid.edges)

    def is_note(self, fact: Fact) -> bool:
        return fact[1] not in "hv"

    def false_notes(self, solutions: Sequence[Set[Atom]]) -> Iterator[Fact]:
        """That a clue's corner has no line, two, or exactly one; that a cell is inside or out."""
        for cell in (cell for cell, value in self.board.clues.items() if value in (1, 2, 3)):
            edges = self.grid.sides[cell]
            for corner in range(4):
                one, other = edges[corner], edges[corner - 3]
                if self.is_open(one) and self.is_open(other):
                    counts = {(one in loop) + (other in loop) for loop in solutions}
                    for count, (sign, test) in enumerate(_CORNER_NOTES):
                        mark = corner_mark(test, cell, corner)
                        if count not in counts and self.is_open(mark):
                            yield sign + mark
        inside = [False] * len(solutions)
        for cell, (*_, left) in self.grid.sides.items():
            inside = [
                (was and cell[1] > 1) != (left in loop)
                for was, loop in zip(inside, solutions, strict=True)
            ]
            if self.is_open(mark := inside_mark(cell)):
                yield from (sign + mark for odd, sign in enumerate("-+") if odd not in inside)

    def soonest_to_fail(self, facts: Sequence[Fact], budget: Budget) -> Iterable[Fact]:
        return soonest_to_fail(self.board, self.trail, facts, budget)

    def zones(self, fact: Fact) -> Iterable[Hashable]:
        """Points, and cells with their coordinates negated."""
        return self._zones[fact[1:]]

    def noted(self, fact: Fact) -> None:
        holding = self.holding
        for slot, bit in self.slots.bits.get(fact, ()):
            holding[slot] ^= bit
        if fact[1] not in "hv":
            return
        if fact[0] == "-":
            self.crosses += 1
            return
        edge, other_end, degree = fact[1:], self.other_end, self._degree
        one, other = self.grid.ends[edge]
        self.lines.append(edge)
        degree[one] += 1
        degree[other] += 1
        if (
            degree[one] + (one not in other_end) != 2
            or degree[other] + (other not in other_end) != 2
        ):
            self.ends_made[edge] = None
            return
        start, end = self.ends_made[edge] = other_end.pop(one, one), other_end.pop(other, other)
        if start == other:
            self.loops.append([edge, *self.path_from(one, without=edge)])
        else:
            other_end[start], other_end[end] = end, start

    def forgotten(self, fact: Fact) -> None:
        holding = self.holding
        for slot, bit in self.slots.bits.get(fact, ()):
            holding[slot] ^= bit
        if fact[1] not in "hv":
            return
        if fact[0] == "-":
            self.crosses -= 1
            return
        edge, other_end = self.lines.pop(), self.other_end
        one, other = self.grid.ends[edge]
        self._degree[one] -= 1
        self._degree[other] -= 1
        if not (ends := self.ends_made.pop(edge)):
            return
        if ends[0] == other:
            self.loops.pop()
        else:
            del other_end[ends[0]], other_end[ends[1]]
        for near, far in zip((one, other), ends, strict=True):
            if near != far:
                other_end[near], other_end[far] = far, near

    def table(self, build: Callable[[Board], T]) -> T:
        table: T = self.tables[build]
        return table

    def path_from(self, point: Point, without: Atom | None = None) -> list[Atom]:
        """The lines from one end of a path to the other, not going by way of `without`."""
        path: list[Atom] = []
        last, meeting, ends = None, self.grid.meeting, self.grid.ends
        while True:
            for edge in meeting[point]:
                if self.ends_made.get(edge) and edge not in (without, last):
                    path.append(last := edge)
                    one, other = ends[edge]
                    point = other if one == point else one
                    break
            else:
                return path

    def line_apart_from(self, edges: Iterable[Atom]) -> Atom | None:
        """The oldest line that is not one of these: it is the least likely to rest on a guess."""
        taken = set(edges)
        return next((line for line in self.lines if line not in taken), None)

    @cached_property
    def _zones(self) -> dict[Atom, Sequence[Cell]]:
        return _zones_by_atom(self.grid)
