"""The ladder of Magnets."""

from collections.abc import Iterator
from typing import Literal

from tejun.author import Basic, Found, State, Technique, Use, technique

from .dominoes import BLANK
from .lines import Strip


def _last_way(use: Use) -> dict[str, object]:
    if use.cites[0].rule == "domino":
        return {"case": "half"}
    return {"case": "blank" if use.gives[0].endswith(BLANK) else "magnet"}


def _whether_zero(use: Use) -> dict[str, object]:
    return {} if use.cites[0].high else {"case": "none"}


def _argument(name: str, grade: Literal["easy", "medium"] = "medium") -> Technique:
    def words(use: Use) -> dict[str, object]:
        return use.cites[0].words_of(name, use.because, use.gives)  # type: ignore[no-any-return]

    @technique(name, {"line": 1}, "line", grade, words=words)
    def find(state: State, strip: Strip) -> Iterator[Found]:
        return strip.argue(state.known, name)

    return find


LADDER = (
    Basic("last-way", ("domino", "cell"), words=_last_way),
    Basic("finished", "line"),
    Basic("full", "count", "full", words=_whether_zero),
    Basic("last-places", "count", "needed"),
    _argument("alternate", "easy"),
    *map(_argument, ("room", "pairs", "across", "parity")),
)
