"""`inspect(...)`: a setter's report, as fields and as figures."""

from itertools import groupby
from typing import Any

from tejun import catalog
from tejun.base.errors import InputError
from tejun.kinds.kind import Request
from tejun.logic.inspection.report import Remark, Report
from tejun.logic.kind import LogicKind
from tejun_site.functions.common import row
from tejun_site.functions.layout import literal
from tejun_site.functions.page import FalseClaim, Page


def functions(page: Page) -> dict[str, object]:
    def inspect(kind: str, source: str) -> Inspection:
        found = catalog.find(kind)
        if not isinstance(found, LogicKind):
            raise InputError(f"{kind} is not a logic puzzle, so it has no clues to inspect")
        with page.reading(source) as text:
            board = found.read(text)
        return Inspection(page, Report(found, board, Request(page.lang)))

    return {"inspect": inspect}


class Inspection(dict[str, Any]):
    def __init__(self, page: Page, report: Report) -> None:
        super().__init__(report.record())
        self._page, self._parts = page, report.parts()

    def figure(self, part: str, caption: str | None = None) -> str:
        drawn = {each.name: each for each in reversed(self._parts) if each.picture}
        if part not in drawn:
            known = ", ".join(drawn) or "none"
            raise FalseClaim(f"that the report has a picture of {part}; it has {known}")
        said = literal(drawn[part].sentence) if caption is None else caption
        return self._page.figure(drawn[part].picture, said)

    def report(self) -> str:
        def shown(part: Remark) -> str:
            said = literal(part.sentence)
            return self._page.figure(part.picture, said) if part.picture else f"{said}\n"

        runs = groupby(self._parts, lambda part: bool(part.picture) and part.name != "difficulty")
        return "\n".join(
            row(*map(shown, run)) if are_boards else "\n".join(map(shown, run))
            for are_boards, run in runs
        )
