"""X-wing, swordfish and jellyfish, plain and finned."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations

from tejun.genres.sudoku.board import (
    BOX_SHAPES,
    COLUMNS,
    ROWS,
    bits,
    in_house,
    lowest,
    mask_of,
    union,
)
from tejun.genres.sudoku.covers import covered, small_unions
from tejun.genres.sudoku.position import SudokuPosition
from tejun.genres.sudoku.tally import FIELD
from tejun.proof.trace import Deduction

_SIZES = {2: "x-wing", 3: "swordfish", 4: "jellyfish"}


def fish(known: SudokuPosition, size: int) -> Iterator[Deduction]:
    """So many lines that hold a digit in only so many crossing lines use those up."""

    def find(digit: int) -> Iterator[Deduction]:
        for across, places in _ways(known, digit, size):
            for base, spread in small_unions(places.items(), size, size):
                cover = _lines(across, spread, digit)
                victims = _candidates(known, cover) & ~_candidates(known, base)
                if victims and len(cover) == size:
                    yield covered(known, _SIZES[size], base, cover, victims)

    return known.digit_by_digit(_SIZES[size], find)


def finned_fish(known: SudokuPosition, size: int) -> Iterator[Deduction]:
    """A fish but for some fins in one box: only what the fins also see is removed."""
    grid, rule = known.grid, f"finned-{_SIZES[size]}"

    def find(digit: int) -> Iterator[Deduction]:
        for across, places in _ways(known, digit, size):
            per_box = BOX_SHAPES[grid.size][across is COLUMNS]
            for base, spread in small_unions(places.items(), size, size + 2):
                body = _candidates(known, base)
                for with_fins in _within_a_box(spread, spread.bit_count() - size, per_box):
                    fins = body & _candidates(known, _lines(across, with_fins, digit))
                    box = grid.constraints_of[lowest(fins)][1]
                    if fins & grid.members[box] == fins:
                        cover = _lines(across, spread ^ with_fins, digit)
                        if victims := _candidates(known, cover) & grid.members[box] & ~body:
                            yield covered(known, rule, base, [*cover, box], victims)

    return known.digit_by_digit(rule, find)


@cache
def _within_a_box(spread: int, count: int, per_box: int) -> list[int]:
    """Each choice of `count` lines that pass through one box, and leave another line there."""
    boxes = (list(bits(spread & (1 << per_box) - 1 << at)) for at in range(0, 9, per_box))
    return [mask_of(c) for box in boxes if 0 < count < len(box) for c in combinations(box, count)]


def _ways(known: SudokuPosition, digit: int, size: int) -> Iterator[tuple[range, dict[int, int]]]:
    """By rows, then columns: the crossing lines, and which of them hold each line's places."""
    for lines, across in (ROWS, COLUMNS), (COLUMNS, ROWS):
        constraints = (in_house(line, digit) for line in lines)
        places = {each: at for each in constraints if (at := known.tally >> FIELD * each & 511)}
        if len(places) > size:
            yield across, places


def _lines(across: range, chosen: int, digit: int) -> list[int]:
    return [in_house(across[index], digit) for index in bits(chosen)]


def _candidates(known: SudokuPosition, constraints: Sequence[int]) -> int:
    return known.open & union([known.grid.members[constraint] for constraint in constraints])
