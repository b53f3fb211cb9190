"""Where a stepper lets the reader find the next step, by a tap on the board."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from html import escape
from itertools import islice
from typing import TYPE_CHECKING, Any, NamedTuple

from tejun.base import markup, svg
from tejun.base.words import Words
from tejun.logic.offers import uses
from tejun.logic.story import Beat
from tejun.logic.view import View
from tejun.proof.trace import Deduction, Fact

if TYPE_CHECKING:
    from tejun.logic.kind import LogicKind

_WORDS = Words("tejun.logic")

_MOST_PAUSES = 5
_MOST_OTHER_USES = 12


class Pause(NamedTuple):
    prompt: str
    targets: svg.Mark


def pauses(kind: LogicKind[Any, Any], view: View[Any], beats: Sequence[Beat]) -> dict[int, Pause]:
    """By the frame before each key step: the first use of each of the hardest techniques."""
    is_note, firsts = kind.position(view.board).is_note, dict[str, int]()
    for frame, beat in enumerate(beats[1:]):
        step = beat.scene.step
        if beat.role == "assume" and beat.depth == 1 and not beats[frame].depth:
            firsts.setdefault("assume", frame)
        elif step and not beat.depth and not all(map(is_note, step.gives)):
            firsts.setdefault(step.rule, frame)
    ranks = {name: rank for rank, name in enumerate([*kind.technique_names, "assume"])}
    notable = sorted(firsts.keys() - view.routine, key=lambda rule: (ranks.get(rule, 0), rule))
    frames = sorted(firsts[rule] for rule in notable[-_MOST_PAUSES:])
    return {frame: _pause(kind, view, beats[frame + 1], frame + 1) for frame in frames}


def _pause(kind: LogicKind[Any, Any], view: View[Any], beat: Beat, answer: int) -> Pause:
    scene, step = beat.scene, beat.scene.step
    wanted = step.gives if step else scene.trials[0]
    position = kind.position(view.board)
    position.add(fact for fact in scene.settled if fact not in wanted)
    found = uses(kind, position, step.rule) if isinstance(step, Deduction) else iter(())
    others = [fact for use in islice(found, _MOST_OTHER_USES) for fact in use.gives]

    def say(key: str, **values: object) -> str:
        return _WORDS.say(view.lang, f"pause.{key}", **values)

    def target(facts: Iterable[Fact], reply: str, go: int | None = None) -> str:
        areas = (view.area_of(fact[1:]) for fact in facts if not position.is_note(fact))
        outline = "".join(dict.fromkeys(filter(None, areas)))
        return svg.element("path", d=outline, data_guess=say(reply), data_go=go) * bool(outline)

    whole = svg.element("path", d=svg.box(0, 0, *view.size()), data_guess=say("elsewhere"))
    layers = whole + target(others, "also", answer) + target(wanted, "found", answer)
    prompt = say("find", technique=view.technique(step.rule)) if step else say("assume")
    return Pause(
        markup.div("tj-pause", markup.tag("b", say("title")), " ", escape(prompt)),
        svg.Mark(svg.TARGET_LAYER, svg.element("g", layers, class_="tj-guess")),
    )
