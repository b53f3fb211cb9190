"""The MkDocs plugin. It is kept thin, so that another site builder could take MkDocs's place."""

import json
from collections.abc import Callable
from fnmatch import fnmatch
from html import unescape
from pathlib import Path
from urllib.parse import urlsplit

import jinja2
from mkdocs.config import base, config_options
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin, event_priority, get_plugin_logger
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page
from mkdocs.utils import get_relative_url

from tejun.base.errors import InputError
from tejun_site.articles import dependencies, links, regenerate
from tejun_site.articles.navigation import as_html, navigation, with_pages
from tejun_site.base import generated
from tejun_site.base.project import Project
from tejun_site.publishing import weaving
from tejun_site.publishing.embedding import Embeds
from tejun_site.publishing.live import Live
from tejun_site.publishing.single_page import not_found
from tejun_site.runtime.bundles import runtime

_EMPTY_INDEX = "search/search_setup.json"
_log = get_plugin_logger("tejun")


class TejunConfig(base.Config):  # type: ignore[no-untyped-call]
    navigation = config_options.Type(bool, default=False)
    """Make `nav` from the pages' front matter."""
    regenerate = config_options.Type(bool, default=True)
    """Bring the articles up to date first. Otherwise they are published as they stand."""
    embed = config_options.Type(bool, default=True)
    """Give each widget a page of its own, and a link to the iframe for it."""
    search = config_options.Type(bool, default=True)
    """Answer Material's search box with our own worker."""


class TejunPlugin(BasePlugin[TejunConfig]):  # type: ignore[no-untyped-call]
    live: Live | None = None
    """Set for a run by `tejun serve`."""
    _is_serving = False

    def on_startup(self, *, command: str, dirty: bool) -> None:
        self._is_serving = command == "serve"

    def on_config(self, config: MkDocsConfig) -> None:
        try:
            self._configure(config)
        except InputError as error:
            raise PluginError(str(error)) from None

    def _configure(self, config: MkDocsConfig) -> None:
        self._project = Project.at(Path(config.config_file_path or "."))
        if self.config.regenerate:
            self._regenerate()
        self._runtime = runtime(is_live=bool(self.live) or self._is_serving)
        self._folder, self._assets = weaving.browser_files(hashed=not self.live)
        self._docs = Path(config.docs_dir).resolve()
        trees = self._project.trees
        self._tree = next((tree for tree in trees if tree.docs.resolve() == self._docs), trees[0])
        if self.live:
            config.site_url = None
        elif config.site_url and config.site_url == self._project.url:
            config.site_url += self._tree.address
        for name in "tejun.js", "embed.js":
            script = config_options.ExtraScriptValue(f"{self._folder}/{name}")
            script.type = "module"
            config.extra_javascript.append(script)
        config.extra_css.append(f"{self._folder}/tejun.css")
        if "md_in_html" not in config.markdown_extensions:
            config.markdown_extensions.append("md_in_html")
        if self.config.navigation:
            config.nav = navigation(self._docs)
        elif config.nav:
            articles = (f"{slug}.md" for slug in self._project.slugs())
            config.nav = with_pages(config.nav, self._docs, articles)

    def on_serve(
        self, server: LiveReloadServer, /, *, config: MkDocsConfig, builder: Callable[..., object]
    ) -> None:
        if self.config.regenerate:
            for folder in filter(Path.is_dir, dependencies.watched_folders(self._project)):
                server.watch(str(folder))

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        for file in list(files):
            if file.src_uri.startswith("figures/") and generated.is_ours(self._docs / file.src_uri):
                # Links to it are still checked, but it is put into its page and not published.
                file.copy_file = lambda dirty=False: None  # type: ignore[method-assign]
        for name, content in self._assets.items():
            files.append(File.generated(config, f"{self._folder}/{name}", content=content))
        for name, path in self._runtime.files.items() if not self._tree.address else ():
            files.append(File.generated(config, name, abs_src_path=str(path)))
        for slug in self._project.slugs():
            article = self._read(f"{slug}.md") or ""
            for name, path in links.attached(article, self._project.explainers / slug)[1].items():
                files.append(File.generated(config, name, abs_src_path=str(path)))
        if self.config.search:
            self._put_off_the_index(files, config)
        if self.live:
            self.live.select(files)

    def _put_off_the_index(self, files: Files, config: MkDocsConfig) -> None:
        """Material fetches the whole index on every page. Our worker does at the first query."""
        for file in list(files):
            if fnmatch(file.src_uri, "assets/javascripts/bundle.*.min.js"):
                script = file.content_string.replace("search/search_index.json", _EMPTY_INDEX)
                files.remove(file)
                files.append(File.generated(config, file.src_uri, content=script))
                empty = json.dumps({"config": {"separator": r"[\s\-]+"}, "docs": []})
                files.append(File.generated(config, _EMPTY_INDEX, content=empty))

    def on_page_markdown(self, markdown: str, /, *, page: Page, **_: object) -> str:
        if (bare := generated.unmarked(markdown)) == markdown:
            return markdown
        if "title" in page.meta:
            page.meta["title"] = as_html(page.meta["title"])
        folder = self._project.explainers / Path(page.file.src_uri).stem
        return links.attached(bare, folder, "../" * page.url.count("/"))[0]

    def on_env(self, env: jinja2.Environment, /, *, config: MkDocsConfig, files: Files) -> None:
        if self.live:
            self.live.recall_titles(files, (config.nav, self._runtime.manifest["kinds"]))

    @event_priority(50)
    def on_post_page(self, output: str, /, *, page: Page, config: MkDocsConfig) -> str:
        """After search has read the page, so that its index holds prose and no boards."""
        lang, address, manifest = self._tree.lang, self._tree.address, self._runtime.manifest
        root = get_relative_url(".", address + page.url).rstrip("/") + "/"
        output = self._with_scripts(output, root)
        for tree in self._project.trees:
            there = tree.address + (page.url if (tree.docs / page.file.src_uri).is_file() else "")
            if tree != self._tree:
                link = get_relative_url(there or ".", address + page.url)
                output = weaving.with_language_link(output, tree.lang, link)
        title = unescape(str(page.title))
        embeds = Embeds(page.file.src_uri.removesuffix(".md"), title, page.url, lang)
        output = weaving.with_figures(
            output, self._read, embeds.with_link if self.config.embed else str
        )
        for name, text in embeds.pages(address, self._folder, manifest).items():
            generated.write_atomically(Path(config.site_dir, name), text.encode())
        return output

    def on_post_template(self, output: str, /, *, template_name: str, config: MkDocsConfig) -> str:
        """The 404 page is shown at any address, so only `site_url` can lead it to its styles."""
        if template_name != "404.html":
            return output
        if not (config.site_url or config.theme.custom_dir):
            return not_found(config.site_name, self._tree.lang)
        return self._with_scripts(output, urlsplit(self._project.url or "/").path)

    def _with_scripts(self, html: str, root: str) -> str:
        head = weaving.head(self._tree.lang, root, self._runtime.manifest)
        html = html.replace("</head>", f"{head}</head>", 1)
        return weaving.with_search(html, self._folder) if self.config.search else html

    def _regenerate(self) -> None:
        """A server carries on with the last good article; a build stops."""
        process = regenerate.release(regenerate.start(self._project))
        messages = process.communicate()[1].strip().replace("tejun: ", "")
        if process.returncode and not self._is_serving:
            raise PluginError(messages)
        if messages:
            (_log.error if process.returncode else _log.warning)(messages)

    def _read(self, name: str) -> str | None:
        path = self._docs / name
        return path.read_text("utf-8") if generated.is_ours(path) else None
