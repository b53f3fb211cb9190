"""`regions` are the rooms; `clues` has a room's number, or "?", at its first cell."""

from tejun.author.forms import (
    FILE_NUMBERS,
    FILE_ROOMS,
    FILE_SHADES,
    LINK_WALLS,
    NUMBERS,
    File,
    Forms,
    Link,
    RegionClues,
    Regions,
    block,
    coded,
    first_cells,
)

FORMS = Forms(
    RegionClues(range(1801), "?"),
    Regions(),
    example="2 3/1 0 -/- - -/1 2 2/1 2 2",
    link=Link("heyawake", LINK_WALLS, coded(NUMBERS, first_cells)),
    file=File("heyawake", FILE_ROOMS, block(FILE_NUMBERS), block(marks=FILE_SHADES)),
)
