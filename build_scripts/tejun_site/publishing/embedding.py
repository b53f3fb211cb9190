"""A page of its own for each widget, and under each widget a link that gives the iframe for it."""

import re
from collections import Counter
from html import escape

from tejun.base import markup
from tejun.proof.trace_json import Json
from tejun_site.base.generated import marked
from tejun_site.functions.layout import WORDS
from tejun_site.publishing import weaving
from tejun_site.publishing.single_page import document


class Embeds:
    """Those of one page. An address has no hash in it, so that it outlives a change of engine."""

    def __init__(self, name: str, title: str, url: str, lang: str) -> None:
        """`name` is the page's source without `.md`; `url` is its address in its tree."""
        self._name, self._title, self._url, self._lang = name, title, url, lang
        self._panels: dict[str, str] = {}
        self._counts: Counter[str] = Counter()

    def address_of(self, panel: str) -> str:
        """In the tree. Ask once for each widget, in the page's order."""
        named = re.match(r'<div[^>]* data-widget="([\w-]+)"', panel)
        self._counts[sort := named[1] if named else "steps"] += 1
        return f"embed/{self._name}/{sort}-{self._counts[sort]}.html"

    def with_link(self, panel: str) -> str:
        address = self.address_of(panel)
        self._panels[address] = panel
        link = markup.tag(
            "a",
            WORDS.say(self._lang, "embed.link"),
            href=_up(self._url) + address,
            data_title=self._title,
            data_label=WORDS.say(self._lang, "embed.snippet"),
        )
        return panel + markup.tag("p", link, class_="tj-embed")

    def pages(self, tree: str, assets: str, manifest: Json) -> dict[str, str]:
        """By their addresses in the tree, whose own address in the site is `tree`."""
        pages = {}
        for address, panel in self._panels.items():
            text = escape(WORDS.say(self._lang, "embed.back", title=self._title))
            link = markup.tag("a", text, href=_up(address) + self._url, target="_top")
            body = panel + markup.tag("p", link, class_="tj-credit")
            head = weaving.head(self._lang, _up(tree + address), manifest)
            page = document(self._title, body, self._lang, _up(address) + assets, head, "tj-framed")
            pages[address] = marked(page)
        return pages


def _up(address: str) -> str:
    return "../" * address.count("/") or "./"
