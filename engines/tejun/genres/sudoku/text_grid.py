"""Finding each Sudoku in plain text: on one line, or in rows that may have a frame."""

import re
from collections.abc import Iterator, Sequence

from tejun import reading
from tejun.genres.sudoku.board import BOX_SHAPES
from tejun.reading import Cell, Row, Text

BLANK = "[-.0xX*_?□]"
SIGN = rf"(?:[1-9]|{BLANK})"
HODOKU = re.compile(r"\s*:[\w-]*:[^:]*:([^:]{40,}):([^:]*)(?::.*)?")

_WORD = re.compile(r"[^\s,;:|\"'#=()\[\]`<>{}&/]+")
_LONG_WORD = re.compile(_WORD.pattern.replace("+", "{37,}"))
_FRAME = re.compile(r"(?=.*[-=+\u2500-\u257f])[-+*|=.:'\s\u2500-\u257f]+")
_DASHES = re.compile(r"[\s|]*-[-\s|]*")
_COLUMNS_IN_A_BOX = {3: (0, 1, 2), 5: (0, 2, 4), 6: (1, 3, 5), 7: (1, 3, 5), 9: (1, 4, 7)}
_LONGEST_ROW = 360


def on_one_line(text: str) -> list[tuple[int, int]]:
    """Where each puzzle of a line starts and ends."""
    if len(text) < 16 or re.match(r"\s*(#(?!\d+\W+\S{81})|//|%)", text):
        return []
    if HODOKU.fullmatch(text) or re.fullmatch(r"\s*([.0-4]{16}|[.0-6]{36})\s*", text):
        return [(0, len(text))]
    if long := [word for word in _LONG_WORD.finditer(text) if _is_mostly_cells(word[0][:999])]:
        puzzles = [word for word in long if len(word[0]) > 70] or long[:1]
        pairs = zip(["", *(word[0] for word in puzzles)], puzzles, strict=False)
        return [word.span() for before, word in pairs if not _solves(word[0], before)]
    words = [] if "/" in text or len(text) > 100_000 else list(_WORD.finditer(text))
    # Nine full cells of a pencil-mark grid look like nine rows, but have no blanks.
    are_rows = all(re.fullmatch(SIGN + "{9}", word[0]) for word in words) and re.search(BLANK, text)
    each = 9 if are_rows else 81
    starts = range(0, len(words), each) if len(words) % each == 0 else ()
    return [(words[at].start(), words[at + each - 1].end()) for at in starts]


def split(text: Text) -> Iterator[Text]:
    """A blank line parts two grids, but may also part the bands of one."""
    line, first, _ = text.rows[0]
    if len(text.rows) == 1 and (spans := on_one_line(first)):
        yield from (Text([Row(line, first[start:end], start)]) for start, end in spans)
        return
    if any(len(row.text) > _LONGEST_ROW for row in text.rows[:9]):
        yield text
        return
    grid: list[Row] = []
    for block in text.blocks():
        block = [row._replace(text=re.sub("[│┃║!]", "|", row.text)) for row in block]
        if not (block := _without_spacers(block, text.is_titled)):
            continue
        size = _size(grid + block)
        if grid and len(_from_first_row(grid + block, size)) > size:
            yield Text(grid)
            grid, size = [], _size(block)
        grid += block
        if len(rows := _from_first_row(grid, size)) % size == 0:
            yield from (Text(rows[at : at + size]) for at in range(0, len(rows), size))
            grid = []
    if not all(row.is_empty for row in grid):
        yield Text(grid)


def cells_of(rows: Sequence[Row]) -> list[Cell]:
    """The cells of one puzzle in reading order."""
    if len(rows) == 1 and on_one_line(rows[0].text):
        return _line_cells(rows[0])
    reading.check_extent(rows[:9], 9)
    size = _size(rows)
    if _has_spaces_for_blanks(rows):
        rows = [row._replace(text=row.text.ljust(9)[:9].replace(" ", ".")) for row in rows]
    found = [_fitted(row, size) or reading.table([row], size)[0] for row in rows[:size]]
    if len(rows) != size:
        key = "too-few-rows" if len(rows) < size else "too-many-rows"
        raise reading.WORDS.error(key, rows[: size + 1][-1].line, found=len(rows), expected=size)
    return [cell for row in found for cell in row]


