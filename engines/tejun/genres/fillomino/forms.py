"""`clues` has the given numbers, or "?"."""

from tejun.author.forms import (
    BASE_36,
    FILE_BORDERS,
    FILE_DIGITS,
    FILE_NUMBERS,
    NUMBERS,
    Clues,
    Code,
    File,
    Forms,
    GameId,
    Link,
    answers,
    block,
    coded,
    gaps,
    singles,
)

_IN_ID = Code(lambda: singles({str(n): n or None for n in range(10)}) | gaps(BASE_36[10:]))

FORMS = Forms(
    Clues(range(1, 3601), "?", given=True),
    example="3 3/1 3 -/2 - -/- 3 1",
    link=Link("fillomino", coded(NUMBERS)),
    file=File("fillomino", block(FILE_NUMBERS), block(marks=FILE_DIGITS), FILE_BORDERS),
    game_id=GameId("filling", coded(_IN_ID)),
    answer=answers.DIGITS,
    ruling="dashed",
)
