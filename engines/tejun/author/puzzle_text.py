"""Grids as text: one character for each cell, in rows, or on one line with `/` between rows."""

import re
from collections.abc import Iterator, Mapping
from functools import partial

from tejun import reading
from tejun.author.puzzle import Cell, Grid, Puzzle
from tejun.base import svg
from tejun.base.errors import InputError
from tejun.grid.board import Board
from tejun.grid.forms import Forms
from tejun.grid.frame import CLUES, WALLS, Frame
from tejun.reading import WORDS, Notation, Piece, Text

EMPTY = "."
MOST_SIDE = 30
_BLANKS = ".-_?□"


class PuzzleForms(Forms):
    """A board's `clues` are the cells never filled, and `settings["grid"]` is the whole."""

    def __init__(self, name: str, puzzle: Puzzle) -> None:
        super().__init__()
        self._name, self._puzzle = name, puzzle

    def board(self, grid: Grid) -> Board:
        fixed = {cell: ch for cell, ch in grid.items() if ch not in EMPTY + self._puzzle.regions}
        return Board(grid.rows, grid.columns, fixed, settings={"grid": grid})

    def read_all(self, text: str) -> Iterator[Board | InputError]:
        puzzle = self._puzzle
        for grid in read_all(text, self._name, puzzle.symbols + puzzle.clues + puzzle.regions):
            yield grid if isinstance(grid, InputError) else self.board(grid)

    def write(self, board: Board, form: str) -> str:
        return "\n".join(as_rows(board.settings["grid"], board.settings["grid"]))

    def marks(self, board: Board, frame: Frame) -> Iterator[svg.Mark]:
        yield from super().marks(board, frame)
        grid, regions = board.settings["grid"], set(self._puzzle.regions)
        for edge in board.edges:
            if len(sides := set(map(grid.get, edge))) == 2 and sides & regions:
                yield svg.Mark(WALLS, svg.path("wall", frame.border(edge)))
        for cell, character in board.clues.items():
            drawn = self._puzzle.draw(character, *frame.centre(cell))
            yield svg.Mark(CLUES, svg.element("g", drawn, class_="glyph given"))


def read_all(text: str, name: str, alphabet: str) -> Iterator[Grid | InputError]:
    cell = f"(?i)[{re.escape(alphabet + _BLANKS)}]"
    notation = Notation((name,), cell, f"{alphabet[0]}./.{alphabet[1]}", forms="")
    return reading.read_each(text, notation, partial(_read, notation, alphabet))


def as_rows(grid: Grid, characters: Mapping[Cell, str]) -> list[str]:
    return ["".join(characters[cell] for cell in grid.row(n)) for n in range(1, grid.rows + 1)]


def _read(notation: Notation, alphabet: str, piece: Piece) -> Grid:
    if not isinstance(piece, Text):
        raise WORDS.error("unknown-form", piece.line, example=notation.example)
    reading.check_extent(piece.rows, MOST_SIDE)
    lines: list[str] = []
    for row in (rows := reading.without_padding(piece.rows)):
        # An author's symbols may be those that elsewhere frame a cell.
        is_delimited = re.search(r"[,;\t]", row.text.strip(" "))
        parts = (
            [cell.text for cell in reading.cells(row)]
            if is_delimited
            else "".join(row.text.split())
        )
        cells = [_plain(part or EMPTY, alphabet) for part in parts]
        reading.check_size(len(lines) + 1, len(cells), MOST_SIDE, row.line)
        for found in cells:
            if found not in [*alphabet, EMPTY]:
                known = " ".join(dict.fromkeys(EMPTY + alphabet))
                raise WORDS.error("not-a-cell", row.line, found=found[:20], known=known)
        if lines and len(cells) != len(lines[0]):
            raise WORDS.error("row-width", row.line, found=len(cells), expected=len(lines[0]))
        lines.append("".join(cells))
    if len(lines) != len(lines[0]):
        reading.refuse_padding(rows, piece.is_titled)
    return Grid(lines)


def _plain(part: str, alphabet: str) -> str:
    if len(part) != 1 or part in alphabet:
        return part
    return EMPTY if part in _BLANKS else part.swapcase() if part.swapcase() in alphabet else part
