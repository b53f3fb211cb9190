"""Reading and writing mazes, and reading how far a player has walked."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from tejun import reading
from tejun.base.errors import InputError
from tejun.games.maze.board import LONGEST_SIDE, WAYS, WORDS, Maze, check_size, maze_from
from tejun.reading import Line, Notation, Piece, Row, Text, below_title, plain_lines

_NOTATION = Notation(("maze",), "[#.SGsg■█□]|#+", "S.#/#../##G", forms="")
_NOT_A_CELL = re.compile(r"[^#.SG ]")
_DELIMITER = re.compile(r"[,;\t]")
_PROGRESS = re.compile(
    r"\b(?:up|down|left|right|r[0-9]+c[0-9]+)\b|^[\s,;\"'\[\]udlr↑↓←→上下左右]++$", re.IGNORECASE
)
_PLAIN = str.maketrans("sg■█□", "SG##.")
_WAY_BY_NAME = {
    name: way
    for way, signs in zip(WAYS, ("↑上", "↓下", "←左", "→右"), strict=True)
    for name in (way, way[0], *signs)
}


def read_all(text: str) -> Iterator[Maze | InputError]:
    return reading.read_each(text, _NOTATION, _read, _split)


def as_rows(maze: Maze) -> list[str]:
    cells = bytearray(maze.grid.is_open.translate(b"#." + bytes(254)))
    for goal in maze.goals:
        cells[goal] = ord("G")
    cells[maze.at] = ord("S")
    starts = (maze.grid.cell(row + 1, 1) for row in range(maze.grid.rows))
    return [cells[at : at + maze.grid.columns].decode() for at in starts]


def as_line(maze: Maze) -> str:
    return "/".join(as_rows(maze))


def read_progress(maze: Maze, text: str) -> Maze:
    """The maze after a player's moves, at a named cell, or as the player has redrawn it."""
    lines = plain_lines(text)
    words = below_title(lines, _PROGRESS.search)
    plain = "\n".join(line.text for line in words).strip().lower()
    if re.fullmatch(r"r[0-9]+c[0-9]+", plain):
        if not maze.grid.is_open[cell := maze.grid.cell_named(plain)]:
            raise WORDS.error("in-a-wall", code=plain)
        return maze.moved_to(cell)
    drawn = [piece for piece in reading.pieces(text, _NOTATION) if isinstance(piece, Text)]
    if _PROGRESS.match(plain) or not any(
        re.search("[#.Ss]", r.text) for t in drawn for r in t.rows
    ):
        return maze.walk(_ways(words))
    now = _read(reading.only(part for piece in drawn for part in _split(piece)), needs_goal=False)
    if now.grid != maze.grid or not set(now.goals) <= set(maze.goals):
        raise WORDS.error("other-puzzle")
    return now


def _ways(lines: Sequence[Line]) -> Iterator[str]:
    for number, text in lines:
        for found in re.finditer(r"""[^\s,;"'\[\]]+""", text.lower()):
            names = [found[0]] if found[0] in WAYS else found[0]
            if not all(name in _WAY_BY_NAME for name in names):
                raise WORDS.error("not-a-way", number, found.start() + 1, token=found[0][:20])
            yield from (_WAY_BY_NAME[name] for name in names)


def _split(text: Text) -> Iterator[Text]:
    """A line of spaces is a row of open cells when it is as long as the row beside it."""
    lines = text.rows
    if lines[0].line == lines[-1].line:
        yield Text([row for row in lines if row.text])
        return
    is_row = [bool(line.text.strip(" \t,;")) for line in lines]
    has_dots = any("." in line.text for line in lines)
    for order, back in (range(1, len(lines)), -1), (range(len(lines) - 2, -1, -1), 1):
        for at in () if has_dots else order:
            if is_row[at + back] and not is_row[at]:
                is_row[at] = _width(lines[at].text) == _width(lines[at + back].text)
    runs = groupby(zip(lines, is_row, strict=True), lambda pair: pair[1])
    grids = [[line for line, _ in run] for is_grid, run in runs if is_grid]
    starts = sum(line.text.upper().count("S") for line in lines)
    first = "".join(line.text for grid in grids[:1] for line in grid).upper()
    is_double_spaced = all(len(grid) == 1 for grid in grids)
    if starts == 1 and (is_double_spaced or not ("S" in first and "G" in first)):
        grids = [[line for grid in grids for line in grid]]
    for grid in grids:
        if all(re.search("[Ss]", line.text) and re.search("[Gg]", line.text) for line in grid):
            yield from (Text([line]) for line in grid)
        else:
            yield Text(grid, text.is_titled and grid[0] == lines[0])


