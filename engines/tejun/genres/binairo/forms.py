"""`clues` has True for 1, False for the other symbol; `settings["unique"]` bars equal lines."""

from tejun.author.forms import (
    BASE_36,
    Board,
    Cell,
    Clues,
    Code,
    Forms,
    Frame,
    GameId,
    Mark,
    Part,
    Setting,
    Sheet,
    Signs,
    Size,
    answers,
    circled,
    coded,
    with_clues,
)


def _disc(frame: Frame, cell: Cell, clue: bool) -> list[Mark]:
    return [circled(frame, cell, "black" if clue else "white")]


class _Symbols(Clues):
    def read(self, sheet: Sheet, board: Board) -> Board:
        """The other symbol is 2, or else 0. With no other sign, 0 beside 2 is an empty cell."""
        words = sheet.fill(line.cells for line in board.lines[: board.rows])
        used = {word.text for _, word in words}
        blanks = dict.fromkeys(["0"] if used == {"0", "1", "2"} else ["-", ".", "_", ""])
        signs = Signs(blanks | {"1": True, "2" if "2" in used else "0": False})
        return with_clues(board, ((cell, signs.read(word)) for cell, word in words))


class _Unique(Setting):
    def put(self, board: Board, value: int) -> Board:
        return super().put(board, bool(value) if value < 2 else value)

    def stated(self, board: Board) -> list[int]:
        return [1] if board.settings.get(self.name) else []


_UNIQUE = _Unique("unique", range(2), lambda _: False)
_BEFORE = {
    sign: (*[None] * n, sign.isupper())
    for n, low in enumerate(BASE_36[10:35])
    for sign in (low, low.upper())
}

FORMS = Forms(
    Size(range(2, 61, 2)),
    _UNIQUE,
    _Symbols(symbols={"1": True, "2": False}, draw=_disc, given=True),
    names=("binairo", "takuzu", "binoxxo"),
    example="4 4/1 1 - -/- - - 2/- 1 - -/2 - - 2",
    game_id=GameId(
        "unruly",
        coded(Code(lambda: _BEFORE | dict.fromkeys("zZ", (None,) * 25), past=1)),
        Part(lambda cursor, board: _UNIQUE.put(board, "u" in cursor.parameters)),
        plain="u?(d[a-z])?",
    ),
    answer=answers.in_cells({"#": True, "1": True, ".": False, "0": False, "2": False}),
)
