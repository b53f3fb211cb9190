"""Reading and writing boards and a player's marks, in the forms that people hold them in."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import islice
from typing import TypeAlias

from tejun import containers
from tejun.containers import Saved
from tejun.errors import InputError
from tejun.logic.listed_marks import Written, listed_marks
from tejun.sudoku.board import (
    ATOMS,
    CANDIDATE_OF,
    PLACED,
    WORDS,
    Board,
    bits,
    removals,
)
from tejun.sudoku.cell_values import VALUES, from_tokens, value_of
from tejun.sudoku.program_formats import (
    HODOKU,
    SOLO_ID,
    read_hodoku,
    read_janko,
    read_link,
    read_pzprv3,
    read_solo,
)
from tejun.sudoku.text_grid import BLANKS, Token, grids_in, is_title, tokens_of
from tejun.text import Line, each_or_error, plain_lines
from tejun.trace import Fact

_CELL = rf"[1-9{re.escape(BLANKS)}]"
_WHOLE_LINE = re.compile(rf"{_CELL}{{81}}")
_WORD = re.compile(r"[^\s,;:|\"'#=()\[\]`]+")
_COMMENT = re.compile(rf"\s*(#(?!\d+\W+{_CELL}{{81}})|//|%)")
_SECTION = re.compile(r"\s*\[([A-Za-z ]+)\]\s*")
_LONGEST_LINE = 10_000
_OTHER_SECTIONS = ("state", "pencilmarks", "colours", "colors", "pencilmarkcolours", "solution")


Reader: TypeAlias = Callable[[], Saved[Board]]


def read_all(text: str) -> Iterator[Saved[Board] | InputError]:
    if _WHOLE_LINE.fullmatch(text):
        return iter([Saved(Board(9, tuple([VALUES[character] for character in text])))])
    return each_or_error(_readers(plain_lines(text), is_state=False))


def read_marks(board: Board, text: str) -> list[Fact]:
    """A list of facts, in order; or any form of the puzzle, digits first and then removals."""
    lines = plain_lines(text)
    if (listed := listed_marks(lines)) is not None:
        return _checked_marks(board, listed)
    readers = list(islice(_readers(lines, is_state=True), 2))
    if len(readers) != 1:
        raise WORDS.error("several-puzzles" if readers else "no-puzzle")
    saved = readers[0]()
    if saved.board.size != board.size or any(
        given and value and given != value
        for given, value in zip(board.values, saved.board.values, strict=True)
    ):
        raise WORDS.error("other-puzzle")
    facts = [*(PLACED[c] for c in saved.board.givens), *removals(saved.board.struck), *saved.marks]
    had = {*(PLACED[given] for given in board.givens), *removals(board.struck)}
    marks = [fact for fact in dict.fromkeys(facts) if fact not in had]
    return sorted(marks, key=lambda fact: (fact[0], fact[1:]))


def as_line(board: Board) -> str:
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


def _checked_marks(board: Board, listed: Sequence[Written]) -> list[Fact]:
    for fact, line, column in listed:
        candidate = CANDIDATE_OF.get(fact[1:], 729)
        if fact[0] not in "+-" or not board.grid.everything >> candidate & 1:
            raise WORDS.error("not-a-fact", line, column, token=fact[:20])
    return list(dict.fromkeys(mark.text for mark in listed))


def _readers(lines: Sequence[Line], is_state: bool) -> Iterator[Reader]:
    def others(run: Sequence[Line]) -> Iterator[Reader]:
        return _text_readers(_one_section(run, is_state), is_state)

    kept = [Line(number, "#" if _COMMENT.match(text) else text) for number, text in lines]
    return containers.readers(kept, read_link, read_pzprv3, read_janko, others)


def _one_section(lines: Sequence[Line], is_state: bool) -> Iterator[Line]:
    """Of a SadMan file, the puzzle; or the player's progress, when that is wanted and there."""
    names = [(found := _SECTION.fullmatch(text)) and found[1].lower() for _, text in lines]
    wanted = "state" if is_state and "state" in names else "puzzle"
    section = "puzzle"
    for line, name in zip(lines, names, strict=True):
        if name and name.replace(" ", "") in ("puzzle", *_OTHER_SECTIONS):
            section = name
        if section == wanted:
            yield line


def _text_readers(lines: Iterator[Line], is_state: bool) -> Iterator[Reader]:
    waiting: list[Line] = []
    for line in (*lines, Line(0, "#")):
        reader = _one_line_reader(line, is_state)
        if not reader and line.text != "#" and not is_title(line.text):
            if line.text.count("/") < 3:
                waiting.append(line)
                continue
            joined = [Line(line.number, row) for row in line.text.split("/")]
            reader = partial(_read_joined, joined, is_state)
        yield from (partial(_read_grid, grid, is_state) for grid in grids_in(waiting))
        waiting = []
        if reader:
            yield reader


def _one_line_reader(line: Line, is_state: bool) -> Reader | None:
    number, text = line
    if len(text) > _LONGEST_LINE:
        return partial(_refuse_long_line, number)
    if found := HODOKU.fullmatch(text):
        return partial(read_hodoku, found, number)
    if found := SOLO_ID.fullmatch(text):
        return partial(read_solo, found, number)
    if text.count("/") > 2 and not _WHOLE_LINE.search(text):
        return None
    words = list(_WORD.finditer(text))
    long = [word for word in words if len(word[0]) > 36 and _is_mostly_cells(word[0])]
    small = len(words) == 1 and re.fullmatch(r"[.0-4]{16}|[.0-6]{36}", text.strip())
    cells = long or (words if small else [])
    if not cells and len(words) == 81:
        tokens = [Token(word[0], number, word.start() + 1) for word in words]
        return partial(from_tokens, tokens, is_state)
    if not cells and len(words) == 9 and all(re.fullmatch(rf"{_CELL}{{9}}", w[0]) for w in words):
        # Nine full cells of a pencil-mark grid look the same, but have no blanks.
        cells = words if re.search(f"[{re.escape(BLANKS)}]", text) else []
    elif long:
        cells = [next((word for word in long if len(word[0]) > 70), long[0])]
    return partial(_read_line, cells, number, bool(small)) if cells else None


def _refuse_long_line(line: int) -> Saved[Board]:
    raise WORDS.error("long-line", line, most=_LONGEST_LINE)


def _is_mostly_cells(word: str) -> bool:
    """Not so for a long name, nor for a frame."""
    is_frame = "--" in word and not re.search(r"\d", word)
    return not is_frame and len(re.findall(_CELL, word)) > 0.8 * len(word)


def _read_line(words: Sequence[re.Match[str]], line: int, is_small: bool) -> Saved[Board]:
    tokens = [
        Token(character, line, column)
        for word in words
        for column, character in enumerate(word[0][:200], word.start() + 1)
    ]
    if len(tokens) != 81 and not is_small:
        for token in tokens:
            value_of(token, 9)
        raise WORDS.error("cell-count", line, found=sum(len(w[0]) for w in words), expected=81)
    return from_tokens(tokens)


def _read_grid(lines: Sequence[Line], is_state: bool) -> Saved[Board]:
    return from_tokens(tokens_of(lines), is_state)


def _read_joined(rows: Sequence[Line], is_state: bool) -> Saved[Board]:
    return _read_grid([line for grid in grids_in(rows) for line in grid] or rows, is_state)
