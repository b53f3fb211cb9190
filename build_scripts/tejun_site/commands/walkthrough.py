"""The flags with which `explain` gives a finished page or post."""

import sys
from argparse import ArgumentParser, Namespace
from typing import TYPE_CHECKING, Any

from tejun.kinds.kind import Kind

if TYPE_CHECKING:
    from tejun.kinds.walkthrough import Walkthrough


def add_flags(parser: ArgumentParser) -> None:
    group = parser.add_argument_group("a finished walk-through")
    group.add_argument("--out", metavar="DIR", help="write it here: index.html, or index.md")
    group.add_argument("--markdown", action="store_true", help="as Markdown, with no scripts")
    group.add_argument("--png", action="store_true", help="as Markdown, with PNG and not SVG")
    group.add_argument("--title")
    group.add_argument("--setter", metavar="NAME", help="who made the puzzle")
    group.add_argument("--source", metavar="TEXT", help="where it is from: an address, or a name")


def is_wanted(parser: ArgumentParser, given: Namespace) -> bool:
    wanted = given.out is not None or given.markdown or given.png
    if wanted and given.json:
        parser.error("--json does not go with --out, --markdown or --png")
    if not wanted and (given.title or given.setter or given.source):
        parser.error("--title, --setter and --source need --out or --markdown")
    return bool(wanted)


def write(kind: Kind[Any], told: "Walkthrough", given: Namespace) -> int:
    from pathlib import Path

    from tejun_site.functions.layout import Credit
    from tejun_site.publishing.export import Export
    from tejun_site.publishing.post import Post

    credit = Credit(given.setter or "", given.source or "")
    export = Export(kind, told, given.lang, given.title, credit)
    if given.out is None:
        print(export.markdown(Post(given.png, has_folder=False)), end="")
    elif given.markdown or given.png:
        print(f"Wrote {export.write_post(Path(given.out), given.png)}", file=sys.stderr)
    else:
        page = export.write_page(Path(given.out))
        print(f"Wrote {page}. Hints need it to be served over HTTP.", file=sys.stderr)
    return 0
