"""Naked and hidden pairs, triples and quads."""

from collections.abc import Iterator
from functools import lru_cache

from tejun.genres.sudoku.board import (
    EACH_DIGIT,
    HOUSES,
    bits,
    cells_of,
    in_house,
    mask_of,
    of_digit,
    union,
)
from tejun.genres.sudoku.covers import covered, small_unions
from tejun.genres.sudoku.position import SudokuPosition
from tejun.genres.sudoku.tally import FIELD, IN_CELLS, crowded_houses, few_options
from tejun.proof.trace import Deduction

_SIZES = {2: "pair", 3: "triple", 4: "quad"}


def naked_subset(known: SudokuPosition, size: int) -> Iterator[Deduction]:
    """So many cells of a house with only so many digits keep those digits to themselves.

    When the cells share a box and a line and both lose something, the set is called locked.
    """
    grid, candidates = known.grid, known.open
    by_house: list[list[tuple[int, int]]] = [[] for _ in HOUSES]
    for cell, digits in few_options(known.tally & IN_CELLS, size):
        for house in grid.houses_at[cell]:
            by_house[house].append((cell, digits))
    for options in by_house:
        for cells, digits in small_unions(options, size, size):
            own = mask_of(cells)
            others = candidates & union(map(of_digit, bits(digits))) & ~(own * EACH_DIGIT)
            losses = {
                house: lost
                for house in grid.houses_at[cells[0]]
                if not own & ~grid.houses[house]
                and (lost := others & grid.houses[house] * EACH_DIGIT)
            }
            if losses and digits.bit_count() == size:
                rule = f"{'locked' if len(losses) > 1 else 'naked'}-{_SIZES[size]}"
                cover = [in_house(house, digit) for house in losses for digit in bits(digits)]
                yield covered(known, rule, cells, cover, union(losses.values()))


def hidden_subset(known: SudokuPosition, size: int, direct: bool = False) -> Iterator[Deduction]:
    """So many digits with only so many places in a house leave no room there for others.

    `direct` asks that the house be left with a hidden single.
    """
    grid, candidates = known.grid, known.open
    rule = f"{'direct-' if direct else ''}hidden-{_SIZES[size]}"
    for house, digits in crowded_houses(known.tally, size):
        for chosen, leaves_a_single in _hidden_in(digits, size):
            if leaves_a_single or not direct:
                base = [in_house(house, digit) for digit in chosen]
                own = candidates & union([grid.members[constraint] for constraint in base])
                cells = cells_of(own)
                yield covered(known, rule, base, bits(cells), candidates & cells * EACH_DIGIT ^ own)


@lru_cache(maxsize=256)
def _hidden_in(house: int, size: int) -> list[tuple[tuple[int, ...], bool]]:
    """From one house's fields: the digits of each subset that removes something."""
    places = [(digit, at) for digit in range(9) if (at := house >> FIELD * digit & 511)]
    found = []
    for chosen, cells in small_unions(places, size, size) if len(places) > size else ():
        left = [at & ~cells for digit, at in places if at & cells and digit not in chosen]
        if left and cells.bit_count() == size:
            found.append((chosen, 1 in map(int.bit_count, left)))
    return found
