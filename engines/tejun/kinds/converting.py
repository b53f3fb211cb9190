"""The same puzzle in another form."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from tejun.grid.board import Board
from tejun.grid.sheets import WORDS
from tejun.kinds.kind import Kind

FORMS = ("link", "text", "pzprv3")


def writers(kind: Kind[Any]) -> Mapping[str, Callable[[Any], str]]:
    """By the name of each form that the kind can be written in."""
    if forms := getattr(getattr(kind, "genre", None), "forms", None):
        return {form: partial(forms.write, form=form) for form in forms.writes}
    if kind.name in _TUNED and hasattr(kind, "formats"):
        return {form: partial(_tuned, kind, form) for form in FORMS}
    return {}


def converted(kind: Kind[Any], board: object, form: str) -> str:
    offered = writers(kind)
    if not offered:
        raise WORDS.error("no-such-command", command="convert", kind=kind.name)
    if form not in offered:
        raise WORDS.error("no-such-form", kind=kind.name, form=form, known=", ".join(offered))
    return offered[form](board)


def _tuned(kind: Any, form: str, board: Any) -> str:  # noqa: ANN401
    """A Sudoku's struck candidates fit only its own line."""
    text = _TUNED[kind.name](kind.formats, board)[form]
    if kind.read(text) == board:
        return text
    if form == "text":
        return str(kind.write(board))
    raise WORDS.error("cannot-write", form=form)


def _slitherlink(formats: Any, board: Any) -> dict[str, str]:  # noqa: ANN401
    rows, columns, clues = board.rows, board.columns, formats.write(board).split("/")
    edges = ["0" * (columns + 1)] * rows + ["0" * columns] * (rows + 1)
    file = ["pzprv3", "slither", str(rows), str(columns), *map(" ".join, clues + edges)]
    text = [f"{rows} {columns}", *(" ".join(row.replace(".", "-")) for row in clues)]
    return {"link": formats.as_link(board), "text": "\n".join(text), "pzprv3": "\n".join(file)}


def _sudoku(formats: Any, board: Any) -> dict[str, str]:  # noqa: ANN401
    size, text = board.size, formats.as_rows(board)
    file = ["pzprv3", "sudoku", str(size), *map(" ".join, text.split() + ["." * size] * size)]
    givens = {cell: n for cell, n in zip(Board(size, size).cells, board.values, strict=True) if n}
    link = formats.LINK.write(Board(size, size, givens))
    return {"link": link, "text": text, "pzprv3": "\n".join(file)}


def _kojun(formats: Any, board: Any) -> dict[str, str]:  # noqa: ANN401
    shape, labels = board.shape, tuple(region + 1 for region in board.shape.region_of)
    rows = [formats.as_rows(board, each) for each in (board.givens, labels)]
    text = "\n".join([f"{shape.rows} {shape.columns}", *rows])
    file = formats.FILE.write(formats.as_grid(board))
    return {"link": formats.write(board), "text": text, "pzprv3": file}


_TUNED = {"slitherlink": _slitherlink, "sudoku": _sudoku, "kojun": _kojun}
