"""One drill, and the proof that it is one."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any

from tejun.kinds.kind import Answer
from tejun.logic import story
from tejun.logic.drills import WORDS
from tejun.logic.offers import on_offer, uses
from tejun.proof.check import check_steps
from tejun.proof.trace import Fact, Step, length
from tejun.proof.trace_json import step_to_json
from tejun.reason.deduce import Position

if TYPE_CHECKING:
    from tejun.logic.kind import LogicKind

_MOST_LISTED = 400
"""Of steps at all levels. Only chains come near it, and they come shortest first."""


@dataclass(frozen=True)
class Drill:
    kind: LogicKind[Any, Any]
    board: Any
    technique: str
    marks: tuple[Fact, ...]

    def position(self) -> Position:
        position: Position = self.kind.position(self.board)
        position.add(self.marks)
        return position

    def is_easiest(self) -> bool:
        """Whether the technique applies, and no easier one does."""
        easiest = next(on_offer(self.kind, self.position(), most=1), None)
        return easiest is not None and easiest.technique == self.technique

    def uses(self, most: int = _MOST_LISTED) -> Iterator[Step]:
        return up_to(uses(self.kind, self.position(), self.technique), most)

    def checked(self, steps: Sequence[Step]) -> Sequence[Step]:
        check_steps(self.kind.spec(self.board), steps, start=self.marks)
        return steps

    @cached_property
    def answers(self) -> list[Step]:
        return [self.checked([step])[0] for step in self.uses()]

    def answer(self, lang: str) -> Answer:
        state = " ".join(self.marks) or "[]"
        record = {"kind": self.kind.name, "puzzle": self.kind.write(self.board), "state": state}
        fields = {"technique": self.technique, "answers": list(map(step_to_json, self.answers))}

        def text() -> str:
            view = self.kind.view(self.board, lang)
            task = WORDS.say(lang, "task", technique=view.technique(self.technique))
            told = (story.paragraph(view, [step]) for step in self.answers[:3])
            first = WORDS.say(lang, "as-text", task=task, puzzle=record["puzzle"], state=state)
            last = WORDS.say(lang, "answers", n=len(self.answers))
            parts = [self.kind.board_text(self.board), first, "\n- ".join([last, *told])]
            return "\n\n".join(parts)

        return Answer(record | fields, text)


def up_to(steps: Iterable[Step], most: int) -> Iterator[Step]:
    """Until their lengths add up to `most`."""
    for step in steps:
        yield step
        if (most := most - length(step)) <= 0:
            return
