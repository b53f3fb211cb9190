"""Answers without reasons: singles, then a guess in the constraint with fewest options."""

from collections.abc import Iterable, Iterator
from random import Random

from tejun.base.budget import Budget
from tejun.genres.sudoku.board import CANDIDATE_OF, Board, Geometry, bits, mask_of
from tejun.genres.sudoku.tally import IN_CELLS, tallies_of, tightest
from tejun.proof.trace import Fact


def solutions(board: Board, facts: Iterable[Fact], budget: Budget) -> Iterator[list[int]]:
    """The true candidates of each solution that agrees with `facts`."""
    tallies = tallies_of(board.grid)
    placed, struck = dict.fromkeys(board.givens), board.struck
    for fact in facts:
        if fact[0] == "+":
            placed[CANDIDATE_OF[fact[1:]]] = None
        else:
            struck |= 1 << CANDIDATE_OF[fact[1:]]
    tally = tallies.blank
    for candidate in bits(struck):
        tally ^= tallies.bits_of[candidate]
    for candidate in placed:
        if not tally & tallies.bits_of[candidate]:
            return
        tally &= tallies.kept_by[candidate]
    for rest in completions(board.grid, tally, budget):
        yield [*placed, *rest]


def completions(
    grid: Geometry, tally: int, budget: Budget, rng: Random | None = None
) -> Iterator[list[int]]:
    """Each way to meet the constraints that are left. With `rng`, in a random order."""
    tallies = tallies_of(grid)
    follow, candidate_at = tallies.follow, tallies.candidate_at
    placed: list[int] = []
    pending = [(tally, 0, 0)]
    while pending:
        tally, depth, guess = pending.pop()
        placed[depth:] = (guess,) if guess else ()
        budget.spend()
        left = follow(tally, placed)
        if left == 0:
            yield [candidate_at[bit] for bit in placed]
        elif left:
            options = tightest(left)
            bit = rng.choice(list(bits(options))) + 1 if rng else _pick(options)
            candidate = candidate_at[bit]
            pending.append((left ^ tallies.bits_of[candidate], len(placed), 0))
            pending.append((left & tallies.kept_by[candidate], len(placed), bit))


def _pick(options: int) -> int:
    return (options & IN_CELLS or options).bit_length()


def possible(grid: Geometry, tally: int, candidates: int, budget: Budget) -> int:
    """Those of `candidates` that are true in some solution."""
    kept_by, found = tallies_of(grid).kept_by, 0
    for candidate in bits(candidates):
        if not found >> candidate & 1:
            rest = next(completions(grid, tally & kept_by[candidate], budget), None)
            if rest is not None:
                found |= mask_of([candidate, *rest])
    return found & candidates
