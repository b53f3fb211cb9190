"""One article in one language while it is rendered: what every template function is given."""

import hashlib
import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from tejun import widget
from tejun.base import markup
from tejun.base.errors import InputError
from tejun.base.source_error import SourceError
from tejun.base.words import COMMON
from tejun.proof.trace_json import Json
from tejun_site.base import styles
from tejun_site.base.advice import did_you_mean
from tejun_site.base.decoding import decode
from tejun_site.base.project import Project
from tejun_site.functions.first_hints import first_hints


class FalseClaim(Exception):
    """Something that an article's prose asserts is not so."""


@dataclass(frozen=True)
class Settings:
    experiments: bool = False
    """Rerun stored experiments that are out of date."""


@dataclass
class Page:
    project: Project
    slug: str
    lang: str
    settings: Settings = Settings()
    files: dict[str, str] = field(default_factory=dict)
    """Figures and widgets, by their paths within the language's tree."""
    claims: list[str] = field(default_factory=list)
    false_claims: list[tuple[tuple[Path, int] | None, str]] = field(default_factory=list)
    """Each with the file and line that makes it."""
    warnings: list[str] = field(default_factory=list)

    @property
    def folder(self) -> Path:
        return self.project.explainers / self.slug

    def read(self, source: str) -> str:
        """A file beside the explainer, or else `source` itself if it does not look like a name."""
        if not re.fullmatch(r"[\w./ -]*\w\.[a-z][a-z0-9]{1,5}", source):
            return source
        if not (self.folder / source).is_file():
            others = [path.name for path in self.folder.glob("*.*") if path.suffix != ".md"]
            missing = f"there is no file {source} in {self.project.name_of(self.folder)}"
            raise InputError(missing + did_you_mean(source, others))
        return decode((self.folder / source).read_bytes())

    @contextmanager
    def reading(self, source: str) -> Iterator[str]:
        """The text of a puzzle. An error in it is told with the name of its file."""
        text = self.read(source)
        try:
            yield text
        except SourceError:
            raise
        except InputError as error:
            name = "the puzzle" if text == source else self.project.name_of(self.folder / source)
            raise InputError(f"{name}: {error}") from None

    def stale(self, message: str) -> None:
        """Something is out of date: `build` and `serve` warn, and `check` fails."""
        self.warnings.append(message)

    def figure(self, svg: str, caption: str = "", style: str = "") -> str:
        """Markdown for a picture, which goes in a file of its own. `caption` is Markdown."""
        alt = re.search(r'aria-label="([^"]*)"', svg)
        text = re.sub(r"([\\\[\]*_`])", r"\\\1", alt[1] if alt else "")
        image = f"![{text}]({self._file(styles.standalone(svg), 'svg')})"
        classes = f' class="{style}"' if style else ""
        below = f'\n<figcaption markdown="span">{caption}</figcaption>' if caption else ""
        return f'<figure{classes} markdown="span">\n{image}{below}\n</figure>\n'

    def panel(self, html: str, **values: object) -> str:
        """Markdown for a block of interactive HTML, which goes in a file of its own."""
        whole = markup.div("tj-widget", markup.div("tj-body", html), **values)
        return f'<div data-tejun-include="{self._file(whole, "html")}"></div>\n'

    def widget(self, kind: str, name: str, state: Json) -> str:
        """A widget of the engines, pre-rendered by the same code that will run in the page."""
        call = {"kind": kind, "widget": name, "lang": self.lang, "event": {"do": "start"}}
        reply = widget.respond(call | {"state": json.loads(json.dumps(state))})
        compact = json.dumps(reply.state, ensure_ascii=False, separators=(",", ":"))
        where = {"data_kind": kind, "data_widget": name, "data_lang": self.lang}
        hints = first_hints(call, reply)
        return self.panel(reply.html or "", **where, data_state=compact, data_first_hints=hints)

    def say(self, key: str, /, **values: object) -> str:
        return COMMON.say(self.lang, key, **values)

    def _file(self, content: str, extension: str) -> str:
        """Named by content, so that a changed picture shows in the article's own diff."""
        # A change of colours alone keeps the name.
        essence = styles.without_style(content) if extension == "svg" else content
        name = f"figures/{self.slug}/{hashlib.sha256(essence.encode()).hexdigest()[:8]}.{extension}"
        self.files[name] = content
        return name
