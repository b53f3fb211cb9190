"""The forms that programs and sites write: HoDoKu, Solo, puzz.link, pzprv3 and janko.at."""

import re
from collections.abc import Sequence

from tejun import containers
from tejun.containers import Saved
from tejun.sudoku.board import (
    BOX_SHAPES,
    CANDIDATE_OF,
    WORDS,
    Board,
    mask_of,
)
from tejun.sudoku.cell_values import value_of, with_marks
from tejun.sudoku.text_grid import Token
from tejun.text import Line, whole_number

HODOKU = re.compile(r"\s*:[\w-]*:[^:]*:([^:]{40,}):([^:]*)(?::.*)?")
SOLO_ID = re.compile(r"\s*(\d+)(?:x(\d+)|(?=j))([a-z0-9]*)([:#])(\S*)\s*", re.IGNORECASE)


def read_hodoku(found: re.Match[str], line: int) -> Saved[Board]:
    cells = enumerate(found[1], found.start(1) + 1)
    values = [value_of(Token(text, line, column), 9) for column, text in cells if text != "+"]
    if len(values) != 81:
        raise WORDS.error("cell-count", line, found=len(values), expected=81)
    struck = 0
    for triple in re.finditer(r"\S+", found[2]):
        if not re.fullmatch(r"[1-9]{3}", triple[0]):
            column = found.start(2) + triple.start() + 1
            raise WORDS.error("not-a-triple", line, column, token=triple[0][:20])
        digit, row, column = map(int, triple[0])
        struck |= 1 << CANDIDATE_OF[f"r{row}c{column}={digit}"]
    return with_marks(Board(9, tuple(values)), (), struck, keeps_apart=False)


def read_solo(found: re.Match[str], line: int) -> Saved[Board]:
    for letter in "xjk":
        if letter in found[3].lower():
            name = {"x": "diagonal", "j": "jigsaw", "k": "killer"}[letter]
            raise WORDS.error("variant", line, variant=name)
    if found[4] == "#":
        raise WORDS.error("solo-seed", line)
    shape = whole_number(found[1], line), whole_number(found[2], line)
    size = shape[0] * shape[1]
    if BOX_SHAPES.get(size) != shape:
        raise WORDS.error("size", line, size=f"{shape[0]}x{shape[1]}")
    values: list[int] = []
    for part in re.finditer(r"[0-9]+|[^_]", found[5].lower()[:2000]):
        if "a" <= part[0] <= "z":
            values += [0] * (ord(part[0]) - ord("a") + 1)
        else:
            values.append(value_of(Token(part[0], line, found.start(5) + part.start() + 1), size))
    if len(values) != size * size:
        raise WORDS.error("cell-count", line, found=len(values), expected=size * size)
    return Saved(Board(size, tuple(values)))


def _checked_size(rows: int, columns: int, line: int) -> int:
    if rows != columns or rows not in BOX_SHAPES:
        raise WORDS.error("size", line, size=f"{columns}x{rows}")
    return rows


def read_link(lines: Sequence[Line]) -> Saved[Board]:
    (line,) = lines
    link = containers.read_link(line, ("sudoku",))
    size = _checked_size(link.rows, link.columns, line.number)
    values, rest = containers.number_list(link.body, size * size, line.number)
    if rest:
        raise WORDS.error("too-many-cells", line.number, expected=size * size)
    texts = ("" if value is None else str(value) for value in values)
    return Saved(Board(size, tuple(value_of(Token(text, line.number), size) for text in texts)))


def read_pzprv3(lines: Sequence[Line]) -> Saved[Board]:
    _, rows = containers.read_pzprv3(lines, ("sudoku",))
    size = rows.number()
    _checked_size(size, size, lines[0].number)
    clues = _tokens(rows.block(size, size))
    for clue in clues:
        if clue.text == "-":
            raise WORDS.error("hidden-clue", clue.line)
    board = Board(size, tuple(value_of(clue, size) for clue in clues))
    entered, struck = [], 0
    answers = _tokens(rows.block(size, size)) if rows.left else []
    for cell, answer in zip(board.grid.cells, answers, strict=False):
        entry, _, notes = answer.text.partition("[")
        pencilled = [value_of(Token(n, answer.line), size) for n in notes.rstrip("]").split(",")]
        if value := value_of(Token(entry.rstrip("+-"), answer.line), size):
            entered.append(81 * value - 81 + cell)
        elif kept := mask_of(81 * digit - 81 + cell for digit in pencilled if digit):
            struck |= board.grid.members[cell] & ~kept & ~mask_of(board.givens)
    return with_marks(board, entered, struck, keeps_apart=True)


def read_janko(lines: Sequence[Line]) -> Saved[Board]:
    janko = containers.read_janko(lines)
    size = _checked_size(janko.rows, janko.columns, lines[0].number)
    if "areas" in janko.sections:
        raise WORDS.error("variant", lines[0].number, variant="areas")
    return Saved(Board(size, tuple(value_of(t, size) for t in _tokens(janko.grid("problem")))))


def _tokens(rows: Sequence[tuple[int, list[str]]]) -> list[Token]:
    return [Token(text, line) for line, texts in rows for text in texts]
