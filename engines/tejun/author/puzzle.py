"""What an author writes for a logic puzzle: the symbols that fill a grid, and the constraints."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import TypeAlias

from tejun.base import svg

Cell: TypeAlias = tuple[int, int]
"""A row and a column, counted from 1."""


class Grid(Mapping[Cell, str]):
    """The puzzle as it was set: each cell's character, row by row. An empty cell is `.`."""

    def __init__(self, lines: Sequence[str]) -> None:
        self.rows, self.columns = len(lines), len(lines[0])
        self._characters = {
            (row, column): character
            for row, line in enumerate(lines, 1)
            for column, character in enumerate(line, 1)
        }

    def __getitem__(self, cell: Cell) -> str:
        return self._characters[cell]

    def __iter__(self) -> Iterator[Cell]:
        return iter(self._characters)

    def __len__(self) -> int:
        return len(self._characters)

    def row(self, number: int) -> list[Cell]:
        return [(number, column) for column in range(1, self.columns + 1)]

    def column(self, number: int) -> list[Cell]:
        return [(row, number) for row in range(1, self.rows + 1)]

    def neighbours(self, cell: Cell, diagonal: bool = False) -> list[Cell]:
        steps = [(r, c) for r in (-1, 0, 1) for c in (-1, 0, 1) if r or c]
        near = [(cell[0] + r, cell[1] + c) for r, c in steps if diagonal or not (r and c)]
        return [each for each in near if each in self]


class Count:
    """The number of `cells` that hold `symbol` is `allowed`, or is one of `allowed`.

    `words` fill in the sentence `rule.RULE`. A cell among them is put into words.
    """

    def __init__(
        self,
        rule: str,
        cells: Iterable[Cell],
        symbol: str,
        allowed: int | Iterable[int],
        /,
        **words: object,
    ) -> None:
        self.rule, self.symbol, self.words = rule, symbol, words
        self.cells = tuple(sorted(set(cells)))
        self.allowed = (allowed,) if isinstance(allowed, int) else tuple(sorted(allowed))


class Holds:
    """`test` is true of the characters in `cells`, which it is given in order."""

    def __init__(
        self, rule: str, cells: Iterable[Cell], test: Callable[..., object], /, **words: object
    ) -> None:
        self.rule, self.cells, self.test, self.words = rule, tuple(cells), test, words


class Puzzle(ABC):
    """The solver, the steps, the checker, hints and widgets all follow from the constraints."""

    symbols: str
    """What an empty cell may come to hold: two characters or more. In a grid they are givens."""
    clues: str = ""
    """Characters for cells that are never filled."""
    regions: str = ""
    """Characters for empty cells that belong together. A wall is drawn between two regions."""
    rules: Sequence[str]
    """The names that the constraints go by, easiest first."""

    @abstractmethod
    def constraints(self, grid: Grid) -> Iterable[Count | Holds]:
        """Together they say what a solution is. Raise `InputError` for a grid of no use."""

    def draw(self, character: str, x: int, y: int) -> str:
        """SVG for a symbol or clue in the 44 by 44 cell with this centre.

        `currentColor` shows whether it is given, new or assumed.
        """
        return svg.label("symbol", x, y, character)
