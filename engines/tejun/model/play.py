"""Any declared genre in the play frame. Its pens follow from its variables."""

import json
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from tejun.base import markup, svg
from tejun.base.errors import InputError
from tejun.base.svg import Mark
from tejun.base.words import capitalised
from tejun.grid.board import Board
from tejun.grid.frame import BADGES
from tejun.kinds.calls import Call, Reply
from tejun.logic import story
from tejun.logic.play import PlayFrame
from tejun.logic.view import Scene
from tejun.model.constraint import Constraint
from tejun.model.facts import cells_in
from tejun.model.judge import Judge, restated
from tejun.model.pens import Pens
from tejun.model.state import State
from tejun.model.view import GenreView
from tejun.proof.trace import Conflict, Deduction, Fact, Step, opposite

if TYPE_CHECKING:
    from tejun.model.kind import GenreKind

_LAYERS = range(-1, BADGES + 2)


class GenrePlay(PlayFrame[Board, State]):
    pen = "grid"
    pointer_layer = BADGES
    kind: "GenreKind"
    view: GenreView

    def __init__(self, kind: "GenreKind", call: Call) -> None:
        super().__init__(kind, call)
        self.routine_rules, self.grades = kind.rule_sets["easy"], kind.grades
        self.can_generate = bool(self.grades)
        self.sizes = kind.genre.sizes if self.grades else ()

    def hinter(self) -> Judge:
        return self._judge

    def playable(self) -> Iterator[Mark]:
        """Each layer has a group for Python's marks and one for the player's."""
        painter, network = self.view.painter, self.view.network
        yield from painter.backdrop
        setup = json.dumps(self._pens.setup(), ensure_ascii=False, separators=(",", ":"))
        yield Mark(svg.TARGET_LAYER, svg.element("g", data_setup=setup))
        hidden = {each for fact in self.marks for each in restated(network, fact)}
        shown = [fact for fact in self.marks if fact not in hidden and not network.is_note(fact)]
        ink = _by_layer(mark for fact in shown for mark in painter.glyph(fact))
        for layer, decoration in _by_layer(self._decoration()).items():
            yield Mark(layer, svg.element("g", decoration, data_slot=f"layer{layer}"))
            yield Mark(layer, svg.element("g", ink[layer], data_ink=layer))

    def pen_controls(self) -> str:
        return self._pens.controls()

    def settings(self) -> str:
        view = self.view
        goal = [view.say("how-to-play")] if view.words.has("how-to-play") else []
        firsts = (each for name in self.kind.genre.rules for each in view.network.of(name)[:1])
        rules = dict.fromkeys(filter(None, map(self.rule_of, firsts)))
        return markup.folded(
            view.say("pens.rules"),
            *map(markup.paragraph, goal),
            markup.numbered(rules) * bool(rules),
            *(markup.paragraph(each, class_="tj-legend") for each in self._pens.instructions()),
            data_rules="",
        )

    def exports(self) -> str:
        forms, text = self.kind.genre.forms, self.view.say("pens.puzz-link")
        with suppress(InputError):
            if "link" in forms.writes:
                return markup.tag("a", text, href=forms.write(self.board, "link"), rel="noreferrer")
        return ""

    def marks_in(self, text: str) -> Sequence[Fact]:
        return self.kind.read_state(self.kind.read(text), text) if "pzprv3" in text else ()

    def feedback(self) -> Iterator[Mark]:
        yield from self._decoration()
        yield from self._breach(self._judge.broken_rule)

    def feedback_slots(self) -> dict[str, str]:
        return _as_slots(self.feedback())

    def pointer(self, place: str) -> Iterator[Mark]:
        """The cited constraint, if that is what `place` names, or else its cells."""
        cells, named = cells_in(place), self.view.network.named
        step = self._judge.next_steps[-1] if self._judge.status == "solvable" else None
        if isinstance(step, Deduction) and step.cites[0].partition("=")[0] == place:
            area = named[step.cites[0]].area(step.because, step.gives)
            cells = tuple(cell for cell in (*cells, *area) if cell in self.board)
        frame = self.view.painter.frame
        yield from (Mark(0, svg.path("pointed", frame.square(c))) for c in dict.fromkeys(cells))
        yield from (Mark(1, svg.path("pointed-rim", stroke)) for stroke in frame.outline(cells))

    def on_hint(self) -> Reply:
        reply, judge = super().on_hint(), self._judge
        conflict = judge.broken_if_finished if self.policy.level(self.call) == 1 else None
        reply.slots.update(_as_slots([*self.feedback(), *self._breach(conflict)]))
        if conflict:
            told = self.view.say("pens.if-finished", sentence=self.broken_sentence(conflict))
            reply.slots["hint"] += markup.message(told, "bad")
        return reply

    def broken_sentence(self, conflict: Conflict) -> str:
        """What is wrong, and then the rule itself."""
        sentence = self.view.sentence(conflict)
        rule = self.rule_of(self.view.network.named[conflict.cites[0]])
        if rule in sentence:
            return sentence
        return self.view.joined([sentence, self.view.say("pens.the-rule", rule=rule)])

    def rule_of(self, constraint: Constraint) -> str:
        """As a player is told it; empty if it has no words."""
        said = self.view.wording.first([f"rule.{constraint.rule}"], constraint.words)
        return capitalised(said or "")

    def _decoration(self) -> Iterable[Mark]:
        known = dict.fromkeys([*self.view.network.givens, *self.marks]).keys()
        return self.kind.genre.decorate(self.board, self.view.painter.frame, known)

    def _breach(self, conflict: Conflict | None) -> list[Mark]:
        """What the picture of a contradiction adds to the board."""
        if not conflict:
            return []
        view, scene = self.view, Scene(tuple(self.marks))
        because = tuple(fact for fact in conflict.because if not view.network.is_note(fact))
        broken = story.conflict_beat(view, scene, conflict).scene._replace(because=because)
        plain = set(view.painter.marks(scene))
        return [mark for mark in view.painter.marks(broken) if mark not in plain]

    def _adopt(self, game: Call) -> None:
        super()._adopt(game)
        network, marks = self.view.network, {*self.marks, *self.view.network.givens}
        implied = (each for fact in marks for each in restated(network, fact))
        if not marks.isdisjoint(map(opposite, (*implied, *network.givens))):
            raise self.kind.words.error("bad-game")
        self._judge = Judge(self.kind, self.board, self.marks, self.call.request)
        self._pens = Pens(self.view)

    def _marks_after(self, steps: Sequence[Step]) -> list[Fact]:
        """A cell that shows notes also loses those that its neighbours' values rule out."""
        marks, network = super()._marks_after(steps), self.view.network
        position = self.kind.position(self.board)
        position.add(marks)
        filled = {cells_in(fact) for fact in marks if fact[0] == "+"}
        noted = {cells_in(fact) for fact in marks if network.is_note(fact)} - filled
        atoms = {fact[1:] for fact in marks}
        notes = (f for f in position.trail if network.is_note(f) and cells_in(f) in noted)
        return [*marks, *(fact for fact in notes if fact[1:] not in atoms)]


def _by_layer(marks: Iterable[Mark]) -> dict[int, str]:
    layers: dict[int, list[Mark]] = {layer: [] for layer in _LAYERS}
    for mark in marks:
        layers[min(max(mark.layer, _LAYERS[0]), _LAYERS[-1])].append(mark)
    return {layer: svg.fragment(own) for layer, own in layers.items()}


def _as_slots(marks: Iterable[Mark]) -> dict[str, str]:
    return {f"layer{layer}": drawn for layer, drawn in _by_layer(marks).items()}
