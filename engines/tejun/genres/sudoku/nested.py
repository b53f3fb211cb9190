"""The last rung: assumptions inside assumptions, as deep as the puzzle needs.

The way to a contradiction is found without reasons. It is then read backward, and an inner
assumption is given its proof only if something later needs it.
"""

from collections.abc import Iterator
from itertools import chain, count, filterfalse, islice, product
from typing import NamedTuple

from tejun.genres.sudoku import solver
from tejun.genres.sudoku.board import bits, lowest, mask_of
from tejun.genres.sudoku.position import SudokuPosition
from tejun.genres.sudoku.refute import UNBOUNDED, Proof, Single, shortest_proof
from tejun.genres.sudoku.tally import FIELD, options_under, scarce, tightest
from tejun.proof.trace import Refutation

_NODES_FOR_A_SHORTER_STEP = 7_000
_MORE_AT_FIRST = 18_000
"""This dwindles as nodes are spent: a puzzle with few such steps can afford a longer look."""
_ROUNDS = (3, 5, 82)
"""Inner assumptions that fail within a few rounds of singles are taken first."""
_WORTH_OF_A_DIGIT = 3
"""A removal that leaves a single may take this many times the steps of one that does not."""


class _Event(NamedTuple):
    candidate: int
    constraint: int | None
    """The constraint that forces it, or None when it is refuted."""
    removes: int
    tally: int
    candidates: int
    proof: Proof | None = None


def nested_assumption(known: SudokuPosition, targets: int = -1) -> Iterator[Refutation]:
    """A short refutation at the least depth that has one."""
    if not known.tally:
        return
    grid, budget = known.grid, known.budget
    found = list(islice(solver.completions(grid, known.tally, budget), 2))
    false = known.open & targets & ~mask_of(chain(*found))
    if len(found) > 1:
        false &= ~solver.possible(grid, known.tally, false, budget)
    paired = _tight(known, known.tally)
    order = sorted(bits(false), key=lambda c: (not paired >> c & 1, _left_after(known, c)))
    usual = _NODES_FOR_A_SHORTER_STEP + max(0, _MORE_AT_FIRST - budget.spent // 8)
    for depth in count(2) if order else ():
        best, least, deadline = None, UNBOUNDED, budget.limit
        for candidate in order:
            weight = 1 if paired >> candidate & 1 else _WORTH_OF_A_DIGIT
            to_beat = -(-least // weight)
            if proof := _refute(known, candidate, known.tally, known.open, depth, to_beat):
                best, least = proof, proof.size * weight
                deadline = min(deadline, budget.deadline(usual))
            if budget.spent >= deadline:
                break
        if best:
            yield _using_its_assumption(known, best).step(grid, "nested-assumption")
            return


def _tight(known: SudokuPosition, tally: int) -> int:
    """The candidates of the constraints that have fewest."""
    at = known.tallies.candidate_at
    return mask_of([at[bit + 1] for bit in bits(tightest(tally))])


def _left_after(known: SudokuPosition, candidate: int) -> int:
    left = known.tallies.follow(known.tally & known.tallies.kept_by[candidate], [])
    return (left or 0).bit_count()


def _using_its_assumption(known: SudokuPosition, proof: Proof) -> Proof:
    """On a board with no solution a proof may never read its assumption: lift its first part."""
    removed = known.grid.rivals[proof.assumed] & known.open
    read = known.grid.members[proof.broken]
    for move in proof.moves:
        read |= move.reads if isinstance(move, Proof) else known.grid.members[move.constraint]
    first = proof.moves[0] if proof.moves else None
    return first if isinstance(first, Proof) and not read & removed else proof


def _refute(
    known: SudokuPosition,
    assumed: int,
    tally: int,
    candidates: int,
    depth: int,
    shorter_than: int = UNBOUNDED,
) -> Proof | None:
    trial = _Trial(known, tally, candidates)
    trial.place(assumed, 0)
    while (broken := trial.follow()) is None:
        if not trial.sweep() and not any(trial.dig(inner) for inner in range(2, depth)):
            return None
    return trial.proof(broken, shorter_than)


class _Trial:
    def __init__(self, known: SudokuPosition, tally: int, candidates: int) -> None:
        self.known, self.tally, self.candidates = known, tally, candidates
        self.events: list[_Event] = []

    def place(self, candidate: int, constraint: int) -> None:
        removes = self.known.grid.rivals[candidate] & self.candidates
        self.events.append(_Event(candidate, constraint, removes, self.tally, self.candidates))
        self.tally &= self.known.tallies.kept_by[candidate]
        self.candidates ^= removes | 1 << candidate

    def remove(self, candidate: int, proof: Proof | None = None) -> None:
        bit = 1 << candidate
        self.events.append(_Event(candidate, None, bit, self.tally, self.candidates, proof))
        self.tally ^= self.known.tallies.bits_of[candidate]
        self.candidates ^= bit

    def follow(self) -> int | None:
        """Place singles; the constraint that is left with no option, if one is."""
        while True:
            empty, lone = scarce(self.tally)
            if empty:
                return lowest(empty) // FIELD
            if not lone:
                return None
            singles = options_under(self.tally, lone)
            while singles:
                bit = lowest(singles)
                self.place(self.known.tallies.candidate_at[bit + 1], bit // FIELD)
                singles &= self.tally

    def sweep(self) -> bool:
        """Remove candidates that fail by singles, up to the first that leaves a single.

        Those of the tightest constraints come first, since one of them is worth several others.
        """
        tallies, before = self.known.tallies, len(self.events)
        follow, kept_by, at = tallies.follow, tallies.kept_by, tallies.candidate_at
        harmless: set[int] = set()
        tight = _tight(self.known, self.tally)
        for suspects, rounds in product((tight, self.candidates ^ tight), _ROUNDS):
            for candidate in filterfalse(harmless.__contains__, bits(suspects)):
                self.known.budget.spend()
                placed: list[int] = []
                left = follow(self.tally & kept_by[candidate], placed, rounds)
                if left is None:
                    self.remove(candidate)
                    if any(scarce(self.tally)):
                        return True
                elif left >= 0:
                    harmless.update([candidate], [at[bit] for bit in placed])
            if len(self.events) > before:
                return True
        return False

    def dig(self, depth: int) -> bool:
        """Remove one candidate that fails with assumptions of its own."""
        tight = _tight(self.known, self.tally)
        for candidate in bits(tight) + bits(self.candidates ^ tight):
            if proof := _refute(self.known, candidate, self.tally, self.candidates, depth):
                self.remove(candidate, proof)
                return True
        return False

    def proof(self, broken: int, shorter_than: int) -> Proof | None:
        members = self.known.grid.members
        assumption, *events = self.events
        needed, size = members[broken], 1
        moves: list[Single | Proof] = []
        for candidate, constraint, removes, tally, candidates, proof in reversed(events):
            if not removes & needed:
                continue
            if constraint is None:
                inner = proof or shortest_proof(
                    self.known, candidate, tally, candidates, shorter_than - size
                )
                if not inner:
                    return None
                moves.append(inner)
                needed, size = needed | inner.reads, size + inner.size
            else:
                moves.append(Single(candidate, constraint))
                needed, size = needed | members[constraint], size + 1
        reads = needed & ~assumption.candidates
        return (
            Proof(assumption.candidate, moves[::-1], broken, reads, size)
            if size < shorter_than
            else None
        )
