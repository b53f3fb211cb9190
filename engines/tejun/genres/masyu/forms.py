"""`clues` has the pearls: "w" for white and "b" for black."""

from tejun.author.forms import (
    BASE_36,
    FILE_LINES,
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
    answers,
    block,
    circled,
    coded,
    gaps,
    packed,
    singles,
)


def _pearl(frame: Frame, cell: Cell, clue: str) -> list[Mark]:
    return [circled(frame, cell, "white" if clue == "w" else "black")]


FORMS = Forms(
    Clues(symbols={"w": "w", "b": "b", "○": "w", "●": "b"}, draw=_pearl),
    names=("masyu",),
    example="3 3/b - -/- - w/- - -",
    link=Link("mashu", coded(packed((None, "w", "b"), 3))),
    file=File("mashu", block(Signs({".": None, "1": "w", "2": "b"})), FILE_LINES),
    game_id=GameId(
        "pearl",
        coded(Code(lambda: singles({"W": "w", "B": "b"}) | gaps(BASE_36[10:]))),
        plain="(d[a-z])?n?",
    ),
    answer=answers.lines,
    ruling="dashed",
)
