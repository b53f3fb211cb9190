"""Assumptions that fail by singles alone. The search is on tallies; only the winner is a trace."""

from collections.abc import Iterator
from heapq import heappop, heappush
from typing import NamedTuple

from tejun.genres.sudoku.board import CONSTRAINTS, PLACED, REMOVED, Geometry, bits, of_digit, union
from tejun.genres.sudoku.position import SudokuPosition
from tejun.genres.sudoku.singles import exhausted, forced
from tejun.genres.sudoku.tally import FIELD, fields, scarce
from tejun.proof.trace import Refutation

UNBOUNDED = 1 << 30
_ONE_DIGIT = [fields(range(81 + digit, CONSTRAINTS, 9)) for digit in range(9)]


class Single(NamedTuple):
    candidate: int
    constraint: int


class Proof(NamedTuple):
    """A refutation in numbers."""

    assumed: int
    moves: list["Single | Proof"]
    broken: int
    """The constraint that is left with no option."""
    reads: int
    """The candidates that must be gone beforehand."""
    size: int

    def step(self, grid: Geometry, rule: str = "assume") -> Refutation:
        steps = tuple(
            move.step(grid)
            if isinstance(move, Proof)
            else forced(grid, move.constraint, 1 << move.candidate)
            for move in self.moves
        )
        conflict = exhausted(grid, self.broken)
        return Refutation(PLACED[self.assumed], steps, conflict, (REMOVED[self.assumed],), rule)


def nishio(known: SudokuPosition) -> Iterator[Refutation]:
    """Placing a digit leaves some house with no place for the same digit."""
    tries = [
        (candidate, known.tally & _ONE_DIGIT[digit], known.open & of_digit(digit))
        for digit in range(9)
        for candidate in bits(known.open & of_digit(digit))
    ]
    return _shortest_first(known, "nishio", tries)


def dynamic_chain(known: SudokuPosition, targets: int = -1) -> Iterator[Refutation]:
    """Placing a digit leads to a contradiction, each single using all that came before it."""
    tries = [(candidate, known.tally, known.open) for candidate in bits(known.open & targets)]
    return _shortest_first(known, "dynamic-chain", tries)


def _shortest_first(
    known: SudokuPosition, rule: str, tries: list[tuple[int, int, int]]
) -> Iterator[Refutation]:
    tallies = known.tallies
    known.budget.spend(len(tries))
    failing = []
    for attempt in tries:
        placed: list[int] = []
        if tallies.follow(attempt[1] & tallies.kept_by[attempt[0]], placed) is None:
            failing.append((len(placed), attempt))
    left = [attempt for _, attempt in sorted(failing)]
    while left:
        best = None
        for attempt in left:
            best = shortest_proof(known, *attempt, best.size if best else UNBOUNDED) or best
        assert best
        yield best.step(known.grid, rule)
        left = [attempt for attempt in left if attempt[0] != best.assumed]


def shortest_proof(
    known: SudokuPosition, assumed: int, tally: int, candidates: int, shorter_than: int = UNBOUNDED
) -> Proof | None:
    """Follow singles from an assumption, always the one that rests on the fewest others."""
    grid, kept_by = known.grid, known.tallies.kept_by
    gone_before = ~candidates
    moves: list[Single] = []
    support_of = [0] * 729
    agenda: list[tuple[int, bool, int, int]] = []
    queued_empty = queued_lone = support = 0
    placing = assumed
    while True:
        known.budget.spend()
        tally &= kept_by[placing]
        removed = grid.rivals[placing] & candidates
        for rival in bits(removed):
            support_of[rival] = support
        candidates ^= removed | 1 << placing
        empty, lone = scarce(tally)
        for is_single, guards in (False, empty ^ queued_empty), (True, lone ^ lone & queued_lone):
            for guard in bits(guards) if guards else ():
                constraint, rests_on = guard // FIELD, 0
                for option in grid.options[constraint]:
                    rests_on |= support_of[option]
                cost = rests_on.bit_count() + is_single
                heappush(agenda, (cost, is_single, constraint, rests_on))
        queued_empty, queued_lone = empty, lone
        option = 0
        while not option:
            if not agenda or agenda[0][0] + 1 >= shorter_than:
                return None
            cost, is_single, constraint, support = heappop(agenda)
            if not is_single:
                used: list[Single | Proof] = [moves[index] for index in bits(support)]
                cited = [constraint, *(moves[index].constraint for index in bits(support))]
                reads = union(grid.members[each] for each in cited) & gone_before
                return Proof(assumed, used, constraint, reads, cost + 1)
            option = grid.members[constraint] & candidates
        placing = option.bit_length() - 1
        support |= 1 << len(moves)
        moves.append(Single(placing, constraint))
