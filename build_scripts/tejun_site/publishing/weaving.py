"""What is done to a page's HTML after Markdown. Nothing here depends on MkDocs."""

import hashlib
import json
import re
from collections.abc import Callable
from html import escape
from urllib.parse import unquote

from tejun.base import markup
from tejun.base.words import COMMON, templates
from tejun.proof.trace_json import Json
from tejun_site.base import styles

WITHOUT_SCRIPTS = (
    "<noscript><style>.tj-widget .tj-controls,.tj-widget .tj-legend{display:none!important}"
    ".tj-widget .tj-captions>li{display:list-item!important;list-style:decimal inside!important}"
    "</style></noscript>"
)
_SEARCH_BUTTON = '<label class="md-header__button md-icon" for="__search">'
_FIGURE = re.compile(r'<img [^>]*?src="[^"]*?(figures/[^"]+\.svg)"[^>]*>')
_RADIO = re.compile(r'(<input type="radio") name="([^"]*)"')
_BLOCK = r"</?(?:div|figure|details|summary)\b[^<>]*>"
_PARAGRAPH_ROUND_A_BLOCK = re.compile(rf"<p>(?={_BLOCK})|({_BLOCK})</p>")
"""In a note, a tab or a list, Markdown takes a block of HTML for a paragraph."""
_INCLUDE = re.compile(r'<div data-tejun-include="(figures/[^"]+\.html)"></div>')


def browser_files(hashed: bool = True) -> tuple[str, dict[str, str]]:
    """Our CSS and scripts, under a folder named by their content so that no cache goes stale."""
    scripts = styles.ASSETS / "js"
    files = {p.relative_to(scripts).as_posix(): p.read_text("utf-8") for p in scripts.rglob("*.js")}
    files["tejun.css"] = styles.site_css()
    digest = hashlib.sha256(repr(sorted(files.items())).encode()).hexdigest()[:10]
    return f"assets/tejun-{digest if hashed else 'live'}", files


def with_figures(html: str, read: Callable[[str], str | None], frame: Callable[[str], str]) -> str:
    """Put each generated figure and widget into the page, where the theme's colours reach it.

    `read` gives a generated file by its path in the tree, and `frame` adds to a widget's markup.
    """

    def figure(found: re.Match[str]) -> str:
        svg = read(unquote(found[1]))
        return styles.without_style(svg) if svg else found[0]

    return with_panels(_FIGURE.sub(figure, html), read, frame)


def with_panels(html: str, read: Callable[[str], str | None], frame: Callable[[str], str]) -> str:
    def panel(found: re.Match[str]) -> str:
        whole = read(found[1])
        if not whole:
            return found[0]
        # Radio buttons of one name are one group in the whole page, so that only one is checked.
        own_name = rf'\1 data-name="\2" name="\2-at-{found.start()}"'
        return frame(_RADIO.sub(own_name, whole[whole.index("<div") :]))

    return _INCLUDE.sub(panel, _PARAGRAPH_ROUND_A_BLOCK.sub(r"\1", html))


def head(lang: str, site_root: str, manifest: Json) -> str:
    """What the scripts need to know, and how widgets look when there are no scripts."""
    keys = (key for key in templates("tejun", "en") if key.startswith("page."))
    words = {key.removeprefix("page."): COMMON.say(lang, key, n="{n}") for key in keys}
    settings = json.dumps({"root": site_root, "runtime": manifest, "words": words})
    return f'<meta name="tejun" content="{escape(settings)}">{WITHOUT_SCRIPTS}'


def with_language_link(html: str, lang: str, address: str) -> str:
    """Instant navigation keeps the header and swaps the head, so the address is in both."""
    name = COMMON.say(lang, "page.language")
    link = markup.tag("a", name, class_="tj-language", href=address, lang=lang, hreflang=lang)
    meta = f'<meta name="tejun-{lang}" content="{escape(address)}"></head>'
    return html.replace(_SEARCH_BUTTON, link + _SEARCH_BUTTON, 1).replace("</head>", meta, 1)


def with_search(html: str, assets: str) -> str:
    """Material's search box, answered by our worker: its own cannot find Japanese words."""
    return re.sub(r"assets/javascripts/workers/search\.\w+\.min\.js", f"{assets}/search.js", html)
