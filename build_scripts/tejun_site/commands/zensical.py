"""Building one language with Zensical, which runs no plugin of ours.

It is given a copy of the tree and a config with our additions, and its pages are woven afterwards.
"""

import re
import shutil
import subprocess
import sys
import tempfile
from html import unescape
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import yaml
from mkdocs.structure.files import File
from mkdocs.utils.meta import YAML_RE, get_data

from tejun_site.articles.navigation import as_html
from tejun_site.articles.render import BuildFailed
from tejun_site.base import generated
from tejun_site.base.project import Project, Tree
from tejun_site.publishing import settings
from tejun_site.publishing.tree_weaver import TreeWeaver
from tejun_site.runtime.bundles import runtime

_COLOURS = re.compile(r"\x1b\[[\d;]*m")


def build_tree(project: Project, tree: Tree, site: Path) -> None:
    if not find_spec("zensical"):
        raise BuildFailed('Zensical is not installed; run: pip install "zensical<0.2"', 2)
    own, weaver = settings.read(tree), TreeWeaver(project, tree, runtime(), is_live=False)
    config, built = _config(weaver, own), site / tree.address
    tree.docs.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix="tejun-") as scratch:
        stage = Path(scratch).resolve()
        pages = _copy_tree(weaver, stage / "docs", settings.has_folder_urls(own))
        (stage / "mkdocs.yml").write_text(yaml.dump(config, sort_keys=False), "utf-8")
        _run(weaver, stage)
        for path in filter(Path.is_file, (stage / "site").rglob("*")):
            if not weaver.is_woven_in(name := path.relative_to(stage / "site").as_posix()):
                generated.write_atomically(built / name, path.read_bytes())
    embed_in = built if settings.plugin_options(own).get("embed", True) else None
    for page in pages:
        if (path := built / page.dest_uri).is_file():
            html, url = path.read_text("utf-8"), page.url.removeprefix("./")
            path.write_text(weaver.woven(html, page.src_uri, url, _title(html), embed_in), "utf-8")
    is_themed = bool(config["site_url"] or config["theme"].get("custom_dir"))
    missing = built / "404.html"
    html = weaver.not_found(missing.read_text("utf-8"), config["site_name"], is_themed)
    missing.write_text(html, "utf-8")


def _config(weaver: TreeWeaver, own: dict[str, Any]) -> dict[str, Any]:
    theme = own.get("theme") or {}
    theme = {"name": theme} if isinstance(theme, str) else dict(theme)
    if theme.get("custom_dir"):
        theme["custom_dir"] = str(weaver.project.root / theme["custom_dir"])
    extensions = settings.extensions(own)
    scripts = ({"path": name, "type": "module"} for name in weaver.scripts)
    is_made = settings.plugin_options(own).get("navigation", False)
    checks = own.get("validation") or {}
    checks_anchors = "warn" in (checks.get("anchors"), checks.get("links", {}).get("anchors"))
    return own | {
        "validation": {"invalid_link_anchors": checks_anchors} | checks,
        "docs_dir": "docs",
        "site_dir": "site",
        "watch": [],
        "site_url": weaver.site_url(own.get("site_url")) or None,
        "theme": {"variant": "classic"} | theme,
        "nav": weaver.navigation(own.get("nav"), is_made) or [],
        "markdown_extensions": [{name: options} for name, options in extensions.items()],
        "extra_javascript": [*(own.get("extra_javascript") or ()), *scripts],
        "extra_css": [*(own.get("extra_css") or ()), weaver.style_sheet],
    }


def _copy_tree(weaver: TreeWeaver, docs: Path, has_folder_urls: bool) -> list[File]:
    """The pages of the copy."""
    shutil.copytree(weaver.tree.docs, docs, copy_function=shutil.copyfile)
    names = sorted(path.relative_to(docs).as_posix() for path in docs.rglob("*.md"))
    pages = [File(name, None, "", has_folder_urls) for name in names]
    for page in pages:
        if generated.is_ours(path := docs / page.src_uri):
            path.write_text(_article(weaver, path.read_text("utf-8-sig"), page.src_uri), "utf-8")
    for name, source in weaver.added_files().items():
        data = source.read_bytes() if isinstance(source, Path) else source.encode()
        generated.write_atomically(docs / name, data)
    return pages


def _article(weaver: TreeWeaver, text: str, name: str) -> str:
    """Its lines keep their numbers, for Zensical's messages."""
    body = YAML_RE.sub("", text, count=1)
    top, meta = text.removesuffix(body), get_data(text)[1]
    if top and "title" in meta and (title := as_html(meta["title"])) != meta["title"]:
        top = f"---\n{yaml.safe_dump(meta | {'title': title})}---\n"
    # Unlike MkDocs, Zensical itself leads the links in raw HTML up to the tree.
    return f"{top}\n{weaver.linked(generated.unmarked(body), name, url='')}"


def _run(weaver: TreeWeaver, stage: Path) -> None:
    config = str(stage / "mkdocs.yml")
    done = subprocess.run(
        [sys.executable, "-P", "-m", "zensical", "build", "--strict", "--config-file", config],
        cwd=weaver.project.root,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    if done.returncode:
        said, traceback, frames = _COLOURS.sub("", done.stderr).partition("Traceback (most")
        said += frames.strip().rpartition("\n")[2] if traceback else ""
        said = said.replace(str(stage / "docs"), weaver.project.name_of(weaver.tree.docs))
        raise BuildFailed(f"{weaver.tree.config.name}: Zensical: {said.strip()}", 2)


def _title(html: str) -> str:
    found = re.search(r"(?s)<h1\b[^>]*>(.*?)(?:<a class=.headerlink|</h1>)", html)
    return unescape(re.sub(r"<[^>]*>", "", found[1])).strip() if found else ""
