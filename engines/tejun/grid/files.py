"""pzprv3 files: a puzzle and a player's marks, in blocks of words."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from tejun import reading
from tejun.grid.board import MOST_SIDE, UNKNOWN, Board
from tejun.grid.links import empty_board
from tejun.grid.places import Place, clue_at, edge_blocks, is_wall, rows_of, with_clues, with_walls
from tejun.grid.sheets import WORDS, Progress, Sheet, Signs, written

_ANY_NUMBER = range(MOST_SIDE**2 + 1)
FILE_NUMBERS = Signs({".": None, "-": UNKNOWN}, _ANY_NUMBER)
FILE_SHADES = Signs({".": None, "#": True, "+": False})
FILE_DIGITS = Signs(dict.fromkeys(".+-=%"), _ANY_NUMBER[1:])
_BITS = Signs({"0": False, "1": True})


class Block(NamedTuple):
    read: Callable[[Sheet, Board], Board]
    write: Callable[[Board], list[str]] = lambda _: []


def block(
    clues: Signs | None = None,
    marks: Signs | None = None,
    places: Callable[[Board], Sequence[Sequence[Place | None]]] = rows_of,
) -> Block:
    """Words that are each a clue or a mark. Those outside the grid are numbers."""

    def read(sheet: Sheet, board: Board) -> Board:
        rows, found = places(board), []
        if not (sheet.left or clues or len(rows) > board.rows):
            return board  # Only marks, and the file stops short of them.
        for place, word in sheet.fill(rows):
            if place and isinstance(place[0], str):  # A `c` says that the player ticked it off.
                found.append((place, FILE_NUMBERS.read(word._replace(text=word.text.lstrip("c")))))
            elif place and clues and (not marks or clues.takes(word.text)):
                found.append((place, clues.read(word)))
            elif place and marks:
                _read_mark(sheet.progress, place, word, marks)
        return with_clues(board, found)

    def write(board: Board) -> list[str]:
        def word(place: Place | None) -> str:
            if place and isinstance(place[0], str):
                return FILE_NUMBERS.write(clue_at(board, place))
            return clues.write(clue_at(board, place)) if place and clues else "."

        return written(places(board), word)

    return Block(read, write)


def _read_mark(progress: Progress, cell: Place, word: reading.Cell, marks: Signs) -> None:
    if found := re.fullmatch(r"(.*)\[([0-9,]{0,40})\]", word.text):
        word = word._replace(text=found[1] or ".")
        if notes := {int(note) for note in found[2].split(",") if note}:
            progress.notes[cell] = notes
    if (mark := marks.read(word)) is not None:
        progress.cells[cell] = mark


def framed(**depths: Callable[[Board], Sequence[int | None]]) -> Callable[[Board], list[list[Any]]]:
    """The cells with the places round them: for a side, the indices of its clues, in order."""

    def places(board: Board) -> list[list[Any]]:
        def rim(side: str, n: int) -> list[Place]:
            indices = depths[side](board) if side in depths else []
            return [(side, n) if at is None else (side, n, at) for at in indices]

        def across(side: str) -> list[list[Any]]:
            rows = zip(*(rim(side, n + 1) for n in range(board.columns)), strict=True)
            before, after = ([None] * len(rim(end, 1)) for end in ("left", "right"))
            return [[*before, *row, *after] for row in rows]

        rows = enumerate(rows_of(board), 1)
        middle = [[*rim("left", n), *row, *rim("right", n)] for n, row in rows]
        return [*across("top"), *middle, *across("bottom")]

    return places


def _edge_marks(field: str, table: Mapping[str, Any]) -> Block:
    signs = Signs({"0": None, **table})

    def read(sheet: Sheet, board: Board) -> Board:
        for rows in edge_blocks(board) if sheet.left else ():
            marks = {between: signs.read(word) for between, word in sheet.fill(rows)}
            getattr(sheet.progress, field).update({e: m for e, m in marks.items() if m is not None})
        return board

    return Block(read, lambda board: _write_edges(board, lambda _: 0))


def _write_edges(board: Board, word: Callable[[Any], object]) -> list[str]:
    return [row for rows in edge_blocks(board) for row in written(rows, word)]


def _read_walls(sheet: Sheet, board: Board) -> Board:
    words = [pair for rows in edge_blocks(board) for pair in sheet.fill(rows)]
    return with_walls(board, (between for between, word in words if _BITS.read(word)))


def _read_rooms(sheet: Sheet, board: Board) -> Board:
    if sheet.version != "pzprv3":
        return _read_walls(sheet, board)
    sheet.row(1)
    labels = {cell: word.text for cell, word in sheet.fill(rows_of(board))}
    return with_walls(board, ((a, b) for a, b in board.edges if labels[a] != labels[b]))


def _write_rooms(board: Board) -> list[str]:
    labels = {cell: n for n, region in enumerate(board.regions) for cell in region}
    return [str(len(board.regions)), *written(rows_of(board), labels.get)]


FILE_LINES = _edge_marks("lines", {"1": 1, "2": 2, "-1": 0})
FILE_BORDERS = _edge_marks("borders", {"1": True, "2": True, "-1": False})
FILE_WALLS = Block(_read_walls, lambda board: _write_edges(board, lambda e: int(is_wall(board, e))))
FILE_ROOMS = Block(_read_rooms, _write_rooms)
"""Labels in version 3, walls in 3.1."""


class File:
    """A genre's pzprv3 file. `rim` is as in `Link`."""

    def __init__(self, name: str, *blocks: Block, rim: int = 0) -> None:
        self.name, self._blocks, self._rim = name, blocks, rim

    def read(self, piece: reading.PzprFile) -> tuple[Board, Progress]:
        table = piece.table()
        board = empty_board(table.number() + self._rim, table.number() + self._rim, piece.line)
        if table.left and re.fullmatch("[a-z]+", flag := table.left[0].text.strip()):
            raise WORDS.error("variant", table.left[0].number, variant=flag[:20])
        rows = ([reading.Cell(word, n) for word in text.split()] for n, text in table.left)
        sheet = Sheet(rows, piece.line, piece.version)
        for each in self._blocks:
            board = each.read(sheet, board)
        return board, sheet.progress

    def write(self, board: Board) -> str:
        head = ["pzprv3", self.name, str(board.rows - self._rim), str(board.columns - self._rim)]
        return "\n".join([*head, *(row for each in self._blocks for row in each.write(board))])
