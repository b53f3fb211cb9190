"""A genre's clues as a setter changes them, worked out from its layers.

A clue that shapes the board, such as an island, gives way to "?" where the genre reads that.
"""

from collections.abc import Iterator, Mapping, Sequence, Set
from typing import TYPE_CHECKING, Any, NamedTuple

from tejun.grid.board import UNKNOWN, Board
from tejun.grid.layers import Clues, Outside, RegionClues
from tejun.grid.places import Place, clue_at, first_cells, with_clues
from tejun.model.facts import holds, shaded
from tejun.proof.trace import Fact

if TYPE_CHECKING:
    from tejun.grid.forms import Forms

_MOST_SYMBOLS = 300


class _Slot(NamedTuple):
    layer: Clues | Outside
    blank: object
    """What is there without a clue."""


def _slots(forms: "Forms", board: Board) -> dict[Place, _Slot]:
    found: dict[Place, _Slot] = {}
    for layer in forms.layers:
        if isinstance(layer, Clues) and (layer.signs.has(UNKNOWN) or not layer.fixed):
            cells = first_cells(board) if isinstance(layer, RegionClues) else board.cells
            blank = UNKNOWN if layer.fixed else layer.leaves
            found |= dict.fromkeys(cells if blank is None else board.clues, _Slot(layer, blank))
        elif isinstance(layer, Outside):
            listed = (place for row in layer.rows(board) for place in row)
            single = (place for place in listed if not isinstance(clue_at(board, place), tuple))
            found |= dict.fromkeys(single, _Slot(layer, None))
    return found


def _free(forms: "Forms", board: Board) -> Iterator[tuple[Place, Clues | Outside]]:
    for place, (layer, blank) in _slots(forms, board).items():
        if clue_at(board, place) in (blank, UNKNOWN):
            yield place, layer


def _is_given(layer: Clues | Outside) -> bool:
    return isinstance(layer, Clues) and layer.given


def places(forms: "Forms", board: Board) -> list[Place]:
    slots = _slots(forms, board).items()
    own = [place for place, slot in slots if clue_at(board, place) not in (slot.blank, UNKNOWN)]
    others = (layer for layer in forms.layers if not isinstance(layer, Clues | Outside))
    return own + [place for layer in others for place in layer.places(board)]


def changed(forms: "Forms", board: Board, changes: Mapping[Place, Any]) -> Board:
    slots = _slots(forms, board)
    for place, clue in changes.items():
        if clue is None and place not in slots:
            board = forms.without(board, place)
    put = {place: clue for place, clue in changes.items() if clue is not None}
    taken = {place: slots[place].blank for place in changes if place in slots}
    # `with_clues` writes all the numbers of one side of a line together.
    beside = {place: clue_at(board, place) for place in slots if len(place) == 3}
    board = with_clues(board, (beside | taken | put).items())
    for layer in forms.layers:
        board = layer.checked(board)
    return board


def _clues(layer: Clues | Outside, board: Board) -> list[Any]:
    """No number counts more than the cells, or sums more than a line of digits."""
    most = max(len(board.cells), 45)
    symbols = layer.signs.table.values() if len(layer.signs.table) <= _MOST_SYMBOLS else ()
    every = dict.fromkeys([*layer.signs.numbers[:most], *symbols])
    return [clue for clue in every if clue not in (None, UNKNOWN, getattr(layer, "leaves", None))]


def givens(forms: "Forms", board: Board, true: Set[Fact]) -> dict[Place, Any]:
    found: dict[Place, Any] = {}
    for cell, layer in _free(forms, board):
        for clue in _clues(layer, board) if _is_given(layer) else ():
            is_shading = isinstance(clue, bool)
            if (shaded(cell) in true) == clue if is_shading else holds(cell, clue) in true:
                found[cell] = clue
    return found


def choices(forms: "Forms", board: Board) -> dict[Place, Sequence[Any]]:
    def fitting(place: Place, layer: Clues | Outside) -> list[Any]:
        """A clue counts cells of its line or region, unless it is a cage's sum."""
        clues, side = _clues(layer, board), max(board.rows, board.columns)
        if clues and isinstance(clues[0], tuple):
            return [c for c in clues if not (isinstance(c[0], int) and c[0] > side)]
        most = len(board.cells) + 45
        if isinstance(layer, Outside):
            most = side
        elif isinstance(layer, RegionClues) and 0 in layer.signs.numbers:
            most = len(board.region_of[place])
        return [clue for clue in clues if not isinstance(clue, int) or clue <= most]

    return {p: fitting(p, layer) for p, layer in _free(forms, board) if not _is_given(layer)}
