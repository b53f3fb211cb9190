"""Plain text, cut into grids, rows and cells."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from tejun.reading.lines import WORDS

BLANKS = frozenset(["", *".-_*xX?□"])
"""What people write in an empty cell."""

_DELIMITER = re.compile(r"[,;\t]")
_SIZE = re.compile(r'[\s"]*([0-9]{1,9})[\s,;"]+([0-9]{1,9})(?:[\s,;"]+([0-9]{1,9}))?[\s,;"]*')
_WIDEST_CELL = 40


class Row(NamedTuple):
    line: int
    text: str
    offset: int = 0
    """The characters before it in its line, where `/` joins rows."""

    @property
    def is_empty(self) -> bool:
        """Blank, or nothing but a spreadsheet's empty fields."""
        return not self.text.strip(',;\t "')


class Cell(NamedTuple):
    text: str
    line: int
    column: int | None = None


class Text(NamedTuple):
    rows: list[Row]
    is_titled: bool = False
    """A spreadsheet's title is right above it, so an empty first row may be only a gap."""
    genre: str = ""

    @property
    def line(self) -> int:
        return self.rows[0].line

    def blocks(self) -> list[list[Row]]:
        """The runs of rows. A row may be all tabs, or all spaces where those are cells."""
        filled = [row.text for row in self.rows if row.text.strip()]
        has_tabs = any("\t" in text.rstrip() or len(text.strip()) == 1 for text in filled)
        has_spaces = all(re.fullmatch("[0-9 ]+", text) for text in filled)
        widths = {len(text) for text in filled} if has_spaces else set()

        def is_row(row: Row) -> bool:
            is_empty_row = (has_tabs and "\t" in row.text) or widths == {len(row.text)}
            return is_empty_row or bool(row.text.strip())

        return [list(run) for is_kept, run in groupby(self.rows, is_row) if is_kept]


def grids(text: Text) -> Iterator[Text]:
    """Blank lines part grids. Nobody sets a puzzle of one row, so beside one they are stray."""
    blocks = [run for run in text.blocks() if not all(row.is_empty for row in run)]
    if any(len(block) == 1 for block in blocks):
        blocks = [[row for block in text.blocks() for row in block]]
    return (Text(rows, text.is_titled and rows[0] == text.rows[0]) for rows in blocks)


def check_size(rows: int, columns: int, most: int, line: int | None) -> None:
    if not (1 <= rows <= most and 1 <= columns <= most):
        raise WORDS.error("size", line, rows=rows, columns=columns, most=most)


def check_extent(rows: Sequence[Row], most: int, blocks: int = 1) -> None:
    """Refuse what is far past a limit before it is cut into cells."""
    filled = [row for row in rows if not row.is_empty]
    long = [row for row in rows if len(row.text) > _WIDEST_CELL * most]
    if past := filled[blocks * most + 1 :][:1] or long:
        raise WORDS.error("past-size", past[0].line, most=most)


def stated_size(row: Row) -> tuple[int, ...]:
    found = _SIZE.fullmatch(row.text)
    return tuple(int(number) for number in found.groups() if number) if found else ()


def cells(row: Row, width: int | None = None) -> list[Cell]:
    """Cut at delimiters, else at spaces, else at every character; or as gives `width` cells."""
    text = re.sub(r"[\[\]\"']", " ", row.text)

    def cut(pattern: str) -> list[Cell]:
        found = re.finditer(pattern, text)
        return [Cell(_plain(f[1]), row.line, row.offset + f.start(1) + 1) for f in found]

    words = cut(r"([^\s|]+)")
    readings = [words, cut(r"([^\s|])")][:: 1 if len(words) > 1 else -1]
    if _DELIMITER.search(text):
        fields = cut(r"(?<![^,;\t]) *([^,;\t]*)")
        while width and len(fields) > width and not fields[-1].text:
            fields.pop()
        is_spaced = any(" " in field.text for field in fields)
        is_margin = not _DELIMITER.search(text.strip()) and len(text.strip()) > 1
        if is_margin or (is_spaced and not re.search("[a-z]{3}", text)):
            readings.append(fields)
        else:
            readings = [fields, *readings] if "\t" in text else [fields]
    elif width and text.count("|") == width + 1:
        readings.insert(0, cut(r"\| *([^|]*)(?=\|)"))
    return next((each for each in readings if len(each) == width), readings[0])


