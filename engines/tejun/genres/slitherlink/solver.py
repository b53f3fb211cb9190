"""The fast solver: sweeps, and then clause learning over the edges and cells that they leave."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import combinations, product

from tejun.base.budget import Budget
from tejun.genres.slitherlink.board import (
    OUTSIDE,
    Board,
    Cell,
    Lattice,
    Point,
    corner_notes,
    corner_sides,
    inside_mark,
)
from tejun.genres.slitherlink.sweeping import Planes, Sweeper, bits_in, clashes, layout_of
from tejun.proof.trace import Atom, Fact
from tejun.reason.sat import Clause, Solver


def solutions(board: Board, facts: Sequence[Fact], budget: Budget) -> Iterator[frozenset[Atom]]:
    if not (swept := _swept(board, facts, budget)):
        return
    planes, loop = swept
    if loop is not None:
        if not any(board.unmet_clues(loop)):
            yield loop
        return
    solver = _LoopSolver(board, facts, planes, budget)
    while True:
        solver.search()
        if solver.found is None:
            return
        yield solver.found
        solver.found = None


def _swept(
    board: Board, facts: Sequence[Fact], budget: Budget
) -> tuple[Planes, frozenset[Atom] | None] | None:
    """What follows by sweeping and by closing no loop early, and the loop if it has closed.

    None if that shows that there is no solution.
    """
    sweeper = Sweeper(board)
    layout, planes, before = sweeper.layout, sweeper.start(facts), None
    other_end: dict[int, int] = {}
    joined, loops = {0: 0, 2: 0}, 0
    while planes != before:
        while planes != before:
            budget.spend()
            before, planes = planes, sweeper.swept(planes)
            if clashes(planes):
                return None
        for plane, apart in (0, 1), (2, layout.width):
            for one in bits_in(planes[plane] ^ joined[plane]):
                other = one + apart
                start, end = other_end.pop(one, one), other_end.pop(other, other)
                if start == other:
                    loops += 1
                else:
                    other_end[start], other_end[end] = end, start
            joined[plane] = planes[plane]
        if loops:
            lines = (layout.atoms[plane][bit] for plane in joined for bit in bits_in(planes[plane]))
            return None if loops > 1 or other_end else (planes, frozenset(lines))
        for start, end in other_end.items() if len(other_end) > 2 else ():
            if end - start in (1, layout.width):
                plane = 0 if end - start == 1 else 2
                planes[plane + 1] |= 1 << start & ~planes[plane]
    return planes, None


class _Variables:
    """One size of board as variables: its edges, then its cells, true when inside."""

    def __init__(self, grid: Lattice) -> None:
        self._grid = grid
        atoms = (*grid.edges, *map(inside_mark, grid.cells))
        self.literal = {atom: 2 * index for index, atom in enumerate(atoms)}
        number = {point: index for index, point in enumerate(grid.points)}
        self.ends = [(number[one], number[other]) for one, other in grid.ends.values()]
        self.onward: list[list[tuple[int, int]]] = [[] for _ in grid.points]
        """For each point, its edges with their other ends."""
        for edge, (one, other) in enumerate(self.ends):
            self.onward[one].append((edge, other))
            self.onward[other].append((edge, one))
        self.at_point, self.at_edge = cache(self._at_point), cache(self._at_edge)
        self.at_clue = cache(self._at_clue)

    def _at_point(self, point: Point) -> list[Clause]:
        lines = [self.literal[edge] for edge in self._grid.meeting[point]]
        return _not_all(lines, 3) + [[each ^ (each == alone) for each in lines] for alone in lines]

    def _at_edge(self, edge: Atom) -> list[Clause]:
        cells = (inside_mark(cell) for cell in self._grid.between[edge] if cell != OUTSIDE)
        even = [self.literal[atom] for atom in (edge, *cells)]
        odd = (signs for signs in product((0, 1), repeat=len(even)) if sum(signs) % 2)
        return [[each ^ sign for each, sign in zip(even, signs, strict=True)] for signs in odd]

    def _at_clue(self, cell: Cell, value: int) -> list[Clause]:
        lines = [self.literal[edge] for edge in self._grid.sides[cell]]
        return _not_all(lines, value + 1) + _not_all([n ^ 1 for n in lines], 5 - value)

    def noted(self, facts: Sequence[Fact]) -> Iterator[Clause]:
        """What the corner notes among some facts say."""
        for (cell, corner), tests in corner_notes(facts).items():
            a, b = (self.literal[edge] for edge in corner_sides(cell, corner))
            said = {"+any": [[a, b]], "-both": [[a ^ 1, b ^ 1]], "-one": [[a, b ^ 1], [a ^ 1, b]]}
            yield from (clause for test in sorted(tests) for clause in said.get(test, ()))


_variables_of = lru_cache(maxsize=4)(_Variables)


def _clauses(board: Board, planes: Planes) -> list[Clause]:
    """What the planes have decided, and the rules wherever they have not."""
    layout, variables = layout_of(board.rows, board.columns), _variables_of(board.grid)
    width, clauses = layout.width, []
    for plane in range(6):
        atoms, sign = layout.atoms[plane & ~1], plane & 1
        decided = bits_in(planes[plane] ^ layout.blank[plane])
        clauses += [[variables.literal[atoms[bit]] ^ sign] for bit in decided]
    whole = (1 << layout.size) - 1
    across, down, cells = (whole ^ (planes[plane] | planes[plane + 1]) for plane in (0, 2, 4))
    shared: list[Clause] = []
    for bit in bits_in(across | across << 1 | down | down << width):
        shared += variables.at_point(divmod(bit, width))
    for plane, edges in (0, across | cells | cells << width), (2, down | cells | cells << 1):
        for bit in bits_in(edges):
            shared += variables.at_edge(layout.atoms[plane][bit])
    for bit in bits_in(across | across >> width | down | down >> 1):
        if (cell := divmod(bit, width)) in board.clues:
            shared += variables.at_clue(cell, board.clues[cell])
    if not planes[0] | planes[2]:
        clauses.append([variables.literal[edge] for edge in board.grid.edges])
    return clauses + list(map(list, shared))


def _not_all(literals: Sequence[int], count: int) -> list[Clause]:
    """No `count` of the literals hold together."""
    return list(map(list, combinations([literal ^ 1 for literal in literals], count)))


class _LoopSolver(Solver):
    def __init__(self, board: Board, facts: Sequence[Fact], planes: Planes, budget: Budget) -> None:
        variables = _variables_of(board.grid)
        clauses = [*_clauses(board, planes), *variables.noted(facts)]
        super().__init__(len(variables.literal), clauses, budget)
        self._board = board
        self._drawn = {fact[1:] for fact in facts if fact.startswith(("+h", "+v"))}
        self._ends, self._onward = variables.ends, variables.onward
        self._is_joined = [False] * len(self._ends)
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
        self._is_joined[edge] = True
        return None

    def retract(self, count: int) -> None:
        while self._joins and self._joins[-1][0] >= count:
            _, edge, start, end = self._joins.pop()
            self._other_end[start], self._other_end[end] = self._ends[edge]
            self._is_joined[edge] = False

    def satisfied(self) -> bool:
        return self.found is not None

    def _closed(self, closing: int) -> Clause:
        """A loop is a solution or a dead end. Either way it must never be drawn again."""
        loop, (point, home) = [closing], self._ends[closing]
        while point != home:
            for edge, beyond in self._onward[point]:
                if self._is_joined[edge] and edge != loop[-1]:
                    loop.append(edge)
                    point = beyond
                    break
        edges = self._board.grid.edges
        lines = frozenset(edges[edge] for edge in loop)
        is_solution = lines >= self._drawn and not any(self._board.unmet_clues(lines))
        if is_solution and lines not in self._seen:
            self._seen.add(lines)
            self.found = lines
        return [2 * edge + 1 for edge in loop]
