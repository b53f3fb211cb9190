"""A page's HTML, written again in a blog's Markdown.

Going by way of HTML lets the site's own extensions read whatever syntax its author uses.
"""

import re
import textwrap
import unicodedata
from collections.abc import Callable, Set

from bs4 import BeautifulSoup, Tag
from markdownify import MarkdownConverter

from tejun_site.functions.layout import fenced, literal
from tejun_site.publishing.blogs import Blog, Image

_UNSPACED = r"[\u3000-\u30ff\u3400-\u9fff\uff00-\uffef]"
_WARNINGS = {"warning", "caution", "attention", "danger", "error", "failure", "bug"}
_PAGE_ONLY = ".headerlink, .tj-notice, .footnote-backref, .footnote > hr, .linenos, [hidden]"


def parsed(html: str) -> BeautifulSoup:
    """With each tab made a fold and each coloured cell bold, and without what only a page needs."""
    page = BeautifulSoup(html, "html.parser")
    for extra in page.select(_PAGE_ONLY):
        extra.decompose()
    for footer in page.select("tfoot"):
        footer.name = "tbody"
    for coloured in page.select("td[class]"):
        for text in list(coloured.find_all(string=True)):
            text.wrap(page.new_tag("b"))
    for tabs in reversed(page.select(".tabbed-set")):
        labels = tabs.select(":scope > label, :scope > .tabbed-labels > label")
        blocks = tabs.select(":scope > .tabbed-content > .tabbed-block")
        for label, block in zip(
            labels, blocks or tabs.select(":scope > .tabbed-content"), strict=False
        ):
            label.name, block.name = "summary", "details"
            block.insert(0, label)
        tabs.attrs.clear()
    return page


class Rewriter(MarkdownConverter):
    """`convert_NAME` is given an element of that name, and the Markdown of what is in it."""

    def __init__(
        self, blog: Blog, picture: Callable[[str, str], Image], link: Callable[[str], str]
    ) -> None:
        """`picture` takes an image's `src` and `alt`; `link` an `href`, and may give nothing."""
        super().__init__(heading_style="atx", table_infer_header=True)
        self._blog, self._picture, self._link = blog, picture, link

    def escape(self, text: str, parent_tags: Set[str]) -> str:
        """Lines are joined, since Zenn and Qiita show every line break."""
        text = re.sub(rf"(?<={_UNSPACED})\n|\n(?={_UNSPACED})", "", text)
        plain = re.sub(r"^:(?=::)", "&#58;", literal(text))
        if "table" in parent_tags:
            plain = plain.replace("|", "\\|")
        return " " * text[:1].isspace() + plain + " " * (bool(plain) and text[-1].isspace())

    def convert_a(self, el: Tag, text: str, parent_tags: Set[str]) -> str:
        if "footnote-ref" in _classes(el):
            return f"[^{el.get_text()}]"
        address = self._link(str(el.get("href", "")))
        if not (address and text.strip()) or "_noformat" in parent_tags:
            return text
        # After an exclamation mark, a link would be a picture.
        return " " * str(el.previous_sibling).endswith("!") + f"[{text.strip()}]({address})"

    def convert_img(self, el: Tag, text: str, parent_tags: Set[str]) -> str:
        picture = self._picture(str(el.get("src", "")), str(el.get("alt", "")))
        width = str(el.get("width", ""))
        return self._blog.image(
            picture._replace(width=int(width)) if width.isdecimal() else picture
        )

    def convert_figure(self, el: Tag, text: str, parent_tags: Set[str]) -> str:
        image, _, caption = (part.strip() for part in text.strip().partition("\n\n"))
        if "_inline" in parent_tags or "\n" in caption:
            return _block(text, parent_tags)
        return _block(self._blog.figure(image, caption), parent_tags)

    def convert_summary(self, el: Tag, text: str, parent_tags: Set[str]) -> str:
        return ""

    def convert_details(self, el: Tag, text: str, parent_tags: Set[str]) -> str:
        summary = el.find("summary", recursive=False)
        title = " ".join(summary.get_text().split()) if summary else ""
        return _block(self._blog.fold(title, text.strip()), parent_tags)

    def convert_div(self, el: Tag, text: str, parent_tags: Set[str]) -> str:
        if "admonition" in _classes(el):
            text = self._blog.note(text.strip(), not _WARNINGS.isdisjoint(_classes(el)))
        return _block(text, parent_tags)

    def convert_p(self, el: Tag, text: str, parent_tags: Set[str]) -> str:
        is_title = "admonition-title" in _classes(el) or el.name == "dt"
        return _block(f"**{text.strip()}**" if is_title else text, parent_tags)

    convert_dt = convert_dd = convert_p

    def convert_li(self, el: Tag, text: str, parent_tags: Set[str]) -> str:
        """Four spaces of indent suit every Markdown."""
        bullet = "- "
        if el.parent and el.parent.name == "ol":
            start = str(el.parent.get("start", ""))
            number = (int(start) if start.isdecimal() else 1) + len(el.find_previous_siblings("li"))
            bullet = f"[^{number}]: " if str(el.get("id")).startswith("fn:") else f"{number}. "
        lines = textwrap.indent(text.strip(), " " * (4 if "^" in bullet else max(4, len(bullet))))
        return bullet + lines.lstrip() + ("\n\n" if "\n\n" in lines else "\n")

    def convert_pre(self, el: Tag, text: str, parent_tags: Set[str]) -> str:
        named = re.search(r"language-([\w+-]+)", " ".join(_classes(el.code or el)))
        return f"\n\n{fenced(el.get_text().strip(chr(10)), named[1] if named else '')}\n\n"

    def convert_math(self, el: Tag, text: str, parent_tags: Set[str]) -> str:
        latex = str(el.get("alttext", ""))
        if "table" in parent_tags:
            latex = latex.replace("\\|", "\\Vert ").replace("|", "\\vert ").strip()
        return self._blog.formula(latex, el.get("display") == "block") if latex else text

    def convert_strong(self, el: Tag, text: str, parent_tags: Set[str]) -> str:
        """CommonMark reads no `**` that stands between a punctuation mark and a letter."""
        inner, mark = text.strip(), "*" if el.name in ("em", "i") else "**"
        if not inner or "_noformat" in parent_tags:
            return text
        before = text[0].isspace() or _would_not_show(inner[0], el.previous_sibling, -1)
        after = text[-1].isspace() or _would_not_show(inner[-1], el.next_sibling, 0)
        return " " * before + mark + inner + mark + " " * after

    convert_b = convert_em = convert_i = convert_strong

    def convert_iframe(self, el: Tag, text: str, parent_tags: Set[str]) -> str:
        address = self._link(str(el.get("src", "")))
        return address and _block(f"[{literal(el.get('title', address))}]({address})", parent_tags)


def _would_not_show(edge: str, neighbour: object, at: int) -> bool:
    beside = neighbour[at] if isinstance(neighbour, str) and neighbour else " "
    return unicodedata.category(edge)[0] in "PS" and beside.isalnum()


def _classes(el: Tag) -> list[str]:
    return list(el.get_attribute_list("class"))


def _block(text: str, parent_tags: Set[str]) -> str:
    return f" {text.strip()} " if "_inline" in parent_tags else f"\n\n{text.strip()}\n\n"
