"""From the text of each cell to a board and the marks on it."""

import re
from collections.abc import Sequence
from math import isqrt

from tejun.genres.sudoku.board import (
    PLACED,
    WORDS,
    Board,
    grid_of,
    mask_of,
    removals,
    union,
)
from tejun.logic.formats import Saved
from tejun.reading import BLANKS, Cell

VALUES = dict.fromkeys(("0", *BLANKS), 0) | {str(digit): digit for digit in range(1, 10)}
_STEP_MARKS = re.compile(r"^[*#@^A-D]+(?=[-1-9])|-(?=[1-9])")


def value_of(token: Cell, size: int) -> int:
    if VALUES.get(token.text, size + 1) > size:
        raise WORDS.error("not-a-digit", token.line, token.column, token=token.text[:20], size=size)
    return VALUES[token.text]


def from_tokens(tokens: Sequence[Cell], is_state: bool = False) -> Saved[Board]:
    """A group of digits is a cell's candidates, and `u` marks a digit as the player's own."""
    size = isqrt(len(tokens))
    grid = grid_of(size)
    takes_groups = is_state or (size == 9 and all(VALUES.get(t.text, 1) for t in tokens))
    if takes_groups and any(re.fullmatch("[1-9]{2,}", token.text) for token in tokens):
        tokens = [token._replace(text=_STEP_MARKS.sub("", token.text)) for token in tokens]
    values, entered, struck = [], [], 0
    for cell, token in zip(grid.cells, tokens, strict=True):
        digits = token.text.lower().removeprefix("u")
        is_marked = re.fullmatch(rf"[1-{size}]+", digits) and token.text not in VALUES
        if not (is_marked and takes_groups and len(set(digits)) == len(digits)):
            values.append(value_of(token, size))
            continue
        values.append(0)
        own = [81 * int(digit) - 81 + cell for digit in digits]
        if len(own) == 1:
            entered += own
        else:
            struck |= grid.members[cell] & ~mask_of(own)
    return with_marks(Board(size, tuple(values)), entered, struck, keeps_apart=bool(entered))


def with_marks(
    board: Board, entered: Sequence[int], struck: int, keeps_apart: bool
) -> Saved[Board]:
    if struck:
        struck &= ~union(board.grid.rivals[c] for c in (*board.givens, *entered))
    if keeps_apart:
        return Saved(board, (*(PLACED[candidate] for candidate in entered), *removals(struck)))
    return Saved(Board(board.size, board.values, struck))
