"""Pages that stand alone, with no MkDocs theme: a walk-through, or one widget for an iframe."""

import base64
import gzip
import re
from html import escape

from tejun.base.words import Words
from tejun_site.base import styles
from tejun_site.functions.layout import WORDS
from tejun_site.publishing.weaving import WITHOUT_SCRIPTS

_MOST_BYTES_UNPACKED = 295_000
_STEPPING = ("frames.js", "board-keys.js", "stepping.js")
"""The last is the whole script of such a page, and imports the others."""
_OWN_HEIGHT = "<style>svg.tj-fig,.tj-play,.tj-keys{max-height:26rem!important}</style>"
"""The frame is as tall as its content, so no content can be a share of the frame."""
_FOLLOW_THE_SYSTEM = (
    '<script>{const dark=matchMedia("(prefers-color-scheme: dark)"),'
    "follow=()=>document.documentElement.dataset.mdColorScheme=dark.matches?'slate':'default';"
    "follow();dark.onchange=follow}</script>"
)


def document(title: str, body: str, lang: str, assets: str, head: str, style: str = "") -> str:
    """`assets` leads from the page to our scripts and CSS."""
    linked = f"""<link rel="stylesheet" href="{assets}/tejun.css">
{head}
<script type="module" src="{assets}/tejun.js"></script>
<script type="module" src="{assets}/embed.js"></script>"""
    return _page(title, body, lang, linked, style)


def self_contained(title: str, body: str, lang: str, style: str = "") -> str:
    """It names no other file, so it opens from disk. Its steppers work; nothing needs Python."""
    script = "".join((styles.ASSETS / "js" / name).read_text("utf-8") for name in _STEPPING)
    script = re.sub(r"(?m)^import .*\n", "", script)
    css = re.sub(r"\s*\n\s*", " ", re.sub(r"(?s)/\*.*?\*/", "", styles.site_css()))
    inline = f'<style>{css}</style>{WITHOUT_SCRIPTS}<script type="module">{script}</script>'
    plain = _page(title, body, lang, inline, style)
    if len(plain.encode()) <= _MOST_BYTES_UNPACKED:
        return plain
    return _page(title, _packed(body, lang), lang, inline, style)


def _packed(body: str, lang: str) -> str:
    """What comes after the overview is compressed, and `stepping.js` puts it back."""
    at = max(0, body.find("<h2"))
    data = base64.b64encode(gzip.compress(body[at:].encode(), mtime=0)).decode()
    note = escape(Words("tejun_site.publishing").say(lang, "packed"))
    return f'{body[:at]}<p data-packed="{data}">{note}</p>'


def _page(title: str, body: str, lang: str, head: str, style: str) -> str:
    return f"""<!doctype html>
<html lang="{lang}" class="{f"tj-alone {style}".strip()}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{escape(title)}</title>
<link rel="icon" href="data:,">
{_FOLLOW_THE_SYSTEM}
{head}{_OWN_HEIGHT if style == "tj-framed" else ""}
</head>
<body>
<main><article>
{body}
</article></main>
</body>
</html>
"""


def not_found(site: str, lang: str) -> str:
    """It names no other file, so it looks right under any path."""
    return f"""<!doctype html>
<html lang="{lang}" style="color-scheme:light dark;font:1.1rem/1.6 system-ui;text-align:center">
<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>404 - {escape(site)}</title><link rel="icon" href="data:,">
<body><main><h1>{escape(site)}</h1><p>{WORDS.say(lang, "not-found.text")}</p>
<button onclick="history.back()" style="font:inherit">{WORDS.say(lang, "not-found.back")}</button>
</main></body></html>
"""
