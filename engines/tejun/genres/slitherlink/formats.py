"""Reading and writing boards: text grids, janko text, puzz.link, pzprv3 and Loopy game IDs."""

import re
from collections.abc import Sequence, Set

from tejun import reading
from tejun.genres.slitherlink.board import MAX_SIDE, WORDS, Board, is_note_on
from tejun.grid import board as grid
from tejun.grid.links import BASE_36, Code, Link, coded, gaps
from tejun.logic.formats import Saved
from tejun.proof.trace import Atom, Fact
from tejun.reading import Address, Cell, GameId, Janko, Notation, Piece, PzprFile, Row, Text, only

NOTATION = Notation(
    names=("slither", "slitherlink", "loopy"),
    cell=r"[-0-4._*xX?□]",
    example="..2./301./..3.",
    variants=r"variant|toroidal|liar|sheep|full ?(?:lane|loop)",
    forms="puzz.link, Loopy, pzprv3, janko",
)
_WITH_GAPS = {BASE_36[n + 5 * gap]: (n, *[None] * gap) for n in range(5) for gap in range(3)}
LINK = Link("slither", coded(Code(lambda: _WITH_GAPS | gaps(BASE_36[16:]) | {".": (None,)})))
_EDGE_SIGNS = {"1": "+", "-1": "-", "0": ""}

split = reading.grids


def read(piece: Piece) -> Saved[Board]:
    match piece:
        case Address():
            reading.check_size(piece.rows, piece.columns, MAX_SIDE, piece.line)
            return Saved(_from_grid(LINK.read(piece.plain())))
        case GameId():
            return Saved(_read_loopy(piece))
        case PzprFile():
            return _read_pzprv3(piece)
        case Janko():
            reading.check_size(piece.rows, piece.columns, MAX_SIDE, piece.line)
            if "areas" in piece.sections:
                raise WORDS.error("has-regions", piece.line)
            return Saved(_board_from(piece.grid("problem")))
    return Saved(_board_from(reading.grid(piece.rows, MAX_SIDE, piece.is_titled)))


def marks_on(board: Board, piece: Piece) -> list[Fact]:
    """From a drawing as `as_drawing` makes, or a pzprv3 file."""
    if isinstance(piece, Text):
        rows = [row for row in piece.rows if row.text.strip()]
        if rows[0].text.lstrip().startswith("+"):
            return _drawn_marks(board, rows)
        piece = only(split(piece))
    saved = read(piece)
    if saved.board != board:
        raise WORDS.error("other-puzzle")
    return list(saved.marks)


def as_drawing(board: Board, lines: Set[Atom]) -> str:
    rows = []
    for r in range(1, board.rows + 2):
        columns = range(1, board.columns + 2)
        rows.append("".join("+---" if f"h{r},{c}" in lines else "+   " for c in columns))
        walls = ["|" if f"v{r},{c}" in lines else " " for c in columns]
        clues = [*(board.clues.get((r, c), ".") for c in columns[:-1]), ""]
        rows.append("".join(f"{wall} {clue} " for wall, clue in zip(walls, clues, strict=True)))
    return "\n".join(row.rstrip() for row in rows[:-1])


def write(board: Board) -> str:
    cells = "".join("." if value is None else str(value) for value in board.values)
    return "/".join(cells[at : at + board.columns] for at in range(0, len(cells), board.columns))


def as_link(board: Board) -> str:
    return LINK.write(as_grid(board))


def as_grid(board: Board) -> grid.Board:
    return grid.Board(board.rows, board.columns, board.clues)


def in_forms(board: Board) -> dict[str, str]:
    rows, columns, clues = board.rows, board.columns, write(board).split("/")
    edges = ["0" * (columns + 1)] * rows + ["0" * columns] * (rows + 1)
    file = ["pzprv3", "slither", str(rows), str(columns), *map(" ".join, clues + edges)]
    text = [f"{rows} {columns}", *(" ".join(row.replace(".", "-")) for row in clues)]
    return {"link": as_link(board), "text": "\n".join(text), "pzprv3": "\n".join(file)}


def _from_grid(read: grid.Board) -> Board:
    return Board(read.rows, read.columns, tuple(map(read.clues.get, read.cells)))


def listed_marks(board: Board, words: Sequence[Cell]) -> list[Fact]:
    marks: dict[Atom, Fact] = {}
    for fact, line, column in words:
        if fact[0] not in "+-" or not (fact[1:] in board.grid.ends or is_note_on(board, fact)):
            raise WORDS.error("not-an-edge", line, column, token=fact[:20])
        if marks.setdefault(fact[1:], fact) != fact:
            raise WORDS.error("marked-twice", line, column, edge=fact[1:])
    return list(marks.values())


def _drawn_marks(board: Board, lines: Sequence[Row]) -> list[Fact]:
    points = [found.start() for found in re.finditer(r"\+", lines[0].text)]
    if len(points) != board.columns + 1 or len(lines) != 2 * board.rows + 1:
        raise WORDS.error("other-puzzle")
    marks = []
    for edge, ((r, c), _) in board.grid.ends.items():
        if edge[0] == "h":
            drawn = lines[2 * r - 2].text[points[c - 1] + 1 : points[c]]
        else:
            drawn = lines[2 * r - 1].text[points[c - 1] : points[c - 1] + 1]
        if drawn.strip():
            marks.append(("-" if "x" in drawn.lower() else "+") + edge)
    return marks


def _read_loopy(piece: GameId) -> Board:
    columns, rows, rest = piece.size()
    if not re.fullmatch(r"(t0+)?(d[a-z])?", rest):
        raise WORDS.error("loopy-grid", piece.line, grid=rest.removeprefix("t")[:9])
    reading.check_size(rows, columns, MAX_SIDE, piece.line)
    return Board(rows, columns, tuple(map(_clue, reading.id_cells(piece, rows * columns, "[0-9]"))))


def _read_pzprv3(piece: PzprFile) -> Saved[Board]:
    tokens = piece.table()
    rows, columns = tokens.number(), tokens.number()
    reading.check_size(rows, columns, MAX_SIDE, piece.line)
    if tokens.left and tokens.left[0].text.strip().isalpha():
        flag = tokens.left[0]
        raise WORDS.error("variant", flag.number, variant=flag.text.strip()[:20])
    board = _board_from(tokens.block(rows, columns))
    if not tokens.left:
        return Saved(board)
    if piece.version == "pzprv3.1":
        tokens.block(rows, columns)
    marks = []
    for letter, block in ("v", (rows, columns + 1)), ("h", (rows + 1, columns)):
        for row, cells in enumerate(tokens.block(*block), 1):
            for column, (token, line, _) in enumerate(cells, 1):
                if token not in _EDGE_SIGNS:
                    raise WORDS.error("not-an-edge-mark", line, token=token[:20])
                if sign := _EDGE_SIGNS[token]:
                    marks.append(f"{sign}{letter}{row},{column}")
    return Saved(board, tuple(marks))


def _board_from(rows: Sequence[Sequence[Cell]]) -> Board:
    return Board(len(rows), len(rows[0]), tuple(_clue(cell) for row in rows for cell in row))


def _clue(cell: Cell) -> int | None:
    if not NOTATION.takes(cell.text):
        raise WORDS.error("not-a-clue", cell.line, cell.column, token=cell.text[:20])
    return int(cell.text) if cell.text.isdigit() else None
