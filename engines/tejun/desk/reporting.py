"""A setter's report in the page."""

from collections.abc import Callable
from dataclasses import replace
from html import escape
from typing import Any

from tejun.base import markup
from tejun.base.errors import InputError
from tejun.base.words import capitalised
from tejun.desk import WORDS
from tejun.desk.draft import Draft
from tejun.kinds.calls import Call
from tejun.kinds.kind import Request
from tejun.logic.inspection.report import Remark, Report
from tejun.logic.kind import LogicKind
from tejun.proof.trace_json import Json

_NODES_WHILE_EDITING = 200_000
"""The next key waits for the report. One that is cut short says so."""
_TONES = {"unique": "good", "multiple": "bad", "none": "bad"}


def report_html(
    kind: LogicKind[Any, Any], board: object, request: Request, mend: Callable[[str], Json]
) -> str:
    """`mend` gives the event that takes up a repaired puzzle."""

    def figure(part: Remark) -> str:
        words = markup.tag("p", escape(part.sentence))
        if part.puzzle:
            button = markup.button(WORDS.say(request.lang, "desk.mend"), mend(part.puzzle))
            words += markup.controls(button)
        return markup.div("tj-finding", part.picture, words)

    report = Report(kind, board, request)
    verdict, *parts = report.parts()
    said = markup.message(verdict.sentence, _TONES.get(report.survey.status, ""))
    plain = "".join(markup.paragraph(part.sentence) for part in parts if not part.picture)
    return said + markup.div("tj-findings", *(figure(p) for p in parts if p.picture)) + plain


def live_report(kind: LogicKind[Any, Any], draft: Draft, call: Call) -> str:
    """A draft that is not yet a puzzle is no error here."""
    try:
        board = kind.read(draft.forms.one_line(draft.checked()))
    except InputError as error:
        said = WORDS.say(call.lang, "editor.not-yet", cause=error.text(call.lang))
        return markup.paragraph(capitalised(said))
    request = replace(call.request, max_nodes=_NODES_WHILE_EDITING)
    return report_html(kind, board, request, lambda puzzle: {"do": "mend", "puzzle": puzzle})
