"""`clues` has each cell's number; a cell that is empty or "?" matches no other."""

from tejun.author.forms import (
    BASE_36,
    FILE_NUMBERS,
    FILE_SHADES,
    UNKNOWN,
    Clues,
    Code,
    File,
    Forms,
    GameId,
    Link,
    block,
    coded,
    singles,
)

_SMALL = {sign: n for n, sign in enumerate(BASE_36)}
_LARGE = {f"-{BASE_36[n // 36]}{BASE_36[n % 36]}": n for n in range(36, 100)}
_CAPITALS = {sign.upper(): n + 36 for n, sign in enumerate(BASE_36[10:])}

FORMS = Forms(
    Clues(range(1, 100), "?", fixed=True),
    names=("hitori",),
    example="3 3/1 1 2/2 3 1/3 2 2",
    link=Link("hitori", coded(Code(lambda: singles(_SMALL | _LARGE | {".": None, "%": UNKNOWN})))),
    file=File("hitori", block(FILE_NUMBERS), block(marks=FILE_SHADES)),
    game_id=GameId("singles", coded(Code(lambda: singles(_SMALL | _CAPITALS)))),
)
