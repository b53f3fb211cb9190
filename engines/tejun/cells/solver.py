"""Solutions without reasons: the constraints as clauses."""

from collections.abc import Iterator, Sequence
from itertools import product

from tejun.base.budget import Budget
from tejun.cells.board import Board
from tejun.cells.rules import Cases, Tally, network
from tejun.proof.trace import Atom, Fact
from tejun.reason.sat import Clause, Solver


class _Clauses:
    def __init__(self, board: Board) -> None:
        self._numbers = {atom: number for number, atom in enumerate(board.atoms)}
        self.variables = len(board.atoms)
        self.all: list[Clause] = []
        for each in network(board).all:
            self.all += self._tally(each) if isinstance(each, Tally) else self._cases(each)

    def literal(self, fact: Fact) -> int:
        return 2 * self._numbers[fact[1:]] + (fact[0] == "-")

    def _cases(self, each: Cases) -> Iterator[Clause]:
        passing = set(each.passing)
        for case in product(*each.choices):
            if case not in passing:
                yield [self.literal(fact) ^ 1 for fact in case]

    def _tally(self, each: Tally) -> Iterator[Clause]:
        """`reached[n]` holds when exactly n of the facts so far are true."""
        literals = list(map(self.literal, each.facts))
        if each.allowed == tuple(range(1, len(literals) + 1)):
            yield literals
            return
        reached = {0: self._fresh()}
        yield [reached[0]]
        for index, literal in enumerate(literals, 1):
            spare = len(literals) - index
            hopeful = (
                n for n in range(index + 1) if any(0 <= a - n <= spare for a in each.allowed)
            )
            after = {n: self._fresh() for n in hopeful}
            for count, state in reached.items():
                for taken, n in (literal, count + 1), (literal ^ 1, count):
                    yield [state ^ 1, taken ^ 1, *([after[n]] if n in after else [])]
            reached = after
        yield [state for count, state in reached.items() if count in each.allowed]

    def _fresh(self) -> int:
        self.variables += 1
        return 2 * (self.variables - 1)


class _Search(Solver):
    atoms: Sequence[Atom]
    found: frozenset[Atom] | None = None

    def complete(self) -> Clause:
        self.found = frozenset(atom for n, atom in enumerate(self.atoms) if self.holds[2 * n])
        return [2 * n + self.holds[2 * n] for n in range(len(self.atoms))]

    def satisfied(self) -> bool:
        return self.found is not None


def solutions(board: Board, facts: Sequence[Fact], budget: Budget) -> Iterator[frozenset[Atom]]:
    clauses = _Clauses(board)
    units = [[clauses.literal(fact)] for fact in facts]
    search = _Search(clauses.variables, clauses.all + units, budget)
    search.atoms = board.atoms
    while True:
        search.search()
        if search.found is None:
            return
        yield search.found
        search.found = None
