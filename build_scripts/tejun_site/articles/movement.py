"""What moved in an article when it was regenerated: its claims, figures, steps and other text."""

import html
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from difflib import SequenceMatcher, unified_diff
from itertools import zip_longest
from pathlib import Path
from typing import NamedTuple

_FIGURE = re.compile(r"<figure.*?\]\((figures/[^)]+)\)(.*?)</figure>", re.DOTALL)
_PANEL = re.compile(r'<div data-tejun-include="([^"]+)"></div>')
_CAPTIONS = re.compile(r'<ol class="tj-captions">(.*)</ol>', re.DOTALL)
_LIST_ITEM = re.compile(r"\s*\d+\. (.+)")
_NUMBERED_CAPTION = re.compile(r"\**\d+\\?\.\** (.+)")
_MOST_SHOWN = 5
_WIDTH = 110


class Item(NamedTuple):
    """Two items are the same if they have the same `essence`."""

    essence: str
    label: str


class Parts(NamedTuple):
    figures: list[Item]
    widgets: list[Item]
    steps: list[Item]
    text: list[Item]


def parts_of(markdown: str, read: Callable[[str], str]) -> Parts:
    """A step is a numbered caption, an item of a numbered list, or a frame of a stepper."""
    parts = Parts([], [], [], [])
    for block in re.split(r"(?s)(<figure.*?</figure>)|\n", markdown):
        if not (block and _plain(block)) and not _PANEL.search(block or ""):
            continue
        if figure := _FIGURE.match(block):
            caption = _plain(figure[2])
            parts.figures.append(Item(read(figure[1]), caption or "(no caption)"))
            if step := _NUMBERED_CAPTION.match(caption):
                parts.steps.append(Item(step[1], step[1]))
            elif caption:
                parts.text.append(Item(caption, caption))
        elif panel := _PANEL.search(block):
            whole = read(panel[1])
            named = re.search(r'data-widget="([^"]*)"', whole)
            parts.widgets.append(Item(whole, named[1] if named else "stepper"))
            frames = (line for found in _CAPTIONS.findall(whole) for line in _sentences(found))
            parts.steps.extend(Item(line, line) for line in frames)
        elif listed := _LIST_ITEM.match(block):
            parts.steps.append(Item(listed[1], _plain(listed[1])))
        else:
            parts.text.append(Item(block, _plain(block)))
    return parts


def _both(article: Path, files: Mapping[Path, str]) -> tuple[Parts, Parts]:
    def on_disk(name: str) -> str:
        path = article.parent / name
        return path.read_text("utf-8", errors="replace") if path.is_file() else ""

    after = parts_of(files[article], lambda name: files.get(article.parent / name, ""))
    return parts_of(on_disk(article.name), on_disk), after


def steps_diff(article: Path, files: Mapping[Path, str], name: str) -> Iterator[str]:
    """Of a stepper that changed, the article's own diff shows only a new file name."""
    before, after = _both(article, files)
    if before.widgets != after.widgets:
        old, new = ([step.label for step in parts.steps] for parts in (before, after))
        title = f"the steps of {name}"
        yield from unified_diff(old, new, title, f"{title} (regenerated)", n=1, lineterm="")


def report(article: Path, files: Mapping[Path, str]) -> Iterator[str]:
    """Indented lines on how the article on disk differs from the one in `files`."""
    before, after = _both(article, files)
    for name, old, new in zip(Parts._fields, before, after, strict=True):
        if moves := list(_moves(old, new)):
            count = f"{len(new)}" if len(old) == len(new) else f"{len(old)}, now {len(new)}"
            yield f"  {'lines of text' if name == 'text' else name}: {len(moves)} moved, of {count}"
            yield from (f"    {line}" for move in moves[:_MOST_SHOWN] for line in move)
            if moves[_MOST_SHOWN:]:
                yield f"    and {len(moves) - _MOST_SHOWN} more"


def _moves(old: Sequence[Item], new: Sequence[Item]) -> Iterator[list[str]]:
    matcher = SequenceMatcher(None, [i.essence for i in old], [i.essence for i in new], False)
    for change, old_from, old_to, new_from, new_to in matcher.get_opcodes():
        pairs = zip_longest(range(old_from, old_to), range(new_from, new_to))
        for was, now in () if change == "equal" else pairs:
            if now is None:
                yield [f"{was + 1} is gone: {_short(old[was].label)}"]
            elif was is None:
                yield [f"{now + 1} is new: {_short(new[now].label)}"]
            elif old[was].label == new[now].label:
                yield [f"{now + 1} changed: {_short(new[now].label)}"]
            else:
                labels = _where_they_differ(old[was].label, new[now].label)
                yield [f"{now + 1} was: {labels[0]}", f"{now + 1} now: {labels[1]}"]


def _where_they_differ(old: str, new: str) -> list[str]:
    same = next((n for n, (a, b) in enumerate(zip(old, new, strict=False)) if a != b), 0)
    start = 0 if same < _WIDTH - 20 else same - 30
    return [_short("…" * bool(start) + text[start:]) for text in (old, new)]


def _sentences(captions: str) -> list[str]:
    lines = re.sub(r"<(b|summary)\b.*?</\1>", "", captions).replace("<li", "\n<li").splitlines()
    return list(filter(None, map(_plain, lines)))


def _plain(markup: str) -> str:
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", markup)).split())


def _short(text: str) -> str:
    return text if len(text) <= _WIDTH else text[: _WIDTH - 1] + "…"
