"""The course widget, for any kind: lessons in order, each with its drills.

The page keeps the reader's progress and picks each drill. The state names the one in view, and
an author's `only` limits the course to one lesson.
"""

import json
from abc import ABC, abstractmethod
from collections.abc import Sequence
from html import escape
from itertools import groupby
from typing import Any, Literal, NamedTuple, TypeAlias

from tejun.base import markup
from tejun.base.words import Words
from tejun.kinds.calls import Call, Reply
from tejun.proof.trace_json import Json

WORDS = Words("tejun.kinds.course")

Outcome: TypeAlias = Literal["right", "other", "later", "wrong", "known"]
_TONES = {"right": "good", "wrong": "bad"}


class Lesson(NamedTuple):
    name: str
    title: str
    spot: str
    drills: Sequence[str]
    """Names that stay the same while the position does, since progress is kept by them."""
    final: Json | None = None
    """The game that ends the lesson, as the play widget takes it."""
    group: str = ""


class Exercise(NamedTuple):
    name: str
    task: str
    board: str
    """Each target has a `data-mark`, or `data-choices`: rows of a title, and marks with labels."""
    how: str
    right: Sequence[str]
    """Marks that the page may call right before Python has come to say why."""
    game: Json


class Verdict(NamedTuple):
    outcome: Outcome
    why: str
    shown: str = ""
    """For a right mark, the picture or the stepper that takes the board's place."""


class Course(ABC):
    def __init__(self, call: Call) -> None:
        self.call = call

    @abstractmethod
    def lessons(self) -> Sequence[Lesson]:
        """Easiest first. Each has a drill."""

    @abstractmethod
    def exercise(self, lesson: str, drills: Sequence[str]) -> Exercise:
        """The first of these that holds."""

    @abstractmethod
    def judge(self, lesson: str, drill: str, mark: str | None) -> Verdict:
        """With no mark, a right one."""

    def reply(self) -> Reply:
        call, action = self.call, self.call.action
        every = {each.name: each for each in self.lessons()}
        if action == "list":
            return Reply(call.state, data={"titles": [each.title for each in every.values()]})
        only = call.get("only", str, "")
        name = call.get("lesson", str, only or next(iter(every), ""))
        if name not in every:
            raise WORDS.error("no-lesson", name=name[:40], known=", ".join(every) or "-")
        lesson, wanted = every[name], call.get("drill", str, "")
        at = lesson.drills.index(wanted) if wanted in lesson.drills else 0
        exercise = self.exercise(name, [*lesson.drills[at:], *lesson.drills[:at]])
        if action == "prepare":
            return Reply(call.state)
        verdict = None
        if action in ("mark", "reveal", "example"):
            mark = call.get("mark", str) if action == "mark" else None
            verdict = self.judge(name, exercise.name, mark)
        stage = self._stage(lesson, exercise, verdict)
        state = call.state | {"lesson": name, "drill": exercise.name}
        if action == "start":
            return Reply(state, self._frame([lesson] if only else list(every.values()), stage))
        return Reply(state, slots={"stage": stage}, data={"outcome": verdict and verdict.outcome})

    def say(self, key: str, /, **values: object) -> str:
        return WORDS.say(self.call.lang, key, **values)

    def _stage(self, lesson: Lesson, exercise: Exercise, verdict: Verdict | None) -> str:
        action, is_over = self.call.action, bool(verdict and verdict.shown)
        spot = markup.tag("span", self.say("spot"), class_="tj-spot")
        told = markup.paragraph(exercise.how, class_="tj-legend")
        if verdict:
            opening = self.say(f"verdict.{verdict.outcome if action == 'mark' else action}")
            tone = _TONES.get(verdict.outcome, "") if action == "mark" else ""
            told = markup.message(WORDS.joined(self.call.lang, [opening, verdict.why]), tone)
        buttons = markup.controls(
            self._button("next", class_="tj-primary" if is_over else None),
            self._button("again", hidden="") if is_over else self._button("reveal"),
            self._button("open"),
        )
        panel = markup.div("tj-pad"), markup.div("tj-told", told), buttons
        if not (verdict and is_over):
            body = markup.beside(exercise.board, *panel)
        elif verdict.shown.startswith("<svg"):
            body = markup.beside(verdict.shown, *panel)
        else:
            body = "".join([*panel, verdict.shown])
        return markup.div(
            "tj-stage",
            markup.tag("p", spot, " ", escape(lesson.spot)) * bool(lesson.spot),
            markup.paragraph(exercise.task, class_="tj-task", data_announce=None if verdict else "")
            * (action != "example"),
            body,
            data_right=" ".join(exercise.right),
            data_game=_compact(exercise.game),
        )

    def _frame(self, lessons: Sequence[Lesson], stage: str) -> str:
        def option(lesson: Lesson) -> str:
            values = {"data_drills": " ".join(lesson.drills)}
            values |= {"data_final": _compact(lesson.final)} if lesson.final else {}
            return markup.tag("option", escape(lesson.title), value=lesson.name, **values)

        groups = (
            markup.tag("optgroup", *map(option, own), label=group)
            if group
            else "".join(map(option, own))
            for group, own in groupby(lessons, lambda lesson: lesson.group)
        )
        words = {key: self.say(f"script.{key}", n="{n}", of="{of}") for key in _SCRIPT_WORDS}
        # As a new reader finds it, so that nothing moves when the script wakes.
        count = self.say("script.count", n=0, of=min(_RIGHT_TO_PASS, len(lessons[0].drills)))
        words["right"] = self.say("verdict.right")
        return markup.div(
            "tj-course",
            markup.controls(
                markup.field(self.say("lesson"), markup.tag("select", *groups)),
                markup.tag("span", count, class_="tj-count"),
                self._button("resume", hidden=""),
            ),
            markup.slot("stage", stage),
            markup.controls(
                self._button("example"),
                self._button("final", hidden=None if lessons[0].final else ""),
                self._button("missed", hidden=""),
            ),
            data_script="course",
            data_to_pass=_RIGHT_TO_PASS,
            data_words=_compact(words),
        )

    def _button(self, name: str, **values: Any) -> str:  # noqa: ANN401
        return markup.button(self.say(f"button.{name}"), data_course=name, **values)


_RIGHT_TO_PASS = 3
_SCRIPT_WORDS = ("count", "missed", "resume", "try", "final", "onward", "done")


def _compact(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
