"""`clues` has the size of each island, or "?"."""

from tejun.author.forms import (
    FILE_NUMBERS,
    FILE_SHADES,
    NUMBERS,
    Clues,
    File,
    Forms,
    Link,
    block,
    coded,
)

FORMS = Forms(
    Clues(range(1, 3601), "?", fixed=True),
    example="3 3/2 - -/- - -/- - 2",
    link=Link("nurikabe", coded(NUMBERS)),
    file=File("nurikabe", block(FILE_NUMBERS, FILE_SHADES)),
)
