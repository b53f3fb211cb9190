"""A site's navigation, from the `section` and `order` in each page's front matter."""

import re
from collections.abc import Iterable, Iterator, Set
from html import escape, unescape
from pathlib import Path
from typing import Any

import yaml
from mkdocs.utils.meta import YAML_RE, get_data

from tejun.base.source_error import SourceError

Navigation = list[str | dict[str, list[str]]]

_LAST = 10_000


def front_matter(text: str, file: str) -> dict[str, Any]:
    """MkDocs would print, as part of the page, what it cannot read."""
    if (top := YAML_RE.match(text)) and re.search(r"(?m)^[\w-]+:", top[1]):
        advice = 'write `key: value`, and put quotes round a value such as "Part 1: Basics"'
        try:
            if not isinstance(yaml.safe_load(top[1]), dict):
                raise ValueError("it has no key")
        except (yaml.YAMLError, ValueError) as error:
            mark, cause = getattr(error, "problem_mark", None), getattr(error, "problem", error)
            message = f"the front matter is not YAML ({cause}); {advice}"
            raise SourceError(file, message, 2 + (mark.line if mark else 0)) from None
    return get_data(text)[1]


def as_html(title: object) -> str:
    """Themes put a title into the page as it is."""
    return escape(unescape(str(title)))


def with_pages(nav: list[Any], docs: Path, names: Iterable[str]) -> list[Any]:
    """An author's own navigation, with those of these pages that it lacks at its end."""
    listed = set(_names_in(nav))
    return [*nav, *navigation(docs, {name for name in names if name not in listed})]


def _names_in(entry: object) -> Iterator[object]:
    if isinstance(entry, dict | list):
        for inner in entry.values() if isinstance(entry, dict) else entry:
            yield from _names_in(inner)
    else:
        yield entry


def navigation(docs: Path, only: Set[str] | None = None) -> Navigation:
    """Pages by `order`, gathered under their `section`, which defaults to their folder's name."""
    pages = []
    for path in docs.rglob("*.md"):
        name = path.relative_to(docs).as_posix()
        is_hidden = any(part.startswith(".") for part in name.split("/"))
        if is_hidden or (only is not None and name not in only):
            continue
        meta = front_matter(path.read_text("utf-8-sig", errors="replace"), str(path))
        section = as_html(meta.get("section") or name.rpartition("/")[0].capitalize())
        order = meta.get("order", 0 if name == "index.md" else _LAST)
        pages.append((order if isinstance(order, int | float) else _LAST, name, section))
    entries: Navigation = []
    sections: dict[str, list[str]] = {}
    for _, name, section in sorted(pages):
        if not section:
            entries.append(name)
        elif section in sections:
            sections[section].append(name)
        else:
            sections[section] = [name]
            entries.append({section: sections[section]})
    return entries
