"""`clues` has the area of each rectangle, or "?"."""

from tejun.author.forms import (
    DECIMALS,
    FILE_BORDERS,
    FILE_NUMBERS,
    NUMBERS,
    Clues,
    File,
    Forms,
    GameId,
    Link,
    answers,
    block,
    coded,
)

FORMS = Forms(
    Clues(range(1, 3601), "?", fixed=True),
    names=("shikaku", "sikaku", "rectangles"),
    example="3 3/3 - -/- 4 -/- - 2",
    link=Link("shikaku", coded(NUMBERS)),
    file=File("shikaku", block(FILE_NUMBERS), FILE_BORDERS),
    game_id=GameId("rect", coded(DECIMALS), plain="(e[0-9]+)?a?"),
    answer=answers.pieces,
    ruling="dashed",
)
