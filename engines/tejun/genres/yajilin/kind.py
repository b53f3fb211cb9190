"""Yajilin: shade what the arrows count, and take one loop through all the rest."""

from collections.abc import Iterator, Sequence, Set

from tejun.author import (
    DIRECTIONS,
    Board,
    Constraint,
    Fact,
    Fences,
    Genre,
    Lines,
    Loop,
    Shading,
    Variable,
    Workshop,
    at_most,
    cells_in,
    cells_of,
    exactly,
    line,
    moved,
    opposite,
    shaded,
    unshaded,
)

from .drafts import drafts
from .forms import FORMS, Arrow
from .techniques import TECHNIQUES
from .visiting import Visit


class _Lines(Lines):
    def implied(self, fact: Fact) -> Sequence[Fact]:
        return list(map(unshaded, cells_in(fact))) if fact[0] == "+" else ()


class _Shading(Shading):
    """A shaded cell has no lines, and a cell with a line is unshaded. Neither takes a step."""

    def __init__(self, board: Board) -> None:
        super().__init__(cell for cell in board.cells if cell not in board.clues)
        self.sides = {
            cell: [line(cell, n) for n in board.neighbours(cell) if n not in board.clues]
            for cell in self.cells
        }

    def implied(self, fact: Fact) -> Sequence[Fact]:
        return list(map(opposite, self.sides[cells_in(fact)[0]])) if fact[0] == "+" else ()


class Yajilin(Genre):
    forms = FORMS
    rules = ("path", "apart", "arrow", "loop", "between", "squeeze", "fence")
    sizes = ("7", "10")
    techniques = TECHNIQUES

    def variables(self, board: Board) -> Iterator[Variable]:
        yield _Lines(pair for pair in board.edges if board.clues.keys().isdisjoint(pair))
        yield _Shading(board)

    def complete(self, board: Board, true: Set[Fact]) -> list[Fact]:
        taken = {*cells_of(true), *board.clues}
        return [shaded(cell) for cell in board.cells if cell not in taken]

    def constraints(self, board: Board) -> Iterator[Constraint]:
        edges = {line(*pair): pair for pair in board.edges if board.clues.keys().isdisjoint(pair)}
        for cell, sides in _Shading(board).sides.items():
            yield Visit("path", cell, sides)
            for way in DIRECTIONS[1::2] if len(sides) == 3 else ():
                three = [moved(cell, way, n) for n in (-1, 0, 1)]
                if line(cell, three[0]) in sides and line(cell, three[2]) in sides:
                    yield at_most("squeeze", 1, map(shaded, three), cell=cell).redundant()
        for pair in edges.values():
            yield at_most("apart", 1, map(shaded, pair))
        arrows = {
            cell: clue for cell, clue in sorted(board.clues.items()) if isinstance(clue, Arrow)
        }
        for cell, (count, way) in arrows.items():
            seen = list(board.ray(cell, way))
            yield exactly("arrow", count, map(shaded, seen), clue=cell)
            if ahead := next((c for c in seen if c in arrows and arrows[c].direction == way), None):
                gap, more = map(shaded, seen[: seen.index(ahead)]), count - arrows[ahead].count
                yield exactly("between", more, gap, clue=cell, ahead=ahead).redundant()
        yield Loop("loop", edges)
        yield Fences("fence", edges)

    def drafts(self, shop: Workshop) -> Iterator[Board]:
        return drafts(shop)


KIND = Yajilin()
