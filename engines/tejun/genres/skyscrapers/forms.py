"""`outside` has the counts on four sides, `clues` the given heights; and `settings["tallest"]`."""

from tejun.author.forms import (
    DECIMALS,
    FILE_DIGITS,
    NUMBERS,
    Board,
    Clues,
    File,
    Forms,
    GameId,
    Link,
    Outside,
    Setting,
    Signs,
    Size,
    answers,
    beside,
    block,
    coded,
    framed,
    listed,
    skip,
)

_SIDES = ("top", "bottom", "left", "right")


class _Tallest(Setting):
    def checked(self, board: Board) -> Board:
        """A board with empty lots is another puzzle."""
        side = range(board.rows, board.rows + 1)
        Clues(range(1, side.stop)).checked(board)
        return Setting(self.name, side, lambda board: board.rows).checked(board)


_GIVENS = Signs({".": None} | {f"q{n}": n for n in range(1, 61)})
_RIM = framed(**{side: lambda _: [None] for side in _SIDES})

FORMS = Forms(
    Size(square=True),
    _Tallest("tallest", range(1, 61)),
    Outside(*_SIDES, numbers=range(1, 61)),
    Clues(range(1, 61), given=True),
    names=("skyscrapers", "skyscraper", "building", "wolkenkratzer"),
    example="3 3 3/3 - -/- - -/3 - -/- - -/- - -/- - -/- - -",
    link=Link("skyscrapers", coded(NUMBERS, beside(*_SIDES)), coded(NUMBERS, optional=True)),
    file=File("skyscrapers", block(_GIVENS, FILE_DIGITS, _RIM)),
    game_id=GameId(
        "towers", listed(beside(*_SIDES), "/"), skip(",?"), coded(DECIMALS, optional=True)
    ),
    answer=answers.DIGITS,
)
