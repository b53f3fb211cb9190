"""Why a trace is rejected, in each language. A `place` stays English, for programs to read."""

import re
from collections.abc import Callable

from tejun.base.errors import BadTrace, InputError
from tejun.base.words import Words

WORDS = Words(__name__)

_LONGEST_VALUE = 120
_PLACES = {
    "step": r"step (.+)",
    "conflict": r"the conflict of step (.+)",
    "final-conflict": r"the final conflict()",
    "trace": r"the trace()",
    "end": r"the end()",
    "answer": r"the answer()",
}
"""Any other place is the name of a field."""


def rejected(place: str, key: str, /, **values: object) -> BadTrace:
    shown = {name: _abridged(value) for name, value in values.items()}
    return _bad_trace(place, lambda lang: WORDS.say(lang, key, **shown))


def unreadable(error: InputError) -> BadTrace:
    """For a trace whose `puzzle` cannot be read."""
    return _bad_trace("puzzle", error.text)


def _bad_trace(place: str, cause: Callable[[str], str]) -> BadTrace:
    def translate(lang: str) -> str:
        return WORDS.say(lang, "placed", place=_place_in(lang, place), cause=cause(lang))

    return BadTrace(place, cause("en"), translate)


def _place_in(lang: str, place: str) -> str:
    for key, pattern in _PLACES.items():
        if found := re.fullmatch(pattern, place):
            return WORDS.say(lang, f"place.{key}", number=found[1])
    return place


def _abridged(value: object) -> object:
    text = str(value)
    return value if len(text) <= _LONGEST_VALUE else text[:_LONGEST_VALUE] + "…"
