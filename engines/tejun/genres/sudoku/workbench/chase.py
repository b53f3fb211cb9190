"""Test mode's reasoning: assumptions, the singles that they force, and what that proves.

The page keeps only the marks. Replaying them tells which were forced and which were assumed, so a
chain that the reader follows by hand is judged exactly like one that the engine follows.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from tejun.genres.sudoku import singles
from tejun.genres.sudoku.board import CANDIDATE_OF, PLACED, Board, bits, mask_of, node_of, union
from tejun.genres.sudoku.position import SudokuPosition
from tejun.proof.trace import Branch, Conflict, Deduction, Fact, Refutation, Split, opposite


class Move(NamedTuple):
    fact: Fact
    reason: Deduction | None
    """None for an assumption."""
    support: int
    """The moves that it rests on, itself included, as a bit set."""
    lost: int
    """The candidates that it takes from the target."""


class Chase:
    """The marks `tried` on top of the real board's `settled`, up to any contradiction."""

    def __init__(
        self, board: Board, settled: Sequence[Fact], tried: Iterable[Fact], target: int | None
    ) -> None:
        self.known = SudokuPosition(board)
        self.known.add(settled)
        self.moves: list[Move] = []
        self.conflict: Conflict | None = None
        self.target = 0 if target is None else board.grid.members[target]
        self._support: dict[Fact, int] = {}
        for fact in tried:
            if not self.conflict and fact not in self.known.known:
                self._make(fact, self._reason_for(fact) if self.moves else None)

    @property
    def assumptions(self) -> int:
        return mask_of(index for index, move in enumerate(self.moves) if not move.reason)

    @property
    def lost(self) -> int:
        return union(move.lost for move in self.moves)

    def forced(self) -> Iterator[Deduction]:
        """Every single that can be placed now."""
        reasons = (self._reason_for(PLACED[candidate]) for candidate in bits(self.known.open))
        return filter(None, reasons)

    def follow(self) -> list[Fact]:
        """Place singles until the target changes or a contradiction shows, and give those needed.

        The single that rests on the fewest new ones goes first. If they run out, all are given.
        """
        start = len(self.moves)

        def cost(step: Deduction) -> tuple[int, bool, bool]:
            support = self._support_of(step.because)
            rivals = self.known.grid.seen_by(node_of(step.gives[0]))
            misses_target = not rivals & self.target & self.known.alive
            return (support >> start).bit_count(), not support, misses_target

        while not self.conflict and (step := min(self.forced(), key=cost, default=None)):
            self._make(step.gives[0], step)
            if self.moves[-1].lost:
                break
        needed = -1
        if self.conflict:
            needed = self._support_of(self.conflict.because)
        elif self.moves[start:] and self.moves[-1].lost:
            needed = self.moves[-1].support
        return [move.fact for n, move in enumerate(self.moves) if n >= start and needed >> n & 1]

    def causes(self, facts: Iterable[Fact]) -> list[Move]:
        """The moves that gave these facts, in order."""
        latest = {self._support[fact].bit_length() - 1 for fact in facts if fact in self._support}
        return [self.moves[index] for index in sorted(latest)]

    def refutation(self) -> Refutation | None:
        """The proof that one assumption is false, if the contradiction needs no other."""
        support = self._support_of(self.conflict.because) if self.conflict else 0
        blamed = [self.moves[index].fact for index in bits(support & self.assumptions)]
        if not self.conflict or len(blamed) != 1:
            return None
        return Refutation(blamed[0], self._steps(support), self.conflict, (opposite(blamed[0]),))

    def agreement(self, other: "Chase") -> Split | None:
        """What opposite first assumptions both give: at the target, if there is one."""
        if not (self.moves and other.moves) or self.moves[0].fact != opposite(other.moves[0].fact):
            return None
        shared = sorted(self._from_first_assumption() & other._from_first_assumption())
        gives = [fact for fact in shared if not self.target or node_of(fact) & self.target]
        gives = [fact for fact in gives if fact[0] == "+"] or gives
        return Split((other._half(gives), self._half(gives)), tuple(gives)) if gives else None

    def _from_first_assumption(self) -> set[Fact]:
        later = self.assumptions & ~1
        return {fact for fact, support in self._support.items() if not support & later}

    def _half(self, goals: Iterable[Fact]) -> Branch:
        return Branch(self.moves[0].fact, self._steps(self._support_of(goals)))

    def _steps(self, support: int) -> tuple[Deduction, ...]:
        return tuple(filter(None, (self.moves[index].reason for index in bits(support))))

    def _support_of(self, facts: Iterable[Fact]) -> int:
        return union(self._support.get(fact, 0) for fact in facts)

    def _reason_for(self, fact: Fact) -> Deduction | None:
        """The single behind a digit. Of equals, a cell's is plainest, then a line's."""
        if fact[0] == "-":
            return None
        grid, candidate, alive = self.known.grid, CANDIDATE_OF[fact[1:]], self.known.alive
        cell, box, *lines = grid.constraints_of[candidate]
        node = 1 << candidate
        lone = [each for each in (cell, *lines, box) if grid.members[each] & alive == node]
        steps = (singles.forced(grid, constraint, node) for constraint in lone)
        return min(steps, key=lambda s: self._support_of(s.because).bit_count(), default=None)

    def _make(self, fact: Fact, reason: Deduction | None) -> None:
        known = self.known
        before, mark = known.alive, len(known.trail)
        support = 1 << len(self.moves) | self._support_of(reason.because if reason else ())
        known.add([fact])
        self._support |= dict.fromkeys(known.trail[mark:], support)
        self.moves.append(Move(fact, reason, support, before & ~known.alive & self.target))
        self.conflict = min(singles.contradictions(known, None), key=self._plainness, default=None)

    def _plainness(self, conflict: Conflict) -> tuple[bool, bool, int]:
        """A repeated digit is plainest, then an empty target, then whatever rests on least."""
        is_target = union(map(node_of, conflict.because)) == self.target
        size = self._support_of(conflict.because).bit_count()
        return conflict.because[0][0] == "-", not is_target, size
