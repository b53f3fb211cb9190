"""A Kojun board as SVG marks: region walls, and a tint on whatever a step cites."""

from collections.abc import Iterator

from tejun.base import svg
from tejun.base.svg import Mark
from tejun.genres.kojun.board import Board
from tejun.grid.frame import UNIT
from tejun.logic.digits import Cell, parts
from tejun.logic.digits import drawing as digits
from tejun.logic.view import Scene

_MOST_CANDIDATES = 25
"""More than this in one cell cannot be read, so only those that a step touches are drawn."""


def marks(board: Board, scene: Scene, all_candidates: bool = False) -> Iterator[Mark]:
    """Like a player's pencil marks, candidates show only in cells that have lost one."""
    yield from frame(board)
    involved = {board.locate(fact)[0] for fact in (*scene.because, *scene.gives)}
    for name in scene.cites:
        for cell in sorted(involved) if name.startswith("around") else cited_cells(board, name):
            style = "clash" if scene.is_conflict else "cited"
            yield Mark(digits.TINT, svg.path(style, digits.square(board.place(cell))))
    givens, largest = givens_and_sizes(board)
    yield from digits.scene_marks(scene, givens, largest, with_candidates=False)
    facts = {*scene.settled, *(fact for trial in scene.trials for fact in trial)}
    struck = {parts(fact) for fact in facts if fact[0] == "-"}
    pencilled = set(largest) if all_candidates else {place for place, _ in struck}
    filled = {parts(fact)[0] for fact in facts if fact[0] == "+"}
    for place in sorted(pencilled - filled - set(givens)):
        for number in range(1, largest[place] + 1) if largest[place] <= _MOST_CANDIDATES else ():
            if (place, number) not in struck:
                yield digits.candidate_mark(place, number, largest[place])


def givens_and_sizes(board: Board) -> tuple[dict[Cell, int], dict[Cell, int]]:
    givens = {board.place(cell): given for cell, given in enumerate(board.givens) if given}
    return givens, {board.place(cell): size for cell, size in enumerate(board.shape.sizes)}


def frame(board: Board) -> Iterator[Mark]:
    """The grid and the walls."""
    shape, unit = board.shape, UNIT
    yield from digits.backdrop(shape.rows, shape.columns)
    outline = svg.box(*digits.corner((1, 1)), unit * shape.columns, unit * shape.rows)
    for cell, region in enumerate(shape.region_of):
        row, column = board.place(cell)
        x, y = digits.corner((row, column))
        if column > 1 and shape.region_of[cell - 1] != region:
            outline += f"M{x} {y}v{unit}"
        if row > 1 and shape.above[cell] is None:
            outline += f"M{x} {y}h{unit}"
    yield Mark(digits.WALLS, svg.path("wall", outline))


def cited_cells(board: Board, name: str) -> tuple[int, ...]:
    family, _, place = name.partition(" ")
    shape, (cell, _) = board.shape, board.locate(place if "=" in place else f"{place}=1")
    if family in ("region", "number"):
        return shape.regions[shape.region_of[cell]]
    return shape.stack_from(cell)[: {"around": 1, "cell": 1, "pair": 2}.get(family)]
