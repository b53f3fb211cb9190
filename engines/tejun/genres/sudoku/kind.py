"""Sudoku's entry in the catalog. What `solve` does not need is imported on first use."""

from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import replace
from functools import cached_property, partial
from random import Random
from typing import TYPE_CHECKING, Any

from tejun.base.budget import Budget
from tejun.genres.sudoku import formats, rating, solver
from tejun.genres.sudoku.board import ATOMS, CANDIDATE_OF, WORDS, Board
from tejun.genres.sudoku.position import SudokuPosition
from tejun.kinds.kind import Option, Request
from tejun.logic.explanation import Explanation, Solution
from tejun.logic.formats import WrittenKind
from tejun.proof.trace import Atom, Fact, Step
from tejun.proof.trace_json import Json
from tejun.reading import Row, Text
from tejun.reason.deduce import Ladder

if TYPE_CHECKING:
    from tejun.genres.sudoku.spec import SudokuSpec
    from tejun.genres.sudoku.view import SudokuView
    from tejun.kinds.calls import Widget
    from tejun.reason.driver import Driver

_RULE_CHOICES = ("all", "singles", "locked", "basic", "patterns", "chains")


class Sudoku(WrittenKind[Board, SudokuPosition]):
    name = "sudoku"
    words = WORDS
    formats = formats
    grades = tuple(rating.GRADES)
    grades_of_the_bare_seed = ("easy", "medium", "hard", "expert")
    options = (Option("rules", "the rules to explain with", choices=_RULE_CHOICES),)

    @cached_property
    def rules(self) -> Ladder[SudokuPosition]:  # type: ignore[override]
        from tejun.genres.sudoku.rules import LADDER, SORTS_OF_CHAIN

        at = [rule.name for rule in LADDER].index("chain")
        return (*LADDER[:at], *SORTS_OF_CHAIN, *LADDER[at:])

    def ladder(self, names: str | Iterable[str] = "all") -> Ladder[SudokuPosition]:
        from tejun.genres.sudoku.rules import LADDER, RULE_SETS

        if names == "all":
            return LADDER
        return super().ladder(RULE_SETS.get(names, names) if isinstance(names, str) else names)

    def finders(self, technique: str) -> Ladder[SudokuPosition]:
        from tejun.genres.sudoku.rules import RUNG_OF

        return super().finders(RUNG_OF.get(technique, technique))

    def read(self, text: str, request: Request | None = None) -> Board:
        if formats.ONE_LINE.fullmatch(text):  # Finding out the form adds a tenth to a solve.
            return formats.read(Text([Row(1, text)])).board
        return super().read(text, request)

    def position(self, board: Board) -> SudokuPosition:
        return SudokuPosition(board)

    def solutions(self, board: Board, facts: Sequence[Fact], budget: Budget) -> Iterator[Solution]:
        for found in solver.solutions(board, facts, budget):
            yield frozenset([ATOMS[candidate] for candidate in found])

    def driver(
        self,
        board: Board,
        counted: Explanation,
        ladder: Ladder[SudokuPosition],
        budget: Budget,
        facts: Sequence[Fact] = (),
    ) -> "Driver[SudokuPosition]":
        """With any choice of rules, singles place the digits and assumptions come last."""
        from tejun.genres.sudoku.driver import SudokuDriver
        from tejun.genres.sudoku.rules import LADDER, LAST_RESORTS, RULE_SETS

        if ladder is not LADDER:
            names = {*RULE_SETS["singles"], *(rule.name for rule in ladder), *LAST_RESORTS}
            ladder = self.ladder(sorted(names))
        general = super().driver(board, counted, ladder, budget, facts)
        return SudokuDriver(general.position, ladder, general.guide, general.budget)

    def explanation(
        self, board: Board, request: Request, facts: Sequence[Fact] = ()
    ) -> Explanation:
        """Steps that fill the board show that it has one solution, with no need to count."""
        from tejun.genres.sudoku.driver import easy_explanation

        is_special = facts or request.options or request.max_nodes is not None
        told = None if is_special else easy_explanation(board)
        return told or super().explanation(board, request, facts)

    def spec(self, board: Board) -> "SudokuSpec":
        from tejun.genres.sudoku.spec import SudokuSpec

        return SudokuSpec(board)

    def view(self, board: Board, lang: str) -> "SudokuView":
        from tejun.genres.sudoku.view import SudokuView

        return SudokuView(board, lang)

    def solution_to_json(self, board: Board, solution: Set[Atom]) -> str:
        return "".join([atom[-1] for atom in sorted(solution)])

    def solution_from_json(self, board: Board, value: Any) -> Solution:  # noqa: ANN401
        cells = zip(board.grid.cells, value, strict=True)
        atoms = frozenset(f"{ATOMS[cell][:-1]}{digit}" for cell, digit in cells)
        if not atoms <= CANDIDATE_OF.keys():
            raise ValueError(value)
        return atoms

    def with_clues(self, board: Board, changes: Mapping[Any, Any]) -> Board:
        values = map(changes.get, self.as_grid(board).cells, board.values)
        return replace(board, values=tuple(value or 0 for value in values))

    def grading(self, steps: Sequence[Step]) -> Json:
        rated = rating.rating(steps)
        return {"grade": rating.grade(rated), "rating": rated}

    def generate(self, rng: Random, size: str | None, grade: str | None, request: Request) -> Board:
        from tejun.genres.sudoku.generate import generate

        return generate(self, rng, size or "9", grade, request)

    def widgets(self) -> Mapping[str, "Widget"]:
        from tejun.genres.sudoku.workbench.play import Workbench

        return {**super().widgets(), "play": partial(Workbench.respond, self)}


KIND = Sudoku()
