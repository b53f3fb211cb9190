"""The sandbox: the reader makes assumptions, and the rules follow each one as far as they can."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from tejun.base import markup, svg
from tejun.kinds.calls import Call, Reply
from tejun.logic import story
from tejun.logic.view import View
from tejun.logic.walk import Walk
from tejun.proof.trace import Atom

if TYPE_CHECKING:
    from tejun.logic.kind import LogicKind

_CONCLUDE = "conclude"
_MOST_MOVES = 300


def sandbox(kind: LogicKind[Any, Any], call: Call) -> Reply:
    """The state's `moves` are replayed each time: assumptions, and conclusions drawn from them."""
    board, moves = kind.read(call.get("puzzle", str)), call.strings("moves")
    sign = call.get("sign", str, "+")
    if call.action == "assume":
        moves = [*moves, sign + call.get("atom", str)]
    elif call.action == _CONCLUDE:
        moves = [*moves, _CONCLUDE]
    elif call.action in ("undo", "reset"):
        moves = moves[:-1] if call.action == "undo" else []
    if len(moves) > _MOST_MOVES:
        raise kind.words.error("too-many-moves", most=_MOST_MOVES)
    walk = Walk.begin(kind, board, call.strings("rules"), call.strings("marks")).settle()
    for move in moves:
        walk = (walk.conclude() if move == _CONCLUDE else walk.suppose(move)).settle()
    html = _html(kind.view(board, call.lang), walk, moves, sign)
    return Reply(call.state | {"moves": moves, "sign": sign}, html)


def _html(view: View[Any], walk: Walk, moves: list[str], sign: str) -> str:
    scene, left = walk.end, walk.position().open_atoms()
    if walk.conflict:
        scene = story.conflict_beat(view, scene, walk.conflict).scene
    targets = _targets(view, [] if walk.conflict else left)
    can_conclude = bool(walk.conflict and walk.outer)
    pens = {"+": view.say("pen.yes"), "-": view.say("pen.no")}
    return markup.beside(
        svg.board(view.size(), [*view.marks(scene), *targets], view.describe(), view.style),
        markup.controls(
            markup.tag("span", view.say("sandbox.pen"), class_="tj-title"),
            markup.radios("sign", view.say("sandbox.pen"), pens, sign),
        ),
        markup.controls(
            markup.button(
                view.say("sandbox.conclude"),
                {"do": _CONCLUDE},
                enabled=can_conclude,
                class_="tj-primary",
            ),
            markup.button(view.say("button.undo"), {"do": "undo"}, enabled=bool(moves)),
            markup.button(view.say("button.reset"), {"do": "reset"}, enabled=bool(moves)),
        ),
        markup.message(*_report(view, walk, moves, len(left))),
        _proof(view, walk) if can_conclude else "",
    )


def _targets(view: View[Any], atoms: list[Atom]) -> Iterator[svg.Mark]:
    """Of atoms with one outline, such as a bridge and its second strand, the first is offered.

    A target is named by its place, or where several share one, by what it says.
    """
    outlines = {view.outline_of(atom): atom for atom in reversed(atoms)}
    places = {atom: view.place_of(atom).words for atom in outlines.values()}
    sharing = Counter(places.values())
    for outline, atom in reversed(outlines.items()):
        if outline:
            name = places[atom] if sharing[places[atom]] == 1 else view.statement("+" + atom)
            yield svg.target(outline, name, {"do": "assume", "atom": atom})


def _report(view: View[Any], walk: Walk, moves: list[str], left: int) -> tuple[str, str]:
    sentences = []
    if moves and moves[-1] == _CONCLUDE:
        sentences.append(story.closing_sentence(view, walk.earlier[-1]))
    elif moves:
        sentences.append(view.tell("story.suppose", statement=view.statement(moves[-1])))
    if len(walk.end.trials) > 1:
        sentences.append(view.say("stepper.inner"))
    if moves and walk.steps:
        sentences.append(view.tell("tree.follows", n=len(walk.steps)))
    if walk.conflict:
        broken = story.conflict_sentence(view, walk.conflict)
        return view.joined([*sentences, view.tell("story.contradiction", sentence=broken)]), "bad"
    if not left:
        ending = view.tell("sandbox.lucky" if walk.outer else "sandbox.proved")
        return view.joined([*sentences, ending]), "" if walk.outer else "good"
    ending = view.tell("sandbox.stalled" if walk.outer else "sandbox.open", n=left)
    return view.joined([*sentences, ending]), ""


def _proof(view: View[Any], walk: Walk) -> str:
    told = story.beats(view, walk.start, walk.conclude().steps)
    lines = [view.joined(beat.sentences) for beat in told]
    return markup.folded(view.say("sandbox.proof"), markup.numbered(lines))
