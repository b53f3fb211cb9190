"""Pictures of just the part of a large board in which something happens."""

import re
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from tejun.base import svg
from tejun.base.svg import Mark
from tejun.grid.frame import UNIT
from tejun.logic.view import Scene, View

_MOST_UNCROPPED = 480
_LEAST_CELLS = 6
_AXIS = 20
_OVERHANG = 6
_ANCHOR = re.compile(r'd="M([\d.]+) ([\d.]+)([^"]*)"| x="([\d.]+)" y="([\d.]+)"')
_AXIS_LABEL = re.compile(r'<text class="axis" x="([\d.]+)" y="([\d.]+)">(\w+)</text>')


class Span(NamedTuple):
    """Some rows or columns: where they start and end, and where each one's number stands."""

    start: float
    end: float
    labels: dict[float, str]


class Axes(NamedTuple):
    """The middle of each row and column of a picture, by the number or letter beside it."""

    rows: dict[str, float]
    columns: dict[str, float]
    pitch: float
    is_drawn: bool = True

    @classmethod
    def of(cls, markup: str) -> "Axes | None":
        labels = [(float(x), float(y), name) for x, y, name in _AXIS_LABEL.findall(markup)]
        left = min((x for x, _, _ in labels), default=0)
        rows = {name: y for x, y, name in labels if x == left}
        columns = {name: x for x, _, name in labels if x != left}
        gaps = (b - a for each in (rows, columns) for a, b in pairwise(sorted(each.values())))
        return cls(rows, columns, min(gaps, default=UNIT)) if rows and columns else None


def is_large(view: View[Any]) -> bool:
    return max(view.size()) > _MOST_UNCROPPED


def pictures(view: View[Any], before: Scene, scenes: Sequence[Scene]) -> list[str]:
    """The scenes through one window, which holds all in which they differ from `before`."""
    unchanged, drawn = list(view.marks(before)), [list(view.marks(scene)) for scene in scenes]
    whole = "".join(mark.markup for mark in unchanged)
    # A window would cut off the clues beside the grid, on which most steps there rest.
    axes = None if 'class="outside' in whole else Axes.of(whole)
    changed = {mark for marks in drawn for mark in marks}.difference(unchanged)
    points = [point[:2] for mark in changed if (point := _anchor(mark))]
    if not (points and is_large(view) and axes) or min(len(axes.rows), len(axes.columns)) < 2:
        return [view.picture(scene) for scene in scenes]
    across = _around(axes.columns, axes.pitch, [x for x, _ in points])
    down = _around(axes.rows, axes.pitch, [y for _, y in points])
    seen = (svg.fragment(m for m in marks if _shows(m, across, down)) for marks in drawn)
    return [_window(inner, across, down, view.describe(), view.style) for inner in seen]


def cut(
    inner: str,
    size: svg.Size,
    axes: Axes,
    xs: Sequence[float],
    ys: Sequence[float],
    alt: str,
    style: str,
) -> str:
    """A picture of just the rows and columns from the first to the last of these middles."""

    def span(named: Mapping[str, float], wanted: Sequence[float], length: int) -> Span:
        kept = {at: name for name, at in named.items() if min(wanted) <= at <= max(wanted)}
        start, end, _ = _span(kept, axes.pitch)
        # Clues outside the grid stay with the line that they are beside.
        start = min(start, _AXIS) if min(kept) == min(named.values()) else start
        end = max(end, length) if max(kept) == max(named.values()) else end
        return Span(start, end, kept if axes.is_drawn else {})

    across, down = span(axes.columns, xs, size[0]), span(axes.rows, ys, size[1])
    return _window(inner, across, down, alt, style)


def _anchor(mark: Mark) -> tuple[float, float, float] | None:
    """Where a mark starts, and a bound on how far it reaches from there."""
    if not (found := _ANCHOR.search(mark.markup)):
        return None
    if found[4]:
        return float(found[4]), float(found[5]), 0
    reach = sum(map(float, re.findall(r"\d+\.?\d*", found[3])))
    return float(found[1]), float(found[2]), reach


def _around(named: Mapping[str, float], pitch: float, wanted: Sequence[float]) -> Span:
    labels = {at: name for name, at in named.items()}
    centres = sorted(labels)
    inside = [n for n, at in enumerate(centres) if min(wanted) - pitch <= at <= max(wanted) + pitch]
    count = min(len(centres), max(_LEAST_CELLS, len(inside)))
    first = max(0, min(inside[0] - (count - len(inside)) // 2, len(centres) - count))
    return _span({at: labels[at] for at in centres[first : first + count]}, pitch)


def _span(labels: dict[float, str], pitch: float) -> Span:
    margin = pitch / 2 + _OVERHANG
    return Span(min(labels) - margin, max(labels) + margin, labels)


def _shows(mark: Mark, across: Span, down: Span) -> bool:
    if not (anchor := _anchor(mark)):
        return True
    x, y, reach = anchor
    is_near = across.start - reach <= x <= across.end + reach
    return is_near and down.start - reach <= y <= down.end + reach


def _window(inner: str, across: Span, down: Span, alt: str, style: str) -> str:
    width, height = round(across.end - across.start), round(down.end - down.start)
    inner, box = _AXIS_LABEL.sub("", inner), f"{across.start:g} {down.start:g} {width} {height}"
    at = _AXIS if across.labels else 4
    parts = [svg.element("svg", inner, x=at, y=at, width=width, height=height, viewBox=box)]
    for x, number in across.labels.items():
        parts.append(svg.label("axis", at + x - across.start, _AXIS / 2, number))
    for y, number in down.labels.items():
        parts.append(svg.label("axis", _AXIS / 2, at + y - down.start, number))
    size = (width + at + 4, height + at + 4)
    return svg.picture(size, (Mark(0, part) for part in parts), alt, style)
