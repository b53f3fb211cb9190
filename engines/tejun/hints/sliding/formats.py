"""Reading and writing boards: a list of tiles, a grid of them, or a Fifteen game ID."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import groupby
from math import isqrt
from typing import NamedTuple

from tejun import reading
from tejun.errors import InputError
from tejun.hints.sliding.board import GAP, LONGEST_SIDE, WORDS, Board, check_size
from tejun.reading import GameId, Notation, Piece, Text

_NOTATION = Notation(
    ("fifteen", "sliding"), r"[0-9]{1,3}|[-_.*xX□]{1,2}", "3x2:5,1,4,2,0,3", forms="Fifteen"
)
_LONGEST_LINE = 10_000
_FRAME = re.compile(r"[\s|]*[+=:-][\s|+=:-]*|\s*(\d)x\1\s*")
_WRAPPING = str.maketrans("", "", "[]()\"'")
_DELIMITER = re.compile(r"[,;\t|]")
_GAPS = ("0", "00", "0.0", "_", "__", ".", "..", "-", "--", "*", "x", "X", "□")
_TILES = {name: n for n in range(LONGEST_SIDE**2 + 1) for name in (f"{n}", f"{n:02}", f"{n}.0")}
_TILES |= dict.fromkeys((*_GAPS, ""), GAP)


class Row(NamedTuple):
    line: int
    tokens: list[str]


def read_all(text: str, goal: str) -> Iterator[Board | InputError]:
    return reading.read_each(text, _NOTATION, partial(_read, goal), _split)


def as_line(board: Board) -> str:
    return f"{board.columns}x{board.rows}:{','.join(map(str, board.tiles))}"


def _split(text: Text) -> Iterator[Text]:
    """Lines that repeat one another's tiles are a board each. Others are the rows of one."""
    runs = groupby((r for r in text.rows if not _FRAME.fullmatch(r.text)), lambda r: r.is_empty)
    groups = [list(run) for is_empty, run in runs if not is_empty]
    if 1 < len(groups) <= LONGEST_SIDE:
        joined = [line for group in groups for line in group]
        tiles = [
            token
            for line in joined[: 2 * LONGEST_SIDE]
            for token in _tokens(line.text[:999])
            if token
        ]
        groups = [joined] if len(set(tiles)) == len(tiles) else groups
    for group in groups:
        rows = (
            [_tokens(line.text[:999]) for line in group[: LONGEST_SIDE + 1]] if group[1:] else [[]]
        )
        longest = max(map(len, rows))
        are_boards = len({token for row in rows for token in row}) <= longest + 2
        if longest >= 4 and are_boards and group[0].line != group[-1].line:
            yield from (Text([line]) for line in group)
        else:
            yield Text(group)


def _tokens(text: str) -> list[str]:
    """An empty field between delimiters is kept: it may be the gap."""
    text = text.translate(_WRAPPING).strip(" ").strip("|")
    if " " in text or not text:
        fields = _DELIMITER.split(text)
        return [token for field in fields for token in field.split() or [""]]
    tokens = _DELIMITER.split(text)
    is_run_of_digits = len(tokens) == 1 and len(text) <= 9 and not re.search("[^0-9_.*xX-]", text)
    return list(text) if is_run_of_digits else tokens


def _read(goal: str, piece: Piece) -> Board:
    first = piece.line
    if not isinstance(piece, Text | GameId):
        raise reading.WORDS.error("unknown-form", first, example=_NOTATION.example)
    lines = piece.rows if isinstance(piece, Text) else [reading.Row(first, piece.body)]
    if len(lines) > LONGEST_SIDE or any(len(line.text) > _LONGEST_LINE for line in lines):
        raise WORDS.error("too-long", first, most=LONGEST_SIDE)
    rows = _without_padding([Row(n, _tokens(text.replace("/", ","))) for n, text, _ in lines])
    if isinstance(piece, GameId):
        columns, height, flags = piece.size()
        if flags:
            raise WORDS.error("variant", first, variant=flags[:20])
        check_size(height, columns, first)
        if (count := len(rows[0].tokens)) != height * columns:
            raise WORDS.error("tile-count", first, found=count, expected=height * columns)
    else:
        height, columns = _shape(rows, first)
    return Board(height, columns, _tiles(rows, height * columns), goal)


def _without_padding(rows: list[Row]) -> list[Row]:
    """Drop the empty fields that a spreadsheet or a final comma adds, and keep the gap's."""
    if not any("" in row.tokens for row in rows):
        return rows
    if any(token in _GAPS for row in rows for token in row.tokens):
        return [Row(row.line, [token for token in row.tokens if token]) for row in rows]
    if len(rows) == 1:
        return rows
    used = sorted({at for row in rows for at, token in enumerate(row.tokens) if token})
    return [Row(line, [cells[at] for at in used if at < len(cells)]) for line, cells in rows]


def _shape(rows: Sequence[Row], first: int) -> tuple[int, int]:
    for row in rows:
        _check_tokens(row)
    width = len(rows[0].tokens)
    if len(rows) == 1:
        if isqrt(width) ** 2 != width:
            raise WORDS.error("no-shape", first, n=width)
        check_size(isqrt(width), isqrt(width), first)
        return isqrt(width), isqrt(width)
    widths = [len(row.tokens) for row in rows]
    width = max(dict.fromkeys(widths), key=widths.count)
    check_size(len(rows), width, first)
    for row in rows:
        if len(row.tokens) != width:
            raise WORDS.error("row-width", row.line, found=len(row.tokens), expected=width)
    return len(rows), width


def _check_tokens(row: Row) -> None:
    for position, token in enumerate(row.tokens, 1):
        if token not in _TILES and not (token.isascii() and token.isdigit()):
            raise WORDS.error("not-a-tile", row.line, token=token[:20], position=position)


def _tiles(rows: Sequence[Row], cells: int) -> tuple[int, ...]:
    tiles = [_TILES.get(token, -1) for row in rows for token in row.tokens]
    if GAP not in tiles and cells in tiles:
        tiles[tiles.index(cells)] = GAP
    if sorted(tiles) != list(range(cells)):
        raise _fault(rows, tiles)
    return tuple(tiles)


def _fault(rows: Sequence[Row], tiles: Sequence[int]) -> InputError:
    for row in rows:
        _check_tokens(row)
    places: Iterable[tuple[int, str]] = ((row.line, token) for row in rows for token in row.tokens)
    missing = min(set(range(len(tiles))) - set(tiles))
    for index, (tile, (line, token)) in enumerate(zip(tiles, places, strict=True)):
        if not 0 <= tile < len(tiles):
            return WORDS.error("tile-range", line, token=token[:20], most=len(tiles) - 1)
        if tile in tiles[:index]:
            key = "two-gaps" if tile == GAP else "no-gap" if missing == GAP else "repeated"
            return WORDS.error(key, line, tile=tile, missing=missing)
    raise AssertionError("the tiles are a permutation")
