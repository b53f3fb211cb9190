"""`outside["top" | "left", n]` has the tuple of a line's runs, in order; () for an empty line."""

from collections.abc import Iterator, Sequence

from tejun.author.forms import (
    FILE_SHADES,
    NUMBERS,
    Board,
    Cursor,
    File,
    Forms,
    Frame,
    GameId,
    Link,
    Mark,
    Outside,
    Part,
    Place,
    Sheet,
    beside,
    block,
    boxes,
    coded,
    framed,
    with_clues,
)

_LINES = beside("top", "left")


def _slots(board: Board, side: str) -> range:
    """Room for as many runs as a line can hold, the farthest from the grid first."""
    return range(-(board.rows if side == "top" else board.columns) // 2, 0)


class _Runs(Outside):
    def height(self, rows: int, columns: int) -> int:
        return rows + columns

    def read(self, sheet: Sheet, board: Board) -> Board:
        found = [(line, tuple(map(self.signs.read, sheet.row()))) for line in _LINES(board)]
        return with_clues(board, found)

    def write(self, board: Board) -> list[str]:
        return [" ".join(map(str, self.shown(board.outside.get(line)))) for line in _LINES(board)]

    def shown(self, clue: tuple[int, ...] | None) -> Sequence[int]:
        return clue or (0,)

    def checked(self, board: Board) -> Board:
        runs = {line: tuple(filter(None, board.outside.get(line, ()))) for line in _LINES(board)}
        return super().checked(board.changed(outside=runs))

    def marks(self, board: Board, frame: Frame) -> Iterator[Mark]:
        yield from super().marks(board, frame)
        yield from boxes(board, frame, 5, 5, "fifth")

    def places(self, board: Board) -> list[Place]:
        return []


def _in_link(board: Board) -> list[Place]:
    return [(*line, at) for line in _LINES(board) for at in reversed(_slots(board, line[0]))]


def _read_id(cursor: Cursor, board: Board) -> Board:
    found = []
    for at, line in enumerate(_LINES(board)):
        runs = cursor.take("/" * bool(at) + r"([0-9]{1,3}(\.[0-9]{1,3})*)?").lstrip("/")
        found.append((line, tuple(int(run) for run in runs.split(".") if run)))
    return with_clues(board, found)


_IN_FILE = framed(top=lambda board: _slots(board, "top"), left=lambda board: _slots(board, "left"))

FORMS = Forms(
    _Runs("top", "left", numbers=range(1, 61), symbols=""),
    names=("nonogram", "nonograms"),
    example="2 3/2/1/1/3/1",
    link=Link("nonogram", coded(NUMBERS, _in_link)),
    file=File("nonogram", block(marks=FILE_SHADES, places=_IN_FILE)),
    game_id=GameId("pattern", Part(_read_id)),
)
