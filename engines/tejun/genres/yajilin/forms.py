"""`clues` has an `Arrow`, or "?" for a clue that lacks its count or its direction."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from tejun.author.forms import (
    BASE_36,
    CLUES,
    DOWN,
    FILE_LINES,
    FILE_SHADES,
    LEFT,
    RIGHT,
    TINT,
    UNKNOWN,
    UP,
    Cell,
    Clues,
    Code,
    Direction,
    File,
    Forms,
    Frame,
    Link,
    Mark,
    Signs,
    answers,
    block,
    coded,
    gaps,
    printed,
    singles,
    svg,
)


class Arrow(NamedTuple):
    count: int  # type: ignore[assignment]
    direction: Direction


_WAYS = (UP, DOWN, LEFT, RIGHT)
_COUNTS = range(31)


def _spelt(
    spell: str, ways: Iterable[object] = range(1, 5), counts: range = _COUNTS
) -> dict[str, Any]:
    pairs = zip(ways, _WAYS, strict=True)
    return {spell.format(way=sign, n=n): Arrow(n, way) for sign, way in pairs for n in counts}


def _in_link() -> dict[str, tuple[Any, ...]]:
    arrows = _spelt("{way}{n:x}", counts=_COUNTS[:16]) | _spelt(
        "{way}{n:x}", range(6, 10), _COUNTS[16:]
    )
    silent = [*(f"{way}." for way in range(5)), *(f"0{n:x}" for n in range(16)), "+"]
    return singles(arrows | dict.fromkeys(silent, UNKNOWN)) | gaps(BASE_36[10:])


def _in_file() -> dict[str, Any]:
    silent = [*(f"{way},-" for way in range(5)), *(f"0,{n}" for n in _COUNTS), "#"]
    return {".": None} | _spelt("{way},{n}") | dict.fromkeys(silent, UNKNOWN)


def _in_text() -> dict[str, Any]:
    others = {"-": None, ".": None, "": None} | dict.fromkeys("?x", UNKNOWN)
    return others | _spelt("{n}{way}", "nswe") | _spelt("{n}{way}", "↑↓←→")


def _arrow(frame: Frame, cell: Cell, clue: Arrow | str) -> Iterator[Mark]:
    yield Mark(TINT, svg.path("plate", frame.square(cell)))
    if not isinstance(clue, Arrow):
        yield from printed(frame, cell, clue)
        return
    (x, y), (down, across) = frame.centre(cell), clue.direction
    yield Mark(CLUES, svg.label("clue", x - 5 * abs(down), y + 5 * abs(across), clue.count))
    x, y = x + 13 * abs(down) + 12 * across, y - 13 * abs(across) + 12 * down
    barbs = (f"M{x} {y}l{side * down - 6 * across} {side * across - 6 * down}" for side in (-4, 4))
    yield Mark(CLUES, svg.path("arrow", f"M{x} {y}l{-24 * across} {-24 * down}{''.join(barbs)}"))


FORMS = Forms(
    Clues(symbols=Signs(_in_text, known="2n 0e 1s 3w ? -"), draw=_arrow, fixed=True),
    names=("yajilin",),
    example="3 3/- - -/- 0n -/- - -",
    link=Link("yajilin", coded(Code(_in_link)), looks="b"),
    file=File(
        "yajirin", block(Signs(_in_file, known="1,2 4,0 .")), block(marks=FILE_SHADES), FILE_LINES
    ),
    answer=answers.lines,
)
