"""Text as people save and paste it, made plain before any reader sees it."""

import io
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import NamedTuple, TypeVar

from tejun.base.errors import InputError
from tejun.base.words import Words

WORDS = Words("tejun.reading")
MAX_BYTES = 20_000_000

_LOOKALIKES = str.maketrans(
    dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2015\u2212", "-")
    | dict.fromkeys("\u00b7\u30fb\u3002", ".")
    | dict.fromkeys("\ufeff\u200b\u200e\u200f\u2060\x1a", "")
    | dict.fromkeys("\v\f\x1c\x1d\x1e\x85\u2028\u2029", "\n")
    | {"\u3001": ","}
)
# A Japanese keyboard types the long-vowel mark for a hyphen.
_LONG_VOWELS = re.compile("\u30fc(?<![\u3041-\u30ff].)\u30fc*")
_FENCE = re.compile(r"\s*(```|~~~)")

T = TypeVar("T")


class Line(NamedTuple):
    number: int
    text: str


def each_line(text: str, long_vowel: str = "-") -> Iterator[Line]:
    if len(text) > MAX_BYTES:
        raise WORDS.error("too-large", megabytes=MAX_BYTES // 1_000_000)
    plain = unicodedata.normalize("NFKC", text).translate(_LOOKALIKES)
    plain = _LONG_VOWELS.sub(lambda found: long_vowel * len(found[0]), plain)
    for number, row in enumerate(io.StringIO(plain, newline=None), 1):
        yield Line(number, "" if _FENCE.match(row) else row.removesuffix("\n"))


def plain_lines(text: str) -> list[Line]:
    """Numbered lines, with full-width characters made plain and Markdown fences blanked."""
    return list(each_line(text, "ー"))


def each_or_error(readers: Iterable[Callable[[], T]]) -> Iterator[T | InputError]:
    """Run each reader, so that one bad puzzle does not stop the rest of a file."""
    for read in readers:
        try:
            yield read()
        except InputError as error:
            yield error


def every(found: Iterable[T | InputError]) -> list[T]:
    """Or else the first error is raised."""
    return [only([each]) for each in found]


def only(found: Iterable[T | InputError]) -> T:
    first = list(islice(found, 2))
    for each in first:
        if isinstance(each, InputError):
            raise each
        if len(first) == 1:
            return each
    raise WORDS.error("several-puzzles" if first else "no-puzzle")


def whole_number(text: str, line: int | None = None) -> int:
    if not re.fullmatch(r"[0-9]{1,9}", text.strip()):
        raise WORDS.error("not-a-number", line, text=text.strip()[:20])
    return int(text)


def read_size(text: str) -> tuple[int, int]:
    """Rows and columns from `7`, or from `10x7`, which is width by height."""
    plain = unicodedata.normalize("NFKC", text).strip()
    found = re.fullmatch(r"([0-9]{1,6})(?:[x×X]([0-9]{1,6}))?", plain)
    if not found:
        raise WORDS.error("bad-size", text=text[:20])
    return int(found[2] or found[1]), int(found[1])


def at_line(error: InputError, line: int) -> InputError:
    def translate(lang: str) -> str:
        return WORDS.say(lang, "error.at-line", line=line, cause=error.text(lang))

    return InputError(translate("en"), translate)
