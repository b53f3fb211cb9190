"""A widget is a function from a `Call` to a `Reply`."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, TypeAlias, TypeVar

from tejun.base.words import COMMON
from tejun.kinds.kind import Request
from tejun.proof.trace_json import Json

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


def dispatch(widget: object, action: str) -> Reply:
    """The event `{"do": "name"}` runs the method `on_name`."""
    handler: Callable[[], Reply] | None = getattr(widget, f"on_{action}", None)
    if handler is None:
        raise COMMON.error("bad-request")
    return handler()
