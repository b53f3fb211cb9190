"""`regions` are dominoes, or blank cells with "x" in `clues`; `outside` has (plus, minus)."""

from collections.abc import Iterator, Mapping

from tejun.author.forms import (
    BASE_36,
    CLUES,
    FILE_WALLS,
    LINK_WALLS,
    NUMBERS,
    PITCH,
    Block,
    Board,
    Code,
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
    Regions,
    Signs,
    along,
    answers,
    beside,
    blacked,
    block,
    coded,
    error_at,
    framed,
    outside_point,
    packed,
    singles,
    skip,
    svg,
    with_clues,
    with_walls,
)

_SIDES = ("top", "left")
_PLUS, _MINUS = 0, 1


class _Counts(Outside):
    def rows(self, board: Board) -> list[list[Place]]:
        poles = [(side, pole) for side in _SIDES for pole in (_PLUS, _MINUS)]
        return [[(side, n, pole) for n in along(board, side)] for side, pole in poles]

    def room(self, board: Board) -> Mapping[str, int]:
        return dict.fromkeys(_SIDES, 2 * PITCH + 8)

    def marks(self, board: Board, frame: Frame) -> Iterator[Mark]:
        yield from super().marks(board, frame)
        for depth, (sign, pole) in enumerate([("−", "minus"), ("+", "plus")]):
            x, y = (
                outside_point(frame, "left", 1, depth)[0],
                outside_point(frame, "top", 1, depth)[1],
            )
            yield Mark(CLUES, svg.label(f"outside {pole}", x, y, sign))


class _Dominoes(Regions):
    def checked(self, board: Board) -> Board:
        for cell, clue in board.clues.items():
            if clue != "x":
                raise error_at(cell, "given-pole")
        for region in board.regions:
            if len(region) > 2:
                raise error_at(region[0], "not-a-domino")
        return board.changed(clues={region[0]: "x" for region in board.regions if len(region) == 1})

    def marks(self, board: Board, frame: Frame) -> Iterator[Mark]:
        yield from super().marks(board, frame)
        yield from (blacked(frame, cell) for cell in board.clues)


def _cut_holes(_: object, board: Board) -> Board:
    """On puzz.link a blank cell is a hole, and any other single cell may hold a pole."""
    holes = {cell for cell, clue in board.clues.items() if clue == "x"}
    walls = [(a, b) for a, b in board.edges if b not in board.region_of[a] or {a, b} & holes]
    board = with_walls(board, walls)
    for region in board.regions:
        if len(region) == 1 and region[0] not in holes:
            raise error_at(region[0], "not-a-domino")
    return board


_POLES, _HOLES = packed((None, "+", "-"), 3), packed((None, "x"), 5)


def _read_cells(cursor: Cursor, board: Board) -> Board:
    poles, holes = (code.read(cursor, len(board.cells)) for code in (_POLES, _HOLES))
    found = zip(board.cells, poles, holes, strict=True)
    return _cut_holes(cursor, with_clues(board, ((cell, a or b) for cell, a, b in found)))


def _write_cells(board: Board) -> str:
    holes = [board.clues.get(cell) for cell in board.cells]
    return _POLES.write([None] * len(holes)) + _HOLES.write(holes) if board.clues else ""


def _read_dominoes(cursor: Cursor, board: Board) -> Board:
    halves = {cell: cursor.take("[LRTB*]") for cell in board.cells}
    joined = {(a, b): "LR" if a[0] == b[0] else "TB" for a, b in board.edges}
    board = with_walls(board, [(a, b) for a, b in joined if halves[a] + halves[b] != joined[a, b]])
    return _cut_holes(cursor, with_clues(board, ((c, "x") for c in halves if halves[c] == "*")))


def _in_id(board: Board) -> list[Place]:
    return [(*line, pole) for pole in (_PLUS, _MINUS) for line in beside(*_SIDES)(board)]


_COUNTS = Code(
    lambda: singles(dict(zip(BASE_36, range(36), strict=True)) | {".": None}) | {",": ()}
)


def _in_link(board: Board) -> list[Place]:
    return [(*line, pole) for line in beside(*_SIDES)(board) for pole in (_MINUS, _PLUS)]


_IN_FILE = block(
    Signs({".": None, "#": "x", "q1": "+", "q2": "-"}),
    Signs({"a1": "+", "a2": "-", "s1": None, "s2": "."}),
    framed(top=lambda _: (_PLUS, _MINUS), left=lambda _: (_PLUS, _MINUS)),
)

FORMS = Forms(
    _Counts(*_SIDES, numbers=range(31), symbols=""),
    _Dominoes(),
    names=("magnets", "magnetic", "magnete"),
    example="2 2/1 0/0 1/1 0/1 0/1 1/2 2",
    link=Link("magnets", coded(NUMBERS, _in_link), LINK_WALLS, Part(_read_cells, _write_cells)),
    file=File("magnets", FILE_WALLS, _IN_FILE, Block(_cut_holes)),
    game_id=GameId(
        "magnets",
        coded(_COUNTS, _in_id),
        skip(","),
        Part(_read_dominoes),
        plain="(d[a-z])?s?",
    ),
    answer=answers.in_cells({"+": "+", "-": "-", ".": "."}),
    ruling="dashed",
)
