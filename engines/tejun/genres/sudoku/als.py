"""Almost locked sets: cells of one house with one digit more than there are cells.

Such a set can do without one of its digits but not two, so it strongly links any two of them.
"""

from collections.abc import Iterable, Iterator
from itertools import combinations
from typing import NamedTuple

from tejun.genres.sudoku.board import EACH_DIGIT, bits, lowest, of_digit, union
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


def als_xz(known: SudokuPosition, most_cells: int = 16) -> Iterator[Split]:
    """Two sets that cannot both hold x. One of them is locked, and so holds their other digit z."""
    sets = _sets(known, most_cells - 1)
    found = []
    for index, partners in enumerate(_partners(known, sets)):
        one = sets[index]
        for x, others in partners.items():
            for other in bits(others >> index << index):
                if one.size + sets[other].size > most_cells:
                    break
                twice = [y for y, also in partners.items() if y > x and also >> other & 1]
                if twice or one.sees & sets[other].sees & ~_OF_DIGIT[x]:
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
    sets = _sets(known, 8)
    found = []
    for index, partners in enumerate(_partners(known, sets)):
        sides = [
            (x, wings, union(sets[wing].sees for wing in wings) & ~_OF_DIGIT[x])
            for x, others in partners.items()
            if (wings := list(bits(others)))
        ]
        for (x, lefts, left_reach), (y, rights, right_reach) in combinations(sides, 2):
            if not (shared := left_reach & right_reach):
                continue
            useful = [right for right in rights if sets[right].sees & shared]
            for left in lefts:
                for right in useful if (seen := sets[left].sees & shared) else ():
                    if left != right and (victims := seen & sets[right].sees):
                        size = sets[index].size + sets[left].size + sets[right].size
                        found.append((size, index, left, right, x, y, victims))
    for _, index, left, right, x, y, victims in sorted(found):
        z, *more = _digits_in(victims)
        chain = [sets[left].link(z, x, more), sets[index].link(x, y), sets[right].link(y, z, more)]
        yield chain_step(known, "als-xy-wing", chain, pivot=1)


def _sets(known: SudokuPosition, most_cells: int) -> list[AlmostLocked]:
    """Smallest first."""
    grid, candidates, by_cell = known.grid, known.open, known.digits_by_cell()
    shapes: dict[int, int] = {}
    for house in grid.houses:
        empty = [cell for cell in bits(house) if cell in by_cell]
        most = min(most_cells, len(empty) - 1)
        subsets = [(0, 0)]
        for cell in empty:
            bit, own = 1 << cell, by_cell[cell]
            subsets += [
                (cells | bit, both)
                for cells, digits in subsets
                if (both := digits | own).bit_count() <= most + 1
            ]
        shapes |= {c: d for c, d in subsets if d.bit_count() == c.bit_count() + 1}
    known.budget.spend(len(shapes))
    sets = []
    for cells, digits in shapes.items():
        own = candidates & cells * EACH_DIGIT
        sees = union(grid.seen_by(own & _OF_DIGIT[d]) & _OF_DIGIT[d] for d in bits(digits))
        sets.append(AlmostLocked(cells.bit_count(), cells, digits, own, sees & candidates))
    return sorted(sets)


def _partners(known: SudokuPosition, sets: list[AlmostLocked]) -> Iterator[dict[int, int]]:
    """For each set and each of its digits, the sets that cannot hold that digit if it does."""
    holding = dict.fromkeys(bits(known.open), 0)
    for index, each in enumerate(sets):
        for candidate in bits(each.candidates):
            holding[candidate] |= 1 << index
    confined: dict[int, int] = {}
    for each in sets:
        partners = {}
        for digit in bits(each.digits):
            if seen := each.sees & _OF_DIGIT[digit]:
                if seen not in confined:
                    elsewhere = known.open & _OF_DIGIT[digit] & ~seen
                    inside = union(holding[candidate] for candidate in bits(seen))
                    confined[seen] = inside & ~union(holding[c] for c in bits(elsewhere))
                partners[digit] = confined[seen]
        yield partners


def _digits_in(candidates: int) -> list[int]:
    return [digit for digit in range(9) if candidates & _OF_DIGIT[digit]]
