"""`regions` are the cages; `clues` has a cage's sum at its first cell."""

from collections.abc import Iterator
from itertools import pairwise

from tejun.author import Area, Term
from tejun.author.forms import (
    BASE_36,
    DECIMALS,
    Board,
    Code,
    Cursor,
    Forms,
    Frame,
    GameId,
    Mark,
    Part,
    Place,
    RegionClues,
    Regions,
    Size,
    answers,
    boxes,
    coded,
    error_at,
    skip,
    with_walls,
)

BOXES = {4: (2, 2), 6: (2, 3), 9: (3, 3)}
"""The height and width of a box, by the side of the board."""
_THIRDS = "123"


def houses(board: Board) -> Iterator[tuple[str, Area, dict[str, object]]]:
    """Each box, row and column: its rule, its cells and the words that name it."""
    height, width = BOXES[board.rows]
    tiers, stacks = _THIRDS[:: 1 + (width == 2)], _THIRDS[:: 1 + (height == 2)]
    for cells in board.blocks(height, width):
        (tier, down), (stack, across) = (
            divmod(cells[0][0] - 1, height),
            divmod(cells[0][1] - 1, width),
        )
        if down == across == 0:
            name = Term(f"box.{tiers[tier]}{stacks[stack]}")
            yield "box", cells, {"start": cells[0], "house": name}
    for line in board.lines:
        yield line.axis, line.cells, {"house": line}


class _Boxes(Size):
    def marks(self, board: Board, frame: Frame) -> Iterator[Mark]:
        return boxes(board, frame, *BOXES[board.rows])


class _Sums(RegionClues):
    def places(self, board: Board) -> list[Place]:
        """In print, every cage has its sum."""
        return []


_BEFORE_WALL = {sign: (*[None] * n, True) for n, sign in enumerate("_" + BASE_36[10:35])}
_WALLS = Code(lambda: _BEFORE_WALL | {"z": (None,) * 25}, past=1)


def _refuse_givens(_: Cursor, board: Board) -> Board:
    if board.clues:
        raise error_at(min(board.clues), "given-digit")
    return board


def _read_cages(cursor: Cursor, board: Board) -> Board:
    """Between the cells of each row, then between those of each column."""
    edges = [pair for line in board.lines for pair in pairwise(line.cells)]
    walls = zip(edges, _WALLS.read(cursor, len(edges)), strict=True)
    return with_walls(board, (between for between, is_wall in walls if is_wall))


FORMS = Forms(
    _Boxes(tuple(BOXES), square=True),
    _Sums(range(1, 46), "?", caged=True),
    Regions(cages=True),
    names=("killer", "killersudoku", "sumdoku"),
    example="4 4/3 - 7 -/7 - 1 6/6 - 3 -/7 - - -/1 1 2 2/3 3 4 5/6 6 7 5/8 8 8 8",
    game_id=GameId(
        "solo",
        coded(DECIMALS),
        Part(_refuse_givens),
        skip(","),
        Part(_read_cages),
        skip(","),
        coded(DECIMALS),
        plain="k(a|[rm]d?[0-9])?(d[a-z])?",
        size=lambda high, wide: (high * wide,) * 2 if (high, wide) in BOXES.values() else None,
    ),
    answer=answers.DIGITS,
)
