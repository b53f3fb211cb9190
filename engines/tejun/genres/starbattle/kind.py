"""Star Battle: so many stars in each row, column and region, and no two touching."""

from collections.abc import Iterator
from math import cos, pi, sin

from tejun.author import (
    Board,
    Constraint,
    Genre,
    Shading,
    Spaced,
    Workshop,
    at_most,
    exactly,
    shaded,
    svg,
)

from .drafts import drafts
from .forms import FORMS
from .shapes import elbow_room
from .techniques import LADDER

_MOST_PICTURED = 4
"""No one pictures the ways to fit more stars than this into a region."""
_POINTS = [(radius, n * pi / 5) for n, radius in enumerate((16, 6.6) * 5)]


class StarBattle(Genre):
    forms = FORMS
    rules = ("touch", "row", "column", "region", "room")
    unspoken = ("touch",)
    sizes = ("6", "8", "10")
    techniques = (*LADDER, elbow_room)

    def variables(self, board: Board) -> Iterator[Shading]:
        yield Shading(board.cells)

    def constraints(self, board: Board) -> Iterator[Constraint]:
        n, cells = board.settings["stars"], set(board.cells)
        for block in board.blocks(min(2, board.rows), min(2, board.columns)):
            yield at_most("touch", 1, map(shaded, block))
        for region in board.regions:
            yield (unit := exactly("region", n, map(shaded, region), corner=region[0]))
            if n <= _MOST_PICTURED:
                yield Spaced("room", n, region, cells, corner=region[0], unit=unit)
        for line in board.lines:
            yield (unit := exactly(line.axis, n, map(shaded, line.cells), line=line))
            yield Spaced("room", n, line.cells, cells, line=line, unit=unit)

    def draw(self, value: bool, x: int, y: int) -> str | None:
        points = (f"{x + r * sin(turn):.1f} {y + 1 - r * cos(turn):.1f}" for r, turn in _POINTS)
        return svg.path("star", f"M{'L'.join(points)}z") if value else None

    def drafts(self, shop: Workshop) -> Iterator[Board]:
        return drafts(shop)


KIND = StarBattle()
