"""Pictures of just the part of a large board in which something happens."""

import re
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from tejun.base import svg
from tejun.base.svg import Mark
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


def is_large(view: View[Any]) -> bool:
    return max(view.size()) > _MOST_UNCROPPED


def pictures(view: View[Any], before: Scene, scenes: Sequence[Scene]) -> list[str]:
    """The scenes through one window, which holds all in which they differ from `before`."""
    unchanged, drawn = list(view.marks(before)), [list(view.marks(scene)) for scene in scenes]
    axes = [found for mark in unchanged if (found := _AXIS_LABEL.fullmatch(mark.markup))]
    left, top = (min((float(found[n]) for found in axes), default=0) for n in (1, 2))
    columns = {float(found[1]): found[3] for found in axes if float(found[2]) == top}
    rows = {float(found[2]): found[3] for found in axes if float(found[1]) == left}
    changed = {mark for marks in drawn for mark in marks}.difference(unchanged)
    points = [point[:2] for mark in changed if (point := _anchor(mark))]
    if not (points and is_large(view)) or min(len(rows), len(columns)) < 2:
        return [view.picture(scene) for scene in scenes]
    across, down = _span(columns, [x for x, _ in points]), _span(rows, [y for _, y in points])
    return [_window(view, marks, across, down) for marks in drawn]


def _anchor(mark: Mark) -> tuple[float, float, float] | None:
    """Where a mark starts, and a bound on how far it reaches from there."""
    if not (found := _ANCHOR.search(mark.markup)):
        return None
    if found[4]:
        return float(found[4]), float(found[5]), 0
    reach = sum(map(float, re.findall(r"\d+\.?\d*", found[3])))
    return float(found[1]), float(found[2]), reach


def _span(labels: dict[float, str], wanted: Sequence[float]) -> Span:
    centres = sorted(labels)
    pitch = centres[1] - centres[0]
    inside = [n for n, at in enumerate(centres) if min(wanted) - pitch <= at <= max(wanted) + pitch]
    count = min(len(centres), max(_LEAST_CELLS, len(inside)))
    first = max(0, min(inside[0] - (count - len(inside)) // 2, len(centres) - count))
    kept, margin = centres[first : first + count], pitch / 2 + _OVERHANG
    return Span(kept[0] - margin, kept[-1] + margin, {at: labels[at] for at in kept})


def _window(view: View[Any], marks: Iterable[Mark], across: Span, down: Span) -> str:
    def shows(mark: Mark) -> bool:
        if not (anchor := _anchor(mark)):
            return True
        x, y, reach = anchor
        is_near = across.start - reach <= x <= across.end + reach
        return is_near and down.start - reach <= y <= down.end + reach

    width, height = round(across.end - across.start), round(down.end - down.start)
    inner = svg.fragment(m for m in marks if shows(m) and not _AXIS_LABEL.fullmatch(m.markup))
    box = f"{across.start:g} {down.start:g} {width} {height}"
    parts = [svg.element("svg", inner, x=_AXIS, y=_AXIS, width=width, height=height, viewBox=box)]
    for x, number in across.labels.items():
        parts.append(svg.label("axis", _AXIS + x - across.start, _AXIS / 2, number))
    for y, number in down.labels.items():
        parts.append(svg.label("axis", _AXIS / 2, _AXIS + y - down.start, number))
    size = (width + _AXIS + 4, height + _AXIS + 4)
    return svg.picture(size, (Mark(0, part) for part in parts), view.describe(), view.style)
