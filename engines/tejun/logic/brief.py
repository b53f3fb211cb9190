"""An explanation cut down to what matters: its turning points, and a line for each run between."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from tejun.base import markup
from tejun.base.words import Words, capitalised
from tejun.logic import crop, story
from tejun.logic.explanation import Explanation
from tejun.logic.view import Scene, View
from tejun.proof.trace import Deduction, Fact, Refutation, Step, depth, length, longest
from tejun.reason.slicing import premises

if TYPE_CHECKING:
    from tejun.logic.kind import LogicKind

WORDS = Words("tejun.logic")

_MOST_TURNS = 3
_LONGEST_TOLD, _LONGEST_CHAIN = 2, 5
"""Of a longer assumption, or a longer chain in one picture, only the two ends are told."""
_MOST_NAMED = 2
_MOST_LISTED = 150
_UNNAMED = ("assume", "split")


class Passage(NamedTuple):
    """Some steps in a row. A turning point has a `key`: the hardest of them."""

    start: int
    end: int
    key: int | None = None


class Brief:
    def __init__(self, kind: "LogicKind[Any, Any]", view: View[Any], told: Explanation) -> None:
        self.kind, self.view, self.told, self.steps = kind, view, told, told.steps
        self._position = kind.position(view.board)
        self._ranks = {name: rank for rank, name in enumerate(kind.technique_names)}
        self.ideas = sorted(self._ideas(), key=self._hardness, reverse=True)
        """Hardest first. An idea is a step that makes a mark, with the notes that lead to it."""
        self.stretches = list(self._around(self._turning_points()))

    def _ideas(self) -> Iterator[Passage]:
        """Steps that only tidy up after the last mark of the answer are no ideas."""
        steps, start = self.steps, 0
        marking = (n for n, step in enumerate(steps) if any(f[0] == "+" for f in step.gives))
        last = len(steps) if self.told.conflict else max(marking, default=len(steps))
        for end, step in enumerate(steps[: last + 1], 1):
            if end == len(steps) or not all(map(self._position.is_note, step.gives)):
                yield Passage(start, end, max(range(start, end), key=self._effort))
                start = end

    def _effort(self, index: int) -> tuple[int, int, bool, int]:
        step = self.steps[index]
        is_notable = step.rule not in self.view.routine
        return depth([step]), length(step), is_notable, self._ranks.get(step.rule, 0)

    def _hardness(self, idea: Passage) -> tuple[object, ...]:
        return self._effort(idea.key or 0), -idea.start

    def _turning_points(self) -> list[Passage]:
        """The hardest use of each of the hardest techniques. Only assumptions may repeat."""
        chosen: dict[object, Passage] = {}
        for idea in self.ideas:
            step = self.steps[idea.key or 0]
            if len(chosen) < _MOST_TURNS and not (chosen and step.rule in self.view.routine):
                chosen.setdefault(idea if step.rule in _UNNAMED else step.rule, idea)
        return sorted(chosen.values())

    def _around(self, turns: Sequence[Passage]) -> Iterator[Passage]:
        start = 0
        for turn in turns:
            yield from [Passage(start, turn.start)] * (start < turn.start)
            yield turn
            start = turn.end
        yield from [Passage(start, len(self.steps))] * (start < len(self.steps))

    def overview(self) -> str:
        """How many solutions there are, and what it takes to show that."""
        view, steps = self.view, self.steps
        sentences = [self.kind.verdict(view, self.told)]
        if steps:
            sentences.append(view.tell("explainer.steps", n=len(steps)))
        if trials := [step for step in steps if depth([step]) and not view.as_one_picture(step)]:
            key = "explainer.depth" if longest(trials) > 1 else "explainer.at-once"
            sentences.append(view.tell(key, n=depth(trials), longest=longest(trials)))
        grade = f"grade.{self.kind.grading(steps)['grade']}"
        if steps and self.told.status == "unique" and view.words.has(grade):
            sentences.append(view.tell("explainer.grade", grade=view.say(grade)))
        return view.joined(sentences)

    def lines(self) -> list[str]:
        told = list(map(self.line, self.stretches))
        if conflict := self.told.conflict:
            broken = story.conflict_sentence(self.view, conflict)
            told.append(self.view.tell("story.contradiction", sentence=broken))
        return told

    def line(self, stretch: Passage) -> str:
        start, end, key = stretch
        span = self._say("span", n=end - start, first=start + 1, last=end)
        if key is None:
            return self._say("run", span=span, summary=self._summary(self.steps[start:end]))
        technique = self.view.technique(self.steps[key].rule)
        return self.view.joined(
            [self._say("turn", span=span, technique=technique), *self._argument(stretch)]
        )

    def html(self) -> str:
        """Each turning point beside its picture, and each run folded under its line."""
        return markup.div("tj-brief", *map(self._html, self.stretches))

    def _html(self, stretch: Passage) -> str:
        view, steps = self.view, self.steps[stretch.start : stretch.end]
        listed = markup.numbered(story.paragraph(view, [step]) for step in steps[:_MOST_LISTED])
        if len(steps) > _MOST_LISTED:
            listed += markup.paragraph(self._say("more", n=len(steps) - _MOST_LISTED))
        if stretch.key is None:
            return markup.folded(self.line(stretch), listed)
        before = Scene(story.facts_of(self.steps[: stretch.key]))
        beats = list(story.beats(view, before, [self._trimmed(stretch.key)]))
        shown = next((beat for beat in reversed(beats) if beat.role == "conflict"), beats[-1])
        (picture,) = crop.pictures(view, before, [shown.scene])
        is_whole = len(steps) == 1 and length(steps[0]) <= _LONGEST_TOLD
        rest = "" if is_whole else markup.folded(self._say("whole"), listed)
        return markup.beside(picture, markup.paragraph(self.line(stretch)), rest)

    def _summary(self, steps: Sequence[Step]) -> str:
        used = Counter(step.rule for step in steps)
        notable = [rule for rule in used if rule not in self.view.routine]
        named = sorted(notable or used, key=used.__getitem__, reverse=True)
        names = [self._say("name", name=self.view.technique(r)) for r in named[:_MOST_NAMED]]
        key = "routine" if not notable else "among" if len(notable) < len(used) else "only"
        more = "-mostly" * (len(named) > _MOST_NAMED)
        return self._say(key + more, techniques=self._say("between").join(names))

    def _argument(self, idea: Passage) -> Iterator[str]:
        """Its hardest step, and then straight to the mark that it leads to."""
        view, key = self.view, idea.key or 0
        step = self._trimmed(key)
        is_short = length(step) <= (_LONGEST_CHAIN if view.as_one_picture(step) else _LONGEST_TOLD)
        if isinstance(step, Deduction) or is_short:
            yield story.paragraph(view, [step])
        elif isinstance(step, Refutation):
            yield view.tell("story.suppose", statement=view.statement(step.assume))
            yield self._say("leads-nested" if depth([step]) > 1 else "leads", n=length(step) - 1)
            yield story.conflict_sentence(view, step.conflict)
            yield story.closing_sentence(view, step)
        else:
            yield self._say("cases", n=len(step.branches), steps=length(step) - 1)
            yield story.closing_sentence(view, step)
        if key < idea.end - 1:
            mark = view.statement(self._read_later(idea.end - 1)[0])
            yield capitalised(self._say("carried", n=idea.end - 1 - key, statement=mark))

    def _trimmed(self, index: int) -> Step:
        step = self.steps[index]
        if isinstance(step, Refutation):
            return step
        return step._replace(gives=self._read_later(index))

    def _read_later(self, index: int) -> tuple[Fact, ...]:
        """A step's marks of the answer, and of its other marks those that a later step reads."""
        implied, gives = self._position.implied, self.steps[index].gives
        read = set[Fact]().union(*(premises(step, implied) for step in self.steps[index + 1 :]))
        read.update(self.told.conflict.because if self.told.conflict else ())
        return tuple(fact for fact in gives if fact[0] == "+" or fact in read) or gives

    def _say(self, key: str, /, **values: object) -> str:
        return WORDS.say(self.view.lang, f"brief.{key}", **values)
