"""Forms that are one string: puzz.link addresses and Tatham's game IDs."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from itertools import chain, product
from typing import Any, NamedTuple, TypeAlias

from tejun import reading
from tejun.base.errors import InputError
from tejun.grid.board import MOST_SIDE, UNKNOWN, Board
from tejun.grid.places import Places, cells, clue_at, edge_blocks, is_wall, with_clues, with_walls
from tejun.grid.sheets import WORDS

BASE_36 = "0123456789abcdefghijklmnopqrstuvwxyz"
Stretches: TypeAlias = dict[str, tuple[Any, ...]]


class Cursor:
    """The body of a link, which may stop early, or of a game ID, which may not."""

    def __init__(self, body: str, line: int, parameters: str | None = None) -> None:
        self.body, self.line, self.at = body, line, 0
        self.parameters = parameters or ""
        self.is_id = parameters is not None

    @property
    def rest(self) -> str:
        return self.body[self.at :]

    def take(self, pattern: str) -> str:
        if not (found := re.compile(pattern).match(self.body, self.at)):
            raise self.stuck()
        self.at = found.end()
        return found[0]

    def stuck(self) -> InputError:
        if not self.rest:
            return WORDS.error("ends-early", self.line)
        return WORDS.error(
            "id-character" if self.is_id else "body-character",
            self.line,
            character=self.rest[0],
            n=self.at + 1,
        )


class Code:
    """Tokens that each stand for a stretch of values. The longest that fits is read or written.

    `past` is how many values a game ID has beyond the last place.
    """

    def __init__(self, table: Callable[[], Stretches], past: int = 0) -> None:
        self._table, self._past = table, past

    @cached_property
    def _stretches(self) -> Stretches:
        return self._table()

    def read(self, cursor: Cursor, count: int) -> list[Any]:
        table, body, wanted = self._stretches, cursor.body, count + self._past
        lengths = range(max(map(len, table)), 0, -1)
        values: list[Any] = []
        while len(values) < wanted and (cursor.at < len(body) or cursor.is_id):
            tokens = (body[cursor.at : cursor.at + length] for length in lengths)
            if not (token := next((each for each in tokens if each in table), "")):
                raise cursor.stuck()
            cursor.at += len(token)
            values += table[token]
        if len(values) > wanted and cursor.is_id:
            raise WORDS.error("too-many-cells", cursor.line, expected=count)
        return (values + [None] * count)[:count]

    def write(self, values: Sequence[Any]) -> str:
        tokens = {stretch: token for token, stretch in reversed(self._stretches.items())}
        longest, at, body = max(map(len, tokens)), 0, []
        while at < len(values):
            ahead = tuple(values[at : at + longest])
            padded = ahead + (None,) * (longest - len(ahead))
            choices = chain((ahead[:n] for n in range(len(ahead), 0, -1)), [padded])
            if not (stretch := next((each for each in choices if each in tokens), ())):
                raise WORDS.error("cannot-write", form="link")
            body.append(tokens[stretch])
            at += len(stretch)
        return "".join(body)


def gaps(tokens: str) -> Stretches:
    """The first token is one empty place, the second two, and so on."""
    return {token: (None,) * count for count, token in enumerate(tokens, 1)}


def singles(table: Mapping[str, Any]) -> Stretches:
    return {token: (value,) for token, value in table.items()}


def packed(values: Sequence[Any], each: int) -> Code:
    """So many values to a character, as the digits of a number."""
    return Code(lambda: dict(zip(BASE_36, product(values, repeat=each), strict=False)))


def _hexadecimal() -> Stretches:
    signs = ("", "-", "+")
    numbers = {f"{signs[(n > 15) + (n > 255)]}{n:x}": n for n in range(MOST_SIDE**2 + 1)}
    return singles(numbers | {".": UNKNOWN}) | gaps(BASE_36[16:])


NUMBERS = Code(_hexadecimal)
"""puzz.link's number list."""
DECIMALS = Code(
    lambda: singles({str(n): n for n in range(MOST_SIDE**2 + 1)}) | gaps(BASE_36[10:]) | {"_": ()}
)
"""Tatham's number list."""
_BITS = packed((None, True), 5)


