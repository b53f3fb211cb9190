"""The widget `explain` of the kind `auto`: it finds a puzzle's kind, and hands the puzzle to it."""

import re
from html import escape
from typing import Any

from tejun import catalog, reading
from tejun.base import markup
from tejun.base.errors import InputError
from tejun.desk import WORDS
from tejun.desk.draft import Draft
from tejun.desk.editor import Editor, edited
from tejun.desk.papers import paper_of
from tejun.desk.reporting import live_report, report_html
from tejun.grid.forms import Forms
from tejun.kinds.calls import Call, Reply
from tejun.kinds.kind import Kind
from tejun.logic.explainer import explained
from tejun.logic.kind import LogicKind
from tejun.proof.trace_json import Json

_NOTHING = dict.fromkeys(("editor", "report", "result"), "")
"""The slots, emptied. `report`, under the editor, is a setter's report on the draft."""


def desk(call: Call) -> Reply:
    """A reply's `shown` is what the page's address must hold, and `play` a widget to add."""
    if call.action == "start":
        return Reply(call.state, _form(call))
    if call.action == "open":
        kind, text = _identified(call.get("genre", str, ""), call.get("text", str, ""))
        return _opened(kind, text, call)
    if call.action == "edit":
        return _editing(*_first_draft(call), call)
    kind = _logic_kind(call.get("kind", str))
    if not (paper := paper_of(kind)):
        raise WORDS.error("no-editor", name=kind.title(call.lang))
    draft = Draft.from_json(paper[0], Call(call.get("draft", dict), {}, call.request))
    if call.action == "finish":
        return _opened(kind, draft.forms.one_line(draft.checked()), call)
    if call.action == "inspect":
        shown = {"shown": call.state | {"view": "edit"}}
        return Reply(call.state, slots={"report": live_report(kind, draft, call)}, data=shown)
    if call.action == "mend":
        mended = _draft_of(kind, draft.forms, kind.read(call.get("puzzle", str)))
        return _editing(kind, mended, call, draft)
    return _editing(kind, edited(draft, call), call, draft)


def _form(call: Call) -> str:
    def say(key: str) -> str:
        return WORDS.say(call.lang, key)

    kinds = [kind for kind in map(catalog.find, catalog.names()) if isinstance(kind, LogicKind)]
    titles = {kind.name: kind.title(call.lang) for kind in kinds}
    genres = {"": say("desk.untold"), **dict(sorted(titles.items(), key=lambda each: each[1]))}
    text = markup.text_area("text", call.get("text", str, ""), 3)
    check = markup.button(say("desk.inspect"), {"do": "open", "view": "report"})
    menu = markup.select("genre", genres, call.get("genre", str, ""))
    return (
        markup.controls(markup.field(say("desk.paste"), text), data_script="desk")
        + markup.controls(markup.field(say("desk.genre"), menu))
        + _buttons("open", call.lang, markup.button(say("desk.edit"), {"do": "edit"}), check)
        + "".join(map(markup.slot, _NOTHING))
    )


def _buttons(action: str, lang: str, *more: str) -> str:
    play, steps = ({"do": action, "view": view} for view in ("play", "steps"))
    return markup.controls(
        markup.button(WORDS.say(lang, "play.paste"), play, class_="tj-primary"),
        markup.button(WORDS.say(lang, "desk.steps"), steps),
        *more,
    )


def _heading(kind: Kind[Any], lang: str) -> str:
    return markup.tag("p", markup.tag("b", escape(kind.title(lang))), data_announce="")


def _logic_kind(name: str) -> LogicKind[Any, Any]:
    kind = catalog.find(name)
    if not isinstance(kind, LogicKind):
        raise WORDS.error("not-logic", name=kind.name)
    return kind


