"""Template functions for Othello and chess."""

from typing import TYPE_CHECKING

from tejun_site.functions.page import Page

if TYPE_CHECKING:
    from tejun_site.functions.duel_study import Study


def functions(page: Page) -> dict[str, object]:
    def duel(kind: str, source: str = "start", max_nodes: int | None = None) -> "Study":
        from tejun_site.functions.duel_study import Study

        return Study.of(page, kind, page.read(source), max_nodes)

    return {"duel": duel}