class Part(NamedTuple):
    """One stretch of a body. Those of game IDs are only read."""

    read: Callable[[Cursor, Board], Board]
    write: Callable[[Board], str] = lambda _: ""


def coded(code: Code, places: Places = cells, optional: bool = False) -> Part:
    """The clues of some places. An optional part is left out when it has none."""

    def read(cursor: Cursor, board: Board) -> Board:
        if optional and not cursor.rest:
            return board
        keys = list(places(board))
        return with_clues(board, zip(keys, code.read(cursor, len(keys)), strict=True))

    def write(board: Board) -> str:
        clues = [clue_at(board, place) for place in places(board)]
        return "" if optional and all(clue is None for clue in clues) else code.write(clues)

    return Part(read, write)


def skip(pattern: str) -> Part:
    """A separator in a game ID."""

    def read(cursor: Cursor, board: Board) -> Board:
        cursor.take(pattern)
        return board

    return Part(read)


def listed(places: Places, separator: str) -> Part:
    """Decimal numbers in a game ID, any of which may be left out."""

    def read(cursor: Cursor, board: Board) -> Board:
        found = []
        for at, place in enumerate(places(board)):
            cursor.take(re.escape(separator) if at else "")
            found.append((place, int(word) if (word := cursor.take("[0-9]{0,4}")) else None))
        return with_clues(board, found)

    return Part(read)


def _read_walls(cursor: Cursor, board: Board) -> Board:
    walls = []
    for block in edge_blocks(board):
        edges = list(chain(*block))
        walls += [e for e, bit in zip(edges, _BITS.read(cursor, len(edges)), strict=True) if bit]
    return with_walls(board, walls)


def _write_walls(board: Board) -> str:
    blocks = ([is_wall(board, e) or None for e in chain(*block)] for block in edge_blocks(board))
    return "".join(map(_BITS.write, blocks))


LINK_WALLS = Part(_read_walls, _write_walls)


def _read_body(parts: Sequence[Part], cursor: Cursor, board: Board) -> Board:
    for part in parts:
        board = part.read(cursor, board)
    if cursor.rest.strip("./"):  # A sentence may end here.
        raise WORDS.error("left-over", cursor.line, text=cursor.rest[:20])
    return board


def empty_board(rows: int, columns: int, line: int) -> Board:
    reading.check_size(rows, columns, MOST_SIDE, line)
    return Board(rows, columns)


class Link:
    """A genre's puzz.link address. `looks` are the flags that leave the rules alone.

    `rim` is how many of the board's rows, and columns, the stated size leaves out.
    """

    def __init__(self, name: str, *parts: Part, looks: str = "", rim: int = 0) -> None:
        self.name, self._parts, self._looks, self._rim = name, parts, looks, rim

    def read(self, piece: reading.Address) -> Board:
        for flag in piece.flags:
            if flag.strip(self._looks):
                raise WORDS.error("variant", piece.line, variant=flag[:20])
        board = empty_board(piece.rows + self._rim, piece.columns + self._rim, piece.line)
        return _read_body(self._parts, Cursor(piece.body, piece.line), board)

    def write(self, board: Board) -> str:
        size = f"{board.columns - self._rim}/{board.rows - self._rim}"
        body = "".join(part.write(board) for part in self._parts)
        return f"https://puzz.link/p?{self.name}/{size}/{body}"


class GameId:
    """A game of Tatham's. `plain` matches what may follow the size without changing the rules.

    `size` makes the width and height from the first two numbers, or refuses them with None.
    """

    def __init__(
        self,
        name: str,
        *parts: Part,
        plain: str = "(d[a-z0-9])?",
        size: Callable[[int, int], tuple[int, int] | None] = lambda width, height: (width, height),
    ) -> None:
        self.name, self._parts, self._plain, self._size = name, parts, plain, size

    def read(self, piece: reading.GameId) -> Board:
        first, second, rest = piece.size()
        size = self._size(first, second)
        if not (size and re.fullmatch(self._plain, rest)):
            raise WORDS.error("parameters", piece.line, found=piece.parameters[:20], game=self.name)
        columns, rows = size
        cursor = Cursor(piece.body, piece.line, piece.parameters)
        return _read_body(self._parts, cursor, empty_board(rows, columns, piece.line))
