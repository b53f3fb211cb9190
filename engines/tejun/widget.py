"""The one entry point of the page: `handle(json) -> json`.

A request has `kind`, `widget`, `lang`, `state` and `event`. The page holds the state, since the
worker may be ended at any time. The build sends the event `{"do": "start"}` to pre-render.
In the page every event also has a random `seed`.
"""

import json
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, TypeAlias, TypeVar

from tejun import catalog
from tejun.budget import OutOfNodes, Progress
from tejun.errors import InputError
from tejun.kind import Request
from tejun.trace_json import Json
from tejun.words import COMMON, LANGUAGES

T = TypeVar("T")


@dataclass(frozen=True)
class Call:
    """One event on one widget. `state` and `event` may come from a link or a save: check them."""

    state: Json
    event: Json
    request: Request

    @property
    def lang(self) -> str:
        return self.request.lang

    @property
    def action(self) -> str:
        return self.get("do", str)

    def get(self, name: str, sort: type[T], default: T | None = None) -> T:
        """A field of the event, or else of the state, which must be of this type."""
        value = self.event.get(name, self.state.get(name, default))
        if type(value) is not sort:
            raise COMMON.error("bad-request")
        return value

    def strings(self, name: str) -> list[str]:
        items: list[Any] = self.get(name, list, [])
        if not all(isinstance(item, str) for item in items):
            raise COMMON.error("bad-request")
        return items


@dataclass(frozen=True)
class Reply:
    """`html` replaces the whole widget; `slots` replace only the elements with that `data-slot`."""

    state: Json
    html: str | None = None
    slots: dict[str, str] = field(default_factory=dict)
    data: Json = field(default_factory=dict)
    """For the widget's script, if it has one."""


Widget: TypeAlias = Callable[[Call], Reply]


def respond(message: Json, progress: Progress | None = None) -> Reply:
    widgets = catalog.find(message.get("kind")).widgets()
    name, state, event = message.get("widget"), message.get("state"), message.get("event")
    if not isinstance(name, str) or name not in widgets:
        raise COMMON.error("bad-choice", name="widget", value=name, known=", ".join(widgets))
    if not (isinstance(state, dict) and isinstance(event, dict) and message["lang"] in LANGUAGES):
        raise COMMON.error("bad-request")
    return widgets[name](Call(state, event, Request(message["lang"], progress=progress)))


def handle(text: str, progress: Progress | None = None) -> str:
    """The reply as JSON, or `{"error": ...}`, which leaves the widget as it was."""
    try:
        message = json.loads(text)
    except (ValueError, RecursionError):
        message = None
    if not isinstance(message, dict) or message.get("lang") not in LANGUAGES:
        return json.dumps({"error": COMMON.say("en", "error.bad-request")})
    try:
        return json.dumps(vars(respond(message, progress)))
    except InputError as error:
        return json.dumps({"error": error.text(message["lang"])})
    except OutOfNodes:
        return json.dumps({"error": COMMON.say(message["lang"], "status.undecided")})
