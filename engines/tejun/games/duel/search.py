"""Alpha-beta with iterative deepening. It keeps the two best lines, so that they can be compared.

Scores are whole numbers, for the side to move. Earlier results only order the moves and never
stand in for a search, so every score is that of the position at the end of its line.
"""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Generic, TypeAlias

from tejun.base.budget import Budget, OutOfNodes
from tejun.games.duel.game import M, P

INFINITY = 1_000_000
MAX_DEPTH = 60
_MOST_REMEMBERED = 200_000

Scored: TypeAlias = tuple[int, tuple[M, ...]]


@dataclass(frozen=True)
class Variation(Generic[M]):
    score: int
    moves: tuple[M, ...]


@dataclass(frozen=True)
class Advice(Generic[M]):
    """What one finished search recorded."""

    best: Variation[M]
    second: Variation[M] | None
    depth: int
    nodes: int
    exact: bool = False


class Search(ABC, Generic[P, M]):
    growth: int
    """How many times one more ply multiplies the nodes spent. One that cannot end is not begun."""

    def __init__(self, budget: Budget) -> None:
        self.budget = budget
        self.cutoffs: defaultdict[M, int] = defaultdict(int)
        """How much work each move has saved elsewhere in the tree."""
        self._remembered: dict[P, M] = {}

    @abstractmethod
    def moves(self, position: P, ply: int) -> list[M]:
        """The legal moves, the likeliest first; none when the game is over."""

    @abstractmethod
    def play(self, position: P, move: M) -> P: ...

    @abstractmethod
    def final(self, position: P, ply: int) -> int:
        """The score of a finished game."""

    @abstractmethod
    def evaluate(self, position: P, ply: int) -> int:
        """A guess at the score, without looking ahead."""

    @abstractmethod
    def is_exact(self, score: int, depth: int) -> bool:
        """Whether no deeper search could change this result."""

    def horizon(self, position: P, alpha: int, beta: int, ply: int) -> Scored[M]:
        self.budget.spend()
        return self.evaluate(position, ply), ()

    def value(self, position: P, depth: int, alpha: int, beta: int, ply: int) -> Scored[M]:
        """The score and its line; only a bound, if it is not between `alpha` and `beta`."""
        if not depth:
            return self.horizon(position, alpha, beta, ply)
        self.budget.spend()
        moves = self.moves(position, ply)
        if not moves:
            return self.final(position, ply), ()
        first = self._remembered.get(position)
        if first is not None and first in moves:
            moves.remove(first)
            moves.insert(0, first)
        line: tuple[M, ...] = ()
        for move in moves:
            score, rest = self.value(self.play(position, move), depth - 1, -beta, -alpha, ply + 1)
            if -score > alpha:
                alpha, line = -score, (move, *rest)
                if alpha >= beta:
                    self.cutoffs[move] += depth * depth
                    break
        if line and len(self._remembered) < _MOST_REMEMBERED:
            self._remembered[position] = line[0]
        return alpha, line

    def best_two(self, position: P, moves: Sequence[M], depth: int) -> list[Variation[M]]:
        """Of equal moves, the earlier in `moves` comes first."""
        lines: list[Variation[M]] = []
        for move in moves:
            floor = lines[1].score if len(lines) == 2 else -INFINITY
            score, rest = self.value(self.play(position, move), depth - 1, -INFINITY, -floor, 1)
            if -score > floor:
                lines = sorted([*lines, Variation(-score, (move, *rest))], key=_best_first)[:2]
        return lines

    def deepen(self, position: P, deepest: int = MAX_DEPTH) -> Iterator[Advice[M]]:
        """Advice from ever deeper searches, while the budget lasts. Depth 0 is free."""
        glance = [
            Variation(-self.evaluate(self.play(position, move), 1), (move,))
            for move in self.moves(position, 0)
        ]
        glance.sort(key=_best_first)
        moves = [line.moves[0] for line in glance]
        yield self.advice(glance, 0, exact=False)
        for depth in range(1, deepest + 1):
            try:
                lines = self.best_two(position, moves, depth)
            except OutOfNodes:
                return
            found = self.advice(lines, depth, self.is_exact(lines[0].score, depth))
            yield found
            if found.exact or self.budget.spent * self.growth > self.budget.limit:
                return
            moves = list(dict.fromkeys([*(line.moves[0] for line in lines), *moves]))

    def deepest(self, position: P, deepest: int = MAX_DEPTH) -> Advice[M]:
        *_, last = self.deepen(position, deepest)
        return last

    def advice(self, lines: Sequence[Variation[M]], depth: int, exact: bool) -> Advice[M]:
        second = lines[1] if len(lines) > 1 else None
        return Advice(lines[0], second, depth, self.budget.spent, exact)


def _best_first(line: Variation[M]) -> int:
    return -line.score
