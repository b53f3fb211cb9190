"""A `Genre` as an entry of the catalog. What `solve` does not need is imported on first use."""

import re
from collections.abc import Iterator, Mapping, Sequence, Set
from copy import copy
from functools import lru_cache, partial
from random import Random
from typing import TYPE_CHECKING, Any

from tejun.base.budget import Budget, OutOfNodes
from tejun.base.errors import InputError
from tejun.base.words import Words
from tejun.grid.board import Board
from tejun.grid.places import Place
from tejun.grid.sheets import WORDS
from tejun.kinds.kind import Option, Request
from tejun.logic.explanation import Solution
from tejun.logic.kind import LogicKind
from tejun.model import clueing, solver
from tejun.model.genre import Genre
from tejun.model.network import Network
from tejun.model.state import State
from tejun.model.techniques import GRADES, Basic, Technique
from tejun.proof.trace import Atom, Fact, Step, walk
from tejun.proof.trace_json import Json
from tejun.reading import Piece, read_size
from tejun.reason.deduce import Ladder

if TYPE_CHECKING:
    from tejun.kinds.calls import Widget
    from tejun.model.spec import GenreSpec
    from tejun.model.view import GenreView

_GENERATED_SIDES = range(4, 21)
_NODES_TO_GENERATE = 3_000_000
"""A tiny board gets fewer, since it may have no puzzle of the grade at all."""
_TAKEN_NAMES = {"all", "plain", "assume", "split"}


