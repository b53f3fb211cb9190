"""`clues` has the islands: 1 to 8, or "?"."""

from tejun.author.forms import (
    BASE_36,
    FILE_LINES,
    FILE_NUMBERS,
    NUMBERS,
    Cell,
    Clues,
    Code,
    File,
    Forms,
    Frame,
    GameId,
    Link,
    Mark,
    answers,
    block,
    circled,
    coded,
    gaps,
    printed,
    singles,
)


def _island(frame: Frame, cell: Cell, clue: int | str) -> list[Mark]:
    return [circled(frame, cell, "island", 18), *printed(frame, cell, clue)]


_IN_ID = Code(lambda: singles({str(n): n for n in range(1, 10)}) | gaps(BASE_36[10:]))

FORMS = Forms(
    Clues(range(1, 9), "?", _island, fixed=True),
    names=("hashi", "hashiwokakero"),
    example="3 3/2 - 3/- - -/- - 1",
    link=Link("hashi", coded(NUMBERS)),
    file=File("hashikake", block(FILE_NUMBERS), FILE_LINES),
    game_id=GameId("bridges", coded(_IN_ID), plain=r"(i\d+)?(e\d+)?(m2)?(d\d)?"),
    answer=answers.lines,
    ruling="",
)
