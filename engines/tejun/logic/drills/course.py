"""A logic puzzle's course. A kind that has no bank of its own is given one in the state."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Any
from zlib import crc32

from tejun.base import svg
from tejun.base.words import capitalised
from tejun.kinds import course
from tejun.kinds.calls import Call
from tejun.kinds.course import Course, Exercise, Lesson, Verdict
from tejun.logic import panels, story
from tejun.logic.digits import cell_code
from tejun.logic.digits.view import DigitView
from tejun.logic.drills import WORDS
from tejun.logic.drills.bank import Bank, bank_of, drill_of
from tejun.logic.drills.drill import Drill
from tejun.logic.drills.judging import judged
from tejun.logic.view import Scene, View
from tejun.proof.trace import Atom, Deduction, Fact, Step
from tejun.proof.trace_json import Json
from tejun.reason.slicing import premises

if TYPE_CHECKING:
    from tejun.logic.kind import LogicKind

_SEEN_AT_ONCE = 40
_Row = tuple[str, list[tuple[Fact, str]]]


class LogicCourse(Course):
    def __init__(self, kind: LogicKind[Any, Any], call: Call) -> None:
        super().__init__(call)
        given = call.get("bank", str, "")
        self.kind, self.bank = kind, _read(given) if given else bank_of(kind)

    def lessons(self) -> Sequence[Lesson]:
        found = []
        for name in self.kind.technique_names:
            if drills := self._stored(name):
                final = self.bank.finals.get(name)
                told = (
                    title_of(self.kind, name, self.call.lang),
                    spot_of(self.kind, name, self.call.lang),
                )
                found.append(Lesson(name, *told, list(drills), final and _game(final.puzzle)))
        return found

    def exercise(self, lesson: str, drills: Sequence[str]) -> Exercise:
        stored = self._stored(lesson)
        for name in drills:
            if sheet := _sheet(self.kind, lesson, *stored[name], self.call.lang):
                return sheet.exercise._replace(name=name)
        raise course.WORDS.error("stale")

    def judge(self, lesson: str, drill: str, mark: str | None) -> Verdict:
        sheet = _sheet(self.kind, lesson, *self._stored(lesson)[drill], self.call.lang)
        assert sheet
        return sheet.verdict(sheet.exercise.right[0] if mark is None else mark)

    def _stored(self, technique: str) -> dict[str, tuple[str, str]]:
        tables = self.bank.drills, self.bank.near_misses
        found = (each for table in tables for each in table.get(technique, {}).items())
        return {f"{crc32(puzzle.encode()):x}": (puzzle, marks) for puzzle, marks in found}


_read = lru_cache(maxsize=2)(Bank.read)


def title_of(kind: LogicKind[Any, Any], technique: str, lang: str) -> str:
    keys = filter(
        kind.words.has, (f"{key}.{technique}" for key in ("lesson", "title", "technique"))
    )
    return capitalised(next((kind.words.say(lang, key) for key in keys), technique))


def spot_of(kind: LogicKind[Any, Any], technique: str, lang: str) -> str:
    return kind.words.say(lang, key) if kind.words.has(key := f"spot.{technique}") else ""


def _game(puzzle: str, marks: Sequence[Fact] = ()) -> Json:
    return {"puzzle": puzzle, "marks": list(marks), "trial": None, "extra": {}}


def game_at(drill: Drill) -> Json:
    """Its position for the play widget, which has no marks for other notes."""
    atoms = set(drill.kind.position(drill.board).atoms())
    game = _game(drill.kind.write(drill.board), [f for f in drill.marks if f[1:] in atoms])
    view = drill.kind.view(drill.board, "en")
    if isinstance(view, DigitView) and drill.technique not in view.routine:
        game["extra"] = {"noted": list(map(cell_code, drill.kind.as_grid(drill.board).cells))}
    return game


@lru_cache(maxsize=4)
def _sheet(
    kind: LogicKind[Any, Any], technique: str, puzzle: str, marks: str, lang: str
) -> _Sheet | None:
    """Kept, since the page has the next drill made while the reader thinks about this one."""
    drill = drill_of(kind, technique, puzzle, marks)
    found = drill.uses(_SEEN_AT_ONCE)
    if not (first := next(found, None)):
        return None
    sheet = _Sheet(drill, [first, *(found if isinstance(first, Deduction) else ())], lang)
    return sheet if sheet.exercise.right else None


class _Sheet:
    """One drill as the reader sees it."""

    def __init__(self, drill: Drill, uses: Sequence[Step], lang: str) -> None:
        self.drill, self.lang, self.position = drill, lang, drill.position()
        self.view: View[Any] = drill.kind.view(drill.board, lang)
        view, atoms = self.view, set(self.position.atoms())
        gives = [fact for step in uses for fact in step.gives if view.area_of(fact[1:])]
        read = {fact for step in uses for fact in premises(step, self.position.implied)}
        self._removes = any(fact[0] == "-" and _value(fact) for fact in gives)
        view.with_candidates = True if self._removes else None
        # Of the notes that are no part of a solution, only the sorts in use are worth seeing.
        sorts = {_sort(fact) for fact in (*read, *gives)}
        self.scene = Scene(tuple(f for f in drill.marks if f[1:] in atoms or _sort(f) in sorts))
        self._atoms = [*self.position.atoms(), *self._notes_like(gives, atoms)]
        task = WORDS.say(lang, "short-task")
        task = view.joined([task, WORDS.say(lang, "near-miss") * (not drill.is_easiest())])
        marks = [*view.marks(self.scene), *self._targets()]
        board = svg.board(view.size(), marks, view.describe(), view.style)
        right = list(dict.fromkeys(gives))
        self.exercise = Exercise("", task, board, WORDS.say(lang, "how"), right, game_at(drill))

    def verdict(self, mark: Fact) -> Verdict:
        if mark[:1] not in ("+", "-") or mark[1:] not in self._atoms:
            raise WORDS.error("bad-request")
        view, (outcome, steps, clash) = self.view, judged(self.drill, mark)
        if outcome == "right":
            beats = panels.all_beats(view, self.scene, steps, None, 1)
            if len(beats) > 1:
                return Verdict(outcome, "", panels.steps_panel(view, beats))
            why = view.joined(beats[0].sentences)
            return Verdict(outcome, why, view.picture(beats[0].scene, why))
        key = "clash" if clash else f"{outcome}-told" if steps else outcome
        said = WORDS.say(
            self.lang,
            f"why.{key}",
            statement=view.statement(clash or mark),
            steps=story.paragraph(view, steps),
            technique=view.technique(self.drill.technique),
        )
        return Verdict(outcome, capitalised(said))

    def _notes_like(self, gives: Sequence[Fact], atoms: set[Atom]) -> list[Atom]:
        """A note to be made in some cells can be made in all, so as not to give them away."""
        grid = self.drill.kind.as_grid(self.drill.board)
        notes = dict.fromkeys(_sort(fact) for fact in gives if fact[1:] not in atoms)
        return [f"{sort}{row},{column}" for sort in notes for row, column in grid.cells]

    def _targets(self) -> Iterator[svg.Mark]:
        view, areas = self.view, dict[str | None, list[Atom]]()
        for atom in self._atoms:
            areas.setdefault(view.area_of(atom), []).append(atom)
        for area, atoms in areas.items():
            if area and (left := list(filter(self.position.is_open, atoms))):
                rows = [row for row in self._choices(atoms, left) if row[1]]
                choices = json.dumps(rows, ensure_ascii=False, separators=(",", ":"))
                yield svg.target(area, view.place_of(left[0]).words, data_choices=choices)

    def _choices(self, atoms: list[Atom], left: list[Atom]) -> Iterator[_Row]:
        """Where no candidates are drawn, listing only those that are left would give them away."""
        numbered = [atom for atom in (left if self._removes else atoms) if _value(atom)]
        for sign, key in [("+", "pad.put"), ("-", "pad.remove")][: 1 + self._removes]:
            yield WORDS.say(self.lang, key), [(sign + atom, _value(atom)) for atom in numbered]
        facts = (sign + atom for atom in left if not _value(atom) for sign in "+-")
        yield "", [(fact, capitalised(self.view.statement(fact))) for fact in facts]


def _value(atom: Atom) -> str:
    """The number that a cell's atom puts there, if it does."""
    found = re.fullmatch(r"[+-]?r\d+c\d+=([1-9]\d*\+?)", atom)
    return found[1] if found else ""


def _sort(fact: Fact) -> str:
    return re.split(r"\d", fact[1:], maxsplit=1)[0]
