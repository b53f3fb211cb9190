"""All 324 constraints in one integer, so that a few operations find every single at once.

Each constraint has a field of ten bits: one for each option that is left, under a guard bit that
is set until the constraint is met. Taking 1 from every field clears each one's lowest option, and
borrows the guard of each that has none.
"""

from collections.abc import Iterator
from functools import cache

from tejun.genres.sudoku.board import CONSTRAINTS, HOUSES, Geometry, bits, union

FIELD = 10
GUARDS = sum(1 << FIELD * constraint + 9 for constraint in range(CONSTRAINTS))


def fields(constraints: range) -> int:
    """The mask that keeps these constraints only."""
    return sum(1023 << FIELD * constraint for constraint in constraints)


IN_CELLS, ONE_HOUSE = fields(range(81)), fields(range(9))


def scarce(tally: int) -> tuple[int, int]:
    """The guards of the unmet constraints that have no option, and of those that have one."""
    guards = tally & GUARDS
    ones = guards >> 9
    less = tally - ones
    held = less & GUARDS
    return guards ^ held, held ^ ((tally & less | guards) - ones) & GUARDS


def few_options(tally: int, most: int) -> list[tuple[int, int]]:
    """Each unmet constraint with at most so many options, and its field."""
    return [(guard // FIELD, tally >> guard - 9 & 511) for guard in bits(_few(tally, most))]


def crowded_houses(tally: int, count: int) -> Iterator[tuple[int, int]]:
    """Each house in which so many digits have at most so many places, and its nine fields."""
    tally >>= FIELD * 81
    few = _few(tally, count)
    for house in HOUSES:
        if (few >> 9 * FIELD * house & ONE_HOUSE).bit_count() >= count:
            yield house, tally >> 9 * FIELD * house & ONE_HOUSE


def _few(tally: int, most: int) -> int:
    guards = tally & GUARDS
    ones, left = guards >> 9, tally
    for _ in range(most):
        left = left & (left - ones) | guards
    return guards ^ (left - ones) & GUARDS


def options_under(tally: int, guards: int) -> int:
    return tally & (guards - (guards >> 9))


def tightest(tally: int) -> int:
    """The options of the unmet constraints that have fewest."""
    guards = tally & GUARDS
    ones, left = guards >> 9, tally
    while True:
        less = left - ones
        if ended := guards ^ less & GUARDS:
            return options_under(tally, ended)
        left &= less


class Tallies:
    """The masks that keep a tally of one grid up to date."""

    def __init__(self, grid: Geometry) -> None:
        self.candidate_at = [0] * (FIELD * CONSTRAINTS + 1)
        """By the `bit_length` of an option's bit."""
        self.bits_of = [0] * 729
        for constraint, options in enumerate(grid.options):
            for bit, candidate in enumerate(options, FIELD * constraint):
                self.candidate_at[bit + 1] = candidate
                self.bits_of[candidate] |= 1 << bit
        meeting = [
            union([self.bits_of[option] for option in options]) | bool(options) << FIELD * index + 9
            for index, options in enumerate(grid.options)
        ]
        self.blank = union(meeting)
        self.kept_by = [
            self.blank ^ union([meeting[constraint] for constraint in own])
            for own in grid.constraints_of
        ]
        """What is left of a tally when a candidate is placed."""
        self._kept_at = [self.kept_by[candidate] for candidate in self.candidate_at]

    def follow(self, tally: int, placed: list[int], rounds: int = 82) -> int | None:
        """Place singles, noting each by its bit's length, and give what is left of the tally.

        None when a constraint has no option, and -1 when the rounds run out first.
        """
        kept_at = self._kept_at
        for _ in range(rounds):
            guards = tally & GUARDS
            ones = guards >> 9
            less = tally - ones
            if less & GUARDS != guards:
                return None
            lone = ((tally & less) - ones) & GUARDS ^ guards
            if not lone:
                return tally
            singles = tally & (lone - (lone >> 9))
            while singles:
                bit = singles.bit_length()
                placed.append(bit)
                tally &= kept_at[bit]
                singles &= tally
        return -1


@cache
def tallies_of(grid: Geometry) -> Tallies:
    return Tallies(grid)
