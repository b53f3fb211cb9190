"""New boards of a `Puzzle`: fill a grid, then thin it out.

What a seed gives depends on which solution is found first, and so on these very clauses.
"""

from collections.abc import Iterator, Sequence
from itertools import count, product
from random import Random

from tejun.author.puzzle import Grid
from tejun.author.puzzle_genre import PuzzleGenre
from tejun.author.puzzle_text import as_rows
from tejun.base.budget import Budget
from tejun.grid.board import Board
from tejun.logic.thinning import thinned
from tejun.model.choosing import OneOf
from tejun.model.counting import Tally
from tejun.model.facts import cells_in
from tejun.model.kind import GenreKind
from tejun.model.network import Network
from tejun.proof.trace import Atom, Fact
from tejun.reason.deduce import settle
from tejun.reason.sat import Clause, Solver


def generate(
    kind: GenreKind, genre: PuzzleGenre, rng: Random, rows: list[str], budget: Budget
) -> Board:
    """The rules alone solve it, and would not with any one given fewer."""
    blank = genre.forms.board(Grid(rows))
    cells, symbols = list(blank.cells), genre.variables(blank)[0]
    rng.shuffle(cells)
    filler, givens = _Filler(kind.network(blank), budget), list[Fact]()
    if (solution := filler.first([])) is None:
        raise kind.words.error("no-filling", rows=blank.rows, columns=blank.columns)
    for row, column in cells:
        facts = symbols.choices[row, column]
        wished = filler.first([*givens, facts[rng.choice(genre.puzzle.symbols)]])
        solution = solution if wished is None else wished
        givens.append(facts[(filled := symbols.solution(blank, solution))[row - 1][column - 1]])

    def can_go(given: Fact, others: frozenset[Fact]) -> bool:
        position = kind.position(blank)
        position.add(fact for fact in givens if fact in others)
        budget.spend(sum(1 for _ in settle(position, kind.rules)))
        return not position.open_atoms()

    shown = {cell: Grid(filled)[cell] for f in thinned(givens, can_go) for cell in cells_in(f)}
    return genre.forms.board(Grid(as_rows(Grid(rows), {**Grid(rows), **shown})))


class _Search(Solver):
    found: list[bool] | None = None

    def complete(self) -> Clause:
        self.found = list(map(bool, self.holds[::2]))
        return super().complete()

    def satisfied(self) -> bool:
        return self.found is not None


class _Filler:
    def __init__(self, network: Network, budget: Budget) -> None:
        self._atoms, self._budget = network.atoms, budget
        facts = (sign + atom for atom in network.atoms for sign in "+-")
        self._literal = literal = {fact: n for n, fact in enumerate(facts)}
        self._fresh, self._clauses = count(len(literal), 2), list[Clause]()
        for each in network.constraints:
            if isinstance(each, Tally):
                self._clauses += self._counted([literal[f] for f in each.facts], each.allowed)
            elif isinstance(each, OneOf):
                options = each.words["options"]
                passing = {way[: len(options)] for way in each.ways}
                failing = (case for case in product(*options) if case not in passing)
                self._clauses += ([literal[fact] ^ 1 for fact in case] for case in failing)
        self._variables = next(self._fresh) // 2

    def first(self, facts: Sequence[Fact]) -> set[Atom] | None:
        clauses = [*map(list, self._clauses), *([self._literal[fact]] for fact in facts)]
        (search := _Search(self._variables, clauses, self._budget)).search()
        if search.found is None:
            return None
        return {atom for atom, is_true in zip(self._atoms, search.found, strict=False) if is_true}

    def _counted(self, literals: Clause, allowed: Sequence[int]) -> Iterator[Clause]:
        """`reached[n]` holds when exactly n of the literals so far are true."""
        if list(allowed) == list(range(1, len(literals) + 1)):
            yield literals
            return
        reached = {0: next(self._fresh)}
        yield [reached[0]]
        for index, literal in enumerate(literals, 1):
            spare = len(literals) - index
            hopeful = (n for n in range(index + 1) if any(0 <= a - n <= spare for a in allowed))
            after = {n: next(self._fresh) for n in hopeful}
            for so_far, state in reached.items():
                for taken, n in (literal, so_far + 1), (literal ^ 1, so_far):
                    yield [state ^ 1, taken ^ 1, *([after[n]] if n in after else [])]
            reached = after
        yield [state for so_far, state in reached.items() if so_far in allowed]
