"""Boards as plain text: the rows of givens, then the rows of region labels."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain
from typing import TypeAlias

from tejun import reading
from tejun.base.errors import InputError
from tejun.genres.kojun.board import MAX_REGION, MAX_SIDE, WORDS, Board, checked, fits
from tejun.genres.kojun.shape import Shape
from tejun.reading import Cell, Row, Text

Cells: TypeAlias = Sequence[Sequence[Cell]]

_EMPTY = reading.BLANKS - {"?"}
_TIDY = re.compile(r"([0-9]{1,2}) ([0-9]{1,2})\n([-0-9 \n]{1,25000})")
_GIVENS = {"-": 0} | {str(number): number for number in range(1, MAX_REGION + 1)}
_MATRIX = r"([^\s,/]*+,\S*+)"
ON_ONE_LINE = re.compile(rf"\s*+(?:[^\s/]++ )??(\d++ \d++) {_MATRIX} {_MATRIX}(?: \S++)?\s*+")


def tidy_board(text: str) -> Board | None:
    """A faultless board in the form that we write. Finding out the form takes twice a solve."""
    if not (found := _TIDY.fullmatch(text)):
        return None
    height, width = int(found[1]), int(found[2])
    rows = [line.split() for line in found[3].rstrip().split("\n")]
    if not 2 < height <= MAX_SIDE >= width > 2 or list(map(len, rows)) != [width] * 2 * height:
        return None
    givens, labels = (list(chain.from_iterable(half)) for half in (rows[:height], rows[height:]))
    if not (_GIVENS.keys() >= set(givens) and all(map(str.isdigit, names := set(labels)))):
        return None
    shape, numbers = Shape.labelled(height, width, labels), tuple(map(_GIVENS.__getitem__, givens))
    return (
        Board(shape, numbers) if len(shape.regions) == len(names) and fits(shape, numbers) else None
    )


def split(text: Text) -> Iterator[Text | InputError]:
    """Each board's rows: its size if that is stated, its givens, and as many rows of labels."""
    if found := ON_ONE_LINE.fullmatch(text.rows[0].text):
        text = Text([Row(text.line, row) for row in "/".join(found.groups()).split("/", 999)])
    blocks = list(map(reading.without_padding, text.blocks()))
    if len(blocks) > 2 and all(len(block) == 1 for block in blocks):
        blocks = [[row for block in blocks for row in block]]
    # The next row is the last of the last run, so that a long file is read in one pass.
    runs = [block[::-1] for block in reversed(blocks)]
    while runs:
        if size := _header(runs):
            rows = _take(runs, 1 + size[0], size[1] != 2)
            _skip_empty_rows(runs)
            if runs and not (size[1] != 2 and _header(runs)):
                rows += _take(runs, size[0], size[1] != 2)
            _skip_empty_rows(runs)
            yield from reading.each_or_error([partial(_sized, rows)])
            continue
        first = _take(runs, len(runs[-1]))
        second = runs[-1][::-1] if runs and not _header(runs) else []
        if runs and len(runs[-1]) == len(first) and _are_labels(runs[-1]):
            yield Text(first + _take(runs, len(first)))
        elif halves := _halves(first):
            yield halves
        elif not all(row.is_empty for row in first):
            _take(runs, len(second))
            yield _halves(first + second) or _as_they_are(first, second)


def board_of(rows: Sequence[Row]) -> Board:
    """From rows as `split` gives them."""
    reading.check_extent(rows, MAX_SIDE, blocks=2)
    half = len(rows) // 2
    width = reading.stated_size(rows[0])[1] if len(rows) % 2 else len(_labels(rows[half]))
    cells = reading.table(rows[-2 * half :], width or 1)
    return board_from(cells[:half], cells[half:])


def numbers_from(rows: Cells) -> tuple[int, ...]:
    """With 0 for an empty cell."""
    for row, cells in enumerate(rows, 1):
        for column, (text, line, _) in enumerate(cells, 1):
            if text not in _EMPTY and not re.fullmatch("[0-9]{1,3}", text):
                raise WORDS.error("not-a-given", line, token=text[:20], r=row, c=column)
    return tuple(0 if cell.text in _EMPTY else int(cell.text) for row in rows for cell in row)


