"""The facts at each cell, point and edge, laid out so that those which hold make one number."""

from functools import lru_cache

from tejun.genres.slitherlink.board import (
    OUTSIDE,
    Cell,
    Lattice,
    Point,
    arms,
    corner_mark,
    inside_mark,
)
from tejun.proof.trace import Atom, Fact

NOTES = (("+", "any", (1, 2)), ("-", "both", (0, 1)), ("-", "one", (0, 2)))
"""What may be noted at a corner, with the numbers of lines there that it allows."""


def cells_round(point: Point) -> tuple[Cell, ...]:
    """Clockwise from the north-east. On the border some are off the board."""
    r, c = point
    return (r - 1, c), (r, c), (r, c - 1), (r - 1, c - 1)


class Slots:
    """Bit i of a slot stands for `facts[slot][i]`, which is None if it would be off the board.

    A slot of a cell or a point begins with a line and a cross for each of its four edges.
    """

    def __init__(self, grid: Lattice) -> None:
        self.facts: list[list[Fact | None]] = []
        self.bits: dict[Fact, list[tuple[int, int]]] = {}
        """Each slot that a fact is in, with its bit there."""
        notes: dict[tuple[Cell, int], list[Fact | None]] = {
            (cell, corner): [sign + corner_mark(test, cell, corner) for sign, test, _ in NOTES]
            for cell in grid.cells
            for corner in range(4)
        }
        shades = {cell: inside_mark(cell) for cell in grid.cells}
        self.of_cell: dict[Cell, int] = {}
        """Its corners' notes follow its sides."""
        self.of_point: dict[Point, int] = {}
        """The notes of the four corners that meet there follow its arms."""
        self.of_neighbours: dict[Cell, int] = {}
        """Whether the cell across each side is inside or out follows the sides."""
        self.of_edge: dict[Atom, int] = {}
        """The edge, and whether each cell beside it is inside or out."""
        for cell, edges in grid.sides.items():
            at_corners = [note for corner in range(4) for note in notes[cell, corner]]
            self.of_cell[cell] = self._new(_cases(*edges) + at_corners)
            beyond = (shades.get(grid.across(edge, cell)) for edge in edges)
            self.of_neighbours[cell] = self._new(_cases(*edges, *beyond))
        for point in grid.points:
            facts = _cases(*(edge if edge in grid.ends else None for edge in arms(point)))
            for turn, cell in enumerate(cells_round(point)):
                facts += notes.get((cell, (turn + 2) % 4), [None] * len(NOTES))
            self.of_point[point] = self._new(facts)
        for edge, cells in grid.between.items():
            beside = (shades[cell] for cell in cells if cell != OUTSIDE)
            self.of_edge[edge] = self._new(_cases(edge, *beside))

    def _new(self, facts: list[Fact | None]) -> int:
        slot = len(self.facts)
        self.facts.append(facts)
        for index, fact in enumerate(facts):
            if fact:
                self.bits.setdefault(fact, []).append((slot, 1 << index))
        return slot


def _cases(*atoms: Atom | None) -> list[Fact | None]:
    return [atom and sign + atom for atom in atoms for sign in "+-"]


slots_of = lru_cache(maxsize=4)(Slots)
