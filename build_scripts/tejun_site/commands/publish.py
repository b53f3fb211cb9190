"""Building the pages of every language. The last good site stays until a new one is whole."""

import logging
import os
import shutil
import stat
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from tejun.base.errors import InputError
from tejun_site.articles.render import BuildFailed
from tejun_site.base.project import Project, Tree
from tejun_site.publishing.offline import make_keepable

if TYPE_CHECKING:
    from tejun_site.publishing.live import Live


def expect_own_folder(project: Project) -> None:
    """A build replaces `site_dir` whole, so it must hold nothing of the author's."""
    site, name = project.site.resolve(), project.name_of(project.site)
    sources = [project.explainers.resolve(), *(tree.docs.resolve() for tree in project.trees)]
    if any(site.is_relative_to(each) or each.is_relative_to(site) for each in sources):
        raise InputError(f"site_dir is {name}, which overlaps the site's sources; use another")
    shown = [p for p in site.iterdir() if not p.name.startswith(".")] if site.exists() else []
    if shown and not (site / "sitemap.xml").is_file():
        raise InputError(
            f"{name}/ holds files that are not a built site, so it is left alone; "
            "move them, or set another site_dir in mkdocs.yml"
        )
    inner = (path for each in shown for path in (each, *each.rglob("*")))
    for folder in filter(Path.is_dir, (site, *inner)):
        if not (os.access(folder, os.W_OK) and folder.stat().st_mode & stat.S_IWUSR):
            raise InputError(f"{project.name_of(folder)}/ is read-only, so nothing was replaced")


def publish(project: Project, builder: str) -> None:
    site = project.site.resolve()
    fresh, stale = (site.with_name(f".{site.name}.{age}") for age in ("new", "old"))
    _finish_swap(site, stale)
    shutil.rmtree(fresh, ignore_errors=True)
    try:
        for tree in project.trees:
            if builder == "zensical":
                from tejun_site.commands import zensical

                zensical.build_tree(project, tree, fresh)
            else:
                build_tree(tree, fresh)
    except BuildFailed:
        shutil.rmtree(fresh, ignore_errors=True)
        raise
    make_keepable(fresh)
    if site.exists():
        site.rename(stale)
    fresh.rename(site)
    _finish_swap(site, stale)


def _finish_swap(site: Path, stale: Path) -> None:
    """Also after a killed build. Hidden files, such as `.git`, are kept, as MkDocs keeps them."""
    if stale.exists() and not site.exists():
        stale.rename(site)
    elif stale.exists():
        for path in stale.glob(".*"):
            if not os.path.lexists(site / path.name):
                path.rename(site / path.name)
        try:
            shutil.rmtree(stale)
        except OSError as error:
            raise InputError(
                f"{stale}: {error.strerror}; it is an old site, so remove it"
            ) from None


def build_tree(tree: Tree, site: Path, live: "Live | None" = None) -> None:
    """One language, from the articles as they stand."""
    os.environ.setdefault("NO_MKDOCS_2_WARNING", "1")
    from mkdocs.commands.build import build
    from mkdocs.config import load_config
    from mkdocs.exceptions import MkDocsException

    from tejun_site.plugin import TejunPlugin
    from tejun_site.publishing.live import quicken

    logging.basicConfig(stream=sys.stderr, format="%(levelname)s: %(message)s")
    logging.getLogger("mkdocs").setLevel(logging.WARNING)
    logging.getLogger("mkdocs.commands.build").addFilter(_is_not_about_dirt)
    tree.docs.mkdir(parents=True, exist_ok=True)
    try:
        config = load_config(str(tree.config), site_dir=str(site / tree.address), strict=not live)
        ours = [plugin for plugin in config.plugins.values() if isinstance(plugin, TejunPlugin)]
        if not ours:
            raise BuildFailed(f"{tree.config.name}: add `tejun` to the list under `plugins:`", 2)
        ours[0].config.regenerate, ours[0].live = False, live
        if live:
            quicken(config.theme)
        config.plugins.on_startup(command="build", dirty=False)
        try:
            build(config, dirty=bool(live))
        finally:
            ours[0].live = None
        if live:
            live.finish()
    except MkDocsException as error:
        raise BuildFailed(f"{tree.config.name}: {error.format_message().strip()}", 2) from None


def _is_not_about_dirt(record: logging.LogRecord) -> bool:
    """MkDocs warns of the faults of a dirty build, which `Live` makes good."""
    return "'dirty' build" not in record.getMessage()
