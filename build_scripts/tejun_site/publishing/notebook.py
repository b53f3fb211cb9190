"""The HTML by which a notebook shows an answer: a stepper for a trace, and otherwise a board."""

import base64
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from html import escape
from pprint import pformat
from typing import Any

from tejun.base import markup
from tejun.base.budget import OutOfNodes
from tejun.base.errors import InputError
from tejun.kinds.kind import Answer
from tejun.kinds.shown import Question
from tejun.kinds.walkthrough import Block, Figure, Folded, Panel
from tejun.logic.kind import LogicKind
from tejun.logic.view import Scene
from tejun_site.base import styles
from tejun_site.publishing.single_page import self_contained

_FIRST_HEIGHT = 520
"""The frame then fits itself to its content."""
_LONGEST_IN_THE_OPEN = 12
_WRAPPED = "white-space:pre-wrap;max-width:44rem"


def as_html(question: Question, answer: Answer) -> str:
    shown = ""
    with suppress(InputError, OutOfNodes):
        shown = (question.command == "explain" and _stepper(question)) or _boards(question, answer)
    fields = markup.tag("pre", escape(pformat(answer.record, depth=2, sort_dicts=False)))
    folded = markup.folded("{" + ", ".join(answer.record) + "}", fields)
    return markup.tag("div", shown or _words(answer.text()), folded)


def _stepper(question: Question) -> str:
    """In a frame, so that its styles and the notebook's leave each other alone."""
    told, lang = question.kind.walkthrough(question.board, question.request), question.request.lang
    blocks = _unfolded([*told.overview, *told.key_step, *told.steps])
    if not (panel := next((block for block in blocks if isinstance(block, Panel)), None)):
        return ""
    body = markup.div("tj-widget", markup.div("tj-body", panel.html))
    page = self_contained(question.kind.name, body, lang, "tj-framed")
    looks = {"width": "100%", "height": _FIRST_HEIGHT, "style": "border:0;max-width:44rem"}
    return markup.tag("iframe", srcdoc=page, title=question.kind.name, **looks)


def _boards(question: Question, answer: Answer) -> str:
    kind, board, request = question.kind, question.board, question.request
    if not isinstance(kind, LogicKind):
        overview = _unfolded(kind.walkthrough(board, request).overview)
        figures = [block.svg for block in overview if isinstance(block, Figure)]
        return "".join(map(_image, figures[:1])) + _words(answer.text())
    view = kind.view(board, request.lang)
    if question.command == "hint":
        return _image(view.picture(_hinted(kind, question, answer))) + _words(answer.text())
    counted, atoms = kind.count(board, request.budget()), kind.spec(board).atoms()
    facts = [tuple("+" + atom for atom in atoms if atom in each) for each in counted.solutions]
    shared = set(facts[0]).intersection(*facts) if facts else set()
    scenes = [Scene(each, gives=tuple(f for f in each if f not in shared)) for each in facts]
    pictures = (_image(view.picture(scene)) for scene in scenes or [Scene()])
    return "".join(pictures) + _words(kind.verdict(view, counted))


def _hinted(kind: LogicKind[Any, Any], question: Question, answer: Answer) -> Scene:
    """The player's marks, and the move only if the hint's level gives it away."""
    marks = () if question.state is None else tuple(kind.read_state(question.board, question.state))
    move = answer.record.get("move", {}) if answer.record["status"] == "solvable" else {}
    gives, because, cites = (tuple(move.get(key, ())) for key in ("gives", "because", "cites"))
    return Scene((*marks, *gives), because=because, gives=gives, cites=cites)


def _unfolded(blocks: Sequence[Block]) -> Iterator[Block]:
    for block in blocks:
        yield from _unfolded(block.blocks) if isinstance(block, Folded) else [block]


def _image(svg: str) -> str:
    data = base64.b64encode(styles.standalone(svg).encode()).decode()
    alt = re.search(r'aria-label="([^"]*)"', svg)
    described = f'alt="{alt[1] if alt else ""}" style="max-width:100%"'
    return f'<img src="data:image/svg+xml;base64,{data}" {described}> '


def _words(text: str) -> str:
    lines = text.splitlines()
    parts = ("\n".join(lines[:_LONGEST_IN_THE_OPEN]), "\n".join(lines[_LONGEST_IN_THE_OPEN:]))
    first, rest = (markup.tag("pre", escape(part), style=_WRAPPED) for part in parts)
    return first + (markup.folded("…", rest) if parts[1] else "")
