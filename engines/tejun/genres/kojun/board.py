"""A puzzle: a shape with its givens, and the names that traces use for its parts."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from operator import le

from tejun.base.words import Words
from tejun.genres.kojun.shape import Numbers, Shape
from tejun.logic.digits import Cell, parts
from tejun.proof.trace import Atom, Fact

WORDS = Words("tejun.genres.kojun")
MAX_SIDE = 50
MAX_REGION = 100


class Filling(frozenset[Atom]):
    """Atoms that keep their numbers, so that nothing need read them back."""

    numbers: Numbers


@dataclass(frozen=True)
class Board:
    shape: Shape
    givens: Numbers

    @classmethod
    def bare(cls, shape: Shape) -> "Board":
        return cls(shape, (0,) * len(shape.region_of))

    @cached_property
    def codes(self) -> Sequence[str]:
        """`r2c3`, for each cell."""
        return _codes(self.shape.rows, self.shape.columns)

    def place(self, cell: int) -> Cell:
        row, column = divmod(cell, self.shape.columns)
        return row + 1, column + 1

    def locate(self, atom_or_fact: str) -> tuple[int, int]:
        """The cell and the number."""
        return _locate(self.shape.columns, atom_or_fact)

    def atoms_of(self, numbers: Numbers) -> list[Atom]:
        return [f"{code}={n}" for code, n in zip(self.codes, numbers, strict=True) if n]

    def filling(self, numbers: Numbers) -> Filling:
        atoms = Filling(self.atoms_of(numbers))
        atoms.numbers = numbers
        return atoms

    def numbers_of(self, atoms: Iterable[Atom]) -> Numbers:
        if isinstance(atoms, Filling):
            return atoms.numbers
        filled = dict(map(self.locate, atoms))
        return tuple(filled.get(cell, 0) for cell in range(len(self.givens)))

    def in_rows(self, numbers: Numbers) -> list[list[int]]:
        width = self.shape.columns
        return [list(numbers[at : at + width]) for at in range(0, len(numbers), width)]

    def put(self, cell: int, number: int) -> Fact:
        return f"+{self.codes[cell]}={number}"

    def strike(self, cell: int, number: int) -> Fact:
        return f"-{self.codes[cell]}={number}"


@lru_cache(maxsize=16)
def _codes(rows: int, columns: int) -> Sequence[str]:
    return [f"r{row + 1}c{column + 1}" for row in range(rows) for column in range(columns)]


@lru_cache(maxsize=1 << 15)
def _locate(columns: int, atom_or_fact: str) -> tuple[int, int]:
    (row, column), number = parts(atom_or_fact)
    return (row - 1) * columns + column - 1, number


def fits(shape: Shape, givens: Numbers) -> bool:
    return max(shape.sizes) <= MAX_REGION and all(map(le, givens, shape.sizes))


def checked(shape: Shape, givens: Numbers, lines: Sequence[int | None]) -> Board:
    """A board within the limits, whose givens fit their regions. `lines` has each row's line."""
    board = Board(shape, givens)
    for cell, (size, given) in enumerate(zip(shape.sizes, givens, strict=True)):
        if size > MAX_REGION or given > size:
            row, column = board.place(cell)
            key = "region-size" if size > MAX_REGION else "given-too-large"
            values = {"r": row, "c": column, "n": size, "given": given, "most": MAX_REGION}
            raise WORDS.error(key, lines[row - 1], None, **values)
    return board
