"""The forms that sites and programs write, for any genre."""

import re
from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from tejun.reading.lines import WORDS, Line, whole_number
from tejun.reading.text_grid import Cell, Text

_JANKO_SECTIONS = ("problem", "areas", "solution", "moves", "end")


class Address(NamedTuple):
    line: int
    genre: str
    flags: tuple[str, ...]
    columns: int
    rows: int
    body: str
    """All that follows the size, in its own case, with any `/` inside it."""

    def plain(self) -> "Address":
        """For a genre whose body has one case and no `/`."""
        return self._replace(body=self.body.partition("/")[0].lower())


class GameId(NamedTuple):
    line: int
    genre: str
    parameters: str
    body: str

    def size(self) -> tuple[int, int, str]:
        """The first two numbers, mostly width and height, and the rest of the parameters."""
        first, second, rest = re.findall(r"([0-9]+)(?:x([0-9]+))?(.*)", self.parameters)[0]
        return whole_number(first, self.line), whole_number(second or first, self.line), rest


class Table:
    """Rows of space-separated cells, taken a block at a time."""

    def __init__(self, lines: Sequence[Line], last_line: int) -> None:
        self.left = list(lines)
        self._last_line = last_line

    def number(self) -> int:
        ((cell,),) = self.block(1, 1)
        return whole_number(cell.text, cell.line)

    def block(self, rows: int, columns: int) -> list[list[Cell]]:
        taken, self.left = self.left[:rows], self.left[rows:]
        if len(taken) < rows:
            raise WORDS.error("too-few-rows", self._last_line, found=len(taken), expected=rows)
        for number, text in taken:
            if len(text.split()) != columns:
                raise WORDS.error("row-width", number, found=len(text.split()), expected=columns)
        return [[Cell(word, number) for word in text.split()] for number, text in taken]


class PzprFile(NamedTuple):
    line: int
    genre: str
    version: str
    lines: list[Line]
    """From the size on, which has the height first; without blank lines, `info` and `history`."""

    def table(self) -> Table:
        return Table(self.lines, self.lines[-1].number if self.lines else self.line)


class Janko(NamedTuple):
    line: int
    genre: str
    rows: int
    columns: int
    sections: dict[str, list[Line]]
    """`begin` has the lines `key value`."""

    def grid(self, section: str) -> list[list[Cell]]:
        if not (lines := self.sections.get(section)):
            raise WORDS.error("janko-section", self.line, section=section)
        if len(lines) > self.rows:
            raise WORDS.error("too-many-rows", lines[self.rows].number, expected=self.rows)
        return Table(lines, lines[-1].number).block(self.rows, self.columns)


Piece: TypeAlias = Address | PzprFile | GameId | Janko | Text


def heading(text: str) -> str:
    return text[:99].strip().strip("[]").lower()


def address(line: int, path: str) -> Address:
    genre, *parts = path.rstrip(",;!").rstrip("/").split("/")
    size = next((at for at, part in enumerate(parts) if part.isdigit()), len(parts))
    if len(parts) < size + 2:
        raise WORDS.error("link-without-size", line)
    columns, rows = (whole_number(part, line) for part in parts[size : size + 2])
    genre = re.sub(r"_(edit|play)$", "", genre.lower())
    flags = tuple(filter(None, parts[:size]))
    return Address(line, genre, flags, columns, rows, "/".join(parts[size + 2 :]))


def game_id(line: int, genre: str, parameters: str, sign: str, body: str) -> GameId:
    if sign == "#":
        raise WORDS.error("seed", line)
    return GameId(line, genre.lower(), parameters.lower(), body.strip())


def pzpr_file(lines: Sequence[Line]) -> PzprFile:
    rows = Table(lines[1:], lines[-1].number)
    ((genre,),) = rows.block(1, 1)
    return PzprFile(lines[0].number, genre.text.lower(), heading(lines[0].text), rows.left)


def janko(lines: Sequence[Line]) -> Janko:
    sections: dict[str, list[Line]] = {}
    current = head = sections.setdefault("begin", [])
    for line in lines[1:]:
        if heading(line.text) in _JANKO_SECTIONS:
            current = sections.setdefault(heading(line.text), [])
        else:
            current.append(line)
    keys = {w[0]: (w[-1], n) for n, text in head if (w := text.lower().strip().split(None, 1))}
    rows, columns = (keys.get(key, keys.get("size")) for key in ("rows", "cols"))
    if not rows or not columns:
        raise WORDS.error("janko-size", lines[0].number)
    genre = keys.get("puzzle", [""])[0]
    return Janko(lines[0].number, genre, whole_number(*rows), whole_number(*columns), sections)


def id_cells(piece: GameId, count: int, number: str = "[0-9]+") -> list[Cell]:
    """The cells of a game ID in which `a` to `z` are runs of empty ones."""
    found: list[Cell] = []
    for part in re.finditer(f"{number}|[^_]", piece.body.lower()):
        is_run = "a" <= part[0] <= "z"
        found += [Cell("" if is_run else part[0], piece.line)] * (
            ord(part[0]) - 96 if is_run else 1
        )
        if len(found) > count:
            raise WORDS.error("too-many-cells", piece.line, expected=count)
    if len(found) < count:
        raise WORDS.error("cell-count", piece.line, found=len(found), expected=count)
    return found
