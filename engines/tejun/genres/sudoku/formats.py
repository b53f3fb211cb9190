"""Reading and writing boards and a player's marks, in the forms that people hold them in."""

import re
from collections.abc import Sequence

from tejun import reading
from tejun.genres.sudoku.board import (
    ATOMS,
    BOX_SHAPES,
    CANDIDATE_OF,
    PLACED,
    WORDS,
    Board,
    bits,
    mask_of,
    removals,
)
from tejun.genres.sudoku.cell_values import VALUES, from_tokens, value_of, with_marks
from tejun.genres.sudoku.text_grid import BLANK, HODOKU, SIGN, cells_of, on_one_line
from tejun.genres.sudoku.text_grid import split as split
from tejun.grid import board as grid
from tejun.grid.links import NUMBERS, Link, coded
from tejun.logic.formats import Saved
from tejun.proof.trace import Fact
from tejun.reading import Address, Cell, GameId, Janko, Notation, Piece, PzprFile, Text, only

NOTATION = Notation(
    names=("sudoku", "solo"),
    cell=rf"{BLANK}|[uU]|[*#@^A-DuU]?(?=-?\d)" + "".join(f"(?:-?{n})?" for n in range(1, 10)),
    example="...3.482....62.7.9.7...9.3..4.....8..928..6.5..6.4.9.......8..386.2..............",
    variants=r"diagonals?|sudoku[- ]?x\b|\bx[- ]?sudoku|jigsaw|killer|windoku|hyper ?sudoku"
    r"|colou?r ?sudoku|anti[- ]?k(?:night|ing)|non-?consecutive|対角線|キラー|ジグソー",
    whole=on_one_line,
    section="puzzle",
    forms="puzz.link, Solo, pzprv3, janko",
)
ONE_LINE = re.compile(SIGN + "{81}")
LINK = Link("sudoku", coded(NUMBERS))
_SOLO_VARIANTS = {"x": "diagonal", "j": "jigsaw", "k": "killer"}


def read(piece: Piece, is_state: bool = False) -> Saved[Board]:
    match piece:
        case Address():
            size = _checked_size(piece.rows, piece.columns, piece.line)
            linked = LINK.read(piece.plain())
            clues = (linked.clues.get(cell, 0) for cell in linked.cells)
            if grid.UNKNOWN in linked.clues.values():
                raise WORDS.error("hidden-clue", piece.line)
            return Saved(_givens(size, [Cell(str(clue), piece.line) for clue in clues]))
        case GameId():
            return Saved(_read_solo(piece))
        case PzprFile():
            return _read_pzprv3(piece)
        case Janko():
            size = _checked_size(piece.rows, piece.columns, piece.line)
            if "areas" in piece.sections:
                raise WORDS.error("variant", piece.line, variant="areas")
            return Saved(_givens(size, [cell for row in piece.grid("problem") for cell in row]))
    if ONE_LINE.fullmatch(first := piece.rows[0].text) and len(piece.rows) == 1:
        return Saved(Board(9, tuple([VALUES[character] for character in first])))
    if found := HODOKU.fullmatch(first):
        return _read_hodoku(found, piece.line)
    return from_tokens(cells_of(piece.rows), is_state)


def marks_on(board: Board, piece: Piece) -> list[Fact]:
    """Digits first, and then removals."""
    saved = read(only(split(piece)) if isinstance(piece, Text) else piece, is_state=True)
    if saved.board.size != board.size or any(
        given and value and given != value
        for given, value in zip(board.values, saved.board.values, strict=True)
    ):
        raise WORDS.error("other-puzzle")
    facts = [*(PLACED[c] for c in saved.board.givens), *removals(saved.board.struck), *saved.marks]
    had = {*(PLACED[given] for given in board.givens), *removals(board.struck)}
    marks = [fact for fact in dict.fromkeys(facts) if fact not in had]
    return sorted(marks, key=lambda fact: (fact[0], fact[1:]))


def write(board: Board) -> str:
    """81 characters; or HoDoKu's line, which is the common one-line form that keeps candidates."""
    cells = "".join(str(value or ".") for value in board.values)
    if not board.struck:
        return cells if board.size == 9 else as_rows(board).replace("\n", "/")
    triples = (ATOMS[candidate] for candidate in bits(board.struck))
    return f":0000:x:{cells}:{' '.join(atom[5] + atom[1] + atom[3] for atom in triples)}:::"


