"""Links as an author writes them, from the explainer's own folder, made to work in the site."""

import os
import re
from collections.abc import Callable, Iterable
from pathlib import Path
from urllib.parse import quote, unquote

_LINK = re.compile(
    r"""(?msx) ^[ ]*```.*?^[ ]*``` | `[^`\n]*`
    | (?P<before> \]\(<? | ^[ ]*\[[^\]^\n]+\]:[ ]*<? | (?P<html>\s(?:src|href|poster)=["']?) )
      (?P<target> (?<=[<"'])[^\n<>"'\#?:]+ | [^\s<>")\#?:]+ ) (?=[\s>"')\#?]|$)"""
)


def between_articles(markdown: str, languages: Iterable[str]) -> str:
    """`../other/en.md` leads to that explainer's article."""
    to_an_explainer = re.compile(rf"\.\./([^/]+)/(?:{'|'.join(languages)})\.md")

    def article(target: str, _: bool) -> str:
        return f"{found[1]}.md" if (found := to_an_explainer.fullmatch(target)) else target

    return _relinked(markdown, article)


def attached(markdown: str, folder: Path, up: str = "") -> tuple[str, dict[str, Path]]:
    """The files beside an explainer that its article links to, by their paths in the tree.

    `up` leads from the published page to the tree. MkDocs adds it to Markdown's links only.
    """
    files = {}

    def published(target: str, is_html: bool) -> str:
        path = folder / unquote(target)
        is_file = path.suffix != ".md" and os.path.isfile(path)
        if not (is_file and path.resolve().is_relative_to(folder.resolve())):
            return target
        inside = path.resolve().relative_to(folder.resolve()).as_posix()
        files[name := f"attached/{folder.name}/{inside}"] = path
        return (up if is_html else "") + quote(name)

    return _relinked(markdown, published), files


def _relinked(markdown: str, change: Callable[[str, bool], str]) -> str:
    def target(found: re.Match[str]) -> str:
        if not found["target"]:
            return found[0]
        return found["before"] + change(found["target"], bool(found["html"]))

    return _LINK.sub(target, markdown)
