"""The flags with which `explain` gives a finished page or post. `export` shares some."""

import re
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace, _ActionsContainer
from typing import TYPE_CHECKING, Any

from tejun.kinds.kind import Kind

if TYPE_CHECKING:
    from pathlib import Path

    from tejun.kinds.walkthrough import Walkthrough
    from tejun_site.publishing.post import Post


def add_flags(parser: ArgumentParser) -> None:
    group = parser.add_argument_group("a finished walk-through")
    group.add_argument("--out", metavar="DIR", help="write it here; FILE.html gives just one file")
    group.add_argument("--markdown", action="store_true", help="as Markdown, with no scripts")
    group.add_argument("--png", action="store_true", help="as Markdown, with PNG and not SVG")
    add_blog_flags(group, default=None)
    group.add_argument("--title")
    group.add_argument("--setter", metavar="NAME", help="who made the puzzle")
    group.add_argument("--source", metavar="TEXT", help="where it is from: an address, or a name")


def add_blog_flags(flags: _ActionsContainer, default: str | None) -> None:
    blogs = ("zenn", "qiita", "markdown")
    flags.add_argument("--to", choices=blogs, default=default, help="the blog that it is for")
    about = "where you will publish DIR/images/, for Qiita"
    flags.add_argument("--images", metavar="URL", type=web_address, help=about)


def web_address(text: str) -> str:
    if not re.fullmatch(r"https?://[^\s/?#\[\]]+(/[^?#]*)?", text):
        raise ArgumentTypeError(f"{text!r} is not an address such as https://example.com/puzzles/")
    return text


def is_wanted(parser: ArgumentParser, given: Namespace) -> bool:
    wanted = given.out is not None or given.markdown or given.png or given.to
    if wanted and given.json:
        parser.error("--json does not go with --out, --markdown, --png or --to")
    if not wanted and (given.title or given.setter or given.source):
        parser.error("--title, --setter and --source need --out or --markdown")
    if given.to in ("zenn", "qiita") and given.out is None:
        parser.error(f"--to {given.to} needs --out DIR, since that blog wants pictures as files")
    if given.images and given.to not in ("zenn", "qiita"):
        parser.error("--images needs --to qiita or --to zenn")
    return bool(wanted)


def write(kind: Kind[Any], told: "Walkthrough", given: Namespace) -> int:
    import hashlib
    from pathlib import Path

    from tejun_site.functions.layout import Credit
    from tejun_site.publishing.blogs import BLOGS
    from tejun_site.publishing.one_puzzle import OnePuzzle
    from tejun_site.publishing.post import Destination, Post

    credit = Credit(given.setter or "", given.source or "")
    puzzle, blog = OnePuzzle(kind, told, given.lang, given.title, credit), BLOGS["markdown"]
    if given.out is None:
        print(Post(puzzle.for_a_post(), blog, given.png, None).text(), end="")
        return 0
    out = Path(given.out)
    if given.to in ("zenn", "qiita"):
        digest = hashlib.sha256(f"{given.lang}/{told.widget or told.overview}".encode()).hexdigest()
        name, blog = f"{re.sub('[^a-z0-9]', '-', kind.name)[:39]}-{digest[:10]}", BLOGS[given.to]
        write_post(
            Post(puzzle.for_a_post(), blog, True, Destination.on(blog, name, given.images)), out
        )
    elif given.markdown or given.png or given.to:
        place = Destination("index.md", "figures/", "figures/")
        write_post(Post(puzzle.for_a_post(), blog, given.png, place), out)
    elif out.suffix.lower() in (".html", ".htm") and not out.is_dir():
        print(f"Wrote {puzzle.write_file(out)}", file=sys.stderr)
    else:
        page = puzzle.write_page(out)
        print(f"Wrote {page}. Hints need it to be served over HTTP.", file=sys.stderr)
    return 0


def write_post(post: "Post", folder: "Path") -> None:
    print(f"Wrote {post.write(folder)}", file=sys.stderr)
    for warning in dict.fromkeys(post.source.warnings):
        print(f"tejun: warning: {warning}", file=sys.stderr)
