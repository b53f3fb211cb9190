"""Slitherlink's entry in the catalog."""

from collections.abc import Iterator, Mapping, Sequence, Set
from dataclasses import replace
from functools import partial
from random import Random
from typing import TYPE_CHECKING, Any

from tejun.base.budget import Budget
from tejun.genres.slitherlink import formats, solver
from tejun.genres.slitherlink.board import WORDS, Board
from tejun.genres.slitherlink.position import SlitherlinkPosition
from tejun.genres.slitherlink.rules import GRADES, LADDER, RULE_SETS, finders, grade
from tejun.genres.slitherlink.spec import SlitherlinkSpec
from tejun.kinds.kind import Answer, Option, Request
from tejun.logic.explanation import Explanation, Solution
from tejun.logic.formats import WrittenKind
from tejun.proof.trace import Atom, Conflict, Fact, Step
from tejun.proof.trace_json import Json
from tejun.reason.deduce import Ladder, settle

if TYPE_CHECKING:
    from tejun.genres.slitherlink.view import SlitherlinkView
    from tejun.kinds.calls import Widget

_MOST_TREE_NODES = 20_000
_MOST_CELLS_FOR_SEARCH_ALONE = 300
_NODES_BEFORE_THE_RULES = 15_000


class Slitherlink(WrittenKind[Board, SlitherlinkPosition]):
    name = "slitherlink"
    words = WORDS
    formats = formats
    grades = GRADES
    grades_of_the_bare_seed = ("medium",)
    rules = LADDER
    rule_sets = RULE_SETS
    options = (
        Option("rules", "the rules to explain with", choices=("all", "basic", "patterns")),
        Option("tree", "with solve: also count the nodes of plain search", is_flag=True),
    )

    def finders(self, technique: str) -> Ladder[SlitherlinkPosition]:
        return finders(technique)

    def position(self, board: Board) -> SlitherlinkPosition:
        return SlitherlinkPosition(board)

    def solutions(self, board: Board, facts: Sequence[Fact], budget: Budget) -> Iterator[Solution]:
        return solver.solutions(board, facts, budget)

    def count(self, board: Board, budget: Budget, facts: Sequence[Fact] = ()) -> Explanation:
        """On a large board, the search can lose itself where the rules would not."""
        if len(board.values) <= _MOST_CELLS_FOR_SEARCH_ALONE:
            return super().count(board, budget, facts)
        counted = super().count(board, budget.part(_NODES_BEFORE_THE_RULES), facts)
        if counted.status != "undecided":
            return counted
        known = self.position(board)
        known.add(facts)
        if any(isinstance(finding, Conflict) for finding in settle(known, self.rules)):
            return Explanation("none", [])
        return super().count(board, budget, known.trail)

    def nodes_if_ambiguous(self, board: Board) -> int:
        """On a large board each node is slower, and most assumptions are true of some solution."""
        return max(60_000, super().nodes_if_ambiguous(board) * 100 // max(100, len(board.values)))

    def spec(self, board: Board) -> SlitherlinkSpec:
        return SlitherlinkSpec(board)

    def view(self, board: Board, lang: str) -> "SlitherlinkView":
        from tejun.genres.slitherlink.view import SlitherlinkView

        return SlitherlinkView(board, lang)

    def solution_to_json(self, board: Board, solution: Set[Atom]) -> Json:
        def rows(letter: str, height: int, width: int) -> list[str]:
            return [
                "".join("01"[f"{letter}{r},{c}" in solution] for c in range(1, width + 1))
                for r in range(1, height + 1)
            ]

        return {
            "h": rows("h", board.rows + 1, board.columns),
            "v": rows("v", board.rows, board.columns + 1),
        }

    def solution_from_json(self, board: Board, value: Any) -> Solution:  # noqa: ANN401
        return frozenset(
            f"{letter}{r},{c}"
            for letter in "hv"
            for r, row in enumerate(value[letter], 1)
            for c, digit in enumerate(row, 1)
            if digit == "1"
        )

    def with_clues(self, board: Board, changes: Mapping[Any, Any]) -> Board:
        return replace(board, values=tuple(map(changes.get, board.grid.cells, board.values)))

    def clues_from(self, board: Board, solution: Set[Atom]) -> Mapping[Any, int]:
        sides = board.grid.sides
        return {c: sum(edge in solution for edge in sides[c]) for c in self.clue_choices(board)}

    def clue_choices(self, board: Board) -> Mapping[Any, range]:
        return {cell: range(5) for cell in board.grid.cells if cell not in board.clues}

    def grading(self, steps: Sequence[Step]) -> Json:
        return {"grade": grade(steps)}

    def solve(self, board: Board, request: Request) -> Answer:
        answer = super().solve(board, request)
        if not request.options.get("tree"):
            return answer
        root = self.search_tree(board, _MOST_TREE_NODES, request.budget())
        counts = root.counts()
        key = "tree.alt" if counts["complete"] else "tree.cut-short"
        summary = WORDS.say(request.lang, key, **counts)
        return Answer(answer.record | {"tree": counts}, lambda: f"{answer.text()}\n\n{summary}")

    def widgets(self) -> Mapping[str, "Widget"]:
        from tejun.genres.slitherlink.play import SlitherlinkPlay

        return {**super().widgets(), "play": partial(SlitherlinkPlay.respond, self)}

    def generate(self, rng: Random, size: str | None, grade: str | None, request: Request) -> Board:
        from tejun.genres.slitherlink.generate import generate

        return generate(self, rng, size or "7", grade or "medium", request)


KIND = Slitherlink()
