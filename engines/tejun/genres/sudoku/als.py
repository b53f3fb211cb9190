"""Almost locked sets: cells of one house with one digit more than there are cells.

Such a set can do without one of its digits but not two, so it strongly links any two of them.
"""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache, partial
from itertools import combinations
from typing import NamedTuple

from tejun.genres.sudoku.board import EACH_DIGIT, Geometry, bits, lowest, of_digit, union, union_at
from tejun.genres.sudoku.links import IN_A_SET, Link, chain_step, loop_step, loop_victims
from tejun.genres.sudoku.position import SudokuPosition
from tejun.proof.trace import Split

_OF_DIGIT = [of_digit(digit) for digit in range(9)]


class AlmostLocked(NamedTuple):
    size: int
    cells: int
    digits: int
    candidates: int
    sees: int
    """The open candidates that see all of the set's own of their digit."""

    def link(self, without: int, digit: int, also: Iterable[int] = ()) -> Link:
        tail, head = (self.candidates & _OF_DIGIT[each] for each in (without, digit))
        others = self.candidates & union(_OF_DIGIT[each] for each in also) & ~(tail | head)
        if self.size == 1:
            return Link(tail, head, lowest(self.cells))
        return Link(tail, head, IN_A_SET, self.candidates, others)


class _Sets(NamedTuple):
    sets: list[AlmostLocked]
    """Smallest first."""
    partners: list[dict[int, int]]
    """For each set and each of its digits, the sets that cannot hold that digit if it does."""
    reaching: list[int]
    """For each candidate, the sets that have it among what they see."""


def als_xz(known: SudokuPosition) -> Iterator[Split]:
    """Two sets that cannot both hold x. One of them is locked, and so holds their other digit z."""
    sets, partners_of, reaching = _sets(known)
    found = []
    for index, partners in enumerate(partners_of):
        one = sets[index]
        for x, others in partners.items():
            useful = union_at(reaching, one.sees & ~_OF_DIGIT[x])
            useful |= union([also for y, also in partners.items() if y > x])
            for other in bits((others & useful) >> index << index):
                twice = [y for y, also in partners.items() if y > x and also >> other & 1]
                found.append((one.size + sets[other].size, index, other, x, twice))
    for _, index, other, x, twice in sorted(found):
        one, two = sets[index], sets[other]
        for y in twice:
            loop = [one.link(y, x, _digits_in(one.sees)), two.link(x, y, _digits_in(two.sees))]
            if loop_victims(known, loop):
                yield loop_step(known, "als-xz", loop)
        if zs := _digits_in(one.sees & two.sees & ~_OF_DIGIT[x]):
            chain = [one.link(zs[0], x, zs), two.link(x, zs[0], zs)]
            yield chain_step(known, "als-xz", chain, pivot=1)


def als_xy_wing(known: SudokuPosition) -> Iterator[Split]:
    """A set that must hold x or y, each of which locks another set. Both of those hold z."""
    sets, partners_of, reaching = _sets(known)
    sees = [each.sees for each in sets]
    reach = cache(partial(union_at, sees))
    found = []
    for index, partners in enumerate(partners_of):
        sides = [(x, wings, reach(wings) & ~_OF_DIGIT[x]) for x, wings in partners.items() if wings]
        for (x, lefts, left_reach), (y, rights, right_reach) in combinations(sides, 2):
            if not (shared := left_reach & right_reach):
                continue
            useful = union_at(reaching, shared)
            for left in bits(lefts & useful):
                for right in bits(rights & useful & ~(1 << left)):
                    if victims := sees[left] & shared & sees[right]:
                        size = sets[index].size + sets[left].size + sets[right].size
                        found.append((size, index, left, right, x, y, victims))
    for _, index, left, right, x, y, victims in sorted(found):
        z, *more = _digits_in(victims)
        chain = [sets[left].link(z, x, more), sets[index].link(x, y), sets[right].link(y, z, more)]
        yield chain_step(known, "als-xy-wing", chain, pivot=1)


def _sets(known: SudokuPosition) -> _Sets:
    found = _sets_among(known.grid, known.open, tuple(known.digits_by_cell().items()))
    known.budget.spend(len(found.sets))
    return found


@lru_cache(maxsize=1)
def _sets_among(grid: Geometry, candidates: int, empty_cells: tuple[tuple[int, int], ...]) -> _Sets:
    shapes: dict[int, int] = {}
    for house in grid.houses:
        empty = [(1 << cell, own) for cell, own in empty_cells if house >> cell & 1]
        subsets = [(0, 0)]
        for bit, own in empty:
            subsets += [(cells | bit, digits | own) for cells, digits in subsets]
        shapes |= {
            cells: digits
            for cells, digits in subsets[:-1]
            if digits.bit_count() == cells.bit_count() + 1
        }
    seen_from = cache(lambda node: grid.seen_by(node) & _OF_DIGIT[lowest(node) // 81] & candidates)
    sets = []
    for cells, digits in shapes.items():
        own = candidates & cells * EACH_DIGIT
        sees = union([seen_from(node) for each in _OF_DIGIT if (node := own & each)])
        sets.append(AlmostLocked(cells.bit_count(), cells, digits, own, sees))
    sets.sort()
    holding, reaching = [0] * 729, [0] * 729
    for index, each in enumerate(sets):
        for table, own in (holding, each.candidates), (reaching, each.sees):
            for candidate in bits(own):
                table[candidate] |= 1 << index

    @cache
    def confined(digit: int, seen: int) -> int:
        return union_at(holding, seen) & ~union_at(holding, candidates & _OF_DIGIT[digit] ^ seen)

    partners = [
        {d: confined(d, seen) for d in range(9) if (seen := each.sees & _OF_DIGIT[d])}
        for each in sets
    ]
    return _Sets(sets, partners, reaching)


def _digits_in(candidates: int) -> list[int]:
    return [digit for digit in range(9) if candidates & _OF_DIGIT[digit]]
