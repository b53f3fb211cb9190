"""One of a site's own articles as the source of a post."""

import hashlib
import re
from dataclasses import replace
from html import unescape
from urllib.parse import unquote, urljoin, urlsplit

import markdown
from mkdocs.structure.files import File
from mkdocs.utils.meta import get_data

from tejun.base import markup
from tejun.base.errors import InputError
from tejun_site.articles import links
from tejun_site.articles.render import BuildFailed, render
from tejun_site.base import generated, styles
from tejun_site.base.project import Project
from tejun_site.functions.page import Settings
from tejun_site.publishing import settings, weaving
from tejun_site.publishing.embedding import Embeds
from tejun_site.publishing.post import WORDS, Original

_BOARD = re.compile(r'(?s)<svg\b[^>]*class="tj-fig.*?</svg>')
_DRAWN_IN_PLACE = re.compile(r"(?s)<svg\b.*?</svg>")
_STILL = """
.tj-target, [data-atom] > .line, [data-atom] > .cross, [data-atom] > .glyph {display: none}
[data-sign="+"] > .line, [data-sign="-"] > .cross {display: inline}
[data-sign="+"] > .yes, [data-sign="-"] > .no {display: inline}
"""
"""A board to play on holds every mark that may be made, and the page's CSS hides the rest."""
_LONGEST_STEM = 39
"""With a hyphen and a hash, the longest name that Zenn takes."""


class Article:
    """Rendered afresh, with its claims checked. Nothing in the site is written."""

    def __init__(self, project: Project, slug: str, lang: str | None, url: str | None) -> None:
        """`url` is where the site is published, if not at its `site_url`."""
        self._slug, self._folder = slug, project.explainers / slug
        written = [each for each in project.languages if (self._folder / f"{each}.md").is_file()]
        self.lang = lang or next(
            each for each in (*(tree.lang for tree in project.trees), *written) if each in written
        )
        if self.lang not in written:
            raise InputError(f"there is no {project.name_of(self._folder / self.lang)}.md")
        self._tree = next((t for t in project.trees if t.lang == self.lang), project.trees[0])
        self._is_first = self.lang == project.trees[0].lang
        self._config = settings.read(self._tree)
        self._site = (url or project.url) and f"{(url or project.url).rstrip('/')}/"
        alone = replace(project, trees=(replace(self._tree, lang=self.lang),))
        output = render(alone, Settings(), slug)
        if output.failures:
            raise BuildFailed.of_all(output.failures)
        docs = self._tree.docs
        self._files = {path.relative_to(docs).as_posix(): t for path, t in output.files.items()}
        self._markdown, self._meta = get_data(self._files[f"{slug}.md"])
        self._markdown, self._attached = links.attached(self._markdown, self._folder)
        self._embeds = Embeds(slug, "", "", self.lang)
        self._warnings = output.warnings

    def name(self, is_worldwide: bool) -> str:
        """For its file. Zenn wants a name that no other user has taken."""
        whole = self._slug if self._is_first else f"{self._slug}-{self.lang}"
        stem = re.sub(r"[^a-z0-9_-]+", "-", whole.lower()).strip("-")[:_LONGEST_STEM]
        digest = hashlib.sha256(f"{self._config.get('site_name')}/{whole}".encode()).hexdigest()
        return stem if stem == whole and not is_worldwide else f"{stem or 'post'}-{digest[:10]}"

    def source(self) -> Original:
        html = _DRAWN_IN_PLACE.sub(lambda found: self._image(found[0]), self._html())
        html = weaving.with_panels(html, self._files.get, self._still)
        title, tags = str(self._meta.get("title") or ""), self._meta.get("tags") or []
        title = unescape(title) or ("" if "<h1" in html else self._slug)
        listed = [str(tag) for tag in (tags if isinstance(tags, list) else [tags])]
        return Original(
            html, self.lang, self._read, self._address_of, title, listed, self._warnings
        )

    def _html(self) -> str:
        options = {"tables": {}, "fenced_code": {}, **settings.extensions(self._config)}
        for name in options.keys() & {"pymdownx.superfences", "pymdownx.highlight", "codehilite"}:
            options["pymdownx.highlight" if "." in name else name] = {"use_pygments": False}
        text = generated.unmarked(self._markdown)
        try:
            return markdown.markdown(text, extensions=list(options), extension_configs=options)
        except (ImportError, KeyError) as error:
            raise InputError(f"{self._tree.config.name}: markdown_extensions: {error}") from None

    def _still(self, panel: str) -> str:
        """A widget's board as it starts, and a link to the widget."""
        board, embed = _BOARD.search(panel), self._embeds.address_of(panel)
        is_embedded = settings.plugin_options(self._config).get("embed", True)
        address = f"/{embed}" if is_embedded and self.lang == self._tree.lang else "#"
        text = WORDS.say(self.lang, "widget" if "data-widget=" in panel else "steps")
        link = markup.tag("a", text, href=address) if self._address_of(address) else ""
        return f"<p>{self._image(board[0]) if board else ''}</p><p>{link}</p>"

    def _image(self, svg: str) -> str:
        name, top = f"drawn-{len(self._files)}.svg", svg.partition(">")[0]
        self._files[name] = svg if "xmlns=" in top else styles.standalone(svg, _STILL)
        alt = re.search(r'aria-label="([^"]*)"', top)
        return f'<img src="{name}" alt="{alt[1] if alt else ""}">'

    def _read(self, name: str) -> bytes | None:
        if name in self._files:
            return self._files[name].encode()
        docs = self._tree.docs.resolve()
        path = (docs / name.removeprefix("../")).resolve()
        if name in self._attached or (path.is_relative_to(docs) and path.is_file()):
            return self._attached.get(name, path).read_bytes()
        return None

    def _address_of(self, href: str) -> str:
        if not self._site:
            self._warnings.append("links to the site are left out; set site_url, or give --url")
            return ""
        tree, path = self._site + self._tree.address, urlsplit(href).path
        if path.startswith("/embed/"):
            return tree + href[1:]
        if path.endswith(".md"):
            return urljoin(tree, self._url(unquote(path)) + href.removeprefix(path))
        is_in_tree = path and self._read(unquote(path)) is not None and not path.startswith("../")
        return urljoin(tree if is_in_tree else urljoin(tree, self._url(f"{self._slug}.md")), href)

    def _url(self, name: str) -> str:
        return File(name, None, "", settings.has_folder_urls(self._config)).url
