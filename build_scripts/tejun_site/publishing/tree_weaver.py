"""All that we add to one language's pages, whichever site builder lays them out."""

from pathlib import Path
from posixpath import relpath
from typing import Any
from urllib.parse import urlsplit

from tejun_site.articles import links
from tejun_site.articles.navigation import navigation, with_pages
from tejun_site.base import generated
from tejun_site.base.project import Project, Tree
from tejun_site.publishing import weaving
from tejun_site.publishing.embedding import Embeds
from tejun_site.publishing.single_page import not_found
from tejun_site.runtime.bundles import Runtime


class TreeWeaver:
    """A page's `name` is its source's path in the tree, and its `url` its address there."""

    def __init__(self, project: Project, tree: Tree, runtime: Runtime, is_live: bool) -> None:
        self.project, self.tree, self.runtime = project, tree, runtime
        self.assets, self._texts = weaving.browser_files(hashed=not is_live)
        self.scripts = [f"{self.assets}/{name}" for name in ("tejun.js", "embed.js")]
        self.style_sheet = f"{self.assets}/tejun.css"

    def site_url(self, configured: str | None) -> str | None:
        """A language that inherits the site's address stands in a folder of it."""
        is_inherited = configured and f"{configured.rstrip('/')}/" == self.project.url
        return self.project.url + self.tree.address if is_inherited else configured

    def navigation(self, own: list[Any] | None, is_made: bool) -> list[Any] | None:
        if is_made:
            return navigation(self.tree.docs)
        articles = (f"{slug}.md" for slug in self.project.slugs())
        return own and with_pages(own, self.tree.docs, articles)

    def added_files(self) -> dict[str, str | Path]:
        """What is published beside the pages: each a text, or a file to copy."""
        files: dict[str, str | Path] = {f"{self.assets}/{n}": t for n, t in self._texts.items()}
        files |= {} if self.tree.address else self.runtime.files
        for slug in self.project.slugs():
            article = self._read(f"{slug}.md") or ""
            files |= links.attached(article, self.project.explainers / slug)[1]
        return files

    def is_woven_in(self, name: str) -> bool:
        """Such a file is put into its page, and not published."""
        return name.startswith("figures/") and generated.is_ours(self.tree.docs / name)

    def linked(self, article: str, name: str, url: str) -> str:
        """An article's Markdown, with its links leading to the files as they are published."""
        folder = self.project.explainers / Path(name).stem
        return links.attached(article, folder, "../" * url.count("/"))[0]

    def woven(self, html: str, name: str, url: str, title: str, embed_in: Path | None) -> str:
        """With `embed_in`, the tree's built folder, each widget gets a page of its own there."""
        lang, address, manifest = self.tree.lang, self.tree.address, self.runtime.manifest
        html = self._with_head(html, _from(address + url, ""))
        for tree in self.project.trees:
            there = tree.address + (url if (tree.docs / name).is_file() else "")
            if tree.lang != lang:
                html = weaving.with_language_link(html, tree.lang, _from(address + url, there))
        if embed_in is None:
            return weaving.with_figures(html, self._read, str)
        embeds = Embeds(name.removesuffix(".md"), title, url, lang)
        html = weaving.with_figures(html, self._read, embeds.with_link)
        for path, text in embeds.pages(address, self.assets, manifest).items():
            generated.write_atomically(embed_in / path, text.encode())
        return html

    def not_found(self, html: str, site_name: str, is_themed: bool) -> str:
        """The 404 page is shown at any address, so only `site_url` can lead it to its styles."""
        if not is_themed:
            return not_found(site_name, self.tree.lang)
        return self._with_head(html, urlsplit(self.project.url or "/").path)

    def _with_head(self, html: str, root: str) -> str:
        head = weaving.head(self.tree.lang, root, self.runtime.manifest)
        return html.replace("</head>", f"{head}</head>", 1)

    def _read(self, name: str) -> str | None:
        path = self.tree.docs / name
        return path.read_text("utf-8") if generated.is_ours(path) else None


def _from(page: str, target: str) -> str:
    """The way from one address in the site to another."""
    way = relpath(f"/{target}", f"/{page}".rpartition("/")[0] or "/")
    return way if target.endswith(".html") else f"{way}/"
