"""Pictures of heaps and of tables of values."""

from collections.abc import Collection, Iterator, Sequence
from typing import TypeAlias

from tejun.base import markup, svg
from tejun.base.svg import Mark, Size
from tejun.games.nim.periods import Period
from tejun.games.nim.terms import WORDS, Heaps, Move, columns, nim_sum

Point: TypeAlias = tuple[int, int]

STYLE = "tj-nim"
STONE = 36
CELL = 34
CELLS_PER_ROW = 10
_STONES_PER_ROW = 8
_LABEL_WIDTH = 58
_GAP = 8
_AXIS = 24


class HeapLayout:
    """Each heap on rows of its own. `room` is how many stones each needs space for."""

    def __init__(self, room: Sequence[int], narrowest: int = 1) -> None:
        self.tops = [_GAP]
        for stones in room:
            self.tops.append(self.tops[-1] + STONE * max(1, -(-stones // _STONES_PER_ROW)) + _GAP)
        widest = min(_STONES_PER_ROW, max(narrowest, *room))
        self.size: Size = (_LABEL_WIDTH + STONE * widest + _GAP, self.tops[-1])

    def centre(self, at: int, stone: int) -> Point:
        row, column = divmod(stone, _STONES_PER_ROW)
        return _LABEL_WIDTH + STONE * column + STONE // 2, self.tops[at] + STONE * row + STONE // 2

    def square(self, at: int, stone: int) -> str:
        x, y = self.centre(at, stone)
        return svg.box(x - STONE // 2, y - STONE // 2, STONE, STONE)

    def marks(self, heaps: Heaps, lang: str, advice: Move | None = None) -> Iterator[Mark]:
        """The stones. Those that `advice` would take are crossed."""
        for at, heap in enumerate(heaps):
            top = self.tops[at]
            if at:
                yield Mark(
                    0, svg.path("divider", f"M{_GAP} {top - _GAP // 2}H{self.size[0] - _GAP}")
                )
            yield Mark(
                3, svg.label("axis", 30, top + 7, WORDS.say(lang, "figure.heap", number=at + 1))
            )
            yield Mark(3, svg.label("size", 30, top + 24, heap))
            taken = taken_stones(advice) if advice and advice.at == at else range(0)
            for stone in range(heap):
                x, y = self.centre(at, stone)
                yield Mark(1, svg.path("taken" if stone in taken else "stone", svg.disc(x, y, 13)))
                if stone in taken:
                    yield Mark(2, svg.path("strike", f"M{x - 6} {y - 6}l12 12m0-12-12 12"))

    def gaps(self, at: int, stones: range) -> Iterator[Mark]:
        """Where stones lay before the last move."""
        return (Mark(1, svg.path("gone", svg.disc(*self.centre(at, n), 12))) for n in stones)


def taken_stones(move: Move) -> range:
    """Which stones of the row go: those after the first heap that is left."""
    return range(move.after[0], move.after[0] + move.taken)


def heaps_alt(heaps: Heaps, lang: str) -> str:
    return WORDS.say(lang, "figure.heaps", n=len(heaps), sizes=WORDS.listed(lang, map(str, heaps)))


def heaps_picture(heaps: Heaps, lang: str, advice: Move | None = None) -> str:
    layout = HeapLayout(heaps)
    return svg.picture(
        layout.size, layout.marks(heaps, lang, advice), heaps_alt(heaps, lang), STYLE
    )


def binary_table(heaps: Sequence[object], values: Sequence[int], lang: str, title: str = "") -> str:
    """Each heap's value in binary, and their sum without carry. Odd columns stand out."""
    counted, total = columns(values), nim_sum(values)

    def row(name: object, value: int) -> str:
        bits = (
            markup.tag("td", str(int(bool(value & place))), class_="odd" if ones % 2 else None)
            for place, ones in counted
        )
        head = markup.tag("th", str(name), scope="row")
        return markup.tag("tr", head, *bits, markup.tag("td", f"= {value}", class_="decimal"))

    names = [WORDS.say(lang, "figure.stones"), *(place for place, _ in counted)]
    names.append(WORDS.say(lang, "figure.value"))
    return markup.tag(
        "table",
        markup.tag("caption", title) if title else "",
        markup.tag(
            "thead", markup.tag("tr", *(markup.tag("th", str(n), scope="col") for n in names))
        ),
        markup.tag("tbody", *map(row, heaps, values)),
        markup.tag("tfoot", row("⊕", total)),
        class_="tj-binary",
    )


class ValueGrid:
    """One heap's values, ten to a row, for the heaps of `shown`."""

    def __init__(self, shown: range) -> None:
        self.shown = shown
        rows = -(-len(shown) // CELLS_PER_ROW)
        self.size: Size = (CELL * min(CELLS_PER_ROW, len(shown)) + 8, (CELL + 6) * rows + 8)

    def corner(self, heap: int) -> Point:
        row, column = divmod(heap - self.shown.start, CELLS_PER_ROW)
        return 4 + CELL * column, 4 + (CELL + 6) * row

    def square(self, heap: int, inset: int = 0) -> str:
        x, y = self.corner(heap)
        return svg.box(x + inset, y + inset, CELL - 2 * inset, CELL + 6 - 2 * inset)

    def marks(
        self,
        values: Sequence[int],
        period: Period | None = None,
        picked: int | None = None,
        reached: Collection[int] = (),
    ) -> Iterator[Mark]:
        """`values` starts at heap 0. The first period is underlined."""
        for heap in self.shown:
            x, y = self.corner(heap)
            yield from _cell(self.square(heap), (x + CELL // 2, y + 25), values[heap])
            yield Mark(4, svg.label("index", x + CELL // 2, y + 9, heap))
            if heap in reached:
                yield Mark(2, svg.path("reached", self.square(heap, 2)))
            if heap == picked:
                yield Mark(3, svg.path("picked", self.square(heap, 1)))
            if period and 0 <= heap - period.start < period.length:
                yield Mark(3, svg.path("period", f"M{x} {y + CELL + 3}h{CELL}"))


def values_picture(values: Sequence[int], period: Period | None, lang: str) -> str:
    grid = ValueGrid(range(len(values)))
    alt = WORDS.say(lang, "figure.values", last=len(values) - 1, values=" ".join(map(str, values)))
    return svg.picture(grid.size, grid.marks(values, period), alt, STYLE)


def pair_table(
    rows: Sequence[Sequence[int]], lang: str, picked: Heaps = (), reached: Collection[Heaps] = ()
) -> str:
    """The value of each pair of heaps: the first heap down the side, the second along the top."""
    marks = []
    for a, row in enumerate(rows):
        along = _AXIS + CELL * a + CELL // 2
        marks += [Mark(4, svg.label("axis", *at, a)) for at in ((12, along), (along, 12))]
        for b, value in enumerate(row):
            x, y = _AXIS + CELL * b, _AXIS + CELL * a
            marks += _cell(svg.box(x, y, CELL, CELL), (x + CELL // 2, y + CELL // 2), value)
            if (a, b) in reached:
                marks.append(
                    Mark(2, svg.path("reached", svg.box(x + 2, y + 2, CELL - 4, CELL - 4)))
                )
            if (a, b) == picked:
                marks.append(Mark(3, svg.path("picked", svg.box(x + 1, y + 1, CELL - 2, CELL - 2))))
    listed = "; ".join(" ".join(map(str, row)) for row in rows)
    side = _AXIS + CELL * len(rows) + 6
    return svg.picture((side, side), marks, WORDS.say(lang, "figure.pairs", rows=listed), STYLE)


def _cell(outline: str, centre: Point, value: int) -> Iterator[Mark]:
    yield Mark(1, svg.path("cell" if value else "cell zero", outline))
    yield Mark(4, svg.label("value" if value else "value zero", *centre, value))
