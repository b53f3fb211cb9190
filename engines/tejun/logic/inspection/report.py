"""A survey and the draft's solve, as JSON, as text, and as parts that a page lays out."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

from tejun.base import svg
from tejun.base.chart import chart
from tejun.base.words import capitalised
from tejun.grid.board import UNKNOWN
from tejun.grid.places import Place
from tejun.kinds.kind import Request
from tejun.logic import story
from tejun.logic.brief import Brief, Passage
from tejun.logic.explanation import Explanation
from tejun.logic.inspection import WORDS
from tejun.logic.inspection.places import cell_of, code_of, site_of
from tejun.logic.inspection.survey import Change, Survey
from tejun.logic.view import Scene
from tejun.proof.trace import length
from tejun.proof.trace_json import Json

if TYPE_CHECKING:
    from tejun.logic.kind import LogicKind

_NODES_TO_EXPLAIN = 2_000_000
_TENTHS = 10
_BARS = "▁▃▄▅▆█"


class Remark(NamedTuple):
    """A finding. A repair has the mended `puzzle`; `listed` stands for the picture in text."""

    name: str
    sentence: str
    picture: str = ""
    listed: str = ""
    puzzle: str = ""


class Report:
    def __init__(self, kind: "LogicKind[Any, Any]", board: object, request: Request) -> None:
        self.kind, self.board, self._request = kind, board, request
        self.survey, self.view = Survey(kind, board, request), kind.view(board, request.lang)
        self._is_drawn = False

    @cached_property
    def _told(self) -> Explanation:
        """The steps of a unique puzzle, or to a contradiction that no clue is to blame for."""
        survey, request = self.survey, self._request
        if survey.status != "unique" and (survey.status != "none" or survey.clash):
            return survey.counted
        budgeted = replace(request, max_nodes=request.max_nodes or _NODES_TO_EXPLAIN)
        return self.kind.explanation(self.board, budgeted)

    @cached_property
    def _grades(self) -> list[str]:
        """Of each step, if they solve the puzzle."""
        steps = self._told.steps if self._told.status == "unique" else ()
        return [self.kind.grading([step])["grade"] for step in steps]

    @cached_property
    def _scale(self) -> list[str]:
        """Easiest first. A kind's grades are those that it generates, and it may need others."""
        return list(dict.fromkeys([self._easiest, *self.kind.grades, *self._grades]))

    @cached_property
    def _easiest(self) -> str:
        return str(self.kind.grading([])["grade"])

    @cached_property
    def _grade(self) -> str | None:
        if self._told.status != "unique":
            return None
        return str(self.kind.summary(self.board, self._told, Request().budget())["grade"])

    @cached_property
    def _brief(self) -> Brief:
        return Brief(self.kind, self.view, self._told)

    @cached_property
    def _break_in(self) -> Passage | None:
        """The first idea of the hardest grade."""

        def rank(idea: Passage) -> int:
            return self._scale.index(self._grades[idea.key or 0])

        return max(sorted(self._brief.ideas), key=rank, default=None) if self._grades else None

    def record(self) -> Json:
        survey, idea = self.survey, self._break_in
        is_ungraded = survey.status == "unique" and not self._grade
        step = idea and {"step": (key := idea.key or 0) + 1, "rule": self._told.steps[key].rule}
        return {
            "status": survey.status,
            "grade": self._grade,
            "open": self._open_places(),
            "repairs": list(map(self._changed, survey.repairs)),
            "redundant": list(map(self._changed, survey.redundant)),
            "clash": list(map(code_of, survey.clash)),
            "break_in": step and step | {"gives": list(self._told.steps[key].gives)},
            "difficulty": self._grades,
            "unfinished": survey.unfinished + ["grade"] * is_ungraded,
        }

    def text(self) -> str:
        parts = ("\n".join(filter(None, [p.sentence, p.listed])) for p in self.parts(False))
        return "\n\n".join(parts)

    def parts(self, is_drawn: bool = True) -> list[Remark]:
        """The verdict comes first."""
        self._is_drawn, status = is_drawn, self.survey.status
        verdict = [self._say(status)]
        verdict += [self._say("grade", grade=self._named(self._grade))] if self._grade else []
        verdict += (self._say(f"unfinished-{part}") for part in self.record()["unfinished"])
        rest = {"unique": self._of_unique, "multiple": self._of_ambiguous, "none": self._of_broken}
        found = rest[status]() if status in rest else ()
        return [Remark("verdict", self.view.joined(verdict)), *found]

    def _of_ambiguous(self) -> Iterator[Remark]:
        survey, view, places = self.survey, self.view, self._open_places()
        cells = {atom: cell_of(atom) for atom in survey.open}
        lines = tuple("+" + atom for atom, cell in cells.items() if site_of(atom) != code_of(cell))
        outlines = (view.outline_of_clue(c) for atom, c in cells.items() if "+" + atom not in lines)
        said = self._say("open", n=len(places))
        scene = Scene((*survey.settled, *lines), gives=lines)
        picture = self._picture(self.board, said, "open", outlines, scene)
        yield Remark("open", said, picture, "  " + " ".join(places))
        for place, board in survey.repairs:
            said, puzzle = self._say("repair", place=self._place(place)), self.kind.write(board)
            picture = self._marked(board, said, "repair", [place])
            yield Remark("repair", said, picture, f"  {puzzle}", puzzle)
        if not survey.repairs and "repairs" not in survey.unfinished:
            yield Remark("no-repair", self._say("no-repair"))

    def _of_broken(self) -> Iterator[Remark]:
        if clash := self.survey.clash:
            said = self._say("clash", n=len(clash))
            yield Remark(
                "clash", said, self._marked(self.board, said, "clash", clash), _codes(clash)
            )
        elif conflict := self._told.conflict:
            end = Scene(story.facts_of(self._told.steps))
            beat = story.conflict_beat(self.view, end, conflict)
            said = self.view.joined([self._say("shape", n=len(self._told.steps)), *beat.sentences])
            yield Remark("clash", said, self._picture(self.board, said, scene=beat.scene))

    def _of_unique(self) -> Iterator[Remark]:
        if spare := [change.place for change in self.survey.redundant]:
            said = self._say("redundant", n=len(spare), total=len(self.survey.clues))
            if any(map(self._leaves_unknown, self.survey.redundant)):
                said = self.view.joined([said, self._say("leaves-unknown")])
            picture = self._marked(self.board, said, "spare", spare)
            yield Remark("redundant", said, picture, _codes(spare))
        elif self.survey.clues and "redundant" not in self.survey.unfinished:
            yield Remark("redundant", self._say("no-redundant"))
        if idea := self._break_in:
            key, steps = idea.key or 0, self._told.steps
            told = [self._say("break-in"), self._brief.line(idea)]
            if self._grades[key] == self._easiest:
                told = [self._say("opening"), story.paragraph(self.view, [steps[key]])]
            said = self.view.joined(told)
            beats = list(story.beats(self.view, Scene(story.facts_of(steps[:key])), [steps[key]]))
            shown = next((beat for beat in beats[::-1] if beat.role == "conflict"), beats[-1])
            yield Remark("break-in", said, self._picture(self.board, said, scene=shown.scene))
            yield self._difficulty()

    def _leaves_unknown(self, change: Change) -> bool:
        return self.kind.as_grid(change.board).clues.get(change.place) == UNKNOWN

    def _difficulty(self) -> Remark:
        used = [grade for grade in self._scale if grade in self._grades]
        work = {grade: [0] * _TENTHS for grade in used}
        position = self.kind.position(self.board)
        left = len(undecided := position.open_atoms())
        for step, grade in zip(self._told.steps, self._grades, strict=True):
            undecided = list(filter(position.is_open, undecided))
            work[grade][min(_TENTHS * (left - len(undecided)) // left, _TENTHS - 1)] += length(step)
            position.add(step.gives)
        bars = {g: _BARS[round(5 * n / max(1, len(used) - 1))] for n, g in enumerate(used)}
        line = "".join(map(bars.__getitem__, self._grades))
        rows = [line[start : start + 70] for start in range(0, len(line), 70)]
        rows.append("  ".join(f"{bar} {self._named(grade)}" for grade, bar in bars.items()))
        said = self._say("chart" if self._is_drawn else "bars")
        picture = chart(
            [f"{100 * (n + 1) // _TENTHS}" for n in range(_TENTHS)],
            {self._named(grade): counts for grade, counts in work.items()},
            said,
            form="stacked",
            x_title=self._say("decided"),
            y_title=self._say("steps"),
        )
        return Remark("difficulty", said, picture, "\n".join(f"  {row}" for row in rows))

    def _open_places(self) -> list[str]:
        return list(dict.fromkeys(map(site_of, self.survey.open)))

    def _changed(self, change: Change) -> Json:
        return {"place": code_of(change.place), "puzzle": self.kind.write(change.board)}

    def _marked(self, board: object, alt: str, style: str, places: Sequence[Place]) -> str:
        view = self.kind.view(board, self.view.lang)
        return self._picture(board, alt, style, map(view.outline_of_clue, places))

    def _picture(
        self,
        board: object,
        alt: str,
        style: str = "",
        outlines: Iterable[str] = (),
        scene: Scene = Scene(),  # noqa: B008
    ) -> str:
        if not self._is_drawn:
            return ""
        view = self.kind.view(board, self.view.lang)
        found = (svg.Mark(svg.TARGET_LAYER, svg.path(f"found {style}", each)) for each in outlines)
        return svg.picture(view.size(), [*view.marks(scene), *found], alt, view.style)

    def _place(self, place: Place) -> str:
        if isinstance(place[0], str):
            return WORDS.say(self.view.lang, f"beside.{place[0]}", n=place[1])
        return WORDS.say(self.view.lang, "beside.cell", row=place[0], column=place[1])

    def _named(self, grade: str) -> str:
        return self.view.say(key) if self.view.words.has(key := f"grade.{grade}") else grade

    def _say(self, key: str, /, **values: object) -> str:
        return capitalised(WORDS.say(self.view.lang, f"report.{key}", **values))


def _codes(places: Iterable[Place]) -> str:
    return "  " + " ".join(map(code_of, places))