def board_from(givens: Cells, labels: Cells) -> Board:
    reading.check_size(len(givens), len(givens[0]), MAX_SIDE, givens[0][0].line)
    numbers = numbers_from(givens)
    return checked(_shape_from(labels), numbers, [row[0].line for row in givens])


def _shape_from(rows: Cells) -> Shape:
    cells = [cell for row in rows for cell in row]
    shape = Shape.labelled(len(rows), len(rows[0]), [cell.text for cell in cells])
    firsts = [region[0] for region in shape.regions]
    owners = {cells[at].text: at for at in reversed(firsts)}
    faults = [("not-a-label", at) for at in firsts if not cells[at].text.isalnum()]
    faults += [("label-apart", at) for at in firsts if owners[cells[at].text] != at]
    for key, at in faults:
        row, column = divmod(at, shape.columns)
        raise WORDS.error(key, cells[at].line, token=cells[at].text[:20], r=row + 1, c=column + 1)
    return shape


def _labels(row: Row) -> list[Cell]:
    return reading.cells(row._replace(text=row.text[:9_999].rstrip(',;\t "')))


def _are_labels(rows: Sequence[Row]) -> bool:
    try:
        reading.check_extent(rows, MAX_SIDE)
        return bool(_labels(rows[0]) and _shape_from(reading.table(rows, len(_labels(rows[0])))))
    except InputError:
        return False


def _halves(rows: list[Row]) -> Text | None:
    """The givens and the labels, without a spreadsheet's empty rows between or after them."""
    end = max((at for at, row in enumerate(rows, 1) if not row.is_empty), default=0)
    for height in range(end // 2, max(0, end // 2 - 3), -1):
        gap, labels = rows[height : end - height], rows[end - height : end]
        if all(row.is_empty for row in gap) and _are_labels(labels):
            return Text(rows[:height] + labels)
    return None


def _as_they_are(first: list[Row], second: list[Row]) -> Text | InputError:
    if second and len(first) != len(second):
        return WORDS.error("blocks-differ", second[0].line, givens=len(first), labels=len(second))
    is_even = len(first + second) % 2 == 0
    return Text(first + second) if is_even else WORDS.error("no-regions", first[-1].line)


def _sized(rows: list[Row]) -> Text:
    height, width = reading.stated_size(rows[0])
    reading.check_size(height, width, MAX_SIDE, rows[0].line)
    if len(body := rows[1:]) == 2 * height:
        return Text(rows)
    reading.check_extent(body, MAX_SIDE, blocks=2)
    reading.table(body, width)
    key = "no-regions" if len(body) == height else "too-few-rows"
    raise WORDS.error(key, rows[-1].line, found=len(body), expected=2 * height)


def _skip_empty_rows(runs: list[list[Row]]) -> None:
    while runs and runs[-1][-1].is_empty:
        _take(runs, 1)


def _take(runs: list[list[Row]], count: int, stop_at_header: bool = False) -> list[Row]:
    taken: list[Row] = []
    while runs and len(taken) < count and not (taken and stop_at_header and _header(runs)):
        taken.append(runs[-1].pop())
        if not runs[-1]:
            runs.pop()
    return taken


def _header(runs: list[list[Row]]) -> tuple[int, int] | None:
    """The rows and columns, if the next line states them and is not a row of two cells."""
    if len(size := reading.stated_size(runs[-1][-1])) != 2:
        return None
    rows, columns = size
    ahead = [row for run in runs[-2:] for row in run[-2:]][::-1]
    if (
        len(ahead) > 1
        and len(ahead[1].text) < 99
        and len(reading.cells(ahead[1])) == 2
        and columns != 1
    ):
        is_sized = len(runs[-1]) in (1, 1 + rows) or len(runs[-1]) > 2 * rows
        is_whole = len(runs[-1]) % 2 or sum(map(len, runs[-3:])) % 2 or len(runs[-1]) > 4 * rows
        if not (columns == 2 and rows and is_sized and is_whole):
            return None
    return rows, columns
