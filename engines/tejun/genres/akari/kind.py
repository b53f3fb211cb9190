"""Akari: light every open cell, with no bulb shining on another."""

from collections.abc import Iterator, Set

from tejun.author import (
    Basic,
    Board,
    Constraint,
    Fact,
    Frame,
    Genre,
    Overlap,
    Shading,
    Smother,
    Use,
    Workshop,
    at_least,
    at_most,
    exactly,
    shaded,
    svg,
)
from tejun.author.forms import TINT

from .forms import FORMS

bulb = shaded


def _whether_zero(use: Use) -> dict[str, str]:
    return {} if use.cites[0].high else {"case": "none"}


def _whether_itself(use: Use) -> dict[str, str]:
    return {"case": "itself"} if use.gives == (bulb(use.cites[0].words["cell"]),) else {}


class Akari(Genre):
    forms = FORMS
    rules = ("sight", "number", "light")
    unspoken = ("sight",)
    sizes = ("7", "10", "14")
    techniques = (
        Basic("number-full", "number", "full", words=_whether_zero),
        Basic("number-starved", "number", "needed"),
        Basic("light", words=_whether_itself),
        Smother("diagonal", "number", by="sight"),
        Overlap("shared-cells", "number", "number"),
        Smother("left-dark", "light", by=("sight", "number"), quick=False),
    )

    def variables(self, board: Board) -> Iterator[Shading]:
        yield Shading(cell for cell in board.cells if cell not in board.clues)

    def constraints(self, board: Board) -> Iterator[Constraint]:
        in_sight: dict[tuple[int, int], dict[Fact, None]] = {}
        for run in board.runs(lambda cell: cell not in board.clues):
            bulbs = dict.fromkeys(map(bulb, run))
            if len(run) > 1:
                yield at_most("sight", 1, bulbs, cells=run)
            for cell in run:
                in_sight[cell] = in_sight.get(cell, {}) | bulbs
        for cell, bulbs in in_sight.items():
            yield at_least("light", 1, bulbs, cell=cell)
        for wall, n in board.numbers.items():
            yield exactly("number", n, map(bulb, board.neighbours(wall)), wall=wall)

    def draw(self, value: bool, x: int, y: int) -> str | None:
        if not value:
            return None
        base = f"M{x - 5} {y + 11}h10M{x - 3} {y + 15}h6"
        return svg.path("bulb", svg.disc(x, y - 4, 11)) + svg.path("socket", base)

    def decorate(self, board: Board, frame: Frame, known: Set[Fact]) -> Iterator[svg.Mark]:
        for run in board.runs(lambda cell: cell not in board.clues):
            if not known.isdisjoint(map(bulb, run)):
                yield from (svg.Mark(TINT - 1, svg.path("lit", frame.square(c))) for c in run)

    def drafts(self, shop: Workshop) -> Iterator[Board]:
        while True:
            cells = shop.shuffled(shop.board().cells)
            chosen = cells[: round(len(cells) * shop.rng.uniform(0.1, 0.16))]
            turned = [(shop.rows + 1 - row, shop.columns + 1 - column) for row, column in chosen]
            board = shop.board(clues=dict.fromkeys([*chosen, *turned], "x"))
            if bulbs := shop.fill(board):
                near = {wall: map(bulb, board.neighbours(wall)) for wall in board.clues}
                yield board.changed(clues={w: len(bulbs.intersection(n)) for w, n in near.items()})


KIND = Akari()
