"""An author's `Puzzle` in the catalog: a genre, but for its sentences, grades and seeds."""

import re
from collections.abc import Iterator, Mapping, Sequence, Set
from functools import partial
from random import Random
from typing import Any

from tejun.author.puzzle import Cell, Count, Grid, Puzzle
from tejun.author.puzzle_genre import ONE_SYMBOL, PuzzleGenre, names_a_cell
from tejun.author.puzzle_play import CellPlay
from tejun.author.puzzle_text import EMPTY, as_rows
from tejun.base.words import Words, capitalised
from tejun.grid.board import Board
from tejun.kinds.calls import Widget
from tejun.kinds.kind import Request
from tejun.logic.view import Place
from tejun.model.facts import code
from tejun.model.kind import GenreKind
from tejun.model.techniques import GRADES
from tejun.model.view import GenreView
from tejun.model.wording import Wording
from tejun.proof.trace import Atom, Conflict, Deduction, Fact, Step, depth
from tejun.proof.trace_json import Json
from tejun.reading import only, read_size

_MOST_GENERATED_SIDE = 12


class PuzzleKind(GenreKind):
    grades_of_the_bare_seed = ("easy",)
    genre: PuzzleGenre

    def __init__(self, name: str, package: str, puzzle: Puzzle) -> None:
        words = Words(package, ("tejun.author", "tejun.model", "tejun"))
        symbols, names = getattr(puzzle, "symbols", ""), getattr(puzzle, "rules", ())
        alphabet = symbols + puzzle.clues + puzzle.regions
        if (
            len(symbols) < 2
            or len(set(alphabet)) < len(alphabet)
            or re.search(r"[\s./,;]", alphabet)
        ):
            raise words.error("bad-symbols", kind=name)
        if isinstance(names, str) or not names or ONE_SYMBOL in names:
            raise words.error("bad-names", kind=name)
        super().__init__(name, package, PuzzleGenre(name, puzzle, words))
        self.words, self.grades = words, () if puzzle.clues or puzzle.regions else GRADES[:1]

    def read_state(self, board: Board, text: str) -> list[Fact]:
        state, grid = only(self.genre.forms.read_all(text)).settings["grid"], board.settings["grid"]
        choices = self.genre.variables(board)[0].choices
        marks = {c: facts[state[c]] for c, facts in choices.items() if state.get(c) in facts}
        is_same = all(cell in marks or state[cell] in (grid.get(cell), EMPTY) for cell in state)
        if list(state) != list(grid) or not is_same:
            raise self.words.error("other-puzzle")
        return list(marks.values())

    def clue_places(self, board: Board) -> list[Cell]:
        """A given would take its cell out of its region, so a puzzle with regions has none."""
        return [] if self.genre.puzzle.regions else list(board.clues)

    def with_clues(self, board: Board, changes: Mapping[Any, Any]) -> Board:
        grid = board.settings["grid"]
        signs = {cell: changes.get(cell, sign) or EMPTY for cell, sign in grid.items()}
        return self.genre.forms.board(Grid(as_rows(grid, signs)))

    def clues_from(self, board: Board, solution: Set[Atom]) -> dict[Any, str]:
        rows, grid = (
            self.genre.variables(board)[0].solution(board, solution),
            board.settings["grid"],
        )
        return {(r, c): rows[r - 1][c - 1] for r, c in grid if grid[r, c] == EMPTY}

    def view(self, board: Board, lang: str) -> "PuzzleView":
        view = PuzzleView(self.network(board), self.techniques, self.name, self.words, lang)
        view.with_candidates, view.style = self._with_candidates, f"tj-grid tj-cells {self.name}"
        view.wording = _Wording(view.network, self.words, lang)
        return view

    def grading(self, steps: Sequence[Step]) -> Json:
        return {"grade": GRADES[min(depth(steps), 2)]}

    def generate(self, rng: Random, size: str | None, grade: str | None, request: Request) -> Board:
        from tejun.author.puzzle_seeds import generate

        if not self.grades:
            raise self._lacks("generate")
        if grade is not None:
            self.words.choice("grade", grade, self.grades)
        count = len(self.genre.puzzle.symbols)
        rows, columns = read_size(size or str(6 if count == 2 else count))
        if not 0 < min(rows, columns) <= max(rows, columns) <= _MOST_GENERATED_SIDE:
            raise self.words.error("grid-too-large", most=_MOST_GENERATED_SIDE)
        return generate(self, self.genre, rng, [EMPTY * columns] * rows, request.budget())

    def widgets(self) -> Mapping[str, Widget]:
        return {**super().widgets(), "play": partial(CellPlay.respond, self)}


class _Wording(Wording):
    def _clauses(self, sort: str, value: object, facts: Sequence[Fact]) -> Iterator[str]:
        genre = self._network.genre
        if isinstance(genre, PuzzleGenre) and genre.is_binary:
            sort, value = "holds", genre.puzzle.symbols[sort == "unshaded"]
        return super()._clauses(sort, value, facts)


class PuzzleView(GenreView):
    def sentence(self, step: Deduction | Conflict) -> str:
        cited, phrase = self.network.named[step.cites[0]], self.wording.phrase
        gives = () if isinstance(step, Conflict) else step.gives
        slots = {"so": self.wording.statement(gives), "cell": phrase(cited.words["cell"])}
        if not (stated := cited.words.get("stated")):
            return self.tell("step.cell-needed" if gives else "broken.cell-short", **slots)
        key = "stock.Technique" if gives else "puzzle.broken"
        if gives and isinstance(stated, Count) and max(stated.allowed):
            key = "stock.Basic-needed" if gives[0] in cited.facts else "stock.Basic-full"
        return self.joined([self.rule_of(step.cites[0]), self.tell(key, **slots)])

    def rule_of(self, constraint: str) -> str:
        if not (stated := self.network.named[constraint].words.get("stated")):
            return ""
        phrase = self.wording.phrase
        own = {k: phrase(tuple(v)) if names_a_cell(v) else v for k, v in stated.words.items()}
        return self.tell(f"rule.{stated.rule}", **own)

    def where_to_look(self, step: Step) -> Place:
        words = self.network.named[step.cites[0]].words if isinstance(step, Deduction) else {}
        if "stated" in words and any(map(names_a_cell, words["stated"].words.values())):
            return Place(code(words["cell"]), self.wording.phrase(words["cell"]))
        return self.place_of(step.gives[0][1:])

    def say(self, key: str, /, **values: object) -> str:
        genre = self.network.genre
        if key in ("pen.yes", "pen.no") and isinstance(genre, PuzzleGenre) and genre.is_binary:
            return capitalised(self.wording.symbol(genre.puzzle.symbols[key == "pen.no"]))
        return super().say(key, **values)
