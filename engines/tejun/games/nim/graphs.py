"""Game graphs: positions, the moves between them, and what each is worth."""

from collections.abc import Iterator, Mapping, Sequence
from math import hypot

from tejun.base import markup, svg
from tejun.base.svg import Mark, Size
from tejun.games.nim.drawing import STYLE, Point
from tejun.games.nim.games import Game
from tejun.games.nim.search import Asking, evaluate
from tejun.games.nim.story import number_list, position_name
from tejun.games.nim.terms import WORDS, Heaps, mex
from tejun.kinds import stepper

MOST_NODES = 40
_RADIUS, _TOP = 14, 36
_LINE_PITCH, _ACROSS, _DOWN = 36, 104, 62


class Graph:
    """Every position that can follow `start`, valued by the definition alone, last ones first."""

    def __init__(self, game: Game, start: Heaps, most_nodes: int) -> None:
        self.followers: dict[Heaps, list[Heaps]] = {}
        self.values: dict[Heaps, int] = {}

        def by_mex(heaps: Heaps) -> Asking[int]:
            if len(self.followers) == most_nodes or sum(heaps) > most_nodes**2:
                raise WORDS.error("large-graph", limit=most_nodes)
            self.followers[heaps] = [move.played(heaps) for move in game.moves(heaps)]
            reached = []
            for after in self.followers[heaps]:
                reached.append((yield after))
            return mex(reached)

        evaluate(start, self.values, by_mex)
        self.order = sorted(self.values, key=lambda heaps: (sum(heaps), heaps))
        self.is_line = all(len(heaps) == 1 for heaps in self.order)


def graph_picture(graph: Graph, lang: str, by_outcome: bool, focus: Heaps | None = None) -> str:
    size, places = _layout(graph)
    marks = _marks(graph, places, lang, by_outcome, graph.order, focus)
    return svg.picture(size, marks, _alt(graph, lang, by_outcome), STYLE)


def graph_stepper(graph: Graph, lang: str, by_outcome: bool) -> str:
    """One frame for each position, working backward from the end of the game."""
    size, places = _layout(graph)
    frames = [
        _marks(graph, places, lang, by_outcome, graph.order[:count], heaps)
        for count, heaps in enumerate(graph.order, 1)
    ]
    captions = [markup.paragraph(_caption(graph, heaps, lang, by_outcome)) for heaps in graph.order]
    flipbook = svg.flipbook(size, frames, _alt(graph, lang, by_outcome), STYLE)
    return stepper.stepper(lang, flipbook, captions)


def _layout(graph: Graph) -> tuple[Size, dict[Heaps, Point]]:
    """One heap goes along a line. Several go in rows, with the most stones at the top."""
    if graph.is_line:
        places = {heaps: (22 + _LINE_PITCH * n, 74) for n, heaps in enumerate(graph.order)}
        return (_LINE_PITCH * len(places) + 8, 116), places
    totals = sorted({sum(heaps) for heaps in graph.order}, reverse=True)
    rows = [[heaps for heaps in graph.order if sum(heaps) == total] for total in totals]
    width = _ACROSS * max(map(len, rows)) + 24
    places = {
        heaps: (width // 2 + _ACROSS * (2 * column + 1 - len(row)) // 2, _TOP + _DOWN * depth)
        for depth, row in enumerate(rows)
        for column, heaps in enumerate(reversed(row))
    }
    return (width, _DOWN * len(rows) + 10), places


def _marks(
    graph: Graph,
    places: Mapping[Heaps, Point],
    lang: str,
    by_outcome: bool,
    known: Sequence[Heaps],
    focus: Heaps | None,
) -> Iterator[Mark]:
    for heaps, (x, y) in places.items():
        for after in graph.followers[heaps]:
            style, layer = ("move new", 2) if heaps == focus else ("move", 0)
            yield Mark(layer, svg.path(style, _arrow(places[heaps], places[after], graph.is_line)))
        is_loss = heaps in known and not graph.values[heaps]
        square = svg.box(x - _RADIUS + 1, y - _RADIUS + 1, 2 * _RADIUS - 2, 2 * _RADIUS - 2)
        outline = square if is_loss else svg.disc(x, y, _RADIUS)
        style = "node zero" if is_loss else "node" if heaps in known else "node open"
        yield Mark(3, svg.path(style, outline))
        if heaps == focus:
            yield Mark(4, svg.path("picked", outline))
        elif focus is not None and heaps in graph.followers[focus]:
            yield Mark(1, svg.path("halo", svg.disc(x, y, _RADIUS + 4 + 2 * is_loss)))
        if heaps in known:
            shown = _shown(graph.values[heaps], lang, by_outcome)
            yield Mark(5, svg.label("value zero" if is_loss else "value", x, y, shown))
        name = (x, y + 29) if graph.is_line else (x + 36, y)
        yield Mark(5, svg.label("name", *name, position_name(heaps)))


def _arrow(start: Point, end: Point, is_line: bool) -> str:
    """A move that passes other positions bends round them."""
    (x0, y0), (x1, y1) = start, end
    length = hypot(x1 - x0, y1 - y0)
    if is_line:
        bend = 0.0 if length <= _LINE_PITCH else min(110, 0.62 * length)
    else:
        outward = (1 if x1 < x0 else -1) * (1 if y0 == _TOP else -1)
        bend = 0.0 if y1 - y0 <= _DOWN else 0.36 * length * outward
    cx = (x0 + x1) / 2 - bend * (y1 - y0) / length
    cy = (y0 + y1) / 2 + bend * (x1 - x0) / length

    def near(x: int, y: int, distance: float, aside: float = 0) -> str:
        far = hypot(cx - x, cy - y)
        dx, dy = (cx - x) / far, (cy - y) / far
        return f"{x + dx * distance - dy * aside:.1f} {y + dy * distance + dx * aside:.1f}"

    tip = near(x1, y1, _RADIUS + 1)
    head = f"M{near(x1, y1, _RADIUS + 6, 3)}L{tip}L{near(x1, y1, _RADIUS + 6, -3)}"
    return f"M{near(x0, y0, _RADIUS)}Q{cx:.1f} {cy:.1f} {tip}{head}"


def _shown(value: int, lang: str, by_outcome: bool) -> str:
    return WORDS.say(lang, "graph.win" if value else "graph.loss") if by_outcome else str(value)


def _alt(graph: Graph, lang: str, by_outcome: bool) -> str:
    each = (f"{position_name(h)}: {_shown(graph.values[h], lang, by_outcome)}" for h in graph.order)
    return WORDS.say(lang, "graph.alt", positions="; ".join(each))


def _caption(graph: Graph, heaps: Heaps, lang: str, by_outcome: bool) -> str:
    followers, value = graph.followers[heaps], graph.values[heaps]
    losses = [after for after in followers if not graph.values[after]]
    key = "stuck" if not followers else "mex" if not by_outcome else "wins" if value else "loses"
    return WORDS.say(
        lang,
        f"graph.{key}" + "-value" * (key == "stuck" and not by_outcome),
        n=len(followers),
        position=position_name(heaps),
        followers=WORDS.listed(lang, map(position_name, followers)),
        loss=position_name(losses[0]) if losses else "",
        values=number_list(sorted({graph.values[after] for after in followers})),
        value=value,
    )
