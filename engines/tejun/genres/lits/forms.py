"""`regions` is all that there is."""

from tejun.author.forms import (
    FILE_ROOMS,
    FILE_SHADES,
    LINK_WALLS,
    File,
    Forms,
    Link,
    Regions,
    block,
)

FORMS = Forms(
    Regions(),
    example="3 4/1 1 1 1/2 2 2 2/2 2 2 2",
    link=Link("lits", LINK_WALLS, looks="c"),
    file=File("lits", FILE_ROOMS, block(marks=FILE_SHADES)),
)
