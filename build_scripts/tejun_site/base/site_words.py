"""A site's own sentences, in `explainers/words.LANG.toml`: rewordings, or a whole language.

A sentence's name is its part, such as `akari` or `common`, and then its key there.
"""

import codecs
import difflib
import re
import tomllib
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from tejun import catalog
from tejun.base.source_error import SourceError
from tejun.base.words import LANGUAGES, OwnWords, as_templates
from tejun.kinds import own_kinds
from tejun_site.base.styles import ENGINES

FORMAT = 1
ABOUT_THE_LANGUAGE = ("page.language", "page.untranslated")
"""Their English would be false in any other language."""

_PARTS = {"tejun": "common", "tejun_site": "site"}
_SLOT = re.compile(r"\{\{[^\W\d]\w*\}\}|\{\{|\}\}|\{[^{}]*\}")


def files(explainers: Path) -> dict[str, Path]:
    """By language."""
    return {path.name.split(".")[1]: path for path in sorted(explainers.glob("words.*.toml"))}


class Part(NamedTuple):
    """A package that has sentences."""

    package: str
    folder: Path

    def sentences(self, lang: str) -> dict[str, str]:
        """Read without running the package, which may be an author's and half written."""
        path = self.folder / f"{lang}.toml"
        return as_templates(_table(path)) if path.is_file() else {}


def parts() -> dict[str, Part]:
    found = {}
    for root in ENGINES, Path(__file__).parents[1]:
        for folder in sorted(path.parent for path in root.rglob("en.toml")):
            if (folder / "__init__.py").is_file():
                package = ".".join(folder.relative_to(root.parent).parts)
                found[_PARTS.get(package, folder.name)] = Part(package, folder)
    for name, source in own_kinds.sources().items():
        package = source.module.rpartition(".")[0]
        is_shared = name in found and name not in (*catalog.MODULES, *catalog.GENRES)
        folder = source.location().joinpath(*package.split(".")[1:])
        found[f"own-{name}" if is_shared else name] = Part(package, folder)
    return found


def read(explainers: Path, languages: Iterable[str]) -> OwnWords:
    """Those of the site's languages and of ours, checked."""
    found, known, own = files(explainers), list(dict.fromkeys([*LANGUAGES, *languages])), {}
    for lang in known:
        words = _read_file(found[lang], known) if lang in found else {}
        if lang not in LANGUAGES:
            stand_ins = lang.upper(), "This page is not yet translated."
            common = dict(zip(ABOUT_THE_LANGUAGE, stand_ins, strict=True))
            words["tejun"] = common | words.get("tejun", {})
        if words:
            own[lang] = words
    return own


def named_in(path: Path) -> dict[str, str]:
    """A file's sentences by their whole names."""
    table = _table(path)
    if (found := table.pop("format", FORMAT)) != FORMAT:
        raise SourceError(path, f"this has format {found!r}, and this tejun reads {FORMAT}")
    _expect_texts(path, table, "")
    return as_templates(table)


def _table(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(_text(path))
    except tomllib.TOMLDecodeError as error:
        line = re.search(r"at line (\d+)", str(error))
        advice = 'Write each sentence once, as name = "text", in straight quotes'
        raise SourceError(path, f"{error}. {advice}", int(line[1]) if line else None) from None


def _text(path: Path) -> str:
    data = path.read_bytes()
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError:
        # Most languages have an old encoding of their own, which cannot be told from another's.
        if not data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
            raise SourceError(path, "this is not in UTF-8; save it as that") from None
        text = data.decode("utf-16", "replace")
    return re.sub(r"\r\n?", "\n", text)


def _expect_texts(path: Path, table: Mapping[str, object], prefix: str) -> None:
    for key, value in table.items():
        if isinstance(value, dict):
            _expect_texts(path, value, f"{prefix}{key}.")
        elif not isinstance(value, str):
            raise _fault(path, prefix + key, f"{prefix}{key} must be a text in quotes")


def _read_file(path: Path, languages: list[str]) -> dict[str, dict[str, str]]:
    packages, words = parts(), dict[str, dict[str, str]]()
    tables: dict[str, list[dict[str, str]]] = {}
    for name, text in named_in(path).items():
        part, _, key = name.partition(".")
        if part in packages and part not in tables:
            tables[part] = [packages[part].sentences(lang) for lang in languages]
        if not (models := _models(key, tables.get(part, []))):
            advice = _nearest(name, packages, languages)
            raise _fault(path, name, f"there is no sentence {name}; {advice}")
        slots = dict.fromkeys(slot for model in models for slot in _slots(model))
        plain = {re.sub(r"[!:].*", "}", slot) for slot in slots}
        for slot in _slots(text):
            if slot not in slots and slot not in plain:
                has = ", ".join(slots) or "none"
                raise _fault(path, name, f"{name} has no slot {slot}; it has {has}")
        words.setdefault(packages[part].package, {})[key] = text
    return words


def _models(key: str, tables: list[dict[str, str]]) -> list[str]:
    """The templates that are given the same values. One that counts may gain a singular."""
    plural = key.removesuffix("-one")
    found = [table[each] for table in tables for each in (plural, f"{plural}-one") if each in table]
    is_known = any(key in table for table in tables)
    counts = key != plural and any(re.search(r"\{n[:}]", each) for each in found)
    return found if is_known or counts else []


def _slots(template: str) -> list[str]:
    return [slot for slot in _SLOT.findall(template) if slot not in ("{{", "}}")]


def _nearest(name: str, packages: Mapping[str, Part], languages: list[str]) -> str:
    tables = ((p, each.sentences(lang)) for p, each in packages.items() for lang in languages)
    names = sorted({f"{part}.{key}" for part, table in tables for key in table})
    key = name.partition(".")[2]
    elsewhere = [each for each in names if each.partition(".")[2] in (name, key)]
    near = difflib.get_close_matches(name, elsewhere, 1, 0) or difflib.get_close_matches(
        name, names, 1, 0.75
    )
    return f"did you mean {near[0]}?" if near else "`tejun words` lists them"


def _fault(path: Path, name: str, cause: str) -> SourceError:
    """At the line that sets this name: the first with which the file so far has it."""
    lines, last = _text(path).split("\n"), name.rpartition(".")[2]
    for number in (n for n, line in enumerate(lines, 1) if last in line.partition("=")[0]):
        try:
            if name in as_templates(tomllib.loads("\n".join(lines[:number]))):
                return SourceError(path, cause, number)
        except tomllib.TOMLDecodeError:
            return SourceError(path, cause, number)
    return SourceError(path, cause)
