"""The reader's own puzzle, explained in the same stepper and tree as an article's."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from html import escape
from typing import TYPE_CHECKING, Any

from tejun.base import markup
from tejun.kinds.calls import Call, Reply
from tejun.kinds.kind import Request
from tejun.logic import panels, story
from tejun.logic.brief import Brief
from tejun.logic.explanation import Explanation
from tejun.logic.pauses import pauses
from tejun.logic.story import Beat
from tejun.logic.streaming import Stream
from tejun.logic.view import Scene, View
from tejun.proof.trace import Step
from tejun.proof.trace_json import Json

if TYPE_CHECKING:
    from tejun.logic.kind import LogicKind

_TREE_NODES = 99
_MOST_TREE_ATOMS = 900


def explainer(kind: LogicKind[Any, Any], call: Call) -> Reply:
    text, rules = call.get("text", str, ""), call.get("rules", str, "all")
    if call.action == "start":
        return Reply(call.state, _form(kind, call, text, rules) + markup.slot("result"))
    html, trace = explained(kind, kind.read(text), replace(call.request, options={"rules": rules}))
    return Reply(call.state, slots={"result": html}, data={"trace": trace})


def explained(kind: LogicKind[Any, Any], board: object, request: Request) -> tuple[str, Json]:
    """The verdict with its stepper, and the trace that its button saves."""
    view = kind.view(board, request.lang)

    def show(steps: Sequence[Step], first: int) -> None:
        items = (markup.tag("li", escape(story.paragraph(view, [step]))) for step in steps)
        opening = markup.paragraph(view.say("explainer.so-far")) * (first == 1)
        assert request.stream
        request.stream(opening + markup.tag("ol", *items, start=first))

    watcher = request.stream and Stream(kind, board, show)
    told = kind.explanation(board, replace(request, watcher=watcher))
    brief, beats = Brief(kind, view, told), whole_story(kind, view, told)
    parts = [
        markup.message(brief.overview()),
        brief.html(),
        panels.steps_panel(view, beats, pauses(kind, view, beats)),
    ]
    if "plain" in kind.rule_sets and len(kind.spec(board).atoms()) <= _MOST_TREE_ATOMS:
        parts.append(markup.folded(view.say("explainer.tree"), _tree(kind, view, request)))
    parts.append(markup.controls(markup.button(view.say("explainer.save"), data_save="trace")))
    return "".join(parts), kind.record(board, told)


def whole_story(kind: LogicKind[Any, Any], view: View[Any], told: Explanation) -> list[Beat]:
    """From the bare board to the end; with several solutions, on to where two of them differ."""
    group = panels.group_size(told.steps)
    beats = [Beat("start", Scene(), (view.tell("stepper.start"),))]
    beats += panels.all_beats(view, Scene(), told.steps, told.conflict, group)
    if told.status not in ("unique", "multiple"):
        return beats
    atoms = kind.spec(view.board).atoms()
    for number, solution in enumerate(told.solutions, 1):
        facts = tuple("+" + atom for atom in atoms if atom in solution)
        own = tuple(fact for fact in facts if not all(fact[1:] in each for each in told.solutions))
        key = "explainer.solved" if told.status == "unique" else "explainer.one-of-two"
        beats.append(Beat("end", Scene(facts, gives=own), (view.tell(key, number=number),)))
    return beats


def _form(kind: LogicKind[Any, Any], call: Call, text: str, rules: str) -> str:
    def say(key: str) -> str:
        return kind.words.say(call.lang, key)

    sets = next((option.choices for option in kind.options if option.name == "rules"), ())
    names = {name: say(f"rule-set.{name}") for name in sets if kind.words.has(f"rule-set.{name}")}
    rows = max(3, min(10, text.count("\n") + 1))
    return markup.controls(
        markup.field(say("explainer.paste"), markup.text_area("text", text, rows)),
    ) + markup.controls(
        markup.field(say("explainer.rules"), markup.select("rules", names, rules)) if names else "",
        markup.button(say("explainer.go"), {"do": "explain"}, class_="tj-primary"),
    )


def _tree(kind: LogicKind[Any, Any], view: View[Any], request: Request) -> str:
    root = kind.search_tree(view.board, _TREE_NODES, request.budget())
    counts = root.counts()
    summary = view.tell("tree.alt" if counts["complete"] else "tree.cut-short", **counts)
    return markup.paragraph(summary) + panels.tree_panel(view, Scene(), root)
