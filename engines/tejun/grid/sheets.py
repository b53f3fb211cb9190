"""Forms that are rows of words: plain text and pzprv3 files."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from tejun import reading
from tejun.base.words import Words
from tejun.grid.board import MOST_SIDE, Cell, Edge

WORDS = Words("tejun.grid", ("tejun.reading", "tejun"))
_LONGEST_ROW = 40 * MOST_SIDE


class Progress(NamedTuple):
    """A player's marks. What is undecided is absent."""

    cells: dict[Cell, object]
    """True if shaded or the like, False if marked empty, or else what is written there."""
    lines: dict[Edge, int]
    """0 is a cross."""
    borders: dict[Edge, bool]
    notes: dict[Cell, set[int]]


class Signs:
    """Words and what they stand for, both ways. Of two for one thing, the first is written.

    A large table is given as a function, so that it is built only if it is used.
    """

    def __init__(
        self,
        table: Mapping[str, Any] | Callable[[], Mapping[str, Any]],
        numbers: range = range(0),
        known: str = "",
    ) -> None:
        self._table, self.numbers, self._known = table, numbers, known

    @cached_property
    def table(self) -> Mapping[str, Any]:
        return self._table() if callable(self._table) else self._table

    @cached_property
    def _words(self) -> dict[Any, str]:
        return {value: word for word, value in reversed(list(self.table.items()))}

    def has(self, value: object) -> bool:
        return value in self._words or (type(value) is int and value in self.numbers)

    def takes(self, word: str) -> bool:
        is_number = word.isdecimal() and len(word) < 10
        return word in self.table or (is_number and int(word) in self.numbers)

    def read(self, word: reading.Cell) -> Any:  # noqa: ANN401
        for text in word.text, word.text.lower():
            if self.takes(text):
                return self.table[text] if text in self.table else int(text)
        found = word.text[:20]
        raise WORDS.error("not-a-cell", word.line, word.column, found=found, known=self.known)

    def write(self, value: object) -> str:
        return self._words.get(value, str(value))

    @property
    def known(self) -> str:
        numbers = [f"{self.numbers[0]}–{self.numbers[-1]}"] if self.numbers else []
        return self._known or " ".join([*numbers, *reversed(self._words.values())])


class Sheet:
    """Rows, taken a few at a time, and the marks found in them so far."""

    def __init__(
        self, rows: Iterable[reading.Row | list[reading.Cell]], line: int, version: str = ""
    ) -> None:
        self.left, self.line, self.version = list(rows), line, version
        self.stated: list[int] = []
        """The numbers after the size, in the first line of a text."""
        self.progress = Progress({}, {}, {}, {})

    def row(self, width: int | None = None) -> list[reading.Cell]:
        """The next row. With no width, it is cut only at spaces and commas."""
        if not self.left:
            raise WORDS.error("ends-early", self.line)
        row = self.left.pop(0)
        if isinstance(row, reading.Row):
            self.line = row.line
            if len(row.text) > _LONGEST_ROW:
                raise WORDS.error("past-size", row.line, most=MOST_SIDE)
            words = row.text.replace(",", " ").replace(";", " ").split()
            row = reading.cells(row, width or len(words))
        self.line = row[0].line if row else self.line
        if width is not None and len(row) != width:
            raise WORDS.error("row-width", self.line, found=len(row), expected=width)
        return row

    def fill(self, places: Iterable[Sequence[Any]]) -> list[tuple[Any, reading.Cell]]:
        """Each of some rows of places, with the word that stands there."""
        return [pair for row in places for pair in zip(row, self.row(len(row)), strict=True)]


def written(places: Iterable[Iterable[Any]], word: Callable[[Any], object]) -> list[str]:
    return [" ".join(str(word(place)) for place in row) for row in places]
