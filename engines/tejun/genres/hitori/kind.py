"""Hitori: shade repeated numbers, with no two shaded cells touching and the rest in one piece."""

from collections.abc import Iterator, Mapping, Sequence

from tejun.author import (
    Area,
    Basic,
    Board,
    Broken,
    Cell,
    Connected,
    Constraint,
    DiagonalChain,
    Fact,
    Facts,
    Forced,
    Found,
    Genre,
    Shading,
    Workshop,
    at_most,
    cells_of,
    opposite,
    shaded,
    unshaded,
)

from . import techniques
from .drafts import drafts
from .forms import FORMS


class Alone(Constraint):
    """If a cell is shaded, its neighbours are not. One step then circles them all."""

    def __init__(self, rule: str, board: Board, cell: Cell) -> None:
        super().__init__(rule, [shaded(cell), *map(unshaded, board.neighbours(cell))], cell=cell)

    def watched(self) -> Sequence[Fact]:
        return self.facts[:1]

    def forces(self, known: Facts) -> Iterator[Found]:
        own, *around = self.facts
        if own in known:
            touching = known.false(around)
            yield Broken([own, touching[0]]) if touching else Forced([own], around)

    def area(self, because: Sequence[Fact], gives: Sequence[Fact]) -> Area:
        """A pattern that only supposes the cell shaded has its twins to show instead."""
        told = cells_of((*because, *gives)) if self.facts[0] in because else ()
        return tuple(cell for cell in cells_of(self.facts) if cell in told)

    def clauses(self) -> list[tuple[Fact, Fact]]:
        own = opposite(self.facts[0])
        return [(own, other) for other in self.facts[1:] if own < other]

    def broken(self, values: Mapping[str, bool]) -> bool:
        own, *around = (values.get(fact[1:], False) for fact in self.facts)
        return own and any(around)


class _InOnePiece(Connected):
    def area(self, because: Sequence[Fact], gives: Sequence[Fact]) -> Area:
        """A step that shades a cell does so to prevent a cut, so no part is cut off."""
        return () if gives and gives[0][0] == "+" else super().area(because, gives)


class Hitori(Genre):
    forms = FORMS
    rules = ("touch", "repeat", "connected")
    sizes = ("6", "8", "10", "12")
    techniques = (
        Basic("beside", "touch"),
        Basic("repeat"),
        techniques.sandwich,
        techniques.pair,
        Basic("way-out", "connected", "way-out"),
        DiagonalChain("chain", "connected", "touch"),
        techniques.either_twin,
        techniques.both_twins,
        techniques.twins_touch,
    )

    def variables(self, board: Board) -> Iterator[Shading]:
        yield Shading(board.cells)

    def constraints(self, board: Board) -> Iterator[Constraint]:
        for cell in board.cells:
            yield Alone("touch", board, cell)
        for line in board.lines:
            places: dict[int, list[Cell]] = {}
            for cell in filter(board.numbers.__contains__, line.cells):
                places.setdefault(board.numbers[cell], []).append(cell)
            for value, cells in places.items():
                if len(cells) > 1:
                    yield at_most("repeat", 1, map(unshaded, cells), line=line, value=value)
        yield _InOnePiece("connected", {c: unshaded(c) for c in board.cells}, board.neighbours)

    def drafts(self, shop: Workshop) -> Iterator[Board]:
        return drafts(shop)


KIND = Hitori()
