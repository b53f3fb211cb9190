"""A walk-through as Markdown. A `Medium` says how pictures and widgets go into it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from html import escape
from itertools import groupby
from typing import Protocol
from urllib.parse import quote

from tejun.base.words import Words
from tejun.kinds.walkthrough import (
    Block,
    Figure,
    Folded,
    Listing,
    Panel,
    Table,
    Verbatim,
    Walkthrough,
)
from tejun.proof.trace_json import Json
from tejun_site.functions.common import table

WORDS = Words("tejun_site")


class Medium(Protocol):
    """Each method gives Markdown, or nothing if the medium cannot hold the thing."""

    def figures(self, figures: Sequence[Figure]) -> str: ...

    def panel(self, html: str) -> str: ...

    def widget(self, name: str, state: Json) -> str: ...

    def fold(self, title: str, body: str) -> str: ...


@dataclass(frozen=True)
class Credit:
    setter: str = ""
    source: str = ""
    """An address, or a book's name."""

    def markdown(self, lang: str) -> str:
        source = literal(self.source)
        if re.fullmatch(r"https?://\S+", self.source):
            source = f"[{source}]({quote(self.source, safe=':/?#&=%+,;@!$')})"
        values = {"setter": literal(self.setter), "source": source}
        said = (WORDS.say(lang, f"walkthrough.{key}", **values) for key in values if values[key])
        return WORDS.joined(lang, said)


def literal(text: object) -> str:
    """Text that every Markdown shows as it is."""
    line = escape(" ".join(str(text).split()), quote=False)
    line = re.sub(r"[\\`*_\[\]{}]|^[#+-]|#$", r"\\\g<0>", line)
    line = re.sub(r"[~$]", lambda found: f"&#{ord(found[0])};", line)
    return re.sub(r"^(\d+)([.)])(?= |$)", r"\1\\\2", line)


def fenced(text: str, language: str = "") -> str:
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{fence}{language}\n{text}\n{fence}"


def laid_out(told: Walkthrough, medium: Medium, lang: str, credit: Credit) -> str:
    """Everything below the title."""

    def say(key: str) -> str:
        return WORDS.say(lang, f"walkthrough.{key}")

    solution = [Folded(say("show-solution"), told.solution)] if told.solution else []
    steps = list(told.steps)
    if any(isinstance(block, Listing) for block in steps):
        # In the open, a list of the steps would give the solution away.
        rest = [block for block in steps if not isinstance(block, Panel)]
        steps = [*(b for b in steps if isinstance(b, Panel)), Folded(say("show-steps"), rest)]
    sections = {
        "key-step": _blocks(told.key_step, medium),
        "steps": _blocks(steps, medium),
        "widget": medium.widget(*told.widget) if told.widget else "",
        "solution": _blocks(solution, medium),
    }
    parts = [credit.markdown(lang), _blocks(told.overview, medium)]
    parts += (f"## {say(key)}\n\n{body}" for key, body in sections.items() if body)
    return "\n\n".join(part.strip() for part in parts if part) + "\n"


def _blocks(blocks: Sequence[Block], medium: Medium) -> str:
    parts: list[str] = []
    for are_figures, run in groupby(blocks, lambda block: isinstance(block, Figure)):
        if are_figures:
            parts.append(medium.figures([each for each in run if isinstance(each, Figure)]))
        else:
            parts += (_block(each, medium) for each in run)
    return "\n\n".join(part.strip() for part in parts if part)


def _block(block: Block, medium: Medium) -> str:
    match block:
        case Listing():
            return "\n".join(_items(block, ""))
        case Table(header, rows):
            return table([*map(literal, header)], ([*map(literal, row)] for row in rows))
        case Verbatim(text):
            return fenced(text)
        case Panel(html):
            return medium.panel(html)
        case Folded(title, blocks):
            body = _blocks(blocks, medium)
            return body and medium.fold(title, body)
    return literal(block)


def _items(listing: Listing, indent: str) -> Iterator[str]:
    number = listing.start
    for item in listing.items:
        if isinstance(item, Listing):
            yield from _items(item, indent + "    ")
        else:
            # From 100 on, a number is too wide for what is under it to be indented by four.
            shown = number if number < 100 or number == listing.start else 1
            yield f"{indent}{shown}. {literal(item)}"
            number += 1
