"""The play frame, for any logic puzzle. The page keeps and draws the marks; this judges them."""

from __future__ import annotations

import json
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import replace
from random import Random
from typing import TYPE_CHECKING, Any, Generic

from tejun.base import markup, svg
from tejun.kinds.calls import Call, Reply, dispatch
from tejun.kinds.hint_bar import Policy, hint_bar
from tejun.kinds.kind import B
from tejun.logic import panels, story
from tejun.logic.choices import choices
from tejun.logic.hint import Hinter
from tejun.logic.story import Beat
from tejun.logic.view import Scene
from tejun.logic.walk import Walk
from tejun.proof.trace import Conflict, Fact, Step, opposite
from tejun.proof.trace_json import Json
from tejun.reason.deduce import P, settle

if TYPE_CHECKING:
    from tejun.logic.kind import LogicKind


class PlayFrame(ABC, Generic[B, P]):
    """One call on one game. An event `{"do": "name"}` runs the method `on_name`."""

    pen: str
    """The script in `pens/` that turns gestures into marks."""
    routine_rules: Sequence[str]
    """The rules whose steps are done for the player on request."""
    sizes: Sequence[str] = ()
    grades: Sequence[str] = ()
    """What the player may ask the generator for."""
    can_generate = True
    pointer_layer = -1

    def __init__(self, kind: LogicKind[B, P], call: Call) -> None:
        self.kind, self.call, self.policy = kind, call, Policy.of(call)
        game = call.event.get("game", call.state)
        if not isinstance(game, dict):
            raise kind.words.error("bad-request")
        self._adopt(Call(game, {}, call.request))

    @classmethod
    def respond(cls, kind: LogicKind[B, P], call: Call) -> Reply:
        action = "choices" if call.event.get("all") else call.action
        return dispatch(cls(kind, call), action)

    @abstractmethod
    def playable(self) -> Iterable[svg.Mark]:
        """The board, with an element that has `data-atom` for each mark that can be made."""

    @abstractmethod
    def pen_controls(self) -> str: ...

    @abstractmethod
    def feedback(self) -> Iterable[svg.Mark]:
        """What is drawn under the player's marks, such as the clues that are broken."""

    @abstractmethod
    def pointer(self, place: str) -> Iterable[svg.Mark]:
        """Picks out the place that a hint's `where` names."""

    def settings(self) -> str:
        """Checkboxes for what `feedback` shows."""
        return ""

    def exports(self) -> str:
        """Links and buttons that take the puzzle elsewhere."""
        return ""

    def grades_at(self, size: str) -> Sequence[str]:
        """The grades that the generator can make at one of `sizes`."""
        return self.grades

    def marks_in(self, text: str) -> Sequence[Fact]:
        """The progress that a pasted puzzle carries, if its form holds any."""
        return ()

    def feedback_slots(self) -> dict[str, str]:
        return {"feedback": svg.fragment(self.feedback())}

    def broken_sentence(self, conflict: Conflict) -> str:
        return self.view.sentence(conflict)

    def on_start(self) -> Reply:
        offered = {size: list(self.grades_at(size)) for size in self.sizes}
        fewer = {size: each for size, each in offered.items() if each != list(self.grades)}
        menus = {"grades": fewer} if fewer else {}
        return Reply(self.call.state | self.game() | menus, self.html())

    def on_open(self, is_new: bool = False) -> Reply:
        opened = {"game": self.game(), "is_new": is_new}
        return Reply(self.call.state, self.html(), data={"opened": opened, "new_game": is_new})

    def on_paste(self, text: str | None = None) -> Reply:
        text = self.call.get("text", str) if text is None else text
        game = {"puzzle": self.kind.write(self.kind.read(text)), "marks": list(self.marks_in(text))}
        self._adopt(Call(game, {}, self.call.request))
        return self.on_open(is_new=not self.marks)

    def on_generate(self) -> Reply:
        call = self.call
        size, grade = call.get("size", str, "") or None, call.get("grade", str, "") or None
        rng = Random(str(call.event["seed"])) if "seed" in call.event else Random()
        return self.on_paste(self.kind.write(self.kind.generate(rng, size, grade, call.request)))

    def on_judge(self) -> Reply:
        slots = self.feedback_slots() | {"verdict": self._verdict()}
        return Reply(self.call.state, slots=slots, data={"finished": self.hinter().is_finished})

    def on_fill(self) -> Reply:
        position = self.kind.position(self.board)
        position.add(self.marks)
        found = settle(position, self.kind.ladder(self.routine_rules))
        steps = [step for step in found if not isinstance(step, Conflict)]
        if not steps:
            return self._hint_reply(markup.message(self.view.tell("play.nothing-routine")))
        return Reply(self.call.state, data={"change": {"marks": self._marks_after(steps)}})

    def on_hint(self) -> Reply:
        hinter, view = self.hinter(), self.view
        level, status = self.policy.level(self.call), hinter.status
        told = hinter.answer(min(level, 2))
        tone = {"mistake": "bad", "unsolvable": "bad", "solved": "good"}.get(status, "")
        parts = [markup.message(told.text(), tone)]
        if status == "mistake" and level >= 2:
            parts.append(self._apply("play.go-back", list(hinter.start), leave_trial=True))
        if status in ("solvable", "mistake") and level >= 3:
            steps = hinter.next_steps if level == 3 else hinter.whole_way
            if status == "solvable" and level == 3:
                parts = [markup.message(view.tell("play.next-step"))]
                parts.append(self._apply("play.apply", self._marks_after(steps)))
            parts.append(self._told(hinter.start, steps))
        return self._hint_reply("".join(parts), told.record.get("where"))

    def on_choices(self) -> Reply:
        """Where no technique applies, or the marks are wrong, an ordinary hint says more."""

        def taking(step: Step) -> str:
            marks = self._marks_after([step])
            return self._apply("play.apply", marks) * (marks != self.marks)

        hinter = self.hinter()
        is_open = self.policy.level(self.call) and hinter.status == "solvable"
        listed = choices(self.kind, self.view, hinter.marks, taking) if is_open else ""
        return self._hint_reply(listed) if listed else self.on_hint()

    def hint_bar(self) -> str:
        """Listing the steps on offer counts as a hint of level 3."""
        event = {"do": "hint", "level": 3, "all": True}
        listing = markup.button(self.view.say("play.choices"), event, data_hint="all")
        more = listing * (self.policy.highest_level >= 3)
        return hint_bar(self.call.lang, self.policy, key="logic-hint-bar", more=more)

    def hinter(self) -> Hinter[B, P]:
        return self.kind.hinter(self.board, self.marks, replace(self.call.request, is_brief=True))

    def game(self) -> Json:
        puzzle = self.kind.write(self.board)
        return {"puzzle": puzzle, "marks": self.marks, "trial": self.trial, "extra": self.extra}

    def html(self) -> str:
        view, say = self.view, self.view.say
        layers = [
            svg.Mark(layer, svg.element("g", data_slot=name))
            for name, layer in (("feedback", -1), ("pointer", self.pointer_layer))
        ]
        board = svg.board(view.size(), [*layers, *self.playable()], view.describe(), view.style)
        panel = [
            self.pen_controls(),
            markup.controls(
                self.action("button.undo", "undo"),
                self.action("button.redo", "redo"),
                self.action("play.fill", "ask", data_ask=json.dumps({"do": "fill"})),
                self.action("play.try", "try", class_="tj-outside-trial"),
                self.action("play.discard", "discard", class_="tj-inside-trial"),
                self.action("play.keep", "keep", class_="tj-inside-trial"),
            ),
            self.hint_bar(),
            markup.slot("verdict", markup.paragraph(say("play.how"), class_="tj-legend")),
        ]
        return (
            markup.beside(
                markup.div("tj-play", board, data_script="play", data_pen=self.pen), *panel
            )
            + markup.slot("hint")
            + markup.controls(self.settings())
            + markup.folded(say("play.more"), self.more())
        )

    def more(self) -> str:
        """The folded controls: sharing, saving, and other puzzles."""
        say, call = self.view.say, self.call
        choices = {"size": {size: size for size in self.sizes}}
        choices["grade"] = {grade: say(f"grade.{grade}") for grade in self.grades}
        fields = [
            markup.field(say(f"play.{name}"), markup.select(name, each, call.get(name, str, "")))
            for name, each in choices.items()
            if each
        ]
        link = {"readonly": "", "hidden": "", "data_link": "", "aria_label": say("play.share")}
        generate = markup.button(say("play.generate"), {"do": "generate"})
        return (
            markup.controls(*fields, generate) * self.can_generate
            + markup.controls(markup.field(say("explainer.paste"), markup.text_area("text", "", 3)))
            + markup.controls(
                markup.button(say("play.paste"), {"do": "paste"}),
                self.action("play.load", "load"),
                markup.text_input("", type="file", hidden=""),
            )
            + markup.controls(
                self.action("play.share", "share"),
                self.action("play.save", "save"),
                self.action("button.reset", "clear"),
                self.exports(),
                markup.text_input("", **link),
            )
        )

    def action(self, key: str, name: str, **values: Any) -> str:  # noqa: ANN401
        """A button that the frame's script handles."""
        return markup.button(self.view.say(key), data_play=name, **values)

    def _adopt(self, game: Call) -> None:
        self.board = self.kind.read(game.get("puzzle", str))
        self.view = self.kind.view(self.board, game.lang)
        self.marks, self.extra = game.strings("marks"), game.get("extra", dict, {})
        self.trial = None if game.state.get("trial") is None else game.get("trial", int)
        atoms = set(self.kind.spec(self.board).atoms())
        marked = {fact[1:] for fact in self.marks if fact[:1] in ("+", "-")}
        if len(marked & atoms) < len(self.marks) or not 0 <= (self.trial or 0) <= len(self.marks):
            raise self.kind.words.error("bad-game")

    def _verdict(self) -> str:
        hinter, view = self.hinter(), self.view
        if hinter.broken_rule:
            told = self.broken_sentence(hinter.broken_rule)
            return markup.message(told, "bad") + self._conclusion()
        if hinter.is_finished:
            return markup.message(view.tell("hint.solved"), "good")
        if self.trial is not None:
            return markup.message(view.tell("play.in-trial"))
        return ""

    def _conclusion(self) -> str:
        """In the sandbox, an offer to mark the opposite, if the first assumption alone fails."""
        if self.trial is None or self.trial == len(self.marks):
            return ""
        settled, assumed = self.marks[: self.trial], self.marks[self.trial]
        if self.kind.hinter(self.board, settled, self.call.request).broken_rule:
            return ""
        walk = Walk.begin(self.kind, self.board, self.routine_rules, settled)
        if not walk.position().is_open(assumed[1:]) or not walk.suppose(assumed).settle().conflict:
            return ""
        return self._apply("sandbox.conclude", [*settled, opposite(assumed)], leave_trial=True)

    def _marks_after(self, steps: Sequence[Step]) -> list[Fact]:
        atoms = set(self.kind.spec(self.board).atoms())
        new = {fact[1:]: fact for fact in story.facts_of(steps) if fact[1:] in atoms}
        return [*(fact for fact in self.marks if fact[1:] not in new), *new.values()]

    def _apply(self, key: str, marks: list[Fact], leave_trial: bool = False) -> str:
        game = json.dumps({"marks": marks} | ({"trial": None} if leave_trial else {}))
        return markup.controls(self.action(key, "apply", data_game=game, class_="tj-primary"))

    def _told(self, start: Sequence[Fact], steps: Sequence[Step]) -> str:
        scene, group = Scene(tuple(start)), panels.group_size(steps)
        beats: list[Beat] = panels.all_beats(self.view, scene, steps, None, group)
        if len(beats) != 1:
            return panels.steps_panel(self.view, beats) if beats else ""
        sentence = self.view.joined(beats[0].sentences)
        return markup.beside(self.view.picture(beats[0].scene, sentence), markup.message(sentence))

    def _hint_reply(self, html: str, place: str | None = None) -> Reply:
        pointer = svg.fragment(self.pointer(place)) if place else ""
        return Reply(self.call.state, slots={"hint": html, "pointer": pointer})
