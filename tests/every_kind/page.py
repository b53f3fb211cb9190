"""A widget driven as the page drives it: by the events and fields of its own HTML."""

import json
from html.parser import HTMLParser

from tejun import catalog
from tejun.widget import handle
from tests.every_kind.samples import KINDS, SAMPLES

WIDGETS = [(kind, widget) for kind in KINDS for widget in catalog.find(kind).widgets()]
SENT_BY_SCRIPTS = {
    "course": [
        *({"do": action} for action in ("show", "example", "reveal", "prepare")),
        *({"do": "mark", "mark": mark} for mark in ("+r1c1=1", "-h1,1", "0 1")),
    ]
}


class Page(HTMLParser):
    def __init__(self, kind, widget, lang="en"):
        super().__init__()
        self.address = {"kind": kind, "widget": widget, "lang": lang}
        self.state = {"puzzle": SAMPLES[kind].forms[0]}
        self.events, self.fields, self.tags, self.select = [], {}, set(), None
        self.events += SENT_BY_SCRIPTS.get(widget, [])
        assert "error" not in self.send({"do": "start"})
        if "text" in self.fields:
            self.fields["text"] = SAMPLES[kind].forms[0]

    def send(self, event, state=None):
        request = {"state": state or self.state, "event": self.fields | event}
        reply = json.loads(handle(json.dumps(self.address | request)))
        if "error" not in reply:
            self.state = reply["state"]
            self.feed((reply["html"] or "") + "".join(reply["slots"].values()))
        return reply

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)
        named = dict(attrs)
        for key in "data-event", "data-ask":
            if key in named and (event := json.loads(named[key])) not in self.events:
                self.events.append(event)
        if name := named.get("data-name", named.get("name")):
            if named.get("type") == "checkbox":
                self.fields[name] = "checked" in named
            elif tag == "select":
                self.select = name
            elif named.get("type") != "radio" or "checked" in named:
                self.fields[name] = named.get("value", "")
        elif tag == "select":
            self.select = None
        elif tag == "option" and (menu := self.select):
            chosen = named["value"] if "selected" in named else self.fields.get(menu)
            self.fields[menu] = named["value"] if chosen is None else chosen
