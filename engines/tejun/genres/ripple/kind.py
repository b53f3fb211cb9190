"""Ripple Effect: a region of n cells holds 1 to n, and two k's in a line are over k cells apart."""

from collections.abc import Iterator

from tejun.author import (
    Basic,
    Board,
    Constraint,
    Genre,
    Values,
    Workshop,
    all_different,
    at_most,
    digits,
    holds,
)

from .forms import FORMS
from .techniques import TECHNIQUES


class Ripple(Genre):
    forms = FORMS
    rules = ("cell", "region", "spacing")
    unspoken = ("region", "spacing")
    sizes = ("6", "8", "10")
    techniques = (Basic("spacing"), *TECHNIQUES)

    def variables(self, board: Board) -> Iterator[Values]:
        yield digits({cell: len(board.region_of[cell]) for cell in board.cells}, board.numbers)

    def constraints(self, board: Board) -> Iterator[Constraint]:
        for region in board.regions:
            yield from all_different("region", region, range(1, len(region) + 1), start=region[0])
        for line in board.lines:
            sizes = [len(board.region_of[cell]) for cell in line.cells]
            for n in range(1, max(sizes) + 1):
                places = [at for at, size in enumerate(sizes) if size >= n]
                reached = -1
                for index, first in enumerate(places):
                    near = [at for at in places[index : index + n + 1] if at <= first + n]
                    if near[1:] and near[-1] > reached:
                        reached, cells = near[-1], [line.cells[at] for at in near]
                        facts = [holds(cell, n) for cell in cells]
                        yield at_most("spacing", 1, facts, start=cells[0], line=line, value=n)

    def drafts(self, shop: Workshop) -> Iterator[Board]:
        from .drafts import drafts

        return drafts(shop)


KIND = Ripple()
