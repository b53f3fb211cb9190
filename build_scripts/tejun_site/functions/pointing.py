"""`point(figure, ...)`: highlights, letters, arrows and a crop, on any picture of a grid.

They are drawn over the finished SVG, whose row and column numbers tell where its cells are.
"""

import math
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from html import escape, unescape
from itertools import pairwise
from string import ascii_uppercase
from typing import NamedTuple

from tejun.base import svg
from tejun.base.errors import InputError
from tejun.base.svg import Mark
from tejun.base.words import COMMON
from tejun.grid.board import Cell
from tejun.logic import crop as cropping
from tejun.logic.crop import Axes
from tejun.logic.view import Spot
from tejun_site.base import styles
from tejun_site.functions.page import Page
from tejun_site.functions.places import Place, Places, Regions, names_in

Point = tuple[float, float]

_IMAGE = re.compile(r"!\[(?:\\.|[^\]\\])*\]\((figures/[^)]+\.svg)\)")
_PICTURE = re.compile(
    r'(?s)<svg class="tj-fig ?(?P<style>[^"]*)" viewBox="0 0 (?P<width>\d+) (?P<height>\d+)"'
    r'[^>]*? aria-label="(?P<alt>[^"]*)"[^>]*>(?P<inner>.*)</svg>'
)
_CROWDED = re.compile(r'tj-digits|class="note[^>]*>[6-9]<')
_TINT, _RIM, _SHAFT, _TAG, _TEXT = range(5)
_TAG_RADIUS = 7.5
_HEAD = 9


def functions(page: Page) -> dict[str, object]:
    def point(
        figure: str,
        highlight: object = "",
        letters: object = "",
        arrows: object = "",
        crop: object = "",
        cell: float | None = None,
    ) -> str:
        """`cell` is the side of a cell, for a picture with no row and column numbers."""

        def over(picture: str) -> str:
            wanted = Pointing.on(picture, page.lang, highlight, letters, arrows, crop, cell=cell)
            return wanted.over(picture)

        def image(found: re.Match[str]) -> str:
            return page.figure(over(styles.without_style(page.files[found[1]]))).split("\n")[1]

        if isinstance(figure, str) and figure.lstrip().startswith("<svg"):
            return over(figure)
        if not (isinstance(figure, str) and _IMAGE.search(figure)):
            raise InputError("point takes a figure first, as in point(start.figure(), “r2c3”)")
        return _IMAGE.sub(image, figure)

    return {"point": point}


class Labels(list[tuple[str, str]]):
    """Atoms with their names, of which several may be the same."""


class Pointing(NamedTuple):
    """What is added to each picture of one board."""

    marks: str = ""
    letters: Mapping[Spot, str] = {}
    legend: str = ""
    """Where the letters are, for those who cannot see them."""
    window: tuple[Axes, Sequence[float], Sequence[float]] | None = None

    @classmethod
    def on(
        cls,
        picture: str,
        lang: str,
        highlight: object = "",
        letters: object = "",
        arrows: object = "",
        crop: object = "",
        regions: Regions | None = None,
        cell: float | None = None,
    ) -> "Pointing":
        places = Places(axes := _axes(picture, cell), regions)
        pen = _Pen(places, axes.pitch, is_crowded=bool(_CROWDED.search(picture)))
        lit, named = places.each(highlight), _lettered(places, letters)
        paths = [[places.named(n) for n in name.split(">")] for name in names_in(arrows)]
        marks = [
            *(mark for place in _joined(lit) for mark in pen.outline(place, "lit")),
            *(mark for name, place in named for mark in pen.letter(place, name)),
            *(mark for path in paths for mark in pen.arrows(path)),
        ]
        window = None
        if kept := [pen.centre(cell) for place in places.each(crop) for cell in place.cells]:
            window = axes, [x for x, _ in kept], [y for _, y in kept]
            shown = [
                *lit,
                *(place for _, place in named),
                *(place for path in paths for place in path),
            ]
            _expect_inside([[pen.centre(cell) for cell in each.cells] for each in shown], kept)
        legend = "; ".join(f"{name}: {_in_words(at, places, lang)}" for name, at in named)
        drawn = svg.element("g", svg.fragment(marks), class_="tj-point") if marks else ""
        return cls(drawn, {place.spot: name for name, place in named}, legend, window)

    def over(self, picture: str) -> str:
        if not (self.marks or self.window):
            return picture
        found = _parsed(picture)
        alt = " ".join(filter(None, [unescape(found["alt"]), self.legend and f"({self.legend})"]))
        if self.window:
            size = int(found["width"]), int(found["height"])
            style = found["style"].replace("tj-large", "").strip()
            return cropping.cut(found["inner"] + self.marks, size, *self.window, alt, style)
        start, between = (
            picture[: found.start("alt")],
            picture[found.end("alt") : found.end("inner")],
        )
        return f"{start}{escape(alt)}{between}{self.marks}\n{picture[found.end('inner') :]}"

    def over_a_stepper(self, html: str) -> str:
        """It keeps the whole board, since its steps may be anywhere."""

        # The board is the picture that has row numbers, and holds no other picture.
        def board(found: re.Match[str]) -> str:
            return self._replace(window=None).over(found[0]) if Axes.of(found[0]) else found[0]

        return re.sub(r'(?s)<svg class="tj-fig.*?\n</svg>', board, html)