def table(rows: Sequence[Row], width: int) -> list[list[Cell]]:
    return _even([cells(row, width) for row in rows], rows, width)


def grid(rows: Sequence[Row], most: int, is_titled: bool = False) -> list[list[Cell]]:
    """A rectangle of at most `most` cells each way."""
    check_extent(rows, most)
    if size := _size_line(rows):
        check_size(*size, most, rows[0].line)
        body = rows[1:]
        found = table(
            [row for at, row in enumerate(body) if at < size[0] or not row.is_empty], size[1]
        )
        if len(found) != size[0]:
            key = "too-few-rows" if len(found) < size[0] else "too-many-rows"
            raise WORDS.error(key, rows[-1].line, found=len(found), expected=size[0])
        return found
    rows = without_padding(rows)
    refuse_padding(rows, is_titled)
    found = _spaces_as_cells(rows) or [cells(row) for row in rows]
    _even(found, rows, len(found[0]))
    check_size(len(found), len(found[0]), most, rows[0].line)
    return found


def without_padding(rows: Sequence[Row]) -> list[Row]:
    """Where empty cells have a sign, empty fields are padding."""
    kept = [row._replace(text=row.text.rstrip(',;\t "')) for row in rows if not row.is_empty]
    has_signs = any(re.search(r'(?<![^\s,;"])[-._](?![^\s,;"])', row.text) for row in kept)
    has_gaps = any(re.search(r'(?:^|[,;\t])[ "]*[,;\t]', row.text) for row in kept)
    if has_signs and not has_gaps and len({len(_DELIMITER.findall(r.text)) for r in kept}) == 1:
        return kept
    return list(rows)


def refuse_padding(rows: Sequence[Row], is_titled: bool) -> None:
    """Empty fields at the end, or right under a title, leave the size in doubt."""
    for row in [rows[0]] * is_titled + [rows[-1]]:
        if row.is_empty and _DELIMITER.search(row.text):
            raise WORDS.error("gap-or-row", row.line)


def _plain(text: str) -> str:
    """A data frame with gaps writes 2 as 2.0."""
    text = text.strip()
    return text[:-2] if text.endswith(".0") and text[:-2].isdigit() else text


def _even(found: list[list[Cell]], rows: Sequence[Row], width: int) -> list[list[Cell]]:
    for row, each in zip(rows, found, strict=True):
        if len(each) != width:
            raise WORDS.error("row-width", row.line, found=len(each), expected=width)
    return found


def _size_line(rows: Sequence[Row]) -> tuple[int, int] | None:
    """`ROWS COLS`, unless it may be a row itself; or `3x3`, where no other row has an x."""
    if len(rows) < 2:
        return None
    first, rest = rows[0].text.strip(), "".join(row.text for row in rows[1:]).lower()
    shape = len(rows) - 1, len(cells(rows[1]))
    if first.lower() in ("{}x{}".format(*shape), "{1}x{0}".format(*shape)) and "x" not in rest:
        return shape
    size = stated_size(rows[0])
    if len(size) != 2:
        return None
    spare = rows[1 + size[0] :]
    fits = size == (shape[0] - len(spare), shape[1]) and all(row.is_empty for row in spare)
    if max(size) > 4 or (fits and (size[1] != 2 or "-" in rest)):
        return size[0], size[1]
    return None


def _spaces_as_cells(rows: Sequence[Row]) -> list[list[Cell]] | None:
    """With no other sign for an empty cell, where the digits alone do not make a full grid."""
    if not all(re.fullmatch(r"[0-9 ]*", row.text) for row in rows):
        return None
    words = [list(re.finditer(r"\S+", row.text)) for row in rows]
    starts = {tuple(word.start() for word in row) for row in words}
    if len(starts) == 1 and (len(words[0]) == 1 or all(len(w[0]) == 1 for r in words for w in r)):
        return None
    if len(set(map(len, words))) == 1 and any(max(row.text, default="") > "4" for row in rows):
        return None  # Numbers of several digits.
    width = max(len(row.text) for row in rows)
    return [
        [Cell(sign.strip(), line, offset + at) for at, sign in enumerate(text.ljust(width), 1)]
        for line, text, offset in rows
    ]
