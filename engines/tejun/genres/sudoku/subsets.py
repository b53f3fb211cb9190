"""Naked and hidden pairs, triples and quads."""

from collections.abc import Iterator

from tejun.genres.sudoku.board import (
    EACH_DIGIT,
    HOUSES,
    bits,
    cells_of,
    house_of,
    in_house,
    mask_of,
    of_digit,
    union,
)
from tejun.genres.sudoku.covers import covered, small_unions
from tejun.genres.sudoku.position import SudokuPosition
from tejun.genres.sudoku.singles import gives_hidden_single
from tejun.genres.sudoku.tally import IN_CELLS, IN_HOUSES, few_options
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
    by_house: list[list[tuple[int, int]]] = [[] for _ in HOUSES]
    for option in few_options(known.tally & IN_HOUSES, size):
        by_house[house_of(option[0])].append(option)
    for house, options in enumerate(by_house):
        for base, places in small_unions(options, size, size):
            own = candidates & union([grid.members[constraint] for constraint in base])
            cells = cells_of(own)
            victims = candidates & cells * EACH_DIGIT ^ own
            if not victims or places.bit_count() < size:
                continue
            if not direct or gives_hidden_single(known, victims, house):
                rule = f"{'direct-' if direct else ''}hidden-{_SIZES[size]}"
                yield covered(known, rule, base, list(bits(cells)), victims)