NOWHERE = Pointing()


def _parsed(picture: str) -> re.Match[str]:
    if not (found := _PICTURE.search(picture)):
        raise InputError("only a picture that was made by svg.picture can be pointed at")
    return found


def _axes(picture: str, cell: float | None) -> Axes:
    found = _parsed(picture)
    if cell is None and "tj-sliding" in found["style"]:
        from tejun.games.sliding.drawing import UNIT

        cell = UNIT
    if cell is None:
        if not (axes := Axes.of(found["inner"])):
            advice = "if it is a grid, give the side of one cell in pixels, as in cell=40"
            raise InputError(f"this figure has no row and column numbers to go by; {advice}")
        return axes
    sides = int(found["height"]), int(found["width"])
    if not (isinstance(cell, int | float) and 8 <= cell <= min(sides)):
        raise InputError(f"cell must be a number of pixels from 8 to {min(sides)}")
    rows, columns = (
        {str(n + 1): side % cell / 2 + cell * (n + 0.5) for n in range(int(side // cell))}
        for side in sides
    )
    return Axes(rows, columns, cell, is_drawn=False)


def _lettered(places: Places, letters: object) -> list[tuple[str, Place]]:
    if isinstance(letters, Labels):
        return [(str(name), places.named(atom)) for atom, name in letters]
    if not isinstance(letters, Mapping):
        if len(found := places.each(letters)) > len(ascii_uppercase):
            raise InputError("there are more places than letters; name them, as in {“A”: “r2c3”}")
        letters = dict(zip(ascii_uppercase, names_in(letters), strict=False))
    named: dict[str, Place] = {}
    for name, given in letters.items():
        if not (isinstance(name, str | int) and str(name).strip()):
            raise InputError("a letter must be a text that is not empty")
        if len(found := _joined(places.each(given))) != 1:
            raise InputError(f"the letter {name} needs one edge, or some cells")
        for other in (other for other, place in named.items() if place.spot == found[0].spot):
            raise InputError(f"the letters {other} and {name} are given to the same place")
        named[str(name)] = found[0]
    return list(named.items())


def _joined(places: Sequence[Place]) -> list[Place]:
    """All the cells as one place, and each edge by itself."""
    cells = sorted({cell for place in places if place.sort == "cells" for cell in place.cells})
    return [Place("cells", tuple(cells))] * bool(cells) + [p for p in places if p.sort != "cells"]


def _expect_inside(places: Iterable[Sequence[Point]], kept: Sequence[Point]) -> None:
    xs, ys = zip(*kept, strict=True)
    for points in places:
        if not any(min(xs) <= x <= max(xs) and min(ys) <= y <= max(ys) for x, y in points):
            raise InputError("the crop leaves out a place that is pointed at; widen it")


def _in_words(place: Place, places: Places, lang: str) -> str:
    def one(row: int, column: int) -> str:
        if places.has_squares:
            return f"{ascii_uppercase[column - 1].lower()}{row}"
        return COMMON.say(lang, "place.cell", row=row, column=column)

    ends = dict.fromkeys(one(*cell) for cell in (place.cells[0], place.cells[-1]))
    return (" … " if place.sort == "cells" else " | ").join(ends)


class _Pen:
    def __init__(self, places: Places, pitch: float, is_crowded: bool) -> None:
        self._places, self._pitch = places, pitch
        self._inset = 2.5 if is_crowded or pitch < 36 else 9.5
        """Of a letter from its cell's corner: it must not hide a candidate or a small cell."""
        self._tags: list[Point] = []

    def centre(self, cell: Cell) -> Point:
        """Also of a cell just beyond the board, for an edge on its rim."""
        return self._along(self._places.xs, cell[1]), self._along(self._places.ys, cell[0])

    def _along(self, known: Mapping[int, float], number: int) -> float:
        nearest = min(max(number, min(known)), max(known))
        return known[nearest] + self._pitch * (number - nearest)

    def middle(self, place: Place) -> Point:
        xs, ys = zip(*map(self.centre, place.cells), strict=True)
        return (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2

    def outline(self, place: Place, style: str) -> Iterator[Mark]:
        if place.sort != "cells":
            yield Mark(_TINT, svg.path(f"{style}-edge", self._stroke(place)))
            return
        inside, half = set(map(self.centre, place.cells)), self._pitch / 2
        for x, y in sorted(inside):
            yield Mark(_TINT, svg.path(style, svg.box(x - half, y - half, 2 * half, 2 * half)))
            for dx, dy in (-1, 0), (1, 0), (0, -1), (0, 1):
                if (x + 2 * half * dx, y + 2 * half * dy) not in inside:
                    yield Mark(_RIM, svg.path(f"{style}-rim", self._rim((x, y), (dx, dy), inside)))

    def _rim(self, centre: Point, out: tuple[int, int], inside: set[Point]) -> str:
        """Just inside the cells, where it cannot be taken for a wall or a line."""
        (x, y), (dx, dy), pitch, ends = centre, out, self._pitch, []
        for sign in -1, 1:
            ax, ay = sign * abs(dy), sign * abs(dx)
            beside = x + pitch * ax, y + pitch * ay
            beyond = beside[0] + pitch * dx, beside[1] + pitch * dy
            reach = pitch / 2 + 3 * (-1 if beside not in inside else beyond in inside)
            ends.append(
                (x + dx * (pitch / 2 - 3) + ax * reach, y + dy * (pitch / 2 - 3) + ay * reach)
            )
        return _line(*ends)

    def _stroke(self, edge: Place) -> str:
        (x, y), is_across = self.middle(edge), self._is_across(edge)
        half = math.dist(*map(self.centre, edge.cells)) / 2 - (6 if edge.sort == "side" else 12)
        dx, dy = (half, 0.0) if is_across else (0.0, half)
        return _line((x - dx, y - dy), (x + dx, y + dy))

    def _is_across(self, edge: Place) -> bool:
        return (edge.cells[0][0] == edge.cells[1][0]) == (edge.sort == "link")

    def letter(self, place: Place, name: str) -> Iterator[Mark]:
        """In the first of its spots that no other letter has. That of several cells is square."""
        yield from self.outline(place, "named")
        spots, is_area = self._spots(place), place.sort == "cells" and len(place.cells) > 1
        free = (
            at for at in spots if all(math.dist(at, each) > 2 * _TAG_RADIUS for each in self._tags)
        )
        self._tags.append(at := next(free, spots[0]))
        half = _TAG_RADIUS + 3.5 * (len(name) - 1)
        box = {"x": at[0] - half, "y": at[1] - _TAG_RADIUS, "width": 2 * half}
        rounding = 2 if is_area else _TAG_RADIUS
        yield Mark(
            _TAG, svg.element("rect", class_="tag", **box, height=2 * _TAG_RADIUS, rx=rounding)
        )
        yield Mark(_TEXT, svg.label("tag-text", *at, name))

    def _spots(self, place: Place) -> list[Point]:
        """Away from the middle, which may hold a mark. Clues and badges take the top corners."""
        if place.sort != "cells":
            (x, y), (one, other) = self.middle(place), place.cells
            return [(x, y + d) if one[0] == other[0] else (x - d, y) for d in (12, -12)]
        x, y = max(map(self.centre, place.cells), key=lambda point: (point[1], -point[0]))
        reach = self._pitch / 2 - self._inset
        first = reach if len(place.cells) == 1 else -reach
        return [(x + dx, y + dy) for dy in (reach, -reach) for dx in (first, -first)]

    def arrows(self, path: Sequence[Place]) -> Iterator[Mark]:
        """From each place to the next. A place alone is pointed at from the board's middle."""
        points = [self.middle(place) for place in path]
        clear = [self._pitch * 0.28 if place.sort == "cells" else 6 for place in path]
        if len(points) == 1:
            (x, y), reach = points[0], self._pitch * 0.8
            xs, ys = self._places.xs.values(), self._places.ys.values()
            dx, dy = (1 if 2 * at <= min(a) + max(a) else -1 for at, a in ((x, xs), (y, ys)))
            points, clear = [(x + dx * reach, y + dy * reach), *points], [0, *clear]
        for (start, before), (end, after) in pairwise(zip(points, clear, strict=True)):
            if not (length := math.dist(start, end)):
                raise InputError("an arrow must end at another place than it starts from")
            ux, uy = ((b - a) / length for a, b in zip(start, end, strict=True))
            before, after = min(before, length / 4), min(after, length / 3)
            x, y = tip = end[0] - ux * after, end[1] - uy * after
            left, right = (
                (x - _HEAD * (ux + 0.6 * side * uy), y - _HEAD * (uy - 0.6 * side * ux))
                for side in (-1, 1)
            )
            shape = _line((start[0] + ux * before, start[1] + uy * before), tip)
            shape += _line(left, tip, right)
            yield Mark(_RIM, svg.path("pointer-halo", shape))
            yield Mark(_SHAFT, svg.path("pointer", shape))


def _line(*points: Point) -> str:
    return "M" + "L".join(f"{round(x, 1):g} {round(y, 1):g}" for x, y in points)
