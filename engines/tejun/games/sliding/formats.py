"""Reading and writing boards: a list of tiles, a grid of them, or a Fifteen game ID."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby
from math import isqrt

from tejun import reading
from tejun.base.errors import InputError
from tejun.games.sliding.board import GAP, LONGEST_SIDE, WORDS, Board, check_size
from tejun.reading import Cell, GameId, Notation, Piece, Row, Text

_NOTATION = Notation(
    ("fifteen", "sliding"), r"[0-9]{1,3}|[-_.*xX□]{1,2}", "3x2:5,1,4,2,0,3", forms="Fifteen"
)
_LONGEST_LINE = 10_000
_FRAME = re.compile(r"[\s|]*[+=:-][\s|+=:-]*|\s*(\d)x\1\s*")
_GAPS = ("0", "00", "0.0", "_", "__", ".", "..", "-", "--", "*", "x", "X", "□")
_TILES = {name: n for n in range(LONGEST_SIDE**2 + 1) for name in (f"{n}", f"{n:02}", f"{n}.0")}
_TILES |= dict.fromkeys((*_GAPS, ""), GAP)


def read_all(text: str, goal: str) -> Iterator[Board | InputError]:
    return reading.read_each(text, _NOTATION, partial(read, goal), _split)


def as_line(board: Board) -> str:
    return f"{board.columns}x{board.rows}:{','.join(map(str, board.tiles))}"


def _split(text: Text) -> Iterator[Text]:
    """Lines that repeat one another's tiles are a board each. Others are the rows of one."""
    runs = groupby((r for r in text.rows if not _FRAME.fullmatch(r.text)), lambda r: r.is_empty)
    groups = [list(run) for is_empty, run in runs if not is_empty]
    if 1 < len(groups) <= LONGEST_SIDE:
        joined = [row for group in groups for row in group]
        tiles = [cell.text for row in joined[:20] for cell in _cells(row) if cell.text]
        groups = [joined] if len(set(tiles)) == len(tiles) else groups
    for group in groups:
        rows = [_cells(row) for row in group[: LONGEST_SIDE + 1]]
        longest, different = max(map(len, rows)), len({c.text for row in rows for c in row})
        if different <= longest + 2 and 4 <= longest < 200 and group[0].line != group[-1].line:
            yield from (Text([row]) for row in group)
        else:
            yield Text(group)


def _cells(row: Row) -> list[Cell]:
    """Spaces and delimiters may be mixed. An empty field is kept: it may be the gap."""
    text = re.sub(r"""[\[\]()"']""", "", row.text[:_LONGEST_LINE]).strip(" ").strip("|")
    if re.fullmatch("[-0-9_.*xX□]{1,9}", text):
        return [Cell(sign, row.line) for sign in text]
    fields = re.split(r"[,;\t|]", text)
    return [Cell(word, row.line) for field in fields for word in field.split() or [""]]


def read(goal: str, piece: Piece) -> Board:
    first = piece.line
    if not isinstance(piece, Text | GameId):
        raise reading.WORDS.error("unknown-form", first, example=_NOTATION.example)
    lines = piece.rows if isinstance(piece, Text) else [Row(first, piece.body.replace("/", ","))]
    if len(lines) > LONGEST_SIDE or any(len(line.text) > _LONGEST_LINE for line in lines):
        raise WORDS.error("too-long", first, most=LONGEST_SIDE)
    rows = _without_padding(list(map(_cells, lines)))
    for position, (token, line, _) in (each for row in rows for each in enumerate(row, 1)):
        if token not in _TILES and not (token.isascii() and token.isdigit()):
            raise WORDS.error("not-a-tile", line, token=token[:20], position=position)
    widths, cells = list(map(len, rows)), [cell for row in rows for cell in row]
    if isinstance(piece, GameId):
        columns, height, flags = piece.size()
        if flags:
            raise WORDS.error("variant", first, variant=flags[:20])
    elif len(rows) > 1:
        columns, height = max(widths, key=widths.count), len(rows)
    elif (columns := (height := isqrt(len(cells)))) ** 2 != len(cells):
        raise WORDS.error("no-shape", first, n=len(cells))
    check_size(height, columns, first)
    for row, width in zip(lines, widths, strict=True):
        if len(rows) > 1 and width != columns:
            raise WORDS.error("row-width", row.line, found=width, expected=columns)
    if len(cells) != height * columns:
        raise WORDS.error("tile-count", first, found=len(cells), expected=height * columns)
    return Board(height, columns, _tiles(cells), goal)


def _without_padding(rows: list[list[Cell]]) -> list[list[Cell]]:
    """Drop the empty fields that a spreadsheet or a final comma adds, and keep the gap's."""
    if any(cell.text in _GAPS for row in rows for cell in row):
        return [[cell for cell in row if cell.text] for row in rows]
    used = {at for row in rows for at, cell in enumerate(row) if cell.text or len(rows) == 1}
    return [[cell for at, cell in enumerate(row) if at in used] for row in rows]


def _tiles(cells: Sequence[Cell]) -> tuple[int, ...]:
    tiles = [_TILES.get(cell.text, -1) for cell in cells]
    if GAP not in tiles and len(tiles) in tiles:
        tiles[tiles.index(len(tiles))] = GAP
    missing = min(set(range(len(tiles))) - set(tiles), default=None)
    for index, (tile, (token, line, _)) in enumerate(zip(tiles, cells, strict=True)):
        if not 0 <= tile < len(tiles):
            raise WORDS.error("tile-range", line, token=token[:20], most=len(tiles) - 1)
        if tile in tiles[:index]:
            key = "two-gaps" if tile == GAP else "no-gap" if missing == GAP else "repeated"
            raise WORDS.error(key, line, tile=tile, missing=missing)
    return tuple(tiles)
