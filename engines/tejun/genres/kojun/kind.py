"""Kojun's entry in the catalog."""

from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from contextlib import suppress
from functools import partial
from random import Random
from typing import TYPE_CHECKING, Any

from tejun.base.budget import DEFAULT_NODES, Budget, OutOfNodes
from tejun.genres.kojun import fixpoint, formats
from tejun.genres.kojun.board import WORDS, Board
from tejun.genres.kojun.fixpoint import BEYOND
from tejun.genres.kojun.guide import ProbeGuide, place_forced_numbers
from tejun.genres.kojun.position import KojunPosition
from tejun.genres.kojun.rules import GRADES, highest_rung, ladder_of, shape_first
from tejun.genres.kojun.shape import bit
from tejun.genres.kojun.solver import Search
from tejun.genres.kojun.spec import KojunSpec
from tejun.genres.kojun.swap import find_swap, swapped
from tejun.genres.kojun.text_grid import tidy_board
from tejun.kinds.kind import Option, Request
from tejun.logic.explanation import Explanation, Solution
from tejun.logic.formats import WrittenKind
from tejun.logic.view import View
from tejun.proof.check import check_steps
from tejun.proof.rejections import rejected
from tejun.proof.trace import Atom, Fact, Step, depth
from tejun.proof.trace_json import Json
from tejun.reason.assume import MAX_DEPTH
from tejun.reason.deduce import Ladder
from tejun.reason.driver import Driver

if TYPE_CHECKING:
    from tejun.genres.kojun.hint import KojunHinter
    from tejun.genres.kojun.view import KojunView
    from tejun.kinds.calls import Widget


class Stalled(Explanation):
    """The chosen rungs went no further, though there were nodes to spare."""


