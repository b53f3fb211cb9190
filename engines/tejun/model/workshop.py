"""New puzzles: a genre drafts boards with all their clues, and this thins and grades them."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import islice
from random import Random
from typing import Any

from tejun.base.budget import Budget, OutOfNodes
from tejun.grid.board import Area, Board, Cell
from tejun.logic.thinning import thinned
from tejun.model.genre import Genre
from tejun.model.network import Network
from tejun.model.solver import solutions
from tejun.model.state import State
from tejun.model.techniques import GRADES
from tejun.proof.trace import LONG_STEP, Fact, longest
from tejun.reason.deduce import Ladder, settle
from tejun.reason.driver import Driver, Guide

_NODES_FOR_A_SEARCH = 30_000
"""A draft that needs more is dropped for another."""


class Workshop:
    """What a genre's `drafts` works with. A solution here is the set of its `+` facts."""

    def __init__(
        self,
        genre: Genre,
        ladders: Mapping[str, Ladder[State]],
        rng: Random,
        size: tuple[int, int],
        grade: str,
        budget: Budget,
    ) -> None:
        self.rng, (self.rows, self.columns), self.grade = rng, size, grade
        self._genre, self._ladders, self._budget = genre, ladders, budget
        self._latest: Network | None = None

    def board(self, **parts: Any) -> Board:  # noqa: ANN401
        """A board of the size that is wanted."""
        self._budget.spend(self.rows * self.columns)
        return Board(self.rows, self.columns, **parts)

    def shuffled(self, items: Iterable[Any]) -> list[Any]:
        listed = list(items)
        self.rng.shuffle(listed)
        return listed

    def fill(
        self, board: Board, facts: Sequence[Fact] = (), share: float = 0.5
    ) -> frozenset[Fact] | None:
        """A random solution that agrees with `facts`, trying about this share of atoms as true."""
        found = self._solutions(board, 1, facts, self.rng, share)
        return found[0] if found else None

    def solutions(self, board: Board, facts: Sequence[Fact] = ()) -> list[frozenset[Fact]]:
        """Two at most. None are listed if the search is too long."""
        return self._solutions(board, 2, facts)

    def undecided(self, board: Board, grade: str | None = None) -> list[Fact]:
        """The `+` fact of each atom that the techniques up to a grade leave open.

        By default that is the grade wanted, where for `hard` it is enough to be unique.
        """
        if grade or self.grade != "hard":
            state = self._settled(board, grade or self.grade)
            return ["+" + atom for atom in state.open_atoms()]
        found, atoms = self.solutions(board), self._network(board).atoms
        facts = ("+" + atom for atom in atoms)
        return [fact for fact in facts if not found or (fact in found[0]) != (fact in found[-1])]

    def regions(self, seeds: Iterable[Iterable[Cell]]) -> tuple[Area, ...]:
        """The board shared out among regions that grow from the seeds, each at its own pace."""
        board, rng = self.board(), self.rng
        grown = [list(seed) for seed in seeds]
        taken = {cell for region in grown for cell in region}
        paces = {number: rng.choice((1, 2, 4, 8)) for number in range(len(grown))}
        while paces:
            (number,) = rng.choices(list(paces), list(paces.values()))
            free = [n for cell in grown[number] for n in board.neighbours(cell) if n not in taken]
            if free:
                taken.add(cell := rng.choice(free))
                grown[number].append(cell)
            else:
                del paces[number]
        return tuple(sorted(tuple(sorted(region)) for region in grown))

    def puzzle(self) -> Board:
        """Raises `OutOfNodes` if no draft comes to the grade."""
        for draft in self._genre.drafts(self):
            if not self.undecided(draft) and (board := self._graded(self._thinned(draft))):
                return board
        raise OutOfNodes

    def _thinned(self, draft: Board) -> Board:
        forms, board = self._genre.forms, draft

        def can_go(place: Any, others: object) -> bool:  # noqa: ANN401
            nonlocal board
            if self.undecided(fewer := forms.without(board, place), self.grade):
                return False
            board = fewer
            return True

        thinned(self.shuffled(forms.clue_places(draft)), can_go)
        return board

    def _graded(self, board: Board) -> Board | None:
        """The board if the grade below fails on it. A hard one may give up one more clue."""
        if self.grade == GRADES[0]:
            return board if len(self.solutions(board)) == 1 else None
        if self.undecided(board, GRADES[GRADES.index(self.grade) - 1]):
            return board if self._is_fair(board) else None
        forms = self._genre.forms
        places = self.shuffled(forms.clue_places(board)) if self.grade == "hard" else ()
        return next(filter(self._is_fair, (forms.without(board, each) for each in places)), None)

    def _is_fair(self, board: Board) -> bool:
        """Whether it is unique, and needs nothing worse than short assumptions, one at a time."""
        found = self.solutions(board)
        if len(found) != 1 or self.grade != "hard":
            return len(found) == 1
        guide = Guide([frozenset(fact[1:] for fact in found[0])])
        part = self._budget.part(_NODES_FOR_A_SEARCH)
        driver = Driver(State(self._network(board)), self._ladders["hard"], guide, part)
        try:
            driver.run(max_depth=1)
        except OutOfNodes:
            return False
        finally:
            self._budget.spend(part.spent)
        return not driver.position.open_atoms() and longest(driver.steps) <= LONG_STEP

    def _network(self, board: Board) -> Network:
        if self._latest is None or self._latest.board is not board:
            self._latest = Network(self._genre, board)
            self._budget.spend(len(self._latest.atoms))
        return self._latest

    def _settled(self, board: Board, grade: str) -> State:
        state = State(self._network(board))
        state.known.needs_reasons = False
        for _ in settle(state, self._ladders[grade]):
            self._budget.spend()
            if state.is_full():
                break
        return state

    def _solutions(
        self,
        board: Board,
        most: int,
        facts: Sequence[Fact],
        rng: Random | None = None,
        share: float = 0.5,
    ) -> list[frozenset[Fact]]:
        network, part = self._network(board), self._budget.part(_NODES_FOR_A_SEARCH)
        try:
            found = list(islice(solutions(network, facts, part, rng, share), most))
        except OutOfNodes:
            found = []
        self._budget.spend(part.spent)
        return [frozenset("+" + atom for atom in solution) for solution in found]
