"""A walk-through as portable Markdown, for a blog that runs no JavaScript."""

import base64
import hashlib
import html
import re
from collections.abc import Sequence
from functools import cache

from tejun.base.errors import InputError
from tejun.kinds.walkthrough import Figure
from tejun.proof.trace_json import Json
from tejun_site.base import styles
from tejun_site.functions.layout import literal

_PNG_ZOOM = 2
_FONTS = "'Segoe UI', 'Helvetica Neue', 'Noto Sans', 'DejaVu Sans', 'Liberation Sans', Arial"


class Post:
    """The medium of plain Markdown. Without `has_folder`, each picture is inside its link."""

    def __init__(self, as_png: bool, has_folder: bool) -> None:
        self.files: dict[str, bytes] = {}
        self._as_png, self._has_folder = as_png, has_folder

    def figures(self, figures: Sequence[Figure]) -> str:
        parts = (part for each in figures for part in (self._image(each), literal(each.caption)))
        return "\n\n".join(filter(None, parts))

    def panel(self, html: str) -> str:
        return ""

    def widget(self, name: str, state: Json) -> str:
        return ""

    def fold(self, title: str, body: str) -> str:
        summary = f"<summary>{html.escape(title)}</summary>"
        return f'<details markdown="1">\n{summary}\n\n{body}\n\n</details>'

    def _image(self, figure: Figure) -> str:
        svg = styles.standalone(figure.svg)
        data, ending = (_png(svg), "png") if self._as_png else (svg.encode(), "svg")
        if self._has_folder:
            address = f"figures/tejun-{hashlib.sha256(svg.encode()).hexdigest()[:10]}.{ending}"
            self.files[address] = data
        else:
            sort = "png" if self._as_png else "svg+xml"
            address = f"data:image/{sort};base64,{base64.b64encode(data).decode()}"
        alt = re.search(r'aria-label="([^"]*)"', svg)
        return f"![{literal(html.unescape(alt[1]) if alt else '')}]({address})"


def _png(svg: str) -> bytes:
    _expect_a_font()
    return _rendered(svg)


def _rendered(svg: str) -> bytes:
    from resvg_py import svg_to_bytes

    # The renderer knows no `system-ui`, and draws no CSS background.
    named = re.sub(r"font-family: system-ui", f"font-family: {_FONTS}", svg)
    return svg_to_bytes(named, background=styles.light_colours()["--tj-paper"], zoom=_PNG_ZOOM)


@cache
def _expect_a_font() -> None:
    """Without one, the renderer would silently leave out every clue."""
    blank = '<svg class="tj-fig" width="20" height="20">{}</svg>'
    empty, written = (blank.format(text) for text in ("", '<text x="10" y="10">8</text>'))
    if _rendered(styles.standalone(empty)) == _rendered(styles.standalone(written)):
        raise InputError(f"PNG needs one of these fonts, and none is installed: {_FONTS}")
