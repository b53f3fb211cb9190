"""`regions`, and `settings["stars"]`: how many go in each row, column and region."""

from tejun.author.forms import (
    FILE_ROOMS,
    FILE_SHADES,
    LINK_WALLS,
    Block,
    File,
    Forms,
    Link,
    Part,
    Regions,
    Setting,
    Signs,
    block,
)

_STARS = Setting("stars", range(1, 16), caption="{} ★")
_IN_LINK = Part(
    lambda cursor, board: _STARS.put(board, int(cursor.take("[0-9]{1,4}(/|$)").rstrip("/"))),
    lambda board: f"{board.settings['stars']}/",
)
_IN_FILE = Block(
    lambda sheet, board: _STARS.put(board, Signs({}, range(1, 16)).read(sheet.row(1)[0])),
    lambda board: [str(board.settings["stars"])],
)

FORMS = Forms(
    _STARS,
    Regions(),
    names=("starbattle", "sternenschlacht"),
    example="4 4 1/1 1 2 2/1 3 2 2/3 3 4 2/3 3 4 4",
    link=Link("starbattle", _IN_LINK, LINK_WALLS),
    file=File("starbattle", _IN_FILE, FILE_ROOMS, block(marks=FILE_SHADES)),
)
