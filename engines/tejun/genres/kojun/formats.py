"""Reading and writing boards: plain text, janko text, puzz.link and pzprv3."""

import re
from collections.abc import Iterator, Sequence

from tejun import reading
from tejun.genres.kojun import text_grid
from tejun.genres.kojun.board import MAX_SIDE, WORDS, Board, checked
from tejun.genres.kojun.shape import Numbers, Shape
from tejun.genres.kojun.text_grid import Cells
from tejun.genres.kojun.text_grid import split as split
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
_BASE_32 = "0123456789abcdefghijklmnopqrstuv"
_FACT = re.compile(r"([+-]?)r([0-9]{1,3})c([0-9]{1,3})=([0-9]{1,3})")
_ENTRY = re.compile(r"([0-9]{1,3}|[.+-]?)(?:\[([0-9,]{0,40})\])?")


def read(piece: Piece) -> Saved[Board]:
    match piece:
        case Address():
            return _read_link(piece)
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
        if len(rows) >= size[0] and all(row.is_empty for row in rows[size[0] :]):
            reading.check_extent(rows, MAX_SIDE)
            return _entries(board, text_grid.numbers_from(reading.table(rows[: size[0]], size[1])))
        piece = only(split(piece))
    saved = read(piece)
    if saved.board.shape != board.shape:
        raise WORDS.error("other-puzzle")
    marks = [mark for mark in saved.marks if not board.givens[board.locate(mark)[0]]]
    return _entries(board, saved.board.givens) + marks


def write(board: Board) -> str:
    shape, body = board.shape, ""
    for pairs in _borders(shape.rows, shape.columns):
        walls = "".join("01"[shape.region_of[a] != shape.region_of[b]] for a, b in pairs)
        fives = (walls[at : at + 5].ljust(5, "0") for at in range(0, len(walls), 5))
        body += "".join(_BASE_32[int(five, 2)] for five in fives)
    cells = "".join("." if not n else f"{n:x}" if n < 16 else f"-{n:02x}" for n in board.givens)
    body += re.sub(r"\.{1,20}", lambda gap: chr(ord("f") + len(gap[0])), cells)
    return f"https://puzz.link/p?cojun/{shape.columns}/{shape.rows}/{body}"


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


def _borders(rows: int, columns: int) -> tuple[list[tuple[int, int]], list[tuple[int, int]]]:
    """The pairs of cells side by side, then those one over the other, as pzprjs lists walls."""
    cells = range(rows * columns)
    beside = [(cell, cell + 1) for cell in cells if (cell + 1) % columns]
    return beside, [(cell - columns, cell) for cell in cells[columns:]]


def _walled(rows: int, columns: int, walls: Sequence[bool]) -> Shape:
    beside, over = _borders(rows, columns)
    is_wall = dict(zip(beside + over, walls, strict=True))
    return Shape.flooded(rows, columns, lambda one, other: not is_wall[one, other])


def _read_link(link: Address) -> Saved[Board]:
    reading.check_size(link.rows, link.columns, MAX_SIDE, link.line)
    body, walls = link.plain_body(), []
    for pairs in _borders(link.rows, link.columns):
        count = -(-len(pairs) // 5)
        bits, body = _bits(body[:count], link.line), body[count:]
        walls += [bit == "1" for bit in bits.ljust(len(pairs), "0")[: len(pairs)]]
    if "." in body.rstrip("."):
        raise WORDS.error("hidden-given", link.line)
    values, mask = reading.number_list(body, link.rows * link.columns, link.line)
    if "1" in _bits(mask, link.line):
        raise WORDS.error("cut-out", link.line)
    if 0 in values:
        raise WORDS.error("link-character", link.line, character="0")
    shape = _walled(link.rows, link.columns, walls)
    return Saved(checked(shape, tuple(value or 0 for value in values), [link.line] * link.rows))


def _bits(characters: str, line: int) -> str:
    for character in characters:
        if character not in _BASE_32:
            raise WORDS.error("link-character", line, character=character)
    return "".join(f"{int(character, 32):05b}" for character in characters)


def _read_pzprv3(piece: PzprFile) -> Saved[Board]:
    tokens = piece.table()
    rows, columns = tokens.number(), tokens.number()
    reading.check_size(rows, columns, MAX_SIDE, piece.line)
    beside = tokens.block(rows, columns - 1) if columns > 1 else []
    walls = []
    for cells in beside + tokens.block(rows - 1, columns):
        for token, line, _ in cells:
            if token not in ("0", "1"):
                raise WORDS.error("not-a-wall", line, token=token[:20])
            walls.append(token == "1")
    clues = tokens.block(rows, columns)
    for token, line, _ in (cell for row in clues for cell in row):
        if token in ("-", "#"):
            raise WORDS.error("cut-out" if token == "#" else "hidden-given", line)
    givens = text_grid.numbers_from(clues)
    board = checked(_walled(rows, columns, walls), givens, [row[0].line for row in clues])
    answers = tokens.block(rows, columns) if tokens.left else []
    return Saved(board, tuple(_pzprv3_marks(board, answers)))


def _pzprv3_marks(board: Board, rows: Cells) -> Iterator[Fact]:
    """Entries; and, where an empty cell has pencil marks, the removal of its other numbers."""
    for cell, (token, line, _) in enumerate(each for row in rows for each in row):
        found = _ENTRY.fullmatch(token)
        if not found:
            raise WORDS.error("not-a-mark", line, token=token[:20])
        if board.givens[cell]:
            continue
        if found[1].isdigit() and int(found[1]):
            yield board.put(cell, int(found[1]))
        elif kept := {int(number) for number in (found[2] or "").split(",") if number}:
            numbers = range(1, board.shape.sizes[cell] + 1)
            yield from (board.strike(cell, number) for number in numbers if number not in kept)
