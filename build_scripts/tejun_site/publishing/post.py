"""A post for a blog that runs no scripts: an article or a walk-through, with its pictures."""

import base64
import hashlib
import mimetypes
import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import quote, unquote, urlsplit
from urllib.request import urlopen

import yaml
from mkdocs.utils.meta import get_data

from tejun.base.errors import InputError
from tejun.base.words import Words
from tejun_site.articles.navigation import front_matter
from tejun_site.base import generated
from tejun_site.base.decoding import decode
from tejun_site.functions.layout import literal
from tejun_site.publishing import pictures
from tejun_site.publishing.blogs import Blog, Image
from tejun_site.publishing.folder import write_folder
from tejun_site.publishing.rewriting import Rewriter, parsed

WORDS = Words("tejun_site.publishing")

_IN_AN_ADDRESS = ":/?#&=%+,;@!"
_WIDTH = re.compile(r'<svg\b[^>]*\swidth="(\d+)(?:\.\d+)?(?:px)?"')


@dataclass(frozen=True)
class Original:
    """A page, before its figures are woven in."""

    html: str
    lang: str
    read: Callable[[str], bytes | None]
    """A picture, by its `src`."""
    address_of: Callable[[str], str] = str
    """Where a link within the site leads from outside, or nothing if that is not known."""
    title: str = ""
    """Otherwise it is the first heading."""
    tags: Sequence[str] = ()
    warnings: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Destination:
    """Of a post and its pictures within a folder."""

    post: str
    pictures: str
    to_pictures: str
    """The address by which the post finds them."""

    @classmethod
    def on(cls, blog: Blog, name: str, images: str | None) -> "Destination":
        """`images` is where the folder `images/` will be published."""
        way = f"{quote(images, _IN_AN_ADDRESS).rstrip('/')}/" if images else blog.to_images
        return cls(f"{blog.folder}{name}.md", f"images/{name}/", f"{way}{name}/")


@dataclass
class Post:
    source: Original
    blog: Blog
    as_png: bool
    place: Destination | None
    """Without one, each picture is inside its link."""
    _files: dict[str, bytes] = field(default_factory=dict)

    def text(self, before: str = "") -> str:
        """`before` is the last export. What was set in its front matter is kept."""
        page, title = parsed(self.source.html), self.source.title
        if page.h1:
            heading = " ".join(page.h1.extract().get_text().split())
            title = title or heading
        if len(title) > (longest := self.blog.longest_title):
            self.source.warnings.append(f"the blog takes no title of over {longest} characters")
        body = Rewriter(self.blog, self._picture, self._link).convert_soup(page).strip()
        tags = self.source.tags or [WORDS.say(self.source.lang, "tag")]
        if self.blog.has_title_in_body:
            body = f"# {literal(title)}\n\n{body}"
        if not (top := self.blog.front_matter(title, tags, get_data(before)[1])):
            return f"{body}\n"
        listed = yaml.safe_dump(top, allow_unicode=True, sort_keys=False, width=1_000)
        return f"---\n{listed}---\n\n{body}\n"

    def write(self, folder: Path) -> Path:
        assert self.place
        path = folder / self.place.post
        before = path.read_text("utf-8-sig", "replace") if generated.is_ours(path) else ""
        front_matter(before, str(path))
        text = generated.marked(self.text(before))
        if self._files and self.place.to_pictures.startswith("../"):
            advice = f"publish {folder / 'images'}, and give its address as --images URL"
            self.source.warnings.append(f"the blog shows no local pictures; {advice}")
        return write_folder(folder, self._files, self.place.post, text, self.place.pictures)

    def _link(self, href: str) -> str:
        is_outside = bool(re.match(r"[A-Za-z][\w+.-]*:|//", href))
        return quote(href if is_outside else href and self.source.address_of(href), _IN_AN_ADDRESS)

    def _picture(self, src: str, alt: str) -> Image:
        if re.match(r"(https?:)?//", src):
            return Image(self._link(src), alt)
        (data, ending), width = self._read(src), None
        name = f"tejun-{hashlib.sha256(data).hexdigest()[:10]}"
        if ending == ".svg" and self.as_png:
            svg = decode(data)
            width = int(found[1]) if (found := _WIDTH.search(svg)) else None
            try:
                data, ending = pictures.png(svg), ".png"
            except ValueError as error:
                raise InputError(f"the picture {src[:60]} cannot be drawn: {error}") from None
        if not self.place:
            encoded = base64.b64encode(data).decode()
            return Image(f"data:{mimetypes.types_map[ending]};base64,{encoded}", alt)
        self._files[self.place.pictures + name + ending] = data
        return Image(self.place.to_pictures + name + ending, alt, width)

    def _read(self, src: str) -> tuple[bytes, str]:
        """A picture, and the ending of its file's name."""
        if src.startswith("data:"):
            with suppress(ValueError), urlopen(src) as inline:
                if ending := mimetypes.guess_extension(inline.headers.get_content_type()):
                    return inline.read(), ending
        elif (data := self.source.read(path := unquote(urlsplit(src).path))) is not None:
            return data, Path(path).suffix.lower()
        raise InputError(f"the picture {src[:60]} is not a file of the site")
