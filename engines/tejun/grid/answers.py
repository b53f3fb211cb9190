"""A player's marks, typed in the form of the `solution` field."""

from collections.abc import Callable, Mapping
from typing import Any, TypeAlias

from tejun import reading
from tejun.grid.board import MOST_SIDE, Board
from tejun.grid.places import edge_blocks, rows_of
from tejun.grid.sheets import WORDS, Progress, Sheet, Signs

Answer: TypeAlias = Callable[[Sheet, Board], None]
"""Reads the rows of a sheet into its `progress`."""

_UNDECIDED = dict.fromkeys(["-", ".", "?", "_", ""])
_NUMBERS = range(1, MOST_SIDE**2 + 1)


def in_cells(table: Mapping[str, Any], numbers: range = range(0)) -> Answer:
    """A sign in each cell. Those of `-.?_` that the table lacks leave a cell undecided."""
    signs = Signs({**_UNDECIDED, **table}, numbers)

    def read(sheet: Sheet, board: Board) -> None:
        for cell, word in sheet.fill(rows_of(board)):
            if (mark := signs.read(word)) is not None:
                sheet.progress.cells[cell] = mark

    return read


SHADING = in_cells({"#": True, "x": False, "+": False})
DIGITS = in_cells({"0": None, "x": False}, _NUMBERS)


def lines(sheet: Sheet, board: Board) -> None:
    """The rows of `h`, then those of `v`."""
    signs = Signs({"0": None, **_UNDECIDED, "x": 0}, range(1, 3))
    for rows in edge_blocks(board):
        for between, word in sheet.fill(rows):
            if (count := signs.read(word)) is not None:
                sheet.progress.lines[between] = count


def pieces(sheet: Sheet, board: Board) -> None:
    """In each cell the number of its piece, or 0."""
    DIGITS(sheet, board)
    labels = sheet.progress.cells
    for one, other in board.edges:
        if labels.get(one) or labels.get(other):
            sheet.progress.borders[one, other] = labels.get(one) != labels.get(other)
    labels.clear()


def read_answer(answer: Answer, board: Board, text: str) -> Progress:
    rows = _json_rows(text) if text.lstrip("\ufeff \t\r\n")[:1] in ("[", "{") else None
    if rows is None:
        rows = [
            reading.Row(number, part)
            for number, line in reading.plain_lines(text)
            for part in line.split("/", 4 * MOST_SIDE)
            if part.strip()
        ]
    sheet = Sheet(rows, 1)
    answer(sheet, board)
    if sheet.left:
        raise WORDS.error("extra-rows", rows[-len(sheet.left)].line)
    return sheet.progress


def _json_rows(text: str) -> list[reading.Row] | None:
    import json  # Only here, to keep it out of every start.

    try:
        data = json.loads(text.lstrip("\ufeff"))
    except (ValueError, RecursionError):
        return None
    if isinstance(data, dict):
        data = data.get("solution", data)
    parts: list[Any] = [data.get("h"), data.get("v")] if isinstance(data, dict) else [data]
    if not all(isinstance(part, list) for part in parts):
        raise WORDS.error("not-an-answer")
    rows = (row for part in parts for row in part if row != "")
    texts = (" ".join(map(str, row)) if isinstance(row, list) else str(row) for row in rows)
    return [reading.Row(number, row) for number, row in enumerate(texts, 1)]
