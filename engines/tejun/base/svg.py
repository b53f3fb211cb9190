"""SVG from marks. Colours come from CSS variables; see `figure.css`."""

import json
import re
from collections.abc import Iterable, Sequence
from html import escape
from typing import NamedTuple, TypeAlias

Size: TypeAlias = tuple[int, int]


class Mark(NamedTuple):
    """One element of a picture. Higher layers are drawn on top."""

    layer: int
    markup: str


TARGET_LAYER = 100
_LARGE = 560
"""A wider picture gets the whole column to itself."""
_PLAIN_PATH = re.compile(r'<path class="([^"]*)" d="(M[^"]*)"/>')


def attributes(**values: object) -> str:
    """Escaped attributes. `class_` gives `class`, `data_id` gives `data-id`; None is left out."""
    return "".join(
        f' {name.rstrip("_").replace("_", "-")}="{escape(_short(value))}"'
        for name, value in values.items()
        if value is not None
    )


def element(tag: str, inner: str = "", /, **values: object) -> str:
    """An SVG element around `inner`, which is markup."""
    start = f"<{tag}{attributes(**values)}"
    return f"{start}>{inner}</{tag}>" if inner else f"{start}/>"


def path(style: str, outline: str) -> str:
    return f'<path class="{style}" d="{outline}"/>'


def label(style: str, x: float, y: float, text: object) -> str:
    """Text centred on a point."""
    return element("text", escape(str(text)), class_=style, x=x, y=y)


def disc(x: float, y: float, radius: float) -> str:
    """The outline of a circle, for `path`."""
    arc = f"a{radius:g} {radius:g} 0 1 0"
    return f"M{x - radius:g} {y:g}{arc} {2 * radius:g} 0{arc} {-2 * radius:g} 0"


def box(x: float, y: float, width: float, height: float) -> str:
    """The outline of a rectangle, for `path`."""
    return f"M{x:g} {y:g}h{width:g}v{height:g}h{-width:g}z"


def picture(size: Size, marks: Iterable[Mark], alt: str, style: str = "") -> str:
    """A whole image, with a text alternative."""
    return _image(size, _merged(marks), alt, style)


def fragment(marks: Iterable[Mark]) -> str:
    """Marks with no image round them, for a group within one."""
    return "".join(_merged(marks))


def target(outline: str, name: str, event: object = None, **values: object) -> Mark:
    """A place on a board that can be tapped, or reached by the arrow keys, to send `event`."""
    data = None if event is None else json.dumps(event, separators=(",", ":"))
    common = {"role": "button", "tabindex": -1, "aria_label": name, "data_event": data}
    return Mark(TARGET_LAYER, element("path", class_="tj-target", d=outline, **common, **values))


def board(size: Size, marks: Iterable[Mark], alt: str, style: str = "") -> str:
    """A picture that holds targets."""
    return _image(size, _merged(marks), alt, f"tj-board {style}", role="group", tabindex=0)


def flipbook(size: Size, frames: Iterable[Iterable[Mark]], alt: str, style: str = "") -> str:
    """One image for many frames. Each mark is drawn once, tagged with the frames that show it.

    `data-frames="0-3 7"` lists them. Frame 0 shows until a script picks another.
    """
    runs: dict[Mark, list[int]] = {}
    count = 0
    for count, marks in enumerate(frames, 1):
        for mark in marks:
            run = runs.setdefault(mark, [])
            if run and run[-1] >= count - 2:
                run[-1] = count - 1
            else:
                run += (count - 1, count - 1)
    groups: dict[tuple[int, tuple[int, ...]], list[Mark]] = {}
    for mark, run in runs.items():
        groups.setdefault((mark.layer, tuple(run)), []).append(mark)
    parts = []
    for (_, spans), marks in sorted(groups.items(), key=lambda group: group[0][0]):
        if spans == (0, count - 1):
            parts += _merged(marks)
        else:
            pairs = zip(spans[::2], spans[1::2], strict=True)
            shown = " ".join(f"{a}-{b}" if a < b else str(a) for a, b in pairs)
            hidden = "none" if spans[0] else None
            parts.append(element("g", "".join(_merged(marks)), data_frames=shown, display=hidden))
    return _image(size, parts, alt, style)


def _image(size: Size, parts: Sequence[str], alt: str, style: str, **values: object) -> str:
    width, height = size
    style += " tj-large" * (width > _LARGE)
    return element(
        "svg",
        "\n" + "\n".join(parts) + "\n",
        class_=f"tj-fig {style}".strip(),
        viewBox=f"0 0 {width} {height}",
        width=width,
        height=height,
        **{"role": "img", "aria_label": alt, **values},
    )


def _merged(marks: Iterable[Mark]) -> list[str]:
    """The markup in layer order, with a layer's plain paths of one style joined into one."""
    slots: dict[tuple[int, str, bool], list[str]] = {}
    for layer, markup in dict.fromkeys(marks):
        if found := _PLAIN_PATH.fullmatch(markup):
            slots.setdefault((layer, found[1], True), []).append(found[2])
        else:
            slots[layer, markup, False] = []
    return [
        path(key, "".join(outlines)) if is_path else key
        for (_, key, is_path), outlines in sorted(slots.items(), key=lambda slot: slot[0][0])
    ]


def _short(value: object) -> str:
    return f"{round(value, 2):g}" if isinstance(value, float) else str(value)
