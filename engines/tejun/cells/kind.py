"""An author's `Puzzle` as an entry of the catalog."""

import re
from collections.abc import Iterator, Mapping, Sequence, Set
from copy import copy
from functools import lru_cache, partial
from random import Random
from typing import Any

from tejun.author.puzzle import Grid, Puzzle
from tejun.base.budget import Budget, OutOfNodes
from tejun.base.errors import InputError
from tejun.base.words import Words
from tejun.cells import formats, rules, solver
from tejun.cells.board import EMPTY, ONE_SYMBOL, Board
from tejun.cells.generate import generate
from tejun.cells.play import CellPlay
from tejun.cells.rules import CellPosition
from tejun.cells.spec import CellSpec
from tejun.cells.view import CellView
from tejun.kinds.calls import Widget
from tejun.kinds.kind import Request
from tejun.logic.explanation import Solution
from tejun.logic.kind import LogicKind
from tejun.logic.sandbox import sandbox
from tejun.proof.trace import Atom, Fact, Step, depth
from tejun.proof.trace_json import Json
from tejun.reading import each_or_error, only, read_size

_GRADES = ("easy", "medium", "hard")
_MOST_GENERATED_SIDE = 12


class CellKind(LogicKind[Board, CellPosition]):
    grades_of_the_bare_seed = _GRADES[:1]
    _with_candidates = False

    def __init__(self, name: str, package: str, puzzle: Puzzle) -> None:
        self.name, self._puzzle = name, puzzle
        self.words = Words(package, ("tejun.cells", "tejun"))
        self._alphabet = getattr(puzzle, "symbols", "") + puzzle.clues + puzzle.regions
        self._expect_sense()
        names = [ONE_SYMBOL] * (len(puzzle.symbols) > 2) + list(puzzle.rules)
        self.rules, self.rule_sets = rules.ladder(names), {"plain": names}
        # A widget reads its puzzle again at every event.
        self._board_of = lru_cache(maxsize=4)(lambda rows: Board(puzzle, Grid(rows), self.words))

    def board(self, grid: Grid) -> Board:
        board = self._board_of(tuple(formats.as_rows(grid, grid)))
        if not board.atoms:
            raise self.words.error("no-empty-cell")
        return board

    def read_all(self, text: str, request: Request) -> Iterator[Board | InputError]:
        for grid in formats.read_all(text, self.name, self._alphabet):
            yield from (
                [grid]
                if isinstance(grid, InputError)
                else each_or_error([partial(self.board, grid)])
            )

    def write(self, board: Board) -> str:
        return "/".join(formats.as_rows(board.grid, board.grid))

    def read_state(self, board: Board, text: str) -> list[Fact]:
        state = only(formats.read_all(text, self.name, self._alphabet))
        if list(state) != list(board.grid):
            raise self.words.error("other-puzzle")
        marks = []
        for cell, character in state.items():
            if cell in board.atoms_at and character in board.symbols:
                marks.append(board.fact(cell, character))
            elif character not in (board.grid[cell], EMPTY):
                raise self.words.error("other-puzzle")
        return marks

    def position(self, board: Board) -> CellPosition:
        return CellPosition(board)

    def solutions(self, board: Board, facts: Sequence[Fact], budget: Budget) -> Iterator[Solution]:
        return solver.solutions(board, facts, budget)

    def spec(self, board: Board) -> CellSpec:
        return CellSpec(board)

    def view(self, board: Board, lang: str) -> CellView:
        view = CellView(board, lang, self.name, self.words)
        view.with_candidates = self._with_candidates
        return view

    def solution_to_json(self, board: Board, solution: Set[Atom]) -> list[str]:
        return formats.as_rows(board.grid, board.filled(solution))

    def solution_from_json(self, board: Board, value: Any) -> Solution:  # noqa: ANN401
        return board.atom_set & {f"r{r}c{c}={value[r - 1][c - 1]}" for r, c in board.atoms_at}

    def grading(self, steps: Sequence[Step]) -> Json:
        return {"grade": _GRADES[min(depth(steps), 2)]}

    def generate(self, rng: Random, size: str | None, grade: str | None, request: Request) -> Board:
        if self._puzzle.clues or self._puzzle.regions:
            raise self._lacks("generate")
        if grade not in (None, _GRADES[0]):
            raise self.words.error("bad-choice", name="grade", value=grade, known=_GRADES[0])
        count = len(self._puzzle.symbols)
        rows, columns = read_size(size or str(6 if count == 2 else count))
        if not 0 < min(rows, columns) <= max(rows, columns) <= _MOST_GENERATED_SIDE:
            raise self.words.error("grid-too-large", most=_MOST_GENERATED_SIDE)
        try:
            return generate(self, rng, rows, columns, request.budget())
        except OutOfNodes:
            raise InputError(self.words.say(request.lang, "status.undecided")) from None

    def widgets(self) -> Mapping[str, Widget]:
        picking = copy(self)
        picking._with_candidates = True
        own = {"play": partial(CellPlay.respond, self), "sandbox": partial(sandbox, picking)}
        return {**super().widgets(), **own}

    def _expect_sense(self) -> None:
        puzzle, alphabet = self._puzzle, self._alphabet
        repeats = len(set(alphabet)) < len(alphabet)
        if len(getattr(puzzle, "symbols", "")) < 2 or repeats or re.search(r"[\s./,;]", alphabet):
            raise self.words.error("bad-symbols", kind=self.name)
        names = getattr(puzzle, "rules", ())
        is_plain = all(re.fullmatch(r"[a-z][a-z0-9-]*", name) for name in names)
        taken = {"all", "plain", "assume", "split", ONE_SYMBOL}.intersection(names)
        if isinstance(names, str) or not names or not is_plain or taken:
            raise self.words.error("bad-rules", kind=self.name)
