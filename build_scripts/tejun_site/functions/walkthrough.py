"""`walkthrough(...)`: one puzzle, told from start to end."""

from collections.abc import Sequence

from tejun._api import prepare
from tejun.kinds.walkthrough import Figure
from tejun.proof.trace_json import Json
from tejun_site.functions.common import fold
from tejun_site.functions.layout import Credit, laid_out, literal
from tejun_site.functions.page import Page


def functions(page: Page) -> dict[str, object]:
    def walkthrough(
        kind: str, puzzle: str, /, setter: str = "", source: str = "", **options: object
    ) -> str:
        found, request = prepare(kind, page.lang, options)
        with page.reading(puzzle) as text:
            board = found.read(text, request)
        told = found.walkthrough(board, request)
        return laid_out(told, InPage(page, kind), page.lang, Credit(setter, source))

    return {"walkthrough": walkthrough}


class InPage:
    """The medium of a page that has our scripts and CSS."""

    def __init__(self, page: Page, kind: str) -> None:
        self._page, self._kind = page, kind

    def figures(self, figures: Sequence[Figure]) -> str:
        shown = "".join(self._page.figure(each.svg, literal(each.caption)) for each in figures)
        return f'<div class="tj-cards" markdown>\n{shown}</div>\n' if figures[1:] else shown

    def panel(self, html: str) -> str:
        return self._page.panel(html)

    def widget(self, name: str, state: Json) -> str:
        return self._page.widget(self._kind, name, state)

    def fold(self, title: str, body: str) -> str:
        return fold(title, body)
