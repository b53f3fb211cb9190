"""Heyawake: shade each room's number of cells, and break every run through three rooms."""

from collections.abc import Iterator
from itertools import groupby

from tejun.author import (
    Basic,
    Board,
    Connected,
    Constraint,
    DiagonalChain,
    Genre,
    Overlap,
    Shading,
    Use,
    Workshop,
    at_least,
    at_most,
    exactly,
    shaded,
    unshaded,
)

from . import techniques
from .drafts import drafts
from .fillings import Fillings
from .forms import FORMS


def _whether_zero(use: Use) -> dict[str, str]:
    return {} if use.cites[0].high else {"case": "none"}


class Heyawake(Genre):
    forms = FORMS
    rules = ("touch", "room", "run", "connected", "filling")
    unspoken = ("touch",)
    sizes = ("7", "10", "12")
    techniques = (
        Basic("room-full", "room", "full", words=_whether_zero),
        Basic("room-starved", "room", "needed"),
        Basic("run"),
        Basic("way-out", "connected", "way-out"),
        Basic("only-filling", "filling", "only"),
        DiagonalChain("chain", "connected", "touch"),
        Basic("fillings", "filling", "shared", "medium"),
        techniques.cutting_filling,
        techniques.either_way,
        Overlap("run-in-room", "run", "room"),
    )

    def variables(self, board: Board) -> Iterator[Shading]:
        yield Shading(board.cells)

    def constraints(self, board: Board) -> Iterator[Constraint]:
        for pair in board.edges:
            yield at_most("touch", 1, map(shaded, pair))
        for corner, n in board.numbers.items():
            room = board.region_of[corner]
            yield exactly("room", n, map(shaded, room), room=corner)
            if 1 < n < len(room):
                yield Fillings("filling", board, room, n).redundant()
        for line in board.lines:
            parts = [list(part) for _, part in groupby(line.cells, board.region_of.get)]
            for before, middle, after in zip(parts, parts[1:], parts[2:], strict=False):
                run = before[-1], *middle, after[0]
                yield at_least("run", 1, map(shaded, run), start=run[0], end=run[-1], line=line)
        yield Connected("connected", {c: unshaded(c) for c in board.cells}, board.neighbours)

    def drafts(self, shop: Workshop) -> Iterator[Board]:
        return drafts(shop)


KIND = Heyawake()
