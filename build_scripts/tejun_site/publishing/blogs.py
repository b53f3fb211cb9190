"""Where each blog keeps its files, and what its Markdown says in a way of its own."""

import re
import textwrap
from collections.abc import Sequence
from html import escape
from typing import Any, NamedTuple

from tejun_site.functions.layout import literal

_MOST_TAGS = 5


class Image(NamedTuple):
    address: str
    alt: str
    width: int | None = None
    """As it is meant to be shown. A PNG is drawn larger, for sharp screens."""


class Blog:
    """Plain Markdown. A `body` or a `caption` is Markdown, and a `title` is text."""

    folder = ""
    """Of its posts."""
    to_images = "images/"
    """The way from a post to `images/`."""
    longest_title = 255
    has_title_in_body = True

    def front_matter(
        self, title: str, tags: Sequence[str], before: dict[str, Any]
    ) -> dict[str, Any]:
        """`before` is that of the last export, which the author or the blog may have changed."""
        return before

    def image(self, picture: Image) -> str:
        return f"![{literal(picture.alt)}]({picture.address})"

    def figure(self, image: str, caption: str) -> str:
        return f"{image}\n\n{caption}"

    def fold(self, title: str, body: str) -> str:
        return f'<details markdown="1">\n<summary>{escape(title)}</summary>\n\n{body}\n\n</details>'

    def note(self, body: str, is_warning: bool) -> str:
        return textwrap.indent(body, "> ", lambda _: True).replace("> \n", ">\n")

    def formula(self, latex: str, is_block: bool) -> str:
        return f"$$\n{latex}\n$$" if is_block else f"${latex}$"


class Zenn(Blog):
    folder, to_images, longest_title = "articles/", "/images/", 70
    has_title_in_body = False

    def front_matter(
        self, title: str, tags: Sequence[str], before: dict[str, Any]
    ) -> dict[str, Any]:
        topics = [*filter(None, (re.sub(r"[\W_]", "", tag) for tag in tags))][:_MOST_TAGS]
        draft = {"title": "", "emoji": "🧩", "type": "idea", "topics": topics, "published": False}
        return draft | before | {"title": title}

    def image(self, picture: Image) -> str:
        size = f" ={picture.width}x" if picture.width else ""
        return super().image(picture._replace(address=picture.address + size))

    def figure(self, image: str, caption: str) -> str:
        return f"{image}\n_{caption}_" if caption else image

    def fold(self, title: str, body: str) -> str:
        return _container(f"details {title or '…'}", body)

    def note(self, body: str, is_warning: bool) -> str:
        return _container("message alert" if is_warning else "message", body)


class Qiita(Blog):
    folder, to_images = "public/", "../images/"
    has_title_in_body = False

    def front_matter(
        self, title: str, tags: Sequence[str], before: dict[str, Any]
    ) -> dict[str, Any]:
        draft = {
            "title": "",
            "tags": ["-".join(tag.split()) for tag in tags[:_MOST_TAGS]],
            "private": True,
            "updated_at": "",
            "id": None,
            "organization_url_name": None,
            "slide": False,
            "ignorePublish": False,
        }
        return draft | before | {"title": title}

    def image(self, picture: Image) -> str:
        if not picture.width:
            return super().image(picture)
        address, alt = escape(picture.address), escape(" ".join(picture.alt.split()))
        return f'<img src="{address}" alt="{alt}" width="{picture.width}">'

    def fold(self, title: str, body: str) -> str:
        return f"<details><summary>{escape(title)}</summary>\n\n{body}\n\n</details>"

    def note(self, body: str, is_warning: bool) -> str:
        # The blank line ends any HTML that the body ends with.
        return _container("note warn" if is_warning else "note info", body + "\n")

    def formula(self, latex: str, is_block: bool) -> str:
        return f"```math\n{latex}\n```" if is_block else f"$`{latex}`$"


BLOGS = {"zenn": Zenn(), "qiita": Qiita(), "markdown": Blog()}


def _container(opening: str, body: str) -> str:
    """Its fence is longer than any within it."""
    fence = ":" * max([3, *(len(run) + 1 for run in re.findall(r"(?m)^[ >]*(:{3,})", body))])
    return f"{fence}{opening}\n{body}\n{fence}"
