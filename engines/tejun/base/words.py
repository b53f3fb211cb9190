"""Sentences: one template for each key and language, in TOML beside the code that uses it."""

import pkgutil
import sys
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any, TypeAlias, TypeVar

from tejun.base.errors import InputError

T = TypeVar("T")

LANGUAGES = ("en", "ja")
"""Those that we ship."""

OwnWords: TypeAlias = Mapping[str, Mapping[str, Mapping[str, str]]]
"""A site's own templates: by language, then package, then key."""

_own: OwnWords = {}


def use_own(words: OwnWords) -> None:
    """From now on these come before each package's, and their languages can be asked for."""
    global _own
    _own = words
    templates.cache_clear()


def own_in_use() -> OwnWords:
    return _own


def languages() -> tuple[str, ...]:
    """Ours, then the site's."""
    return tuple(dict.fromkeys((*LANGUAGES, *_own)))


@cache
def templates(package: str, lang: str) -> dict[str, str]:
    """A package's templates by dotted key, with the site's; empty if it lacks the language."""
    return {**_written_in(package, lang), **_own.get(lang, {}).get(package, {})}


def _written_in(package: str, lang: str) -> dict[str, str]:
    import tomllib  # Slow to import, and `solve --json` needs no words.

    try:
        source = pkgutil.get_data(package, f"{lang}.toml") or b""
    except OSError:
        return {}
    try:
        return as_templates(tomllib.loads(source.decode("utf-8-sig")))
    except ValueError as error:
        from tejun.base.source_error import SourceError

        file = f"{sys.modules[package].__path__[0]}/{lang}.toml"
        advice = 'Text goes in quotes, and so does a key such as "*". Save it as UTF-8'
        raise SourceError(file, f"{error}. {advice}") from None


def as_templates(table: dict[str, Any]) -> dict[str, str]:
    return {key: _with_plain_braces(text) for key, text in _flatten(table, "").items()}


def _with_plain_braces(template: str) -> str:
    """Braces that hold no name, as in `{1, 2}`, are text."""
    import re

    slot_or_brace = r"\{\{|\}\}|\{[^\W\d][\w.\[\]]*(?:[!:][^{}]*)?\}|([{}])"
    return re.sub(slot_or_brace, lambda found: found[0] + (found[1] or ""), str(template))


def _flatten(table: dict[str, Any], prefix: str) -> dict[str, str]:
    flat: dict[str, str] = {}
    for key, value in table.items():
        flat |= (
            _flatten(value, f"{prefix}{key}.") if isinstance(value, dict) else {prefix + key: value}
        )
    return flat


@dataclass(frozen=True)
class Words:
    """The templates of one package, with the common ones behind them."""

    package: str
    behind: tuple[str, ...] = ("tejun",)

    def say(self, lang: str, key: str, /, **values: object) -> str:
        """Fill in a template. `KEY-one`, where there is one, is used when `n` is 1."""
        keys = (f"{key}-one", key) if values.get("n") == 1 else (key,)
        found = (self._find(each, name) for each in (lang, *LANGUAGES, *_own) for name in keys)
        template = next((text for text in found if text is not None), None)
        if template is None:
            raise KeyError(f"{self.package} has no words for {key!r}")
        return template.format(**values)

    def has(self, key: str) -> bool:
        return any(self._find(lang, key) is not None for lang in (*LANGUAGES, *_own))

    def listed(self, lang: str, items: Iterable[str]) -> str:
        *most, last = list(items) or [""]
        if not most:
            return last
        start = self.say(lang, "list.comma").join(most)
        return self.say(lang, "list.and", most=start, last=last, n=len(most))

    def joined(self, lang: str, sentences: Iterable[str]) -> str:
        return self.say(lang, "list.space").join(filter(None, sentences))

    def error(
        self, key: str, /, line: int | None = None, column: int | None = None, **values: object
    ) -> InputError:
        """The error whose template is `error.KEY`, with its place when that is known."""

        def translate(lang: str) -> str:
            cause = self.say(lang, f"error.{key}", **values)
            if line is None:
                return cause
            place = "error.at-line" if column is None else "error.at-column"
            return self.say(lang, place, line=line, column=column, cause=cause)

        return InputError(translate("en"), translate)

    def choice(self, name: str, value: T, known: Collection[object]) -> T:
        """The value, if it is one of those known."""
        if value not in tuple(known):
            listed = ", ".join(map(str, known))
            raise self.error("bad-choice", name=name, value=value, known=listed)
        return value

    def _find(self, lang: str, key: str) -> str | None:
        for package in (self.package, *self.behind):
            if (found := templates(package, lang).get(key)) is not None:
                return found
        return None


COMMON = Words("tejun")


def capitalised(sentence: str) -> str:
    """A sentence may begin with a cell such as r1c2, which keeps its small letter."""
    return sentence if sentence[1:2].isdigit() else sentence[:1].upper() + sentence[1:]
