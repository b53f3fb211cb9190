"""Runs in the page, before the engines: a file that a reader opens reaches them as pasted text."""

import json

from tejun import widget
from tejun.base.budget import Progress
from tejun.base.errors import InputError
from tejun.kinds.kind import Streamer
from tejun_site.base.decoding import decode
from tejun_site.runtime.page_engines import NotFetched


def handle(text: str, progress: Progress | None = None, stream: Streamer | None = None) -> str:
    """The reply as JSON, or `?PART` if that part must be fetched first."""
    try:
        return _reply(text, progress, stream)
    except NotFetched as wanted:
        return f"?{wanted.part}"


def _reply(text: str, progress: Progress | None, stream: Streamer | None) -> str:
    message = json.loads(text)
    if (event := message["event"]).get("do") == "file":
        try:
            event |= {"do": "paste", "text": decode(bytes(event.pop("bytes")))}
        except InputError as error:
            return json.dumps({"error": error.text(message["lang"])})
        text = json.dumps(message)
    return widget.handle(text, progress, stream)
