"""The walk-through of a logic puzzle: its hardest step first, then all of it in a few parts."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from typing import TYPE_CHECKING, Any

from tejun.base.words import Words, capitalised
from tejun.kinds.kind import Request
from tejun.kinds.walkthrough import Block, Figure, Folded, Listing, Panel, Table, Walkthrough
from tejun.logic import crop, panels, story
from tejun.logic.brief import Brief
from tejun.logic.explainer import whole_story
from tejun.logic.pauses import pauses
from tejun.logic.story import Beat
from tejun.logic.view import Scene
from tejun.proof.trace import Step

if TYPE_CHECKING:
    from tejun.logic.kind import LogicKind

WORDS = Words("tejun.logic")

_MOST_PARTS = 10
_LEAST_IN_A_PART = 8
_MOST_CARDS = 9
_MOST_SHOWN_OPENLY = 0.8
_MOST_FRAMES = 1_000
_MOST_TOLD_IN_FULL = 3
"""A longer run of routine steps is told in one sentence."""


class Teller:
    def __init__(self, kind: LogicKind[Any, Any], board: object, request: Request) -> None:
        self.kind, self.board, self.view = kind, board, kind.view(board, request.lang)
        self.told = kind.explanation(board, request)
        self.steps = self.told.steps
        self.brief = Brief(kind, self.view, self.told)
        count = min(_MOST_PARTS, -(-len(self.steps) // _LEAST_IN_A_PART))
        self.cuts = [len(self.steps) * n // count for n in range(count + 1)] if count else []

    def walkthrough(self) -> Walkthrough:
        can_play = "play" in self.kind.widgets() and self.told.status != "none"
        puzzle = self.kind.write(self.board)
        return Walkthrough(
            overview=list(self._overview()),
            key_step=list(self._key_step()),
            steps=list(self._all_steps()),
            solution=list(self._solutions()),
            widget=("play", {"puzzle": puzzle}) if can_play else ("explain", {"text": puzzle}),
        )

    def _overview(self) -> Iterator[Block]:
        view = self.view
        yield Figure(view.picture(Scene()))
        if view.words.has("how-to-play"):
            yield view.say("how-to-play")
        yield self.brief.overview()
        used = Counter(self._technique(step) for step in self.steps)
        if len(used) > 1:
            rows = [(capitalised(name), count) for name, count in used.most_common()]
            table = Table([self._say("idea"), self._say("times")], rows)
            yield Folded(self._say("ideas", n=len(used)), [table])

    def _key_step(self) -> Iterator[Block]:
        if conflict := self.told.conflict:
            before = self._scene(len(self.steps))
            yield self._say("conflict-after" if self.steps else "conflict", n=len(self.steps))
            yield from self._cards(before, [story.conflict_beat(self.view, before, conflict)])
        elif self.brief.ideas:
            _, end, hardest = self.brief.ideas[0]
            first = hardest or 0
            key = self.steps[first : end if end - first <= 1 + _MOST_TOLD_IN_FULL else first + 1]
            before = self._scene(first)
            wording = "all-routine" if key[0].rule in self.view.routine else "hardest"
            when = self._say("after" if first else "at-once", n=first)
            yield self.view.joined([self._say(wording, idea=self._technique(key[0])), when])
            cards = list(self._cards(before, list(story.beats(self.view, before, key))))
            share_shown = _marks_in(self.steps[: first + len(key)]) / (_marks_in(self.steps) or 1)
            is_spoiler = share_shown > _MOST_SHOWN_OPENLY and not crop.is_large(self.view)
            yield from [Folded(self._say("spoiler"), cards)] if is_spoiler else cards

    def _cards(self, before: Scene, beats: Sequence[Beat]) -> Iterator[Block]:
        """A picture for each beat; of a long argument, its two ends, and the rest as a list."""
        is_long = len(beats) > _MOST_CARDS
        shown = [beats[0], *beats[-2:]] if is_long else beats
        drawn = crop.pictures(self.view, before, [beat.scene for beat in shown])
        for number, (beat, picture) in enumerate(zip(shown, drawn, strict=True), 1):
            text = self._sentence(beat)
            yield Figure(picture, f"{number}. {text}" if len(shown) > 1 and not is_long else text)
        if any(beat.depth > 1 for beat in shown):
            yield self.view.say("stepper.inner")
        if is_long:
            yield Folded(self._say("argument"), [self._nested(beats)])

    def _all_steps(self) -> Iterator[Block]:
        if not self.steps:
            return
        yield Listing(self.brief.lines())
        beats = whole_story(self.kind, self.view, self.told)
        if len(beats) <= _MOST_FRAMES:
            yield Panel(panels.steps_panel(self.view, beats, pauses(self.kind, self.view, beats)))
        yield self._say("parts", n=len(self.cuts) - 1)
        for number, (start, end) in enumerate(pairwise(self.cuts), 1):
            steps = self.steps[start:end]
            scene = self._scene(end)._replace(gives=story.facts_of(steps))
            figure = Figure(self.view.picture(scene), self._say("bold"))
            title = self._say("part", number=number, first=start + 1, last=end)
            yield Folded(title, [figure, Listing(list(self._items(steps)))])

    def _items(self, steps: Sequence[Step]) -> Iterator[str | Listing]:
        for is_routine, adjacent in groupby(steps, lambda step: step.rule in self.view.routine):
            run = list(adjacent)
            if is_routine and len(run) > _MOST_TOLD_IN_FULL and len(steps) > _LEAST_IN_A_PART:
                place = self.view.place_of(run[0].gives[0][1:]).words
                yield self._say("routine", n=len(run), place=place)
            else:
                yield from self._nested(list(story.beats(self.view, Scene(), run))).items

    def _nested(self, beats: Sequence[Beat]) -> Listing:
        """What follows from an assumption goes under it."""
        levels: list[list[str | Listing]] = [[]]
        for beat in beats:
            del levels[beat.depth + (beat.role != "assume") :]
            levels[-1].append(self._sentence(beat))
            if beat.role == "assume":
                levels.append([])
                levels[-2].append(Listing(levels[-1]))
        return Listing(levels[0])

    def _solutions(self) -> Iterator[Block]:
        atoms, found = self.kind.spec(self.board).atoms(), self.told.solutions
        for number, solution in enumerate(found, 1):
            facts = tuple("+" + atom for atom in atoms if atom in solution)
            own = tuple(fact for fact in facts if not all(fact[1:] in each for each in found))
            caption = self.view.tell("explainer.one-of-two", number=number) if found[1:] else ""
            yield Figure(self.view.picture(Scene(facts, gives=own)), caption)

    def _scene(self, steps_taken: int) -> Scene:
        return Scene(story.facts_of(self.steps[:steps_taken]))

    def _sentence(self, beat: Beat) -> str:
        text = self.view.joined(beat.sentences)
        is_conflict = beat.role == "conflict"
        return self.view.tell("story.contradiction", sentence=text) if is_conflict else text

    def _technique(self, step: Step) -> str:
        return self.view.technique(step.rule)

    def _say(self, key: str, /, **values: object) -> str:
        return WORDS.say(self.view.lang, f"walkthrough.{key}", **values)


def _marks_in(steps: Sequence[Step]) -> int:
    return sum(fact[0] == "+" for fact in story.facts_of(steps))
