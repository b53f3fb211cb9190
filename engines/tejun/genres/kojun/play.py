"""Kojun in the play frame. The state may hold a `bank`: puzzles by size, then by grade."""

from collections.abc import Iterable, Sequence

from tejun import reading
from tejun.base import markup
from tejun.base.svg import Mark
from tejun.genres.kojun import drawing, formats
from tejun.genres.kojun.board import Board
from tejun.genres.kojun.fixpoint import RUNGS
from tejun.genres.kojun.position import KojunPosition
from tejun.kinds.calls import Reply
from tejun.logic.digits.pad.sheet import Layout
from tejun.logic.digits.play import DigitPlay
from tejun.logic.formats import Saved
from tejun.proof.trace import Fact

_CHOICES = ("size", "grade", "number")


class KojunPlay(DigitPlay[Board, KojunPosition]):
    routine_rules = ("neigh", "once")
    sizes = ("6", "5", "8", "10")
    grades = ("order", *(rung for rung in RUNGS if rung != "order"))

    def describe_layout(self) -> Layout:
        board, shape = self.board, self.board.shape
        pairs = [(a, b) for a, near in enumerate(shape.neighbours) for b in near if a < b]
        across = [(a, b) for a, b in pairs if shape.region_of[a] != shape.region_of[b]]
        houses = [tuple(map(board.place, cells)) for cells in (*shape.regions, *across)]
        givens, largest = drawing.givens_and_sizes(board)
        return Layout(largest, givens, houses)

    def backdrop(self) -> Iterable[Mark]:
        return drawing.frame(self.board)

    def exports(self) -> str:
        address = formats.write(self.board)
        return markup.tag("a", self.view.say("play.puzz-link"), href=address, rel="noreferrer")

    def marks_in(self, text: str) -> Sequence[Fact]:
        saved = next(reading.read_each(text, formats.NOTATION, formats.read, formats.split))
        if not isinstance(saved, Saved):
            return ()
        located = ((mark, *saved.board.locate(mark)) for mark in saved.marks)
        return [mark for mark, cell, number in located if number <= saved.board.shape.sizes[cell]]

    def html(self) -> str:
        return self._shelf_controls() + super().html()

    def on_pick(self) -> Reply:
        chosen = tuple(self.call.get(f"bank_{name}", str) for name in _CHOICES)
        if chosen not in self._bank():
            raise self.kind.words.error("bad-request")
        return self.on_paste(self._bank()[chosen])

    def _bank(self) -> dict[tuple[str, ...], str]:
        try:
            return {
                (size, grade, str(number)): str(puzzle)
                for size, shelves in self.call.get("bank", dict, {}).items()
                for grade in RUNGS
                for number, puzzle in enumerate(shelves.get(grade, ()), 1)
            }
        except (AttributeError, TypeError):
            raise self.kind.words.error("bad-request") from None

    def _shelf_controls(self) -> str:
        if not (bank := self._bank()):
            return ""
        say, puzzle = self.view.say, self.kind.write(self.board)
        current = next((key for key in bank if bank[key] == puzzle), next(iter(bank)))
        choices = (
            {size: f"{size}×{size}" for size, _, _ in bank},
            {grade: say(f"grade.{grade}") for _, grade, _ in bank},
            {number: number for _, _, number in bank},
        )
        fields = (
            markup.field(say(f"play.{name}"), markup.select(f"bank_{name}", each, chosen))
            for name, each, chosen in zip(_CHOICES, choices, current, strict=True)
        )
        return markup.controls(*fields, markup.button(say("play.open"), {"do": "pick"}))
