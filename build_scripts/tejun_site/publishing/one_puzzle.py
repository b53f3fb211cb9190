"""`explain --out` and `--markdown`: one puzzle as a page or a post, with no site around it."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import markdown

from tejun.kinds.kind import Kind
from tejun.kinds.walkthrough import Walkthrough
from tejun.proof.trace_json import Json
from tejun_site.base import generated
from tejun_site.base.project import Project
from tejun_site.functions.layout import WORDS, Credit, laid_out, literal
from tejun_site.functions.page import Page
from tejun_site.functions.walkthrough import InPage
from tejun_site.publishing import weaving
from tejun_site.publishing.embedding import Embeds
from tejun_site.publishing.folder import write_folder
from tejun_site.publishing.post import Original
from tejun_site.publishing.single_page import document, self_contained
from tejun_site.runtime.bundles import runtime

_EXTENSIONS = ["fenced_code", "md_in_html", "sane_lists", "tables"]


class _InPlace(InPage):
    """Where Python does not run."""

    def widget(self, name: str, state: Json) -> str:
        return ""


class _Still(_InPlace):
    """Where no script runs."""

    def panel(self, html: str) -> str:
        return ""


@dataclass(frozen=True)
class OnePuzzle:
    kind: Kind[Any]
    told: Walkthrough
    lang: str
    given_title: str | None = None
    credit: Credit = field(default_factory=Credit)

    @property
    def name(self) -> str:
        return self.kind.title(self.lang)

    @property
    def title(self) -> str:
        return self.given_title or WORDS.say(self.lang, "walkthrough.title", name=self.name)

    def for_a_post(self) -> Original:
        html, files = self._html(_Still)
        return Original(html, self.lang, lambda name: files[name].encode(), tags=[self.name])

    def write_file(self, path: Path) -> Path:
        html, files = self._html(_InPlace)
        page = self_contained(self.title, weaving.with_figures(html, files.get, str), self.lang)
        return write_folder(path.parent, {}, path.name, generated.marked(page), None)

    def write_page(self, folder: Path) -> Path:
        html, figures = self._html(InPage)
        embeds = Embeds("index", self.title, "", self.lang)
        body = weaving.with_figures(html, figures.get, embeds.with_link)
        python, (assets, scripts) = runtime(only=self.kind.name), weaving.browser_files()
        head = weaving.head(self.lang, "./", python.manifest)
        texts = {f"{assets}/{name}": content for name, content in scripts.items()}
        texts |= embeds.pages("", assets, python.manifest)
        files = {name: path.read_bytes() for name, path in python.files.items()}
        files |= {name: text.encode() for name, text in texts.items()}
        page = generated.marked(document(self.title, body, self.lang, assets, head))
        return write_folder(folder, files, "index.html", page, "assets/")

    def _html(self, medium: type[InPage]) -> tuple[str, dict[str, str]]:
        """With the figures and widgets that it names."""
        page = Page(Project(Path(), (), Path()), "index", self.lang)
        below = laid_out(self.told, medium(page, self.kind.name), self.lang, self.credit)
        text = f"# {literal(self.title)}\n\n{below}"
        return markdown.markdown(text, extensions=_EXTENSIONS), page.files
