"""An answer of the Python API: a dict, which in a notebook also shows as a picture."""

import sys
from typing import Any, NamedTuple

from tejun.kinds.kind import Answer, Kind, Request
from tejun.proof.trace_json import Json


class Question(NamedTuple):
    command: str
    kind: Kind[Any]
    board: Any
    request: Request
    state: str | None = None

    def answered(self, answer: Answer, first: Json | None = None) -> Json:
        """The answer's record, after the fields of `first`."""
        record = (first or {}) | answer.record
        if "ipykernel" not in sys.modules:
            # Some libraries, such as PyYAML, refuse a subclass.
            return record
        shown = _Shown(record)
        shown.origin = self, answer
        return shown


class _Shown(dict[str, Any]):
    """Nothing is drawn until a notebook asks. A copy or a pickle of it is a plain dict."""

    origin: tuple[Question, Answer] | None = None

    def __reduce__(self) -> tuple[object, ...]:
        return dict, (dict(self),)

    def _repr_html_(self) -> str | None:
        """The styles and scripts are the site builder's, which offers them as an entry point."""
        from importlib.metadata import entry_points

        display = next(iter(entry_points(group="tejun.display", name="html")), None)
        return display.load()(*self.origin) if display and self.origin else None
