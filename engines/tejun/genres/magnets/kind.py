"""Magnets: each domino is blank or a magnet, and like poles keep apart."""

from collections.abc import Iterator, Set

from tejun.author import (
    Board,
    Cell,
    Constraint,
    Fact,
    Frame,
    Genre,
    Term,
    Workshop,
    at_most,
    holds,
    opposite,
    svg,
)
from tejun.author.forms import TINT

from .dominoes import BLANK, FACING, POLES, Halves, Whole, other_half
from .forms import FORMS
from .lines import Strip
from .techniques import LADDER


class Magnets(Genre):
    forms = FORMS
    rules = ("poles", "domino", "cell", "count", "line")
    unspoken = ("poles",)
    sizes = ("6", "8", "10")
    techniques = LADDER

    def variables(self, board: Board) -> Iterator[Halves]:
        yield Halves(board)

    def constraints(self, board: Board) -> Iterator[Constraint]:
        other = other_half(board)
        for one, two in (pair for pair in other.items() if pair[0] < pair[1]):
            for value, facing in FACING.items():
                facts = holds(one, value), opposite(holds(two, facing))
                yield Whole("domino", (1,), facts, other, cell=one, value=value)
        for one, two in board.edges:
            for pole in POLES if one in other and two in other and other[one] != two else ():
                yield at_most("poles", 1, (holds(one, pole), holds(two, pole)))
                for near, far in (one, other[two]), (two, other[one]):
                    facts = holds(near, pole), holds(far, FACING[pole])
                    yield at_most("poles", 1, facts).redundant()
        for line in board.lines:
            counts = board.outside.get((line.sides[0], line.number), (None, None))
            for pole, n in zip(POLES, counts, strict=True):
                if n is not None:
                    places = [holds(cell, pole) for cell in line.cells]
                    words = {"line": line, "value": pole, "pole": Term(f"pole.{pole}"), "n": n}
                    yield Whole("count", (n,), places, other, **words)
            if counts != (None, None):
                yield Strip(line.cells, counts, other, line=line)

    def draw(self, value: str, x: int, y: int) -> str | None:
        if value == BLANK:
            return None
        style, sign = "plus" if value == "+" else "minus", f"M{x - 9} {y}h18"
        sign += f"M{x} {y - 9}v18" * (value == "+")
        return svg.path(f"pole-{style}", svg.box(x - 16, y - 16, 32, 32)) + svg.path("sign", sign)

    def decorate(self, board: Board, frame: Frame, known: Set[Fact]) -> Iterator[svg.Mark]:
        """A bar on each domino that is known to be a magnet, but not which way round."""
        for domino in board.regions:
            is_magnet = any(opposite(holds(cell, BLANK)) in known for cell in domino)
            if is_magnet and known.isdisjoint(holds(c, pole) for c in domino for pole in POLES):
                (x, y), (far_x, far_y) = map(frame.centre, domino)
                bar = svg.box(x - 15, y - 15, far_x - x + 30, far_y - y + 30)
                yield svg.Mark(TINT + 1, svg.path("unturned", bar))

    def drafts(self, shop: Workshop) -> Iterator[Board]:
        while True:
            board = _tiled(shop)
            poles: dict[Cell, str] = {}
            for domino in shop.shuffled(each for each in board.regions if len(each) == 2):
                for way in shop.shuffled([POLES, POLES[::-1]]) * (shop.rng.random() < 0.9):
                    laid = dict(zip(domino, way, strict=True))
                    if all(poles.get(n) != laid[c] for c in domino for n in board.neighbours(c)):
                        poles |= laid
                        break
            counts = {
                (line.sides[0], line.number): tuple(map([*map(poles.get, line.cells)].count, POLES))
                for line in board.lines
            }
            yield board.changed(outside=counts)


def _tiled(shop: Workshop) -> Board:
    """Dominoes laid end to end, and then shuffled by turning pairs that make a square."""
    board = shop.board()
    path = sorted(board.cells, key=lambda cell: (cell[0], cell[1] * (-1) ** cell[0]))
    other = dict(zip(path[::2], path[1::2], strict=False))
    other |= {two: one for one, two in other.items()}
    for a, b, c, d in shop.rng.choices(list(board.blocks(2, 2)), k=20 * len(path)):
        if (other.get(a), other.get(c)) == (b, d):
            other |= {a: c, c: a, b: d, d: b}
        elif (other.get(a), other.get(b)) == (c, d):
            other |= {a: b, b: a, c: d, d: c}
    regions = {tuple(sorted({cell, other.get(cell, cell)})) for cell in path}
    holes = {cell: "x" for cell in path if cell not in other}
    return board.changed(regions=tuple(sorted(regions)), clues=holes)


KIND = Magnets()