class Kojun(WrittenKind[Board, KojunPosition]):
    name = "kojun"
    words = WORDS
    formats = formats
    grades = GRADES[:-1]
    grades_of_the_bare_seed = ("order",)
    rules = ladder_of(GRADES)
    options = (
        Option("rules", f"the rungs to explain with, from {','.join(GRADES)}"),
        Option("sizes", "generate: the range of region sizes (default 4-7)"),
        Option("vbias", "generate: how often a region grows up or down, 0 to 1 (default 0.5)"),
    )

    def read(self, text: str, request: Request | None = None) -> Board:
        return tidy_board(text) or super().read(text, request)

    def position(self, board: Board) -> KojunPosition:
        return KojunPosition(board)

    def spec(self, board: Board) -> KojunSpec:
        return KojunSpec(board)

    def view(self, board: Board, lang: str) -> "KojunView":
        from tejun.genres.kojun.view import KojunView

        return KojunView(board, lang)

    def solutions(self, board: Board, facts: Sequence[Fact], budget: Budget) -> Iterator[Solution]:
        for numbers in Search(board.shape, budget).solutions(_candidates(board, facts)):
            yield board.filling(numbers)

    def solution_to_json(self, board: Board, solution: Set[Atom]) -> list[list[int]]:
        return board.in_rows(board.numbers_of(solution))

    def solution_from_json(self, board: Board, value: Any) -> Solution:  # noqa: ANN401
        numbers = tuple(number for row in value for number in row)
        sized = zip(numbers, board.shape.sizes, strict=True)
        if not all(type(number) is int and 0 < number <= size for number, size in sized):
            raise ValueError("a number does not fit its region")
        return board.filling(numbers)

    def with_clues(self, board: Board, changes: Mapping[Any, Any]) -> Board:
        givens = map(changes.get, self.as_grid(board).cells, board.givens)
        return Board(board.shape, tuple(given or 0 for given in givens))

    def ladder(self, names: str | Iterable[str] = "all") -> Ladder[KojunPosition]:
        if names == "all":
            return self.rules
        wanted = [name.strip() for name in (names.split(",") if isinstance(names, str) else names)]
        for name in wanted:
            if all(name != rule.name for rule in self.rules):
                known = ", ".join(["all", *GRADES])
                raise WORDS.error("bad-choice", name="rules", value=name[:40], known=known)
        return ladder_of(wanted)

    def finders(self, technique: str) -> Ladder[KojunPosition]:
        rung = technique.partition("-")[0]
        return super().finders(rung if rung in GRADES else "cell")

    def driver(
        self,
        board: Board,
        counted: Explanation,
        ladder: Ladder[KojunPosition],
        budget: Budget,
        facts: Sequence[Fact] = (),
    ) -> Driver[KojunPosition]:
        driver = super().driver(board, counted, ladder, budget, facts)
        driver.position.budget = driver.budget
        driver.guide = ProbeGuide(driver.guide, driver.position, {rule.name for rule in ladder})
        return driver

    def explanation(
        self, board: Board, request: Request, facts: Sequence[Fact] = ()
    ) -> Explanation:
        budget = request.budget()
        counted = self.count(board, budget, facts)
        ladder = self.ladder(str(request.options.get("rules", "all")))
        names = {rule.name for rule in ladder}
        max_depth = MAX_DEPTH if BEYOND in names else int("probe" in names)
        driver = self.driver(board, counted, ladder, budget, facts)
        outcome, status = Explanation, counted.status
        if status == "multiple":
            counted = _with_swap(board, counted, facts)
            with suppress(OutOfNodes):
                place_forced_numbers(driver, max_depth)
        else:
            try:
                driver.run(max_depth)
                if not driver.conflict and not all(driver.position.placed):
                    outcome, status = Stalled, "undecided"
            except OutOfNodes:
                status = "undecided"
        steps, conflict = driver.needed_steps(), driver.conflict
        if conflict and not depth(steps):
            # A clash of shapes can be far shorter than the one that the easiest steps run into.
            again = self.driver(board, counted, shape_first(ladder), Budget(), facts)
            again.run(0)
            if again.conflict and len(shorter := again.needed_steps()) < len(steps):
                steps, conflict = shorter, again.conflict
        check_steps(self.spec(board), steps, conflict, facts)
        return outcome(status, counted.solutions, steps, conflict)

    def grading(self, steps: Sequence[Step]) -> Json:
        return {"grade": highest_rung(steps)}

    def summary(self, board: Board, told: Explanation, budget: Budget) -> Json:
        summary = super().summary(board, told, budget)
        if told.status == "unique":
            # The steps may have had rungs switched off, or be shorter by way of a harder one.
            try:
                summary["grade"] = fixpoint.grade(board.shape, board.givens, budget)
            except OutOfNodes:
                # Under a smaller budget, the steps' grade would contradict an honest trace.
                if budget.limit < DEFAULT_NODES:
                    raise
        return summary

    def record(self, board: Board, told: Explanation) -> Json:
        record = super().record(board, told)
        if pair := swap_between(board, told.solutions):
            record["swap"] = [board.codes[cell] for cell in pair]
        return record

    def verdict(self, view: View[Board], told: Explanation) -> str:
        if isinstance(told, Stalled):
            return view.tell("status.stalled" if told.solutions else "status.stalled-none")
        board = view.board
        if not (pair := swap_between(board, told.solutions)):
            return super().verdict(view, told)
        numbers = board.numbers_of(told.solutions[0])
        one, other = (view.place_of(board.put(cell, 1)).words for cell in pair)
        why = view.tell("status.swap", one=one, other=other, a=numbers[pair[0]], b=numbers[pair[1]])
        return view.joined([view.tell("status.multiple"), why])

    def verify(self, record: Json, request: Request) -> None:
        super().verify(record, request)
        if "swap" in record:
            board = self.read(record["puzzle"])
            fields = [record[key] for key in ("solution", "other") if record.get(key) is not None]
            pair = swap_between(board, [self.solution_from_json(board, rows) for rows in fields])
            if not pair or record["swap"] != [board.codes[cell] for cell in pair]:
                raise rejected("swap", "logic.swap")

    def hinter(self, board: Board, marks: Sequence[Fact], request: Request) -> "KojunHinter":
        from tejun.genres.kojun.hint import KojunHinter

        return KojunHinter(self, board, marks, request)

    def generate(self, rng: Random, size: str | None, grade: str | None, request: Request) -> Board:
        from tejun.genres.kojun.generate import generate

        return generate(rng, size or "6", grade or "order", request)

    def widgets(self) -> Mapping[str, "Widget"]:
        from tejun.genres.kojun.lab import lab
        from tejun.genres.kojun.play import KojunPlay

        own = {"play": partial(KojunPlay.respond, self), "lab": partial(lab, self)}
        return {name: super(Kojun, self).widgets()[name] for name in ("explain", "course")} | own


def swap_between(board: Board, solutions: Sequence[Solution]) -> tuple[int, ...]:
    """The two cells in which two solutions differ, if there are just two."""
    differing = solutions[0] ^ solutions[1] if len(solutions) > 1 else ()
    cells = tuple(sorted({board.locate(atom)[0] for atom in differing}))
    return cells if len(cells) == 2 else ()


def _candidates(board: Board, facts: Iterable[Fact]) -> list[int]:
    candidates = board.shape.candidates(board.givens)
    for fact in facts:
        cell, number = board.locate(fact)
        candidates[cell] &= bit(number) if fact[0] == "+" else ~bit(number)
    return candidates


def _with_swap(board: Board, counted: Explanation, facts: Sequence[Fact]) -> Explanation:
    """Two solutions that differ by one exchange, where either of those found allows one."""
    marked = {board.locate(fact)[0] for fact in facts}
    fixed = tuple(given or cell in marked for cell, given in enumerate(board.givens))
    for solution in counted.solutions:
        numbers = board.numbers_of(solution)
        if pair := find_swap(board.shape, fixed, numbers):
            other = board.filling(swapped(numbers, *pair))
            return counted._replace(solutions=[solution, other])
    return counted


KIND = Kojun()
