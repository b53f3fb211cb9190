"""What all of the workbench's tools share: the board, its errors, and the forms of a reply."""

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import takewhile

from tejun import reading
from tejun.base import markup, svg
from tejun.base.svg import Mark
from tejun.base.words import capitalised
from tejun.genres.sudoku import drawing, formats
from tejun.genres.sudoku.board import ATOMS, Board, bits, place
from tejun.genres.sudoku.generate import GRADES_BY_SIZE
from tejun.genres.sudoku.position import SudokuPosition
from tejun.genres.sudoku.rating import GRADES
from tejun.genres.sudoku.rules import RULE_SETS
from tejun.genres.sudoku.view import SudokuView
from tejun.genres.sudoku.workbench import WORDS
from tejun.genres.sudoku.workbench.sweep import SORTS, areas
from tejun.kinds.calls import Call, Reply
from tejun.logic.digits import Cell, cell_code, parts
from tejun.logic.digits import drawing as digits
from tejun.logic.digits.pad.sheet import Layout
from tejun.logic.digits.play import DigitPlay
from tejun.logic.explanation import Explanation
from tejun.logic.formats import Saved
from tejun.logic.hint import Hinter
from tejun.proof.trace import Fact
from tejun.proof.trace_json import Json


class Bench(DigitPlay[Board, SudokuPosition]):
    view: SudokuView
    routine_rules = RULE_SETS["singles"]
    sizes = ("9", "6", "4")
    grades = tuple(GRADES)

    def grades_at(self, size: str) -> Sequence[str]:
        return GRADES_BY_SIZE[int(size)]

    def describe_layout(self) -> Layout:
        grid = self.board.grid
        return Layout(
            largest=dict.fromkeys(map(place, grid.cells), grid.size),
            givens={place(given): given // 81 + 1 for given in self.board.givens},
            houses=[list(map(place, bits(house))) for house in grid.houses if house],
            barred=[ATOMS[candidate] for candidate in bits(self.board.struck)],
        )

    def backdrop(self) -> Iterable[Mark]:
        return drawing.backdrop(self.board.grid)

    def cells_at(self, place: str) -> Iterable[Cell]:
        sort, _, number = place.partition(" ")
        if sort in SORTS:
            return areas(self.board.grid, sort)[int(number) - 1].cells
        return super().cells_at(place)

    def marks_in(self, text: str) -> Sequence[Fact]:
        saved = next(reading.read_each(text, formats.NOTATION, formats.read, formats.split))
        return saved.marks if isinstance(saved, Saved) else ()

    def say(self, key: str, /, **values: object) -> str:
        return WORDS.say(self.call.lang, key, **values)

    def tell(self, key: str, /, **values: object) -> str:
        return capitalised(self.say(key, **values))

    def message(self, key: str, tone: str = "", /, **values: object) -> str:
        return markup.message(self.tell(key, **values), tone)

    @property
    def settled(self) -> list[Fact]:
        """The marks of the real board, as far as a test in progress reads them."""
        return self.marks[: self.trial]

    @cached_property
    def real_marks(self) -> list[Fact]:
        """All of them. A test from fresh candidates sets them aside in `extra["real_marks"]`."""
        if self.trial is None or "real_marks" not in self.extra:
            return self.settled
        return self.marks_under("real_marks")

    def marks_under(self, name: str) -> list[Fact]:
        """A list of marks in `extra`, less any that are not of this board."""
        atoms = set(self.kind.spec(self.board).atoms())
        listed = Call(self.extra, {}, self.call.request).strings(name)
        return [fact for fact in listed if fact[:1] in ("+", "-") and fact[1:] in atoms]

    @property
    def entries(self) -> list[Fact]:
        return [fact for fact in self.settled if fact[0] == "+"]

    @property
    def is_fresh(self) -> bool:
        """Whether the player has asked that their notes be ignored."""
        return self.call.get("basis", str, "own") == "fresh"

    @cached_property
    def counted(self) -> Explanation:
        """The puzzle's own solutions, whatever the marks."""
        return self.kind.count(self.board, self.call.request.budget())

    def hinter(self) -> Hinter[Board, SudokuPosition]:
        return self.hinter_of(self.entries if self.is_fresh else self.settled)

    def hinter_of(self, marks: Sequence[Fact]) -> Hinter[Board, SudokuPosition]:
        return self.kind.hinter(self.board, marks, replace(self.call.request, is_brief=True))

    def position(self, marks: Iterable[Fact]) -> SudokuPosition:
        known = SudokuPosition(self.board)
        known.add(marks)
        return known

    def with_all_noted(self, stray: Iterable[str]) -> Json:
        """`extra`, with notes in every cell."""
        return self.extra | {"noted": list(map(cell_code, self.layout.largest)), "stray": [*stray]}

    def answer(
        self, said: str, picture: str = "", pointer: Iterable[Mark] = (), change: Json | None = None
    ) -> Reply:
        """Words beside the board, a picture under it, marks on it, and a change to the game.

        A change empties the slots, so the pen fills them afterwards.
        """
        slots = {"said": said, "hint": picture, "pointer": svg.fragment(pointer)}
        if change is None:
            return Reply(self.call.state, slots=slots, data={"reveal": True})
        return Reply(self.call.state, data={"change": change, "after": slots})

    def refusal(self, marks: Sequence[Fact]) -> Reply | None:
        """Why nothing may be deduced from these marks, if that is so."""
        if self.kind.count(self.board, self.call.request.budget(), marks).status != "none":
            return None
        hinter = self.hinter_of(marks)
        if hinter.status == "unsolvable":
            return self.answer(markup.message(hinter.answer(1).text(), "bad"))
        wrong = marks[hinter.first_wrong]
        cell, _ = parts(wrong)
        before = list(takewhile(lambda fact: fact != wrong, self.real_marks))
        mended = [fact for fact in self.real_marks if fact != wrong]
        sort = "entry" if wrong[0] == "+" else "note"
        said = self.message(f"mistake.{sort}", "bad", cell=self.view.cell(cell)) + markup.div(
            "tj-choices",
            self._apply("play.go-back", before, leave_trial=True),
            self.offer(f"mistake.mend-{sort}", mended),
        )
        return self.answer(said, pointer=self.faults([cell]))

    def offer(self, key: str, marks: list[Fact], style: str | None = None) -> str:
        """A button that gives the real board these marks."""
        game = json.dumps({"marks": marks, "trial": None})
        button = markup.button(self.say(key), data_play="apply", data_game=game, class_=style)
        return markup.controls(button)

    def faults(self, cells: Iterable[Cell]) -> Iterator[Mark]:
        return (Mark(0, svg.path("broken", digits.square(cell, 2))) for cell in cells)

    def feedback(self) -> Iterator[Mark]:
        clashing = self._clashing_cells() if self.call.get("clashes", bool, True) else []
        wrong = self.wrong_marks() if self.call.get("wrong", bool, False) else []
        return self.faults([*clashing, *(parts(fact)[0] for fact in wrong)])

    def wrong_marks(self) -> list[Fact]:
        """Where there are several solutions, only the first mark that leaves none."""
        if self.counted.status == "unique":
            (solution,) = self.counted.solutions
            return [fact for fact in self.settled if (fact[1:] in solution) != (fact[0] == "+")]
        hinter = self.hinter_of(self.settled)
        return self.settled[hinter.first_wrong :][:1] if self.counted.solutions else []

    def _clashing_cells(self) -> list[Cell]:
        known = self.position(self.entries)
        return [place(candidate) for candidate in bits(known.placed & ~known.alive)]

    def _verdict(self) -> str:
        hinter = self.hinter_of(self.entries)
        broken = hinter.broken_rule
        if broken and broken.rule == "twice" and self.call.get("clashes", bool, True):
            return markup.message(self.view.sentence(broken), "bad")
        if hinter.is_finished:
            return markup.message(self.view.tell("hint.solved"), "good")
        if not self.board.givens and not self.board.struck:
            return markup.paragraph(self.say("game.blank-help"))
        if self.counted.status != "unique":
            return markup.paragraph(self.view.tell(f"status.{self.counted.status}"))
        return ""
