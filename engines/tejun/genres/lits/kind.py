"""LITS: shade a tetromino in each region, all in one mass, with no twins touching."""

from collections.abc import Iterator

from tejun.author import Board, Constraint, Genre, Mass, Shading, Workshop, shaded, touching, words

from .drafts import drafts
from .forms import FORMS
from .techniques import TECHNIQUES
from .tetrominoes import Tetromino, Twins

_WORDS = words(__name__)
_LARGEST_REGION = 150


class Lits(Genre):
    forms = FORMS
    rules = ("tetromino", "pool", "twins", "connected")
    sizes = ("7", "10", "12")
    techniques = TECHNIQUES

    def variables(self, board: Board) -> Iterator[Shading]:
        yield Shading(board.cells)

    def constraints(self, board: Board) -> Iterator[Constraint]:
        for (row, column), *rest in board.regions:
            if len(rest) >= _LARGEST_REGION:
                raise _WORDS.error(
                    "large-region", row=row, cell_column=column, most=_LARGEST_REGION
                )
        mass = Mass(board, {cell: shaded(cell) for cell in board.cells})
        pieces = {region: Tetromino(mass, region) for region in board.regions}
        yield from pieces.values()
        yield from mass.constraints("pool", "connected")
        yield from (Twins(pieces[one], pieces[other]) for one, other in touching(board))

    def drafts(self, shop: Workshop) -> Iterator[Board]:
        return drafts(shop)


KIND = Lits()
