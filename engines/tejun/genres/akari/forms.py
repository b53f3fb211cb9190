"""`clues` has the walls: 0 to 4, or "x" for one with no number."""

from collections.abc import Iterator

from tejun.author.forms import (
    BASE_36,
    FILE_SHADES,
    Cell,
    Clues,
    Code,
    File,
    Forms,
    Frame,
    GameId,
    Link,
    Mark,
    Signs,
    blacked,
    block,
    coded,
    gaps,
    printed,
    singles,
)


def _wall(frame: Frame, cell: Cell, clue: int | str) -> Iterator[Mark]:
    yield blacked(frame, cell)
    if clue != "x":
        yield from printed(frame, cell, clue, "reversed")


_NUMBERED = {BASE_36[n + 5 * gap]: (n, *[None] * gap) for n in range(5) for gap in range(3)}
_IN_LINK = Code(lambda: _NUMBERED | singles({".": "x"}) | gaps(BASE_36[16:]))
_IN_ID = Code(lambda: singles({str(n): n for n in range(5)} | {"B": "x"}) | gaps(BASE_36[10:]))

FORMS = Forms(
    Clues(range(5), {"x": "x", "#": "x", "?": "x"}, _wall, leaves="x"),
    names=("akari",),
    example="3 3/- - -/- 4 -/- - -",
    link=Link("akari", coded(_IN_LINK)),
    file=File("lightup", block(Signs({".": None, "-": "x"}, range(5)), FILE_SHADES)),
    game_id=GameId("lightup", coded(_IN_ID), plain=r"(b\d+)?(s\d)?(d\d)?"),
)
