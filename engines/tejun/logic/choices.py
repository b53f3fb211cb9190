"""What a player can do next, as one picture with a button for each step on offer."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from html import escape
from itertools import islice
from typing import TYPE_CHECKING, Any

from tejun.base import markup
from tejun.base.words import Words, capitalised
from tejun.kinds import stepper
from tejun.logic import story
from tejun.logic.offers import on_offer
from tejun.logic.view import Scene, View
from tejun.proof.check import check_steps
from tejun.proof.trace import Fact, Step

if TYPE_CHECKING:
    from tejun.logic.kind import LogicKind

_WORDS = Words("tejun.logic")

_MOST_TECHNIQUES = 8
"""A Sudoku nearly always has chains too, which take seconds to list."""
_MOST_USES = 20


def choices(
    kind: LogicKind[Any, Any], view: View[Any], marks: Sequence[Fact], taking: Callable[[Step], str]
) -> str:
    """Empty if no technique applies. `taking` gives the button that makes a step's marks."""
    position, spec = kind.position(view.board), kind.spec(view.board)
    position.add(marks)
    named: dict[str, list[Step]] = {}
    for technique, steps in islice(on_offer(kind, position, _MOST_USES + 1), _MOST_TECHNIQUES):
        named.setdefault(capitalised(view.technique(technique)), []).extend(steps)
    scenes: list[Scene] = []
    captions, rows = [], []
    for name, uses in named.items():
        buttons = []
        for number, step in enumerate(uses[:_MOST_USES], 1):
            check_steps(spec, [step], start=marks)
            beats = list(story.beats(view, Scene(tuple(marks)), [step]))
            told = view.joined(sentence for beat in beats for sentence in beat.sentences)
            label = f"{name} {number}"
            buttons.append(markup.button(str(number), data_go=len(scenes), aria_label=label))
            scenes.append(beats[-1].scene)
            captions.append(markup.paragraph(told) + taking(step))
        title = markup.tag("span", escape(name), class_="tj-title")
        rows.append(markup.controls(title, *buttons, "…" * (len(uses) > _MOST_USES)))
    if not rows:
        return ""
    return markup.message(_WORDS.say(view.lang, "choices.intro")) + stepper.frames(
        markup.beside(view.flipbook(scenes), stepper.caption_list(captions)),
        markup.div("tj-choices", *rows),
    )
