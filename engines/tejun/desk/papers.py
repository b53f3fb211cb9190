"""The layers of clues that each logic puzzle has on paper."""

from collections.abc import Iterator
from typing import Any

from tejun.base.svg import Mark
from tejun.grid import drawing
from tejun.grid.board import Board
from tejun.grid.forms import Forms
from tejun.grid.frame import Frame
from tejun.grid.layers import Clues, Outside, Regions, Size
from tejun.kinds.kind import Kind

_BOXES = {4: (2, 2), 6: (2, 3), 9: (3, 3)}


class _Boxes(Size):
    def marks(self, board: Board, frame: Frame) -> Iterator[Mark]:
        return drawing.boxes(board, frame, *_BOXES[board.rows])


_TUNED = {
    "slitherlink": (Forms(Clues(range(5)), ruling="dashed"), "7"),
    "sudoku": (Forms(_Boxes(tuple(_BOXES), square=True), Clues(range(1, 10), given=True)), "9"),
    "kojun": (Forms(Size(range(1, 51)), Clues(range(1, 1000), given=True), Regions()), "6"),
}
"""These have readers of their own, which take the text that their layers write."""


def paper_of(kind: Kind[Any]) -> tuple[Forms, str] | None:
    """Its forms and its usual size; None if it has a layer that the editor does not know."""
    genre: Any = getattr(kind, "genre", None)
    if genre is None:
        return _TUNED.get(kind.name)
    written = [layer for layer in genre.forms.layers if layer.height(2, 2)]
    is_known = all(isinstance(layer, Clues | Outside | Regions) for layer in written)
    is_plain = type(genre.forms).read_all is Forms.read_all
    return (genre.forms, genre.sizes[0]) if written and is_known and is_plain else None
