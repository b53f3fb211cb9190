"""The MkDocs plugin. What does not depend on MkDocs is in `TreeWeaver`."""

import json
from collections.abc import Callable
from dataclasses import replace
from fnmatch import fnmatch
from html import unescape
from pathlib import Path

import jinja2
from mkdocs.config import base, config_options
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin, event_priority, get_plugin_logger
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page

from tejun.base.errors import InputError
from tejun_site.articles import dependencies, regenerate
from tejun_site.articles.navigation import as_html
from tejun_site.base import generated
from tejun_site.base.project import Project
from tejun_site.publishing import weaving
from tejun_site.publishing.live import Live
from tejun_site.publishing.tree_weaver import TreeWeaver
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
    languages = config_options.ListOfItems(config_options.Type(str), default=[])
    """The site's languages, this config's first. `Project` reads it."""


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
        docs, trees = Path(config.docs_dir).resolve(), self._project.trees
        tree = next((tree for tree in trees if tree.docs.resolve() == docs), trees[0])
        python = runtime(is_live=bool(self.live) or self._is_serving)
        weaver = TreeWeaver(self._project, replace(tree, docs=docs), python, bool(self.live))
        self._weaver = weaver
        config.site_url = None if self.live else weaver.site_url(config.site_url)
        for name in weaver.scripts:
            script = config_options.ExtraScriptValue(name)
            script.type = "module"
            config.extra_javascript.append(script)
        config.extra_css.append(weaver.style_sheet)
        if "md_in_html" not in config.markdown_extensions:
            config.markdown_extensions.append("md_in_html")
        config.nav = weaver.navigation(config.nav, self.config.navigation)

    def on_serve(
        self, server: LiveReloadServer, /, *, config: MkDocsConfig, builder: Callable[..., object]
    ) -> None:
        if self.config.regenerate:
            for folder in filter(Path.is_dir, dependencies.watched_folders(self._project)):
                server.watch(str(folder))

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        for file in list(files):
            if self._weaver.is_woven_in(file.src_uri):
                # It stays among the files, so that links to it are still checked.
                file.copy_file = lambda dirty=False: None  # type: ignore[method-assign]
        for name, source in self._weaver.added_files().items():
            if isinstance(source, Path):
                files.append(File.generated(config, name, abs_src_path=str(source)))
            else:
                files.append(File.generated(config, name, content=source))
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
        return self._weaver.linked(bare, page.file.src_uri, page.url)

    def on_env(self, env: jinja2.Environment, /, *, config: MkDocsConfig, files: Files) -> None:
        if self.live:
            self.live.recall_titles(files, (config.nav, self._weaver.runtime.manifest["kinds"]))

    @event_priority(50)
    def on_post_page(self, output: str, /, *, page: Page, config: MkDocsConfig) -> str:
        """After search has read the page, so that its index holds prose and no boards."""
        title = unescape(str(page.title))
        embed_in = Path(config.site_dir) if self.config.embed else None
        output = self._with_search(output)
        return self._weaver.woven(output, page.file.src_uri, page.url, title, embed_in)

    def on_post_template(self, output: str, /, *, template_name: str, config: MkDocsConfig) -> str:
        if template_name != "404.html":
            return output
        is_themed = bool(config.site_url or config.theme.custom_dir)
        return self._weaver.not_found(self._with_search(output), config.site_name, is_themed)

    def _with_search(self, html: str) -> str:
        return weaving.with_search(html, self._weaver.assets) if self.config.search else html

    def _regenerate(self) -> None:
        """A server carries on with the last good article; a build stops."""
        process = regenerate.release(regenerate.start(self._project))
        messages = process.communicate()[1].strip().replace("tejun: ", "")
        if process.returncode and not self._is_serving:
            raise PluginError(messages)
        if messages:
            (_log.error if process.returncode else _log.warning)(messages)
