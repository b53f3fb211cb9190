"""Small charts, as SVG that is coloured like every other picture."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import count

from tejun.base import svg
from tejun.base.svg import Mark

Series = Mapping[str, Sequence[float | None]]
"""Each series' value at each label, or None where it has none."""
Intervals = Mapping[str, Sequence[Sequence[float] | None]]
"""The low and high end of a series' interval at each label."""

_WIDTH, _PLOT_HEIGHT, _LEFT, _RIGHT = 380, 170, 42, 12
_MOST_LABELS = 12


@dataclass(frozen=True)
class _Plot:
    top: int
    columns: int
    highest: float

    @property
    def pitch(self) -> float:
        return (_WIDTH - _LEFT - _RIGHT) / self.columns

    def x(self, column: int) -> float:
        return round(_LEFT + self.pitch * (column + 0.5), 1)

    def y(self, value: float) -> float:
        return round(self.top + _PLOT_HEIGHT * (1 - value / self.highest), 1)


def chart(
    labels: Sequence[object],
    series: Series,
    alt: str,
    *,
    form: str = "bars",
    intervals: Intervals | None = None,
    x_title: str = "",
    y_title: str = "",
    unit: str = "",
) -> str:
    """`form` is `bars`, `stacked`, `lines` or `dots`. Values are not negative."""
    if form not in ("bars", "stacked", "lines", "dots"):
        raise ValueError(f"a chart's form is bars, stacked, lines or dots, not {form!r}")
    columns = [[value or 0 for value in column] for column in zip(*series.values(), strict=True)]
    ends = [span[1] for spans in (intervals or {}).values() for span in spans if span]
    ticks = _ticks(max([*map(sum if form == "stacked" else max, columns), *ends], default=1))
    legend, top = _legend(list(series), form, 24 if y_title else 8)
    plot = _Plot(top + 10, len(labels), ticks[-1])
    marks = [*legend, *_axes(plot, labels, ticks, unit)]
    if y_title:
        marks.append(Mark(3, svg.label("key", 6, 12, y_title)))
    bottom = plot.top + _PLOT_HEIGHT
    if x_title:
        marks.append(Mark(3, svg.label("tick", (_LEFT + _WIDTH) // 2, bottom + 30, x_title)))
    for index, name in enumerate(series):
        bases = [sum(column[:index]) if form == "stacked" else 0 for column in columns]
        share = (index, len(series)) if form == "bars" else (0, 1)
        spans = (intervals or {}).get(name, ())
        marks += _series(plot, form, index, share, series[name], bases, spans)
    return svg.picture((_WIDTH, bottom + (42 if x_title else 24)), marks, alt, "tj-chart")


def _ticks(highest: float) -> list[float]:
    steps = (digit * 10.0**power for power in count(-3) for digit in (1, 2, 5))
    step = next(step for step in steps if 5 * step >= (highest or 5) - 1e-9)
    return [step * n for n in range(max(1, -int(-(highest - 1e-9) // step)) + 1)]


def _legend(names: Sequence[str], form: str, top: int) -> tuple[list[Mark], int]:
    marks, x = [], _LEFT
    for index, name in enumerate(names if len(names) > 1 else ()):
        width = 26 + sum(6 if character.isascii() else 12 for character in name)
        if x + width > _WIDTH:
            x, top = _LEFT, top + 16
        swatch = svg.box(x, top + 3, 10, 10) if form in ("bars", "stacked") else None
        marks.append(Mark(1, svg.path(f"fill s{index}", swatch or _dot(x + 5, top + 8, index))))
        marks.append(Mark(3, svg.label("key", x + 14, top + 8, name)))
        x += width
    return marks, top + 16 * bool(marks)


def _axes(plot: _Plot, labels: Sequence[object], ticks: list[float], unit: str) -> Iterator[Mark]:
    for tick in ticks:
        yield Mark(0, svg.path("rule", f"M{_LEFT} {plot.y(tick)}H{_WIDTH - _RIGHT}"))
        yield Mark(3, svg.label("tick end", _LEFT - 5, plot.y(tick), f"{tick:g}{unit}"))
    strides = (digit * 10**power for power in count() for digit in (1, 2, 5))
    stride = next(stride for stride in strides if stride * _MOST_LABELS >= len(labels))
    for column in range(0, len(labels), stride):
        yield Mark(3, svg.label("tick", plot.x(column), plot.y(0) + 12, labels[column]))


def _series(
    plot: _Plot,
    form: str,
    index: int,
    share: tuple[int, int],
    values: Sequence[float | None],
    bases: Sequence[float],
    spans: Sequence[Sequence[float] | None],
) -> Iterator[Mark]:
    width = round(0.76 * plot.pitch / share[1], 1)
    xs = [round(plot.x(c) + width * (share[0] - (share[1] - 1) / 2), 1) for c in range(len(values))]
    shown = [(x, v, base) for x, v, base in zip(xs, values, bases, strict=True) if v is not None]
    for x, value, base in shown:
        top = plot.y(base + value)
        if form in ("lines", "dots"):
            outline = _dot(x, top, index, max(1.2, min(3.5, plot.pitch / 2)))
            yield Mark(2, svg.path(f"fill s{index}", outline))
        elif value:
            outline = svg.box(x - width / 2, top, width, round(plot.y(base) - top, 1))
            yield Mark(1, svg.path(f"fill bar s{index}", outline))
    if form == "lines" and shown:
        through = "L".join(f"{x} {plot.y(value)}" for x, value, _ in shown)
        yield Mark(1, svg.path(f"trend s{index}", "M" + through))
    for x, span in zip(xs, spans, strict=False):
        if span:
            low, high = plot.y(span[0]), plot.y(span[1])
            yield Mark(2, svg.path("interval", f"M{x - 3:g} {low}h6m-3 0V{high}m-3 0h6"))


def _dot(x: float, y: float, index: int, radius: float = 3.5) -> str:
    """Series differ by shape as well as colour."""
    side = 2 * radius
    return (
        svg.disc(x, y, radius),
        svg.box(x - radius, y - radius, side, side),
        f"M{x:g} {y - radius:g}l{radius:g} {side:g}h{-side:g}z",
    )[index % 3]
