"""Nanro: each region's numbers count themselves, and all the numbers form one mass."""

from collections.abc import Iterator, Sequence, Set

from tejun.author import (
    UNKNOWN,
    Area,
    Board,
    Constraint,
    Fact,
    Frame,
    Genre,
    Mass,
    Values,
    Workshop,
    at_most,
    cells_of,
    holds,
    opposite,
    svg,
    words,
)
from tejun.author.forms import TINT, Cell

from .counting import Counted
from .forms import FORMS
from .techniques import TECHNIQUES

_WORDS = words(__name__)
_LARGEST_BARE_REGION = 50


def _numbers(board: Board, region: Area) -> Sequence[int]:
    """Those that a region may hold. A given number leaves no other."""
    if given := sorted({board.numbers[cell] for cell in region if cell in board.numbers}):
        return given
    if len(region) > _LARGEST_BARE_REGION:
        (row, column), most = region[0], _LARGEST_BARE_REGION
        raise _WORDS.error("large-region", row=row, cell_column=column, most=most)
    return range(1, len(region) + 1)


def _domains(board: Board) -> dict[Cell, Sequence[int]]:
    numbers = {region[0]: _numbers(board, region) for region in board.regions}
    blank = {cell: () if board.clues.get(cell) == UNKNOWN else (0,) for cell in board.cells}
    return {cell: (*blank[cell], *numbers[board.region_of[cell][0]]) for cell in board.cells}


class Nanro(Genre):
    forms = FORMS
    rules = ("cell", "count", "pool", "border", "connected")
    sizes = ("7", "10", "12")
    techniques = TECHNIQUES

    def variables(self, board: Board) -> Iterator[Values]:
        yield Values(_domains(board), board.numbers, blank=0)

    def constraints(self, board: Board) -> Iterator[Constraint]:
        domains = _domains(board)
        filled = {c: opposite(holds(c, 0)) if 0 in own else None for c, own in domains.items()}
        mass = Mass(board, filled)
        yield from (Counted(mass, region, _numbers(board, region)) for region in board.regions)
        yield from mass.constraints("pool", "connected")
        for one, other in board.edges:
            if board.region_of[one] is not board.region_of[other]:
                for n in filter(None, domains[one]):
                    if n in domains[other]:
                        facts = holds(one, n), holds(other, n)
                        yield at_most("border", 1, facts, cell=one, value=n)

    def decorate(self, board: Board, frame: Frame, known: Set[Fact]) -> Iterator[svg.Mark]:
        """Cells that have a number, told or not, are tinted, so that their mass can be seen."""
        written = cells_of(fact for fact in known if (fact[0] == "-") == fact.endswith("=0"))
        for cell in sorted({*written, *board.clues}):
            yield svg.Mark(TINT - 1, svg.path("written", frame.square(cell)))

    def drafts(self, shop: Workshop) -> Iterator[Board]:
        while True:
            seeds = shop.shuffled(shop.board().edges)
            pairs, used = list[Area](), set[Cell]()
            for pair in seeds:
                if used.isdisjoint(pair) and 9 * len(pairs) < 2 * shop.rows * shop.columns:
                    pairs.append(pair)
                    used.update(pair)
            board = shop.board(regions=shop.regions(pairs))
            if max(map(len, board.regions)) <= 9 and (true := shop.fill(board, share=0.3)):
                places = ((c, n) for c in board.cells for n in range(1, 10))
                yield board.changed(clues={c: n for c, n in places if holds(c, n) in true})


KIND = Nanro()