def as_rows(board: Board) -> str:
    """The givens as lines of text: a `.num` file."""
    cells = "".join(str(value or ".") for value in board.values)
    return "\n".join(cells[at : at + board.size] for at in range(0, len(cells), board.size))


def as_grid(board: Board) -> grid.Board:
    blank, (high, wide) = grid.Board(board.size, board.size), BOX_SHAPES[board.size]
    boxes = (box for box in blank.blocks(high, wide) if box[-1][0] % high == box[-1][1] % wide == 0)
    givens = {cell: n for cell, n in zip(blank.cells, board.values, strict=True) if n}
    return blank.changed(clues=givens, regions=tuple(boxes))


def in_forms(board: Board) -> dict[str, str]:
    size, text = board.size, as_rows(board)
    file = ["pzprv3", "sudoku", str(size), *map(" ".join, text.split() + ["." * size] * size)]
    return {"link": LINK.write(as_grid(board)), "text": text, "pzprv3": "\n".join(file)}


def listed_marks(board: Board, words: Sequence[Cell]) -> list[Fact]:
    for fact, line, column in words:
        candidate = CANDIDATE_OF.get(fact[1:], 729)
        if fact[0] not in "+-" or not board.grid.everything >> candidate & 1:
            raise WORDS.error("not-a-fact", line, column, token=fact[:20])
    return list(dict.fromkeys(mark.text for mark in words))


def _checked_size(rows: int, columns: int, line: int) -> int:
    if rows != columns or rows not in BOX_SHAPES:
        raise WORDS.error("size", line, size=f"{columns}x{rows}")
    return rows


def _givens(size: int, cells: Sequence[Cell]) -> Board:
    return Board(size, tuple(value_of(cell, size) for cell in cells))


def _read_hodoku(found: re.Match[str], line: int) -> Saved[Board]:
    cells = enumerate(found[1], found.start(1) + 1)
    values = [value_of(Cell(text, line, column), 9) for column, text in cells if text != "+"]
    if len(values) != 81:
        raise reading.WORDS.error("cell-count", line, found=len(values), expected=81)
    struck = 0
    for triple in re.finditer(r"\S+", found[2]):
        if not re.fullmatch(r"[1-9]{3}", triple[0]):
            column = found.start(2) + triple.start() + 1
            raise WORDS.error("not-a-triple", line, column, token=triple[0][:20])
        digit, row, column = map(int, triple[0])
        struck |= 1 << CANDIDATE_OF[f"r{row}c{column}={digit}"]
    return with_marks(Board(9, tuple(values)), (), struck, keeps_apart=False)


def _read_solo(piece: GameId) -> Board:
    high, wide, flags = piece.size()
    for letter, name in _SOLO_VARIANTS.items():
        if letter in flags:
            raise WORDS.error("variant", piece.line, variant=name)
    if BOX_SHAPES.get(size := high * wide) != (high, wide):
        raise WORDS.error("size", piece.line, size=f"{high}x{wide}")
    return _givens(size, reading.id_cells(piece, size * size))


def _read_pzprv3(piece: PzprFile) -> Saved[Board]:
    rows = piece.table()
    size = rows.number()
    _checked_size(size, size, piece.line)
    clues = [cell for row in rows.block(size, size) for cell in row]
    for clue in clues:
        if clue.text == "-":
            raise WORDS.error("hidden-clue", clue.line)
    board, entered, struck = _givens(size, clues), [], 0
    answers = [cell for row in rows.block(size, size) for cell in row] if rows.left else []
    for cell, answer in zip(board.grid.cells, answers, strict=False):
        entry, _, notes = answer.text.partition("[")
        pencilled = [value_of(Cell(n, answer.line), size) for n in notes.rstrip("]").split(",")]
        if value := value_of(Cell(entry.rstrip("+-"), answer.line), size):
            entered.append(81 * value - 81 + cell)
        elif kept := mask_of(81 * digit - 81 + cell for digit in pencilled if digit):
            struck |= board.grid.members[cell] & ~kept & ~mask_of(board.givens)
    return with_marks(board, entered, struck, keeps_apart=True)
