"""The tools that work on the real board: hints, removals, solving, and the game as a whole."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from tejun.base import markup, svg
from tejun.base.svg import Mark
from tejun.genres.sudoku.board import Board
from tejun.genres.sudoku.position import SudokuPosition
from tejun.genres.sudoku.workbench.bench import Bench
from tejun.genres.sudoku.workbench.chase import Chase
from tejun.genres.sudoku.workbench.sweep import SORTS, Sweep, next_sweep
from tejun.kinds.calls import Reply
from tejun.logic import story
from tejun.logic.digits import Cell, parts
from tejun.logic.digits import drawing as digits
from tejun.logic.hint import Hinter
from tejun.logic.view import Scene
from tejun.logic.walk import Walk
from tejun.proof.check import check_steps
from tejun.proof.trace import Fact, Step


class Tools(Bench):
    def on_hint(self) -> Reply:
        hinter, level = self.hinter(), self.policy.level(self.call)
        if level > 1 and (refusal := self.refusal(hinter.marks)):
            if level == 2 or hinter.status != "mistake":
                return refusal
            proof = hinter.next_steps if level == 3 else hinter.whole_way
            return replace(refusal, slots=refusal.slots | {"hint": self._told(hinter.start, proof)})
        view, status = self.view, hinter.status
        if level == 1 or status != "solvable":
            tone = {"mistake": "bad", "unsolvable": "bad", "solved": "good"}.get(status, "")
            return self.answer(markup.message(hinter.answer(1).text(), tone))
        if level == 4:
            return self.answer("", self._told(hinter.start, hinter.path))
        steps = self._up_to_a_digit(hinter) if self.is_fresh else hinter.next_steps
        if not steps:
            return self.answer(markup.message(view.tell("hint.undecided")))
        place, left = view.where_to_look(steps[0]), hinter.left
        if level == 3:
            apply = self._apply("play.apply", self._marks_after(steps))
            return self.answer(
                "", self._told(hinter.start, steps) + apply, self.pointer(place.code)
            )
        words = {"place": place.words, "technique": view.technique(steps[0].rule)}
        said = view.tell("hint.look" if left else "hint.look-now", n=left or 0, **words)
        return self.answer(markup.message(said), pointer=self.pointer(place.code))

    def on_singles(self) -> Reply:
        marks = self.hinter().marks
        if refusal := self.refusal(marks):
            return refusal
        facts = story.facts_of(list(Chase(self.board, marks, (), None).forced()))
        said = self.message("singles.found" if facts else "singles.none", n=len(facts))
        return self.answer(said, pointer=self._highlights(facts))

    def on_sweep(self) -> Reply:
        sort, sheet = self.call.get("sort", str), self.sheet()
        if sort not in SORTS:
            raise self.kind.words.error("bad-request")
        if refusal := self.refusal(self.marks):
            return refusal
        is_bare = not any(map(sheet.notes, sheet.empty))
        self.extra = self.with_all_noted(sheet.taken_atoms(sheet.empty) if is_bare else sheet.stray)
        sheet, start = self.sheet(), next(iter(self.cells_at(self.call.get("at", str, ""))), None)
        sweep = next_sweep(self.position(self.marks), sheet, sort, start)
        if not sweep:
            said = [self.tell(f"sweep.nothing.{sort}")]
            if not sheet.stray and sort in ("row", "column", "box"):
                said.append(self.tell("sweep.to-watch", n=self.board.size))
            return self.answer(markup.message(self.view.joined(said)))
        check_steps(self.kind.spec(self.board), sweep.steps, start=self.marks)
        extra = self.with_all_noted(sorted(set(sheet.stray) - set(sweep.repeats)))
        change = {"marks": self._marks_after(sweep.steps), "extra": extra}
        return self.answer(self._sweep_words(sweep), "", self._sweep_marks(sweep), change)

    def on_solve_singles(self) -> Reply:
        marks = self.hinter().marks
        return self.refusal(marks) or self._solved_by(
            Walk.begin(self.kind, self.board, "singles", marks).settle().steps, marks, "singles"
        )

    def on_solve_all(self) -> Reply:
        hinter = self.hinter()
        return self.refusal(hinter.marks) or self._solved_by(hinter.path, hinter.marks, "all")

    def on_brute_force(self) -> Reply:
        if self.counted.status != "unique":
            return self.on_answer()
        said = self.view.joined([self.tell("solve.brute"), self.view.tell("status.unique")])
        return self.answer(markup.message(said), change={"marks": self._solutions()[0]})

    def on_answer(self) -> Reply:
        """A picture only, so that the player's own board stays as it is."""
        found, self.view.with_candidates = self._solutions(), False
        own = [[f for f in facts if any(f not in other for other in found)] for facts in found]
        scenes = (
            Scene(tuple(all_), gives=tuple(new)) for all_, new in zip(found, own, strict=True)
        )
        pictures = (self.view.picture(scene, self._spelt_out(scene.settled)) for scene in scenes)
        shown = "".join(markup.div("tj-picture", picture) for picture in pictures)
        said = markup.message(self.kind.verdict(self.view, self.counted), "" if found else "bad")
        return self.answer("", said + markup.div("tj-answers", shown))

    def on_check(self) -> Reply:
        if self.hinter_of(self.entries).is_finished:
            return self.answer(markup.message(self.view.tell("hint.solved"), "good"))
        left = len(self.sheet().empty)
        return self.refusal(self.entries) or self.answer(self.message("game.unfinished", n=left))

    def on_set_givens(self) -> Reply:
        values = self.sheet().values
        board = Board(self.board.size, tuple(values.get(cell, 0) for cell in self.layout.largest))
        if self.kind.count(board, self.call.request.budget()).status == "none":
            return self.answer(self.message("game.no-puzzle", "bad"))
        return self.on_paste(self.kind.write(board))

    def _up_to_a_digit(self, hinter: Hinter[Board, SudokuPosition]) -> Sequence[Step]:
        """Fresh candidates would forget a removal, so with them a hint goes on to a digit."""
        ahead = hinter.ahead
        for count, step in enumerate(ahead, 1):
            if step.gives[0][0] == "+":
                return ahead[:count]
        if hinter.left is not None or not ahead:
            return ahead
        further = self.hinter_of([*hinter.marks, *story.facts_of(ahead)])
        return [*ahead, *self._up_to_a_digit(further)]

    def _solved_by(self, steps: Sequence[Step], start: Sequence[Fact], way: str) -> Reply:
        placed = sum(fact[0] == "+" for fact in story.facts_of(steps))
        left = len(self.sheet().empty) - placed
        sentences = [self.tell(f"solve.{way}-steps", n=len(steps))] if steps else []
        sentences += [self.tell(f"solve.{way}-stalls", n=left)] if left else []
        said = markup.message(self.view.joined(sentences) or self.view.tell("hint.solved"))
        change = {"marks": self._marks_after(steps), "extra": self.extra | {"stray": []}}
        return self.answer(said, self._told(start, steps), change=change if steps else None)

    def _solutions(self) -> list[list[Fact]]:
        return [
            ["+" + atom for atom in sorted(solution) if parts(atom)[0] not in self.layout.givens]
            for solution in self.counted.solutions
        ]

    def _spelt_out(self, facts: Sequence[Fact]) -> str:
        return self.view.solution_text(
            {fact[1:] for fact in self.position(facts).known if fact[0] == "+"}
        )

    def _highlights(self, facts: Sequence[Fact]) -> Iterator[Mark]:
        sheet, size = self.sheet(), self.board.size
        for cell, digit in map(parts, facts):
            yield Mark(0, svg.path("cited", digits.square(cell)))
            yield Mark(1, svg.path("placeable", svg.disc(*digits.spot(cell, digit, size), 7)))
            if digit not in sheet.notes(cell):
                yield digits.candidate_mark(cell, digit, size)

    def _sweep_words(self, sweep: Sweep) -> str:
        area = sweep.area
        name = self.view.house(area.houses[0])
        if len(area.houses) > 1:
            name = self.say(f"sweep.area.{area.sort}", number=area.number)
        sentences = []
        if sweep.repeats:
            sentences.append(self.tell("sweep.repeats", area=name, n=len(sweep.repeats)))
        if sweep.steps:
            count = len(story.facts_of(sweep.steps))
            key = "sweep.locked-too" if sweep.repeats else "sweep.locked"
            sentences.append(self.tell(key, area=name, n=count))
        reasons = markup.numbered(map(self.view.sentence, sweep.steps)) if sweep.steps else ""
        return markup.message(self.view.joined(sentences)) + reasons

    def _sweep_marks(self, sweep: Sweep) -> Iterator[Mark]:
        cells: Sequence[Cell] = () if sweep.area.sort == "all" else sweep.area.cells
        yield from (Mark(0, svg.path("cited", digits.square(cell))) for cell in cells)
        for cell, digit in map(parts, (*sweep.repeats, *story.facts_of(sweep.steps))):
            yield from digits.struck_marks(cell, digit, self.board.size)