class GenreKind(LogicKind[Board, State]):
    grades_of_the_bare_seed = ("medium",)
    options = (
        Option("rules", "the techniques to explain with: all, easy, medium, plain, or names"),
    )
    _with_candidates = False

    def __init__(self, name: str, package: str, genre: Genre) -> None:
        self.name, self.genre = name, genre
        self.words = Words(package, ("tejun.model", "tejun"))
        self.techniques = self._techniques()
        self.taught = [each for each in self.techniques if each.name not in genre.unspoken]
        """Those that can be steps."""
        self.grades = self._grades()
        self.rules = [rung for each in self.techniques for rung in each.rungs()]
        self.rule_sets = {grade: self._names_up_to(grade) for grade in GRADES}
        self.rule_sets["plain"] = [each.name for each in self.techniques if isinstance(each, Basic)]
        self.network = lru_cache(maxsize=4)(partial(Network, genre))
        # A widget reads its puzzle again at every event.
        self._read_once = lru_cache(maxsize=4)(super().read)

    def _techniques(self) -> list[Technique]:
        rules, listed = getattr(self.genre, "rules", ()), self.genre.techniques
        if listed is None:
            from tejun.model.balancing import generic_techniques

            listed = generic_techniques(rules)
        stated = {rule for each in listed if isinstance(each, Basic) for rule in each.at}
        found = [*(Basic(rule) for rule in rules if rule not in stated), *listed]
        names = [each.name for each in found]
        is_plain = all(re.fullmatch(r"[a-z][a-z0-9-]*", name) for name in (*names, *rules))
        is_new = len(set(names) - _TAKEN_NAMES) == len(names)
        if isinstance(rules, str) or not (rules and is_plain and is_new):
            raise self.words.error("bad-names", kind=self.name)
        for each in found:
            if strange := [rule for rule in (*each.at, *each.cites) if rule not in rules]:
                raise self.words.error("technique-rule", name=each.name, rule=strange[0])
        return sorted(found, key=lambda each: GRADES.index(each.grade))

    def _names_up_to(self, grade: str) -> list[str]:
        rank = GRADES.index(grade)
        return [each.name for each in self.techniques if GRADES.index(each.grade) <= rank]

    @property
    def technique_names(self) -> Sequence[str]:
        return [each.name for each in self.taught]

    def offers(self, command: str) -> bool:
        return super().offers(command) and bool(command != "generate" or self.grades)

    def _grades(self) -> Sequence[str]:
        if type(self.genre).drafts is Genre.drafts:
            return ()
        used = {each.grade for each in self.techniques}
        return [grade for grade in GRADES if grade in used or grade == "hard"]

    def read_all(self, text: str, request: Request) -> Iterator[Board | InputError]:
        for found in self.genre.forms.read_all(text):
            try:
                yield self._usable(found) if isinstance(found, Board) else found
            except InputError as error:
                yield error

    def read_piece(self, piece: Piece, request: Request) -> Board:
        return self._usable(self.genre.forms.read(piece))

    def _usable(self, board: Board) -> Board:
        if not self.network(board).atoms:
            raise self.words.error("nothing-to-fill")
        return board

    def read(self, text: str, request: Request | None = None) -> Board:
        return self._read_once(text)

    def write(self, board: Board) -> str:
        return self.genre.forms.one_line(board)

    def convert(self, board: Board, form: str) -> str:
        if form not in (known := self.genre.forms.writes):
            raise WORDS.error("no-such-form", kind=self.name, form=form, known=", ".join(known))
        return self.genre.forms.write(board, form)

    def as_grid(self, board: Board) -> Board:
        return board

    def board_text(self, board: Board) -> str:
        return self.genre.forms.in_characters(board)

    def clue_places(self, board: Board) -> Sequence[Place]:
        return clueing.places(self.genre.forms, board)

    def with_clues(self, board: Board, changes: Mapping[Place, Any]) -> Board:
        return clueing.changed(self.genre.forms, board, changes)

    def clues_from(self, board: Board, solution: Set[Atom]) -> Mapping[Place, Any]:
        true = {"+" + atom for atom in solution}
        givens = clueing.givens(self.genre.forms, board, true)
        return givens | dict(self.genre.clues_from(board, true))

    def clue_choices(self, board: Board) -> Mapping[Place, Sequence[Any]]:
        return clueing.choices(self.genre.forms, board)

    def read_state(self, board: Board, text: str) -> list[Fact]:
        from tejun.logic.formats import listed_words

        network = self.network(board)
        if (listed := listed_words(text)) is None:
            progress = self.genre.forms.read_progress(board, text)
            facts = (fact for each in network.variables for fact in each.marked_in(progress))
            marks: list[tuple[Fact, int | None]] = [(fact, None) for fact in facts]
        else:
            marks = [(w.text if w.text[0] in "+-" else "+" + w.text, w.line) for w in listed]
        for fact, line in marks:
            if fact not in network.variable_of:
                example = "+" + network.atoms[0]
                raise self.words.error("not-a-fact", line, fact=fact[:30], example=example)
        return [fact for fact, _ in marks if fact not in network.givens]

    def position(self, board: Board) -> State:
        return State(self.network(board))

    def solutions(self, board: Board, facts: Sequence[Fact], budget: Budget) -> Iterator[Solution]:
        return solver.solutions(
            self.network(board), facts, budget, aids=self.genre.solver_aids(board)
        )

    def drawn(self, board: Board, known: Set[Fact]) -> Set[Atom]:
        return self.network(board).completed(super().drawn(board, known))

    def spec(self, board: Board) -> "GenreSpec":
        from tejun.model.spec import GenreSpec

        return GenreSpec(self.network(board), self.techniques)

    def view(self, board: Board, lang: str) -> "GenreView":
        from tejun.model.view import GenreView

        view = GenreView(self.network(board), self.techniques, self.name, self.words, lang)
        view.with_candidates = self._with_candidates
        return view

    def solution_to_json(self, board: Board, solution: Set[Atom]) -> object:
        return self.network(board).variables[0].solution(board, solution)

    def solution_from_json(self, board: Board, value: Any) -> Solution:  # noqa: ANN401
        true = set(self.network(board).variables[0].true_in(value))
        return frozenset(fact[1:] for fact in (*true, *self.genre.complete(board, true)))

    def grading(self, steps: Sequence[Step]) -> Json:
        """That of the hardest technique. Any assumption is hard."""
        ranks = {each.name: GRADES.index(each.grade) for each in self.techniques}
        return {"grade": GRADES[max((ranks.get(step.rule, 2) for step in walk(steps)), default=0)]}

    def generate(self, rng: Random, size: str | None, grade: str | None, request: Request) -> Board:
        from tejun.model.workshop import Workshop

        if not self.grades:
            raise self._lacks("generate")
        grade = grade or ("medium" if "medium" in self.grades else "easy")
        self.words.choice("grade", grade, self.grades)
        rows, columns = read_size(size or self.genre.sizes[0])
        if not (rows in _GENERATED_SIDES and columns in _GENERATED_SIDES):
            sides = _GENERATED_SIDES
            raise self.words.error("generated-size", least=sides[0], most=sides[-1])
        ladders: dict[str, Ladder[State]] = {each: self.ladder(each) for each in GRADES}
        budget = request.budget(min(_NODES_TO_GENERATE, 600 * (rows * columns) ** 2))
        try:
            return Workshop(self.genre, ladders, rng, (rows, columns), grade, budget).puzzle()
        except OutOfNodes:
            raise self.words.error("none-found", rows=rows, columns=columns) from None

    def widgets(self) -> Mapping[str, "Widget"]:
        from tejun.logic.sandbox import sandbox
        from tejun.model.play import GenrePlay

        picking = copy(self)
        picking._with_candidates = True
        play = partial(GenrePlay.respond, self)
        return {**super().widgets(), "sandbox": partial(sandbox, picking), "play": play}
