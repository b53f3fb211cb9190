"""The vocabulary: cells, candidates, houses and constraints as numbers, and sets of them as bits.

A cell is `9 * row + column` and a candidate is `81 * digit + cell`, all counted from 0. A smaller
board sits in the top left corner of that numbering. A constraint is a set of candidates of which
exactly one is true: a cell, or `81 + 9 * house + digit`.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from sys import intern

from tejun.base.words import Words
from tejun.proof.trace import Atom, Fact

WORDS = Words("tejun.genres.sudoku")

BOX_SHAPES = {4: (2, 2), 6: (2, 3), 9: (3, 3)}
"""For each size, the height and the width of a box."""
BOXES, ROWS, COLUMNS, LINES, HOUSES = range(9), range(9, 18), range(18, 27), range(9, 27), range(27)
CONSTRAINTS = 324
ALL_CELLS = (1 << 81) - 1
EACH_DIGIT = sum(1 << 81 * digit for digit in range(9))
"""Multiply a set of cells by this for all their candidates."""

CELL_CODES = [f"r{row}c{column}" for row in range(1, 10) for column in range(1, 10)]
ATOMS = [f"{code}={digit}" for digit in range(1, 10) for code in CELL_CODES]
PLACED = [intern("+" + atom) for atom in ATOMS]
REMOVED = [intern("-" + atom) for atom in ATOMS]
CANDIDATE_OF = {atom: candidate for candidate, atom in enumerate(ATOMS)}


def bits(mask: int) -> list[int]:
    """Lowest first, though taken from the top, which is much the quicker end of a long integer."""
    found = []
    while mask:
        found.append(top := mask.bit_length() - 1)
        mask ^= 1 << top
    return found[::-1]


def union_at(masks: Sequence[int], chosen: int) -> int:
    """The union of the masks whose indices are in a set."""
    total = 0
    while chosen:
        total |= masks[top := chosen.bit_length() - 1]
        chosen ^= 1 << top
    return total


def lowest(mask: int) -> int:
    return (mask & -mask).bit_length() - 1


def mask_of(items: Iterable[int]) -> int:
    mask = 0
    for item in items:
        mask |= 1 << item
    return mask


def union(masks: Iterable[int]) -> int:
    total = 0
    for mask in masks:
        total |= mask
    return total


def of_digit(digit: int) -> int:
    return ALL_CELLS << 81 * digit


def cells_of(candidates: int) -> int:
    thirds = candidates | candidates >> 243 | candidates >> 486
    return (thirds | thirds >> 81 | thirds >> 162) & ALL_CELLS


def in_house(house: int, digit: int) -> int:
    """The constraint that a house holds a digit once."""
    return 81 + 9 * house + digit


def house_of(constraint: int) -> int:
    """Negative for a cell."""
    return constraint // 9 - 9


@cache
def constraint_name(constraint: int) -> str:
    if constraint < 81:
        return f"cell {CELL_CODES[constraint]}"
    sort, number = divmod(house_of(constraint), 9)
    return f"{('box', 'row', 'column')[sort]} {number + 1} digit {constraint % 9 + 1}"


@cache
def constraints_by_name() -> dict[str, int]:
    return {constraint_name(constraint): constraint for constraint in range(CONSTRAINTS)}


def place(candidate: int) -> tuple[int, int]:
    """The row and the column of a cell or a candidate, from 1."""
    return candidate % 81 // 9 + 1, candidate % 9 + 1


def removals(candidates: int) -> tuple[Fact, ...]:
    return tuple([REMOVED[candidate] for candidate in bits(candidates)])


def node_atom(node: int) -> Atom:
    """A node is one candidate, or several of one digit: `r1c1|r1c2=5` says that one is true."""
    cells = "|".join(CELL_CODES[candidate % 81] for candidate in bits(node))
    return f"{cells}={lowest(node) // 81 + 1}"


@lru_cache(maxsize=1 << 12)
def node_of(fact: Fact) -> int:
    cells, _, digit = fact[1:].partition("=")
    return mask_of(CANDIDATE_OF[f"{cell}={digit}"] for cell in cells.split("|"))


class Geometry:
    """The geometry of one size."""

    def __init__(self, size: int) -> None:
        height, width = BOX_SHAPES[size]
        self.size = size
        self.cells = [9 * row + column for row in range(size) for column in range(size)]
        self.candidates = [81 * digit + cell for cell in self.cells for digit in range(size)]
        self.houses_at: dict[int, tuple[int, int, int]] = {}
        """Each cell's box, row and column."""
        self.houses = [0] * len(HOUSES)
        for cell in self.cells:
            row, column = divmod(cell, 9)
            box = row // height * height + column // width
            self.houses_at[cell] = box, ROWS[row], COLUMNS[column]
            for house in self.houses_at[cell]:
                self.houses[house] |= 1 << cell
        self.constraints_of: list[tuple[int, ...]] = [()] * 729
        self.options: list[list[int]] = [[] for _ in range(CONSTRAINTS)]
        for candidate in self.candidates:
            digit, cell = divmod(candidate, 81)
            own = cell, *[81 + 9 * house + digit for house in self.houses_at[cell]]
            self.constraints_of[candidate] = own
            for constraint in own:
                self.options[constraint].append(candidate)

    @cached_property
    def atoms(self) -> Sequence[Atom]:
        return [ATOMS[candidate] for candidate in self.candidates]

    @cached_property
    def everything(self) -> int:
        return mask_of(self.candidates)

    @cached_property
    def members(self) -> list[int]:
        """Each constraint's options, as a set."""
        return [mask_of(options) for options in self.options]

    @cached_property
    def rivals(self) -> list[int]:
        """For each candidate, those that placing it removes."""
        return [
            union(self.members[constraint] for constraint in own) & ~(1 << candidate)
            for candidate, own in enumerate(self.constraints_of)
        ]

    @cached_property
    def spared(self) -> list[int]:
        return [self.everything ^ rivals for rivals in self.rivals]

    @cached_property
    def crossings(self) -> list[tuple[int, int, int]]:
        """Each box and line that meet, with the cells that they share."""
        met = ((box, line, self.houses[box] & self.houses[line]) for box in BOXES for line in LINES)
        return [crossing for crossing in met if crossing[2]]

    def seen_by(self, node: int) -> int:
        """The candidates that are false whichever of these is true."""
        seen, rivals = -1, self.rivals
        while node:
            candidate = node.bit_length() - 1
            seen &= rivals[candidate]
            node ^= 1 << candidate
        return seen


@cache
def grid_of(size: int) -> Geometry:
    return Geometry(size)


@dataclass(frozen=True)
class Board:
    size: int
    values: tuple[int, ...]
    """The givens in reading order, with 0 for an empty cell."""
    struck: int = 0
    """In a puzzle given as pencil marks, the candidates missing beyond those that givens remove."""

    @property
    def grid(self) -> Geometry:
        return grid_of(self.size)

    @cached_property
    def givens(self) -> tuple[int, ...]:
        """As candidates."""
        cells = zip(self.grid.cells, self.values, strict=True)
        return tuple([81 * value - 81 + cell for cell, value in cells if value])
