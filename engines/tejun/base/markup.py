"""HTML for widgets. Functions take markup unless an argument is called `text`, which is escaped."""

import json
from collections.abc import Iterable, Mapping
from html import escape

from tejun.base.svg import attributes


def tag(name: str, /, *inner: str, **values: object) -> str:
    return f"<{name}{attributes(**values)}>{''.join(inner)}</{name}>"


def div(style: str, /, *inner: str, **values: object) -> str:
    return tag("div", *inner, class_=style, **values)


def paragraph(text: str, /, **values: object) -> str:
    return tag("p", escape(text), **values)


def message(text: str, tone: str = "") -> str:
    """What just happened, also read out by screen readers. `tone` is `good`, `bad` or nothing."""
    return paragraph(text, class_=f"tj-message {tone}".strip(), data_announce="")


def button(text: str, event: object = None, /, *, enabled: bool = True, **values: object) -> str:
    """With an `event`, pressing it calls Python, with every named field of the widget added."""
    data = None if event is None else json.dumps(event, separators=(",", ":"))
    disabled = None if enabled else ""
    return tag("button", escape(text), type="button", data_event=data, disabled=disabled, **values)


def controls(*inner: str, **values: object) -> str:
    """A row of buttons and fields. It is hidden when there is no JavaScript."""
    return div("tj-controls", *inner, **values)


def field(text: str, control: str) -> str:
    return tag("label", tag("span", escape(text)), control, class_="tj-field")


def text_input(name: str, value: object = "", **values: object) -> str:
    """With `data_event`, a change sends that event."""
    return f"<input{attributes(name=name, value=value, autocomplete='off', **values)}>"


def text_area(name: str, text: str, rows: int = 6) -> str:
    plain = {"spellcheck": "false", "autocapitalize": "off", "autocomplete": "off"}
    return tag("textarea", "\n" + escape(text), name=name, rows=rows, **plain)


def select(name: str, choices: Mapping[str, str], chosen: str, **values: object) -> str:
    options = (
        tag("option", escape(text), value=value, selected="" if value == chosen else None)
        for value, text in choices.items()
    )
    return tag("select", *options, name=name, **values)


def checkbox(name: str, text: str, checked: bool = False, **values: object) -> str:
    box = attributes(type="checkbox", name=name, checked="" if checked else None, **values)
    return tag("label", f"<input{box}>", escape(text), class_="tj-check")


def radios(name: str, title: str, choices: Mapping[str, str], chosen: str, **values: object) -> str:
    """One choice of a few, drawn as joined buttons."""

    def choice(value: str, text: str) -> str:
        checked = "" if value == chosen else None
        radio = attributes(type="radio", name=name, value=value, checked=checked, **values)
        return tag("label", f"<input{radio}>", tag("span", escape(text)))

    options = (choice(value, text) for value, text in choices.items())
    return div("tj-radios", *options, role="radiogroup", aria_label=title)


def folded(text: str, *inner: str, **values: object) -> str:
    return tag("details", tag("summary", escape(text)), *inner, **values)


def numbered(texts: Iterable[str]) -> str:
    return tag("ol", *(tag("li", escape(text)) for text in texts))


def beside(picture: str, *panel: str) -> str:
    """A picture with its controls and words: beside it on a desk, under it on a phone."""
    return div("tj-beside", div("tj-picture", picture), div("tj-panel", *panel))


def slot(name: str, *inner: str) -> str:
    """A part that a `Reply` can replace alone."""
    return div("tj-slot", *inner, data_slot=name)
