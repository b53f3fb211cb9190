"""The fast solver: clause learning over edges and cell colours, with loops cut as they close."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations, product

from tejun.base.budget import Budget
from tejun.genres.slitherlink.board import (
    OUTSIDE,
    Board,
    Lattice,
    corner_notes,
    corner_sides,
    inside_mark,
)
from tejun.proof.trace import Atom, Fact
from tejun.reason.sat import Clause, Solver


class _Layout:
    """One size of board as variables: its edges, then its cells, true when inside."""

    def __init__(self, grid: Lattice) -> None:
        self.line = {edge: 2 * index for index, edge in enumerate(grid.edges)}
        inside = {cell: 2 * index for index, cell in enumerate(grid.cells, len(grid.edges))}
        number = {point: index for index, point in enumerate(grid.points)}
        self.inside = {inside_mark(cell): variable for cell, variable in inside.items()}
        self.variables = len(self.line) + len(inside)
        self.ends = [(number[one], number[other]) for one, other in grid.ends.values()]
        self.clauses: list[Clause] = []
        for edges in grid.meeting.values():
            lines = [self.line[edge] for edge in edges]
            self.clauses += _not_all(lines, 3)
            self.clauses += ([each ^ (each == alone) for each in lines] for alone in lines)
        for edge, cells in grid.between.items():
            even = [self.line[edge], *(inside[cell] for cell in cells if cell != OUTSIDE)]
            for signs in product((0, 1), repeat=len(even)):
                if sum(signs) % 2:
                    self.clauses.append([v ^ sign for v, sign in zip(even, signs, strict=True)])
        self.clauses.append(list(self.line.values()))

    def noted(self, facts: Sequence[Fact]) -> Iterator[Clause]:
        """What the notes among some facts say."""
        yield from ([self.inside[f[1:]] ^ (f[0] == "-")] for f in facts if f[1:] in self.inside)
        for (cell, corner), tests in corner_notes(facts).items():
            a, b = (self.line[edge] for edge in corner_sides(cell, corner))
            said = {"+any": [[a, b]], "-both": [[a ^ 1, b ^ 1]], "-one": [[a, b ^ 1], [a ^ 1, b]]}
            yield from (clause for test in sorted(tests) for clause in said.get(test, ()))


_layout_of = lru_cache(maxsize=4)(_Layout)


def _not_all(literals: Sequence[int], count: int) -> list[Clause]:
    """No `count` of the literals hold together."""
    return list(map(list, combinations([literal ^ 1 for literal in literals], count)))


class _LoopSolver(Solver):
    def __init__(self, board: Board, facts: Sequence[Fact], budget: Budget) -> None:
        layout = _layout_of(board.grid)
        clauses = list(map(list, layout.clauses))
        for cell, value in board.clues.items():
            lines = [layout.line[edge] for edge in board.grid.sides[cell]]
            clauses += _not_all(lines, value + 1) + _not_all([n ^ 1 for n in lines], 5 - value)
        marks = [fact for fact in facts if fact[1:] in layout.line]
        clauses += ([layout.line[fact[1:]] ^ (fact[0] == "-")] for fact in marks)
        clauses += layout.noted(facts)
        super().__init__(layout.variables, clauses, budget)
        self._board = board
        self._drawn = {fact[1:] for fact in marks if fact[0] == "+"}
        self._ends = layout.ends
        self._other_end = list(range(len(board.grid.points)))
        self._joins: list[tuple[int, int, int, int]] = []
        """For each line: its place in the trail, its variable, and the two path ends it made."""
        self._seen: set[frozenset[Atom]] = set()
        self.found: frozenset[Atom] | None = None

    def admit(self, literal: int) -> Clause | None:
        edge = literal >> 1
        if literal & 1 or edge >= len(self._ends):
            return None
        one, other = self._ends[edge]
        start, end = self._other_end[one], self._other_end[other]
        if start == other:
            return self._closed(edge)
        self._other_end[start], self._other_end[end] = end, start
        self._joins.append((self.admitted, edge, start, end))
        return None

    def retract(self, count: int) -> None:
        while self._joins and self._joins[-1][0] >= count:
            _, edge, start, end = self._joins.pop()
            self._other_end[start], self._other_end[end] = self._ends[edge]

    def satisfied(self) -> bool:
        return self.found is not None

    def _closed(self, closing: int) -> Clause:
        """A loop is a solution or a dead end. Either way it must never be drawn again."""
        lines_at: dict[int, list[int]] = {}
        for _, edge, _, _ in self._joins:
            for point in self._ends[edge]:
                lines_at.setdefault(point, []).append(edge)
        loop, (point, home) = [closing], self._ends[closing]
        while point != home:
            near = lines_at[point]
            loop.append(near[-1] if near[0] == loop[-1] else near[0])
            point = sum(self._ends[loop[-1]]) - point
        edges = self._board.grid.edges
        lines = frozenset(edges[edge] for edge in loop)
        is_solution = lines >= self._drawn and not any(self._board.unmet_clues(lines))
        if is_solution and lines not in self._seen:
            self._seen.add(lines)
            self.found = lines
        return [2 * edge + 1 for edge in loop]


def solutions(board: Board, facts: Sequence[Fact], budget: Budget) -> Iterator[frozenset[Atom]]:
    solver = _LoopSolver(board, facts, budget)
    while True:
        solver.search()
        if solver.found is None:
            return
        yield solver.found
        solver.found = None
