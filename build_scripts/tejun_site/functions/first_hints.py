"""A widget's first hints, answered by the build so that they need no Python in the page."""

import json
import re
import zlib
from html import escape
from html.parser import HTMLParser

from tejun import widget
from tejun.base.budget import OutOfNodes
from tejun.base.errors import InputError
from tejun.kinds.calls import Reply
from tejun.proof.trace_json import Json

_MOST_REPORTS = 25
"""Of progress, which come by nodes. A hint that takes more is left for the page to work out."""
_MOST_BYTES = 3_000
"""What they may add to a page, compressed."""


class _TooSlow(BaseException):
    """Not `OutOfNodes`, which an engine would turn into a weaker hint."""


class _Fields(HTMLParser):
    """The value of each named field as it starts, which the page sends with every event."""

    def __init__(self, html: str) -> None:
        super().__init__()
        self.values: Json = {}
        self._open = ""
        self.feed(html)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = dict(attrs)
        name, value, sort = given.get("name"), given.get("value") or "", given.get("type")
        if tag == "option" and self._open:
            if "selected" in given or self._open not in self.values:
                self.values[self._open] = value
        elif tag in ("select", "textarea") and name:
            self._open = name
            self.values |= {name: ""} if tag == "textarea" else {}
        elif tag == "input" and name and (sort != "radio" or "checked" in given):
            self.values[name] = "checked" in given if sort == "checkbox" else value

    def handle_data(self, data: str) -> None:
        if self._open and self.lasttag == "textarea":
            self.values[self._open] += data.removeprefix("\n")

    def handle_endtag(self, tag: str) -> None:
        if tag in ("select", "textarea"):
            self._open = ""


def first_hints(call: Json, start: Reply) -> str | None:
    """The `fields` that were assumed, and `replies` by level, less what an empty reply has too.

    The whole way, at level 4, is no first hint.
    """
    html, empty = start.html or "", vars(Reply(start.state))
    levels = dict.fromkeys(re.findall(r'data-hint="([123])"', html))
    fields = _Fields(html).values if levels else {}
    seed = {} if "seed" in start.state else {"seed": 0}
    replies: Json = {}
    stored = None
    for level in levels:
        event = seed | fields | {"do": "hint", "level": int(level)}
        if not (reply := _reply(call | {"state": start.state, "event": event})):
            break
        replies[level] = {key: value for key, value in vars(reply).items() if value != empty[key]}
        more = {"fields": fields, "replies": replies}
        text = json.dumps(more, ensure_ascii=False, separators=(",", ":"))
        if _weight(escape(text) + html) - _weight(html) > _MOST_BYTES:
            break
        stored = text
    return stored


def _reply(call: Json) -> Reply | None:
    reports = iter(range(_MOST_REPORTS))

    def count(share: float | None, nodes: int) -> None:
        if next(reports, None) is None:
            raise _TooSlow

    try:
        return widget.respond(json.loads(json.dumps(call)), count)
    except (_TooSlow, OutOfNodes, InputError):
        return None


def _weight(text: str) -> int:
    return len(zlib.compress(text.encode()))
