"""SVG to PNG, for blogs that refuse SVG."""

from functools import cache

from tejun.base.errors import InputError
from tejun_site.base import styles

_ZOOM = 2
_FONTS = "'Segoe UI', 'Helvetica Neue', 'Noto Sans', 'DejaVu Sans', 'Liberation Sans', Arial"


def png(svg: str) -> bytes:
    _expect_a_font()
    return _rendered(svg)


def _rendered(svg: str) -> bytes:
    from resvg_py import svg_to_bytes

    # The renderer knows no `system-ui`, and draws no CSS background.
    named = svg.replace("font-family: system-ui", f"font-family: {_FONTS}")
    return svg_to_bytes(named, background=styles.light_colours()["--tj-paper"], zoom=_ZOOM)


@cache
def _expect_a_font() -> None:
    """Without one, the renderer would silently leave out every clue."""
    blank = '<svg class="tj-fig" width="20" height="20">{}</svg>'
    empty, written = (blank.format(text) for text in ("", '<text x="10" y="10">8</text>'))
    if _rendered(styles.standalone(empty)) == _rendered(styles.standalone(written)):
        raise InputError(f"PNG needs one of these fonts, and none is installed: {_FONTS}")
