"""`regions`, and in `clues` the given numbers, or "?"."""

from tejun.author.forms import (
    FILE_DIGITS,
    FILE_NUMBERS,
    FILE_WALLS,
    LINK_WALLS,
    NUMBERS,
    Clues,
    File,
    Forms,
    Link,
    Regions,
    answers,
    block,
    coded,
)

FORMS = Forms(
    Clues(range(1, 3601), "?", given=True),
    Regions(),
    names=("ripple", "hakyuu", "hakyukoka"),
    example="2 3/1 - -/- - -/1 1 1/2 2 2",
    link=Link("ripple", LINK_WALLS, coded(NUMBERS)),
    file=File("ripple", FILE_WALLS, block(FILE_NUMBERS), block(marks=FILE_DIGITS)),
    answer=answers.DIGITS,
)
