"""`clues` has "x" for a tree; `outside["top" | "left", n]` has a line's count."""

from collections.abc import Iterator

from tejun.author.forms import (
    BASE_36,
    CLUES,
    FILE_BORDERS,
    NUMBERS,
    Block,
    Board,
    Cell,
    Clues,
    Code,
    File,
    Forms,
    Frame,
    GameId,
    Link,
    Mark,
    Outside,
    Place,
    Signs,
    beside,
    block,
    coded,
    framed,
    gaps,
    listed,
    skip,
    svg,
)


def _tree(frame: Frame, cell: Cell, _: str) -> Iterator[Mark]:
    x, y = frame.centre(cell)
    yield Mark(CLUES, svg.path("trunk", f"M{x} {y + 4}v12"))
    crown = "a7.5 7.5 0 0 1 -2 -14.5a9 9 0 0 1 18 0a7.5 7.5 0 0 1 -2 14.5z"
    yield Mark(CLUES, svg.path("crown", f"M{x - 7} {y + 7}{crown}"))


class _Counts(Outside):
    def places(self, board: Board) -> list[Place]:
        """A new puzzle keeps all its numbers, as in print."""
        return []


_COUNTED = beside("top", "left")
_IN_LINK = Code(lambda: {BASE_36[n]: ("x", *[None] * n) for n in range(18)} | gaps(BASE_36[18:]))
_BEFORE_TREE = {sign: (*[None] * n, "x") for n, sign in enumerate("_" + BASE_36[10:35])}
_IN_ID = Code(lambda: _BEFORE_TREE | {"z": (None,) * 25}, past=1)
_IN_FILE = block(
    Signs({".": None, "1": "x"}),
    Signs({"A": True, "-": False}),
    framed(top=lambda _: [None], left=lambda _: [None]),
)

FORMS = Forms(
    _Counts("top", "left", numbers=range(31)),
    Clues(symbols={"x": "x", "t": "x"}, draw=_tree, fixed=True),
    names=("tents", "tent", "zeltlager"),
    example="3 3/1 0 1/1 0 1/- x -/- - -/- x -",
    link=Link("tents", coded(NUMBERS, _COUNTED), coded(_IN_LINK)),
    file=File("tents", _IN_FILE, Block(lambda _, board: board, FILE_BORDERS.write)),
    game_id=GameId("tents", coded(_IN_ID), skip(","), listed(_COUNTED, ",")),
)