def _identified(chosen: str, text: str) -> tuple[LogicKind[Any, Any], str]:
    """A link or a file says what it is, whichever genre is chosen. A grid or an ID may not."""
    first = next(reading.pieces(text), None)
    is_told = not isinstance(first, InputError | None) and bool(getattr(first, "genre", ""))
    if chosen and not is_told:
        return _logic_kind(chosen), text
    if isinstance(first, reading.Text | None) and re.search(r"\S", text) and "://" not in text:
        raise WORDS.error("choose-for-grid")
    return _logic_kind(catalog.kind_of(text)), text


def _opened(kind: LogicKind[Any, Any], text: str, call: Call) -> Reply:
    board, view = kind.read(text), call.get("view", str)
    shown = {"kind": kind.name, "view": view, "puzzle": kind.write(board)}
    heading = _heading(kind, call.lang)
    if view == "steps":
        html, trace = explained(kind, board, call.request)
        data = {"shown": shown, "trace": trace}
        return Reply({}, slots=_NOTHING | {"result": heading + html}, data=data)
    if view == "report":
        # The box is then given the mended puzzle, as it is one from the address.
        mend = {"do": "open", "view": view, "genre": kind.name, "is_addressed": True}
        html = report_html(kind, board, call.request, lambda puzzle: mend | {"text": puzzle})
        return Reply({}, slots=_NOTHING | {"result": heading + html}, data={"shown": shown})
    if view != "play" or "play" not in kind.widgets():
        raise WORDS.error("bad-request")
    data = {"shown": shown, "play": _play(kind, text, shown["puzzle"], call)}
    return Reply({}, slots=_NOTHING | {"result": heading}, data=data)


def _play(kind: Kind[Any], text: str, puzzle: str, call: Call) -> Json:
    """The kind's own widget, with any marks that the text carries."""
    play, bare = kind.widgets()["play"], {"puzzle": puzzle}
    game = play(Call(bare, {"do": "paste", "text": text}, call.request)).data["opened"]["game"]
    started = play(Call(game, {"do": "start"}, call.request))
    return {"state": started.state, "html": started.html}


def _first_draft(call: Call) -> tuple[Kind[Any], Draft]:
    """The puzzle in the box if it is of the chosen genre, and otherwise an empty board."""
    chosen, text = call.get("genre", str, ""), call.get("text", str, "")
    try:
        kind, _ = _identified(chosen, text)
        board = kind.read(text) if chosen in ("", kind.name) else None
    except InputError:
        board = None
    if board is None and not chosen:
        raise WORDS.error("choose-for-editor")
    kind = _logic_kind(chosen) if chosen else kind
    if not (paper := paper_of(kind)):
        raise WORDS.error("no-editor", name=kind.title(call.lang))
    forms, size = paper
    if board is None:
        return kind, Draft.blank(forms, *reading.read_size(size))
    return kind, _draft_of(kind, forms, board)


def _draft_of(kind: Kind[Any], forms: Forms, board: object) -> Draft:
    return Draft.of(forms, reading.only(forms.read_all(kind.convert(board, "text"))))


def _editing(kind: Kind[Any], draft: Draft, call: Call, before: Draft | None = None) -> Reply:
    editor, state = Editor(kind, draft, call.lang), {"kind": kind.name, "draft": draft.to_json()}
    is_in_place = call.action in ("type", "step", "erase", "wall", "all-walls", "mend")
    if before and is_in_place and before.forms.frame(before.board) == editor.frame:
        slots = editor.slots()
    else:
        is_live = call.get("is_live", bool, False)
        live = markup.checkbox("is_live", WORDS.say(call.lang, "desk.live"), is_live)
        html = editor.html(kind.title(call.lang), _buttons("finish", call.lang, live))
        slots = _NOTHING | {"editor": _heading(kind, call.lang) + html}
    said = WORDS.say(call.lang, "editor.wall" if call.event.get("is_drawn") else "editor.no-wall")
    return Reply(state, slots=slots, data={"shown": state | {"view": "edit"}, "said": said})