def _line_cells(row: Row) -> list[Cell]:
    signs = "".join(words := _WORD.findall(row.text))
    if len(words) == 1 and re.fullmatch(
        "(?:[1.0][2.0][3.0][4.0][5.0][6.0][7.0][8.0][9.0]){81}", signs
    ):
        groups = (re.sub("[.0]", "", signs[at : at + 9]) for at in range(0, 729, 9))
        return [Cell(group or "." * 9, row.line) for group in groups]
    if len(words) != 81 and len(signs) != 81 and not re.fullmatch("[.0-4]{16}|[.0-6]{36}", signs):
        raise reading.WORDS.error("cell-count", row.line, found=len(signs), expected=81)
    found = re.finditer(_WORD.pattern if len(words) == 81 else _WORD.pattern[:-1], row.text)
    return [Cell(cell[0], row.line, row.offset + cell.start() + 1) for cell in found]


def _is_mostly_cells(word: str) -> bool:
    """Not so for a long name, nor for a frame."""
    is_frame = "--" in word and not re.search(r"\d", word)
    return not is_frame and len(re.findall(SIGN, word)) > 0.8 * len(word)


def _solves(word: str, puzzle: str) -> bool:
    is_full = re.fullmatch("[1-9]{81}", word)
    return bool(is_full and re.fullmatch(re.sub("[^1-9]", ".", puzzle[:99]), word))


def _has_spaces_for_blanks(rows: Sequence[Row]) -> bool:
    texts = [row.text.rstrip() for row in rows[:10]]
    plain = len(texts) == 9 and all(re.fullmatch(r"[1-9 ]{0,9}", text) for text in texts)
    return plain and any(" " in text for text in texts)


def _size(rows: Sequence[Row]) -> int:
    """The size that most rows fit."""
    if all(_fitted(row, 9) for row in rows[:2]) or _has_spaces_for_blanks(rows):
        return 9
    sizes = sorted(BOX_SHAPES, reverse=True)
    return max(sizes, key=lambda size: sum(bool(_fitted(row, size)) for row in rows[:20]))


def _from_first_row(rows: list[Row], size: int) -> list[Row]:
    """Without a heading such as a date or `9 9`, if whole grids follow it."""
    spare = len(rows) % size
    is_heading = (
        spare < len(rows) and spare <= 2 and not any(_fitted(r, size) for r in rows[:spare])
    )
    return rows[spare:] if is_heading else rows


def _without_spacers(block: list[Row], is_titled: bool) -> list[Row]:
    """A line of dashes or of empty fields is an empty row only where just that makes a grid."""
    doubtful = {row for row in block if row.is_empty or _DASHES.fullmatch(row.text)}
    sure = [row for row in block if row not in doubtful and not _FRAME.fullmatch(row.text)]
    size, kept = _size(sure or block), set(sure)
    rows = [row for row in block if row in kept or (row in doubtful and _fitted(row, size))]
    if len(rows) == len(sure) or sum(bool(_fitted(row, size)) for row in rows[:99]) == size:
        return rows
    has_no_such_blanks = not any(re.search(r"-|^ *[,;\t]|[,;\t] *[,;\t]", r.text) for r in sure)
    if sure and (len(sure) % size == 0 or has_no_such_blanks):
        return sure
    band = BOX_SHAPES[size][0] + 1
    ways = [[row for at, row in enumerate(rows) if at % band != gap] for gap in (0, band - 1)]
    if rows[-1].is_empty:
        ways += [rows[at : at + size] for at in range(3 if is_titled else 1)]
    fitting = [way for way in ways if len(way) == size and kept <= set(way)]
    return fitting[0] if len({tuple(row.text for row in way) for way in fitting}) == 1 else rows


def _fitted(row: Row, size: int) -> list[Cell] | None:
    if len(row.text) > _LONGEST_ROW:
        return None
    if len(found := reading.cells(row, size)) == size:
        return found
    # A boxed row with spaces for blanks is measured from the two bars round its middle box.
    bars = [bar.start() for bar in re.finditer(r"\|", row.text)]
    if size != 9 or not 2 <= len(bars) <= 4 or re.search(r"[^\s|1-9]", row.text):
        return None
    left, right = bars[:2] if len(bars) == 2 else bars[1:3]
    offsets = _COLUMNS_IN_A_BOX.get(right - left - 1, ())
    columns = [left + 1 + box * (right - left) + at for box in (-1, 0, 1) for at in offsets]
    digits = {digit.start(): digit[0] for digit in re.finditer(r"\d", row.text)}
    found = [Cell(digits.get(at, ""), row.line, at + 1) for at in columns]
    return found if found and digits.keys() <= set(columns) else None
