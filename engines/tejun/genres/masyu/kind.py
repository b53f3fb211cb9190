"""Masyu: one loop, straight through the white pearls and turning at the black."""

from collections.abc import Iterator

from tejun.author import (
    DIRECTIONS,
    DOWN,
    LEFT,
    RIGHT,
    UP,
    Board,
    Cell,
    Constraint,
    Direction,
    Fact,
    Fences,
    Genre,
    Lines,
    Loop,
    OneOf,
    Tally,
    Term,
    Workshop,
    at_most,
    line,
    moved,
    opposite,
)

from .drafts import drafts
from .forms import FORMS
from .techniques import TECHNIQUES

_AXES = {"across": (LEFT, RIGHT), "upright": (UP, DOWN)}


def _straight(cell: Cell, axis: tuple[Direction, Direction]) -> list[Fact]:
    sides = {way: line(cell, moved(cell, way)) for way in DIRECTIONS}
    return [fact if way in axis else opposite(fact) for way, fact in sides.items()]


class Masyu(Genre):
    forms = FORMS
    rules = ("path", "white", "white-turn", "black", "loop", "fence")
    sizes = ("7", "10", "12")
    techniques = TECHNIQUES

    def variables(self, board: Board) -> Iterator[Lines]:
        yield Lines(board.edges)

    def constraints(self, board: Board) -> Iterator[Constraint]:
        for cell in board.cells:
            yield Tally("path", (0, 2), [line(cell, n) for n in board.neighbours(cell)], cell=cell)
        for cell, pearl in sorted(board.clues.items()):
            if pearl == "w":
                yield OneOf("white", [_straight(cell, axis) for axis in _AXES.values()], cell=cell)
            for name, axis in _AXES.items():
                if pearl == "w":
                    run = [
                        line(moved(cell, w, n), moved(cell, w, n + 1)) for w in axis for n in (0, 1)
                    ]
                    yield at_most("white-turn", 3, run, cell=cell)
                else:
                    arms = [
                        [
                            *_straight(moved(cell, way), axis),
                            opposite(line(cell, moved(cell, back))),
                        ]
                        for way, back in (axis, axis[::-1])
                    ]
                    yield OneOf("black", arms, cell=cell, axis=Term(f"axis.{name}"))
        edges = {line(*pair): pair for pair in board.edges}
        yield Loop("loop", edges)
        yield Fences("fence", edges)

    def drafts(self, shop: Workshop) -> Iterator[Board]:
        return drafts(shop)


KIND = Masyu()
