"""Hashi: join all the islands with straight bridges, as many to each as its number says."""

from collections.abc import Iterator, Sequence, Set
from itertools import pairwise

from tejun.author import (
    Board,
    Cell,
    Connected,
    Constraint,
    Edge,
    Fact,
    Frame,
    Genre,
    Lines,
    Workshop,
    at_most,
    cells_in,
    exactly,
    line,
    opposite,
    svg,
)
from tejun.author.forms import CLUES

from .drafts import drafts
from .forms import FORMS
from .techniques import TECHNIQUES


class _Bridges(Lines):
    """A bridge rules out those that would cross it, and that takes no step."""

    def __init__(self, board: Board) -> None:
        self.at: dict[Cell, list[Edge]] = {island: [] for island in sorted(board.clues)}
        self.crossing: dict[Edge, list[Edge]] = {}
        over: dict[Cell, Edge] = {}
        for each in board.lines:
            islands = [n for n, cell in enumerate(each.cells) if cell in board.clues]
            for start, end in pairwise(islands):
                pair = each.cells[start], each.cells[end]
                self.crossing[pair] = []
                for island in pair:
                    self.at[island].append(pair)
                for cell in each.cells[start + 1 : end]:
                    if (other := over.setdefault(cell, pair)) != pair:
                        self.crossing[pair].append(other)
                        self.crossing[other].append(pair)
        super().__init__(self.crossing, strands=2)

    def implied(self, fact: Fact) -> Sequence[Fact]:
        one, other = cells_in(fact)
        barred = self.crossing[one, other] if fact[0] == "+" else ()
        return [*super().implied(fact), *map(opposite, _strands(barred))]


def _strands(pairs: Sequence[Edge]) -> list[Fact]:
    return [line(*pair, n) for pair in pairs for n in (1, 2)]


class Hashi(Genre):
    forms = FORMS
    rules = ("number", "cross", "joined")
    unspoken = ("cross",)
    sizes = ("9", "7", "13")
    techniques = TECHNIQUES

    def variables(self, board: Board) -> Iterator[Lines]:
        yield _Bridges(board)

    def constraints(self, board: Board) -> Iterator[Constraint]:
        bridges = _Bridges(board)
        for island, n in board.numbers.items():
            yield exactly("number", n, _strands(bridges.at[island]), island=island)
        for pair, others in bridges.crossing.items():
            yield from (at_most("cross", 1, [line(*pair), line(*o)]) for o in others if pair < o)
        nodes = dict.fromkeys(bridges.at) | {pair: line(*pair) for pair in bridges.pairs}
        yield Connected("joined", nodes, lambda node: bridges.at.get(node, node))

    def decorate(self, board: Board, frame: Frame, known: Set[Fact]) -> Iterator[svg.Mark]:
        """A finished island is greyed. A limit of one bridge is shown only while it matters."""
        bridges = _Bridges(board)
        doubles = {line(*pair) for pair in bridges.pairs if line(*pair, 2) in known}
        counts = {
            island: sum(fact in known or fact in doubles for fact in _strands(pairs))
            for island, pairs in bridges.at.items()
        }
        done = [island for island, n in board.numbers.items() if counts[island] == n]
        for island in done:
            yield svg.Mark(CLUES + 1, svg.path("done", svg.disc(*frame.centre(island), 17)))
        for one, other in bridges.pairs:
            is_capped = opposite(line(one, other, 2)) in known and {one, other}.isdisjoint(done)
            if is_capped and opposite(line(one, other)) not in known:
                x, y = frame.middle((one, other))
                x, y = (x, y - 11) if one[0] == other[0] else (x + 13, y)
                yield svg.Mark(0, svg.label("limit", x, y, "≤1"))

    def drafts(self, shop: Workshop) -> Iterator[Board]:
        return drafts(shop)


KIND = Hashi()
