"""The text form: a line `ROWS COLS`, then each layer's rows; or a person's plain grid."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property

from tejun import reading
from tejun.grid.board import MOST_SIDE, Board
from tejun.grid.layers import Layer, Setting
from tejun.grid.links import empty_board
from tejun.grid.sheets import WORDS, Sheet
from tejun.reading import Row, Text

_LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
_PUNCTUATION = "#%:[]()"
_LINK = re.compile(r"[a-z]{3}/(?:[^/\s]{1,40}/)?[0-9]+/[0-9]", re.IGNORECASE)
_LABELS = re.compile(r"(?![A-Z][a-z]{2,}$)[A-Za-z0-9]+|\w{1,2}(?:[ ,;\t]+\w{1,2})+", re.ASCII)


class TextForm:
    def __init__(
        self, layers: Sequence[Layer], names: tuple[str, ...], example: str, others: str
    ) -> None:
        self._others = others
        self._layers, self._names, self.example = layers, names, example or "ROWS COLS/…"
        self._most_stated = 2 + sum(isinstance(layer, Setting) for layer in layers)

    @cached_property
    def sections(self) -> list[str]:
        """Empty unless the text is nothing but grids, whose size speaks for itself."""
        sections = [layer.section for layer in self._layers if layer.height(2, 2)]
        return sections if all(sections) else []

    def notation(self, text: str) -> reading.Notation:
        """Where labels come first, any letter may start a row, and `split` finds the titles."""
        own = self._signs + _LETTERS * (self.sections == ["areas"] and not _LINK.search(text))
        return reading.Notation(
            names=self._names,
            cell=rf"(?:[^\w/{re.escape(_PUNCTUATION)}]|[\d_{re.escape(own)}])+",
            example=self.example,
            has_labels=any(layer.section == "areas" for layer in self._layers),
            forms=self._others,
        )

    @cached_property
    def _signs(self) -> str:
        own = "".join({*"".join(layer.characters() for layer in self._layers)})
        return own + own.upper()

    def write(self, board: Board) -> str:
        stated = [n for layer in self._layers for n in layer.stated(board)]
        head = " ".join(map(str, [board.rows, board.columns, *stated]))
        return "\n".join([head, *(row for layer in self._layers for row in layer.write(board))])

    def split(self, text: Text) -> Iterator[Text]:
        """Blank lines part puzzles, but may also stand between the layers of one."""
        if self.sections == ["areas"]:
            text = text._replace(rows=list(_without_titles(text.rows)))
        blocks = [part.rows for part in reading.grids(text)][::-1]
        while blocks:
            rows = blocks.pop()
            height = self._height(rows[0])
            while blocks and len(rows) + len(blocks[-1]) <= height + 1:
                rows = rows + blocks.pop()
            if len(self.sections) == 2 and blocks and not height and _are_labels(blocks[-1], rows):
                rows = rows + blocks.pop()
            if height and self._starts_puzzle(rows[height + 1 :]):
                rows, following = rows[: height + 1], rows[height + 1 :]
                blocks.append(following)
            yield Text(rows, text.is_titled and rows[0] == text.rows[0])

    def read(self, text: Text) -> Board:
        first, *rest = [row for row in text.rows if row.text.strip()] or text.rows
        size = reading.stated_size(first)
        is_whole = bool(rest) and self._height(first) == len(rest)
        is_a_row = any(_width(row) == len(size) for row in rest[:1])
        if size and (is_whole or not (is_a_row and self.sections)):
            sheet = Sheet(text.rows[text.rows.index(first) + 1 :], first.line)
            sheet.stated = list(size[2:])
            return self._read_layers(sheet, empty_board(size[0], size[1], first.line))
        if not self.sections:
            raise WORDS.error("no-size", first.line, example=self.example)
        rows = text.rows if len(self.sections) == 1 else [first, *rest]
        height, odd = divmod(len(rows), len(self.sections))
        if odd:
            raise WORDS.error("two-grids", first.line, example=self.example)
        grid = reading.grid(rows[:height], MOST_SIDE, text.is_titled)
        sheet = Sheet([*grid, *rows[height:]], first.line)
        return self._read_layers(sheet, Board(len(grid), len(grid[0])))

    def read_janko(self, piece: reading.Janko) -> Board:
        board = empty_board(piece.rows, piece.columns, piece.line)
        rows = (row for section in self.sections for row in piece.grid(section))
        return self._read_layers(Sheet(rows, piece.line), board)

    def _height(self, first: Row) -> int:
        """How many rows belong under this one, if it states a size."""
        size = reading.stated_size(first)
        is_size = 0 < len(size) <= self._most_stated and max(size[:2]) <= MOST_SIDE
        return sum(layer.height(*size[:2]) for layer in self._layers) if is_size else 0

    def _starts_puzzle(self, rows: Sequence[Row]) -> bool:
        """A narrower board's size could be a row of the one above."""
        return (
            bool(rows)
            and 0 < self._height(rows[0]) < len(rows)
            and reading.stated_size(rows[0])[1] > 3
        )

    def _read_layers(self, sheet: Sheet, board: Board) -> Board:
        line = sheet.line
        for layer in self._layers:
            board = layer.read(sheet, board)
        if sheet.stated:
            raise WORDS.error("third-number", line, found=sheet.stated[0])
        for row in sheet.left:
            if isinstance(row, Row) and not row.is_empty:
                raise WORDS.error("extra-rows", row.line)
        return board


def _width(row: Row) -> int:
    return len(reading.cells(row._replace(text=row.text[:999])))


def _are_labels(rows: Sequence[Row], above: Sequence[Row]) -> bool:
    return len(rows) == len(above) and not any(re.search("[-._]", row.text) for row in rows)


def _without_titles(rows: Sequence[Row]) -> Iterator[Row]:
    """Words are a title, unless they could be labels and a row beside them is just as wide."""

    def shape(row: Row) -> tuple[bool, int]:
        return row.text.strip().isalnum(), _width(row)

    for at, row in enumerate(rows):
        if reading.is_title(row.text, reading.Notation(cell=r"[\W\d_]+")):
            beside = [*rows[max(at - 1, 0) : at], *rows[at + 1 : at + 2]]
            if not (_LABELS.fullmatch(row.text.strip()) and shape(row) in map(shape, beside)):
                row = row._replace(text="")
        yield row
