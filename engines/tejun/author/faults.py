"""Slips in an author's code and words, told with their file and line."""

import re
import sys
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import TypeVar

from tejun.base.errors import InputError
from tejun.base.source_error import SourceError
from tejun.base.words import Words, languages, templates

T = TypeVar("T")
_WORDS = Words("tejun.author")


def fault_in(file: str, cause: object, *patterns: str) -> SourceError:
    """At the first line that has the first of the patterns that is there at all."""
    lines = Path(file).read_text("utf-8", "replace").splitlines() if Path(file).is_file() else []
    found = (n for each in patterns for n, text in enumerate(lines, 1) if re.search(each, text))
    return SourceError(file, cause, next(found, None))


def checked_at_yield(
    method: Callable[..., Iterable[T]], check: Callable[[T], object], *arguments: object
) -> Iterator[T]:
    """What a method yields. An `InputError` from `check` gets the line that yielded the item."""
    source, code = method(*arguments), getattr(method, "func", method).__code__
    if not isinstance(source, Iterable):
        cause = _WORDS.error("no-yield", name=code.co_name, found=type(source).__name__)
        raise SourceError(code.co_filename, cause, code.co_firstlineno)
    for each in source:
        try:
            check(each)
        except SourceError:
            raise
        except InputError as error:
            frame = getattr(source, "gi_frame", None)
            line = frame.f_lineno if frame else code.co_firstlineno
            raise SourceError(code.co_filename, error, line) from None
        yield each


class SlotWords(Words):
    def say(self, lang: str, key: str, /, **values: object) -> str:
        try:
            return super().say(lang, key, **values)
        except KeyError as error:
            slot, given = error.args[0], ", ".join(f"{{{name}}}" for name in values)
            cause = _WORDS.error("no-slot", sentence=key, slot=slot, given=given or "—")
            if not self.has(key):
                cause = _WORDS.error("no-sentence", sentence=key)
            own = (each for each in (lang, *languages()) if templates(self.package, each))
            file = f"{sys.modules[self.package].__path__[0]}/{next(own, lang)}.toml"
            name, used = re.escape(key.rpartition(".")[2]), re.escape(f"{{{slot}}}")
            raise fault_in(file, cause, f"{name}.*{used}", used) from None