def _width(text: str) -> int:
    return len(_DELIMITER.findall(text)) + 1 if _DELIMITER.search(text) else len(text)


def _read(piece: Piece, needs_goal: bool = True) -> Maze:
    first = piece.line
    if not isinstance(piece, Text):
        raise reading.WORDS.error("unknown-form", first, example=_NOTATION.example)
    if len(piece.rows) > LONGEST_SIDE:
        raise WORDS.error("too-tall", first, rows=len(piece.rows), most=LONGEST_SIDE)
    reading.check_extent(piece.rows, LONGEST_SIDE)
    reading.refuse_padding(piece.rows, piece.is_titled)
    if not (rows := _without_margins(list(map(_plain, piece.rows)))):
        raise WORDS.error("no-puzzle", first)
    starts = 0
    for line, text, offset in rows:
        if found := _NOT_A_CELL.search(text):
            column = None if offset < 0 else offset + found.end()
            raise WORDS.error("not-a-cell", line, column, character=found[0])
        if (starts := starts + text.count("S")) > 1:
            column = None if offset < 0 else offset + text.rindex("S") + 1
            raise WORDS.error("second-start", line, column)
    widths = [len(row.text) for row in rows]
    width = max(dict.fromkeys(widths), key=widths.count)
    goals = sum(row.text.count("G") for row in rows)
    for row in rows:
        if len(row.text) != width:
            key = "row-width" if any("." in each.text for each in rows) else "lost-spaces"
            raise WORDS.error(key, row.line, found=len(row.text), expected=width)
    if not starts or (needs_goal and not goals):
        raise WORDS.error("no-goal" if starts else "no-start", first)
    check_size(len(rows), width, goals, first)
    return maze_from([row.text for row in rows])


def _plain(row: Row) -> Row:
    """One character for each cell. Where that moves them, the offset is negative."""
    text = row.text.translate(_PLAIN)
    fields = [field.strip(' "') for field in _DELIMITER.split(text)]
    if len(fields) > 1 and max(map(len, fields)) <= 1:
        return Row(row.line, "".join(field or " " for field in fields), -1)
    return row._replace(text=text.rstrip("\t,;").replace("\t", " ").replace('"', ""))


def _without_margins(rows: list[Row]) -> list[Row]:
    """Spaces are open cells. They are only layout in a maze drawn with dots, or beyond its wall."""
    has_dots = any("." in row.text for row in rows)
    if has_dots:
        rows = [row for row in rows if row.text.strip()]
    stripped = [row.text.strip() for row in rows]
    if not (stripped and all(stripped)):
        return rows
    is_even = len(set(map(len, stripped))) == 1
    is_walled = all(cells[0] == cells[-1] == "#" for cells in stripped)
    if has_dots and all(not cells[1::2].strip() for cells in stripped):
        return [Row(row.line, cells[::2], -1) for row, cells in zip(rows, stripped, strict=True)]
    indents = [len(row.text) - len(row.text.lstrip()) for row in rows]
    is_aligned = len(set(indents)) == 1 or rows[0].line == rows[-1].line
    if is_even and is_aligned and (has_dots or is_walled):
        return [
            Row(row.line, cells, -1 if row.offset < 0 else row.offset + indent)
            for row, cells, indent in zip(rows, stripped, indents, strict=True)
        ]
    width = max(len(row.text.rstrip()) for row in rows)
    if len({len(row.text) for row in rows}) > 1:
        return [row._replace(text=row.text[:width]) for row in rows]
    return rows
