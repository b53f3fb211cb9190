"""`clues` has `Sums` in every black cell, those of the top row and left column included."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby
from typing import Any, NamedTuple

from tejun.author.forms import (
    BASE_36,
    CLUES,
    DOWN,
    FILE_DIGITS,
    LEFT,
    RIGHT,
    UNIT,
    UP,
    Block,
    Board,
    Cell,
    Clues,
    Code,
    Direction,
    File,
    Forms,
    Frame,
    Link,
    Mark,
    Part,
    Place,
    Sheet,
    Signs,
    answers,
    blacked,
    block,
    coded,
    error_at,
    gaps,
    moved,
    singles,
    svg,
    with_clues,
)


class Sums(NamedTuple):
    down: int | None
    across: int | None


WAYS = ("across", "down")
_BLOCK = Sums(None, None)
_TYPED = {"": None} | {str(n): n for n in range(1, 46)}
_FILED = {"-1": None, "0": None} | {str(n): n for n in range(1, 46)}
_LINKED = {"-": None, "0": None} | dict(
    zip(BASE_36[1:20] + BASE_36[10:].upper(), range(1, 46), strict=True)
)


def runs(board: Board) -> Iterator[tuple[str, Cell, tuple[Cell, ...]]]:
    """Each run's way, the black cell before it, and its own cells."""
    for line in board.lines:
        way, back = ("across", LEFT) if line.axis == "row" else ("down", UP)
        for is_black, group in groupby(line.cells, board.clues.__contains__):
            if not is_black:
                cells = tuple(group)
                yield way, moved(cells[0], back), cells


def _pairs(parts: Mapping[str, int | None], spell: str) -> dict[str, Any]:
    return {spell.format(down=a, across=b): Sums(parts[a], parts[b]) for a in parts for b in parts}


def _in_text() -> dict[str, Any]:
    plain = dict.fromkeys("0._") | dict.fromkeys("-x#", _BLOCK)
    return plain | _pairs(_TYPED, "{down},{across}") | _pairs(_TYPED, "{down}\\{across}")


class _Black(Clues):
    def checked(self, board: Board) -> Board:
        for cell in board.cells:
            if cell not in board.clues and 1 in cell:
                raise error_at(cell, "open-rim")
            for total, way in zip(board.clues.get(cell, _BLOCK), (DOWN, RIGHT), strict=True):
                if total and not _starts_run(board, cell, way):
                    raise error_at(cell, "no-run", found=total)
        return board

    def places(self, board: Board) -> list[Place]:
        """In print, every run has its sum."""
        return []


def _starts_run(board: Board, cell: Cell, way: Direction) -> bool:
    return moved(cell, way) in board and moved(cell, way) not in board.clues


def _inner(board: Board) -> list[tuple[Cell, ...]]:
    return [line.cells[1:] for line in board.lines[1 : board.rows]]


def _rim(board: Board) -> list[Cell]:
    """The cells of the top row, then of the left column, that start a run."""
    top = [cell for cell in board.row(1).cells[1:] if _starts_run(board, cell, DOWN)]
    return top + [cell for cell in board.column(1).cells[1:] if _starts_run(board, cell, RIGHT)]


def _with_rim(board: Board, sums: Iterable[tuple[Cell, int | None]]) -> Board:
    blocks = [(cell, _BLOCK) for cell in board.cells if 1 in cell]
    clues = [(cell, Sums(n, None) if cell[0] == 1 else Sums(None, n)) for cell, n in sums]
    return with_clues(board, blocks + clues)


_SUM = Code(lambda: singles(_LINKED))
_INNER = Code(
    lambda: singles({".": _BLOCK} | _pairs(_LINKED, "{down}{across}")) | gaps(BASE_36[20:])
)
_RIM = Part(
    lambda cursor, board: _with_rim(
        board, zip(rim := _rim(board), _SUM.read(cursor, len(rim)), strict=True)
    ),
    lambda board: _SUM.write([board.clues[cell][cell[0] > 1] for cell in _rim(board)]),
)
_FILED_SUM = Signs(_FILED, known="1–45 -1")
_FILED_SUMS = Signs(lambda: {".": None} | _pairs(_FILED, "{across},{down}"), known="16,4 -1,7 .")


def _read_file(sheet: Sheet, board: Board) -> Board:
    words = dict(sheet.fill(line.cells for line in board.lines[: board.rows]))
    board = with_clues(
        board, ((c, _FILED_SUMS.read(word)) for c, word in words.items() if 1 not in c)
    )
    return _with_rim(board, ((cell, _FILED_SUM.read(words[cell])) for cell in _rim(board)))


def _write_file(board: Board) -> list[str]:
    def word(cell: Cell) -> str:
        clue: Any = board.clues.get(cell)
        return _FILED_SUM.write(clue[cell[0] > 1]) if 1 in cell else _FILED_SUMS.write(clue)

    return [" ".join(map(word, line.cells)) for line in board.lines[: board.rows]]


def _triangles(frame: Frame, cell: Cell, clue: Sums) -> Iterator[Mark]:
    x, y = frame.corner(cell)
    yield blacked(frame, cell)
    if clue != _BLOCK:
        yield Mark(CLUES, svg.path("slash", f"M{x + 2} {y + 2}l{UNIT - 4} {UNIT - 4}"))
    for total, across, down in (clue.down, 13, 32), (clue.across, 31, 12):
        if total:
            yield Mark(CLUES, svg.label("clue reversed sum", x + across, y + down, total))


FORMS = Forms(
    _Black(symbols=Signs(_in_text, known="0 - 16,4 16, ,4"), draw=_triangles, leaves=_BLOCK),
    example="3 3/- 4, 3,/,3 0 0/,4 0 0",
    link=Link(
        "kakuro",
        coded(_INNER, lambda board: [c for row in _inner(board) for c in row]),
        _RIM,
        rim=1,
    ),
    file=File(
        "kakuro", Block(_read_file, _write_file), block(marks=FILE_DIGITS, places=_inner), rim=1
    ),
    answer=answers.DIGITS,
)
