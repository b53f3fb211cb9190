"""`regions`, and in `clues` the given numbers, or "?" in a cell that has some number."""

from tejun.author.forms import (
    FILE_NUMBERS,
    FILE_ROOMS,
    LINK_WALLS,
    NUMBERS,
    Clues,
    File,
    Forms,
    Link,
    Regions,
    Signs,
    answers,
    block,
    coded,
)

_MARKS = Signs({".": None, "+": True, "-": False}, range(1, 3601))

FORMS = Forms(
    Clues(range(1, 3601), "?", given=True),
    Regions(),
    example="2 3/3 - -/1 - -/1 1 1/2 2 2",
    link=Link("nanro", LINK_WALLS, coded(NUMBERS)),
    file=File("nanro", FILE_ROOMS, block(FILE_NUMBERS), block(marks=_MARKS)),
    answer=answers.DIGITS,
)
