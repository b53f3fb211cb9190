"""Nurikabe: each number is the size of its island, in one sea with no 2×2 pool."""

from collections.abc import Iterator

from tejun.author import (
    Basic,
    Board,
    Connected,
    Constraint,
    Found,
    Genre,
    Islands,
    Shading,
    State,
    Tally,
    Workshop,
    at_most,
    cells_of,
    shaded,
    technique,
    unshaded,
)

from .drafts import drafts
from .forms import FORMS
from .shapes import PICTURING


@technique("drain", {"pool": 1, "island": 1}, "pool")
def drain(state: State, pool: Tally) -> Iterator[Found]:
    """A 2×2 square needs land, and only one island can bring it."""
    known, (islands,) = state.known, state.of("island")
    if not known.false(pool.facts) and len(undecided := known.open(pool.facts)) > 1:
        for found in islands.reaching(known, cells_of(undecided)):
            because = [*known.true(pool.facts), *found.because]
            yield found._replace(because=because, cites=[pool, islands])


@technique("orphan", {"island": 1}, "island", "hard", quick=False)
def orphan(state: State, islands: Islands) -> Iterator[Found]:
    return islands.orphaning(state.known)


class Nurikabe(Genre):
    forms = FORMS
    rules = ("island", "pool", "sea")
    sizes = ("7", "10", "12")
    techniques = (
        Basic("finished", "island", "finished"),
        Basic("between", "island", "apart"),
        Basic("grow", "island", ("way-out", "stray")),
        Basic("pool"),
        Basic("sea-way-out", "sea", "way-out"),
        Basic("out-of-reach", "island", "unreachable"),
        Basic("too-large", "island", "too-large", "medium"),
        Basic("corner", "island", "corner", "medium"),
        Basic("room", "island", ("fills", "narrow"), "medium"),
        Basic("link", "island", "link", "medium"),
        drain,
        Basic("squeeze", "island", "squeeze", "hard"),
        orphan,
        Basic("strait", "sea", ("cut", "unreachable"), "medium"),
        *PICTURING,
    )

    def variables(self, board: Board) -> Iterator[Shading]:
        yield Shading(cell for cell in board.cells if cell not in board.clues)

    def constraints(self, board: Board) -> Iterator[Constraint]:
        yield Islands("island", board, unshaded, board.clues)
        for block in board.blocks(2, 2):
            if board.clues.keys().isdisjoint(block):
                yield at_most("pool", 3, map(shaded, block), corner=block[0])
        sea = {cell: shaded(cell) for cell in board.cells if cell not in board.clues}
        yield Connected("sea", sea, board.neighbours)

    def drafts(self, shop: Workshop) -> Iterator[Board]:
        return drafts(shop)


KIND = Nurikabe()
