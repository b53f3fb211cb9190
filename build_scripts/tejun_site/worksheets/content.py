"""What a worksheet says and shows of each puzzle, from the kind's own view."""

from collections.abc import Sequence
from typing import Any

from tejun.base.words import capitalised
from tejun.kinds.kind import Request
from tejun.logic import crop, story
from tejun.logic.kind import LogicKind
from tejun.logic.view import Scene, View
from tejun.model.view import GenreView
from tejun.proof.trace import Step, length
from tejun.proof.trace_json import Json
from tejun_site.worksheets.distinct import WORDS, Chosen
from tejun_site.worksheets.typesetting import for_paper

_LARGEST_WHOLE_HINT = 800
_LONGEST_REASON = 3
"""In steps. A longer argument needs pictures of its own, so the hint gives only its result."""


def rules(view: View[Any]) -> str:
    """A kind with no statement of its own gives each rule as it holds at one place."""
    if view.words.has("how-to-play"):
        return view.say("how-to-play")
    if not isinstance(view, GenreView):
        return ""
    firsts = (each for name in view.network.genre.rules for each in view.network.of(name)[:1])
    stated = (each.words.get("stated", each) for each in firsts)
    said = (view.wording.first([f"rule.{each.rule}"], each.words) for each in stated)
    return view.joined(dict.fromkeys(capitalised(each) for each in said if each))


def entry(kind: LogicKind[Any, Any], chosen: Chosen, request: Request) -> Json:
    hinter = kind.hinter(chosen.board, [], request)
    view, grade = hinter.view, kind.grading(hinter.path)["grade"]
    atoms = kind.spec(chosen.board).atoms()
    solved = Scene(tuple("+" + atom for atom in atoms if atom in chosen.solution))
    named = view.say(f"grade.{grade}") if view.words.has(f"grade.{grade}") else grade
    return {
        "grade": WORDS.say(view.lang, "grade", grade=named),
        "puzzle": for_paper(view.picture(Scene())),
        "answer": for_paper(view.picture(solved)),
        "alt": view.describe(),
        "hint": _hint(view, hinter.next_steps),
    }


def _hint(view: View[Any], steps: Sequence[Step]) -> Json:
    """Where to look comes first, so that a reader can stop there."""
    step = steps[-1]
    place, technique = view.where_to_look(step).words, view.technique(step.rule)
    if sum(map(length, steps)) <= _LONGEST_REASON:
        reason = story.paragraph(view, steps)
    else:
        result = view.listed(map(view.statement, step.gives))
        reason = WORDS.say(view.lang, "follows", statement=result)
    scene = list(story.beats(view, Scene(), steps))[-1].scene
    is_large = max(view.size()) > _LARGEST_WHOLE_HINT
    picture = crop.pictures(view, Scene(), [scene])[0] if is_large else view.picture(scene)
    return {
        "look": WORDS.say(view.lang, "look", place=place, technique=technique),
        "reason": reason,
        "picture": for_paper(picture),
    }
