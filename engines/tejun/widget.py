"""The one entry point of the page: `handle(json) -> json`.

A request has `kind`, `widget`, `lang`, `state` and `event`. The page holds the state, since the
worker may be ended at any time. The build sends the event `{"do": "start"}` to pre-render.
In the page every event also has a random `seed`.
"""

import json
from collections.abc import Mapping

from tejun import catalog
from tejun.base.budget import OutOfNodes, Progress
from tejun.base.errors import InputError
from tejun.base.words import COMMON, languages
from tejun.kinds.calls import Call, Reply, Widget
from tejun.kinds.kind import Request, Streamer
from tejun.proof.trace_json import Json


def respond(
    message: Json, progress: Progress | None = None, stream: Streamer | None = None
) -> Reply:
    widgets = _widgets_of(message.get("kind"))
    name, state, event = message.get("widget"), message.get("state"), message.get("event")
    widget = widgets[COMMON.choice("widget", str(name), widgets)]
    if not (isinstance(state, dict) and isinstance(event, dict) and message["lang"] in languages()):
        raise COMMON.error("bad-request")
    request = Request(message["lang"], progress=progress, stream=stream)
    return widget(Call(state, event, request))


def _widgets_of(kind: object) -> Mapping[str, Widget]:
    if not (isinstance(kind, str) and catalog.is_auto(kind)):
        return catalog.find(kind).widgets()
    from tejun.desk.page import desk

    return {"explain": desk}


def handle(text: str, progress: Progress | None = None, stream: Streamer | None = None) -> str:
    """The reply as JSON, or `{"error": ...}`, which leaves the widget as it was.

    `stream` is given HTML to add to the slot `result`, while a slow explanation is sought.
    """
    try:
        message = json.loads(text)
    except (ValueError, RecursionError):
        message = None
    if not isinstance(message, dict) or message.get("lang") not in languages():
        return json.dumps({"error": COMMON.say("en", "error.bad-request")})
    try:
        return json.dumps(vars(respond(message, progress, stream)))
    except InputError as error:
        return json.dumps({"error": error.text(message["lang"])})
    except OutOfNodes:
        return json.dumps({"error": COMMON.say(message["lang"], "status.undecided")})
