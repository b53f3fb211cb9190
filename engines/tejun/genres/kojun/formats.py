"""Reading and writing boards: plain text, janko text, puzz.link and pzprv3."""

import re
from collections.abc import Sequence

from tejun import reading
from tejun.genres.kojun import text_grid
from tejun.genres.kojun.board import MAX_SIDE, WORDS, Board, checked
from tejun.genres.kojun.shape import Numbers, Shape
from tejun.genres.kojun.text_grid import split as split
from tejun.grid import board as grid
from tejun.grid.files import FILE_DIGITS, FILE_WALLS, File, block
from tejun.grid.links import LINK_WALLS, NUMBERS, Cursor, Link, Part, coded
from tejun.grid.sheets import Signs
from tejun.logic.formats import Saved
from tejun.proof.trace import Atom, Fact
from tejun.reading import Address, Cell, GameId, Janko, Notation, Piece, PzprFile, Text, only

NOTATION = Notation(
    names=("cojun", "kojun"),
    cell=r"[0-9]{1,3}|[-._*xX□]",
    example="cojun/4/3/bib82m4i",
    has_labels=True,
    whole=text_grid.ON_ONE_LINE.fullmatch,
)
_CLUES = Signs({".": None, "0": None, "-": grid.UNKNOWN, "#": "#"}, range(1, 1000))
_REFUSED = {grid.UNKNOWN: "hidden-given", "#": "cut-out", 0: "zero-given"}
_FACT = re.compile(r"([+-]?)r([0-9]{1,3})c([0-9]{1,3})=([0-9]{1,3})")


def read(piece: Piece) -> Saved[Board]:
    match piece:
        case Address():
            reading.check_size(piece.rows, piece.columns, MAX_SIDE, piece.line)
            link = piece._replace(body=piece.body.rstrip("."))  # A sentence may end here.
            return Saved(_from_grid(LINK.read(link.plain()), piece.line))
        case GameId():
            raise reading.WORDS.error("unknown-form", piece.line, example=NOTATION.example)
        case PzprFile():
            return _read_pzprv3(piece)
        case Janko():
            reading.check_size(piece.rows, piece.columns, MAX_SIDE, piece.line)
            return Saved(text_grid.board_from(piece.grid("problem"), piece.grid("areas")))
    return Saved(text_grid.board_of(piece.rows))


def marks_on(board: Board, piece: Piece) -> list[Fact]:
    """From a grid of numbers, or the puzzle with more filled in."""
    if isinstance(piece, Text):
        rows, size = (
            [row for run in piece.blocks() for row in reading.without_padding(run)],
            (board.shape.rows, board.shape.columns),
        )
        rows = rows[len(rows) > size[0] and reading.stated_size(rows[0]) == size :]
        is_sized = size[1] != 2 and rows and reading.stated_size(rows[0])
        if not is_sized and len(rows) >= size[0] and all(row.is_empty for row in rows[size[0] :]):
            reading.check_extent(rows, MAX_SIDE)
            return _entries(board, text_grid.numbers_from(reading.table(rows[: size[0]], size[1])))
        piece = only(split(piece))
    saved = read(piece)
    if saved.board.shape != board.shape:
        raise WORDS.error("other-puzzle")
    marks = [mark for mark in saved.marks if not board.givens[board.locate(mark)[0]]]
    return _entries(board, saved.board.givens) + marks


def write(board: Board) -> str:
    return LINK.write(as_grid(board))


def as_grid(board: Board) -> grid.Board:
    shape = board.shape
    givens = {board.place(cell): given for cell, given in enumerate(board.givens) if given}
    regions = tuple(tuple(map(board.place, region)) for region in shape.regions)
    return grid.Board(shape.rows, shape.columns, givens, regions)


def in_forms(board: Board) -> dict[str, str]:
    shape, labels = board.shape, tuple(region + 1 for region in board.shape.region_of)
    rows = [as_rows(board, each) for each in (board.givens, labels)]
    text = "\n".join([f"{shape.rows} {shape.columns}", *rows])
    return {"link": write(board), "text": text, "pzprv3": FILE.write(as_grid(board))}


def _from_grid(read: grid.Board, line: int) -> Board:
    for clue in read.clues.values():
        if clue in _REFUSED:
            raise WORDS.error(_REFUSED[clue], line)
    shape = Shape.labelled(read.rows, read.columns, [read.region_of[c][0] for c in read.cells])
    return checked(shape, tuple(read.clues.get(cell, 0) for cell in read.cells), [line] * read.rows)


def as_rows(board: Board, numbers: Numbers) -> str:
    width = len(str(max(numbers)))
    return "\n".join(
        " ".join(f"{n or '-':>{width}}" for n in row) for row in board.in_rows(numbers)
    )


def _entries(board: Board, numbers: Numbers) -> list[Fact]:
    pairs = list(enumerate(zip(board.givens, numbers, strict=True)))
    for cell, (given, number) in pairs:
        if given and number not in (0, given):
            row, column = board.place(cell)
            raise WORDS.error("given-changed", r=row, c=column, given=given)
    return [board.put(cell, number) for cell, (given, number) in pairs if number and not given]


def listed_marks(board: Board, words: Sequence[Cell]) -> list[Fact]:
    marks: dict[Atom, Fact] = {}
    filled = {cell: given for cell, given in enumerate(board.givens) if given}
    for word, line, at in words:
        found = _FACT.fullmatch(word)
        row, column, number = map(int, found.groups()[1:]) if found else (0, 0, 0)
        is_inside = 0 < row <= board.shape.rows and 0 < column <= board.shape.columns
        if not (found and is_inside and number):
            raise WORDS.error("not-a-mark", line, at, token=word[:20])
        atom, sign = f"r{row}c{column}={number}", found[1] or "+"
        cell, _ = board.locate(atom)
        if given := board.givens[cell]:
            if (sign == "+") != (number == given):
                raise WORDS.error("given-changed", line, at, r=row, c=column, given=given)
        elif marks.setdefault(atom, sign + atom) != sign + atom or (
            sign == "+" and filled.setdefault(cell, number) != number
        ):
            raise WORDS.error("marked-twice", line, at, r=row, c=column)
    return list(marks.values())


def _read_mask(cursor: Cursor, board: grid.Board) -> grid.Board:
    """Bits for the cells that are cut out of the board."""
    if cursor.take("[0-9a-v]*").strip("0"):
        raise WORDS.error("cut-out", cursor.line)
    return board


LINK = Link("cojun", LINK_WALLS, coded(NUMBERS), Part(_read_mask))
FILE = File("cojun", FILE_WALLS, block(_CLUES), block(marks=FILE_DIGITS))


def _read_pzprv3(piece: PzprFile) -> Saved[Board]:
    """With the entries, and the removal of any numbers that a cell's pencil marks leave out."""
    head = piece.table()
    reading.check_size(head.number(), head.number(), MAX_SIDE, piece.line)
    read, progress = FILE.read(piece)
    board, marks = _from_grid(read, piece.line), []
    for cell, place in enumerate(read.cells):
        if board.givens[cell]:
            continue
        if isinstance(entry := progress.cells.get(place), int):
            marks.append(board.put(cell, entry))
        elif kept := progress.notes.get(place):
            numbers = range(1, board.shape.sizes[cell] + 1)
            marks += (board.strike(cell, number) for number in numbers if number not in kept)
    return Saved(board, tuple(marks))
