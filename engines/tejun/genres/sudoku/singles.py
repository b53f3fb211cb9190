"""A constraint with one option left, and one with none."""

from collections.abc import Iterator
from functools import lru_cache

from tejun.genres.sudoku.board import (
    BOXES,
    LINES,
    PLACED,
    REMOVED,
    Geometry,
    bits,
    cells_of,
    constraint_name,
    in_house,
    lowest,
    node_atom,
    node_of,
    removals,
    union,
)
from tejun.genres.sudoku.position import SudokuPosition
from tejun.genres.sudoku.tally import FIELD, IN_CELLS, fields, scarce
from tejun.proof.trace import Conflict, Deduction, Fact

_IN_BOXES = fields(range(in_house(BOXES.start, 0), in_house(BOXES.stop, 0)))
_IN_LINES = fields(range(in_house(LINES.start, 0), in_house(LINES.stop, 0)))


@lru_cache(maxsize=1 << 13)
def forced(grid: Geometry, constraint: int, node: int, rule: str = "") -> Deduction:
    """The step that says: this constraint has no option left outside this node."""
    if not rule:
        is_group = node & node - 1
        rule = "confined" if is_group else "naked-single" if constraint < 81 else "hidden-single"
    others = removals(grid.members[constraint] & ~node)
    return Deduction(rule, (constraint_name(constraint),), others, ("+" + node_atom(node),))


def exhausted(grid: Geometry, constraint: int) -> Conflict:
    rule = "no-candidate" if constraint < 81 else "no-place"
    return Conflict(rule, (constraint_name(constraint),), removals(grid.members[constraint]))


def clash(grid: Geometry, one: int, other: int) -> Conflict:
    """Two placed candidates that are rivals. A line is named before a box."""
    shared = max(set(grid.constraints_of[one]) & set(grid.constraints_of[other]))
    rule = "two-digits" if shared < 81 else "twice"
    return Conflict(rule, (constraint_name(shared),), (PLACED[one], PLACED[other]))


def contradictions(known: SudokuPosition, near: Fact | None) -> Iterator[Conflict]:
    for candidate in bits(known.placed & ~known.alive):
        if rivals := known.placed & known.grid.rivals[candidate]:
            yield clash(known.grid, *sorted((candidate, lowest(rivals))))
        else:
            yield Conflict("struck", (), (PLACED[candidate], REMOVED[candidate]))
    for guard in bits(scarce(known.tally)[0] & _around(known.grid, near)):
        yield exhausted(known.grid, guard // FIELD)


def full_house(known: SudokuPosition, near: Fact | None) -> Iterator[Deduction]:
    """The last empty cell of a house takes the last digit."""
    grid, empty_cells = known.grid, ~cells_of(known.placed)
    lone = scarce(known.tally)[1] & _around(grid, near)
    for house, cells in enumerate(grid.houses) if lone else ():
        if (cells & empty_cells).bit_count() == 1:
            for candidate in bits(grid.members[lowest(cells & empty_cells)] & known.open):
                if lone >> FIELD * (constraint := in_house(house, candidate // 81)) + 9 & 1:
                    yield forced(grid, constraint, 1 << candidate, "full-house")


def hidden_single_in_box(known: SudokuPosition, near: Fact | None) -> Iterator[Deduction]:
    return _singles(known, _IN_BOXES, near)


def hidden_single_in_line(known: SudokuPosition, near: Fact | None) -> Iterator[Deduction]:
    return _singles(known, _IN_LINES, near)


def naked_single(known: SudokuPosition, near: Fact | None) -> Iterator[Deduction]:
    return _singles(known, IN_CELLS, near)


def plain_singles(known: SudokuPosition) -> list[Deduction]:
    """Take full houses and hidden singles until there is none, or a constraint has no option.

    Most steps of most puzzles are these, so the first rungs of the ladder have this short cut.
    """
    grid, members = known.grid, known.grid.members
    steps: list[Deduction] = []
    empty_cells = ~cells_of(known.placed)
    counts = [(cells & empty_cells).bit_count() for cells in grid.houses]
    while True:
        broken, lone = scarce(known.tally)
        if broken:
            return steps
        if 1 in counts:
            house = counts.index(1)
            node = members[lowest(grid.houses[house] & empty_cells)] & known.alive
            step = forced(grid, in_house(house, lowest(node) // 81), node, "full-house")
        elif hidden := lone >> 81 * FIELD:
            constraint = 81 + lowest(hidden) // FIELD
            node = members[constraint] & known.alive
            step = forced(grid, constraint, node)
        else:
            return steps
        candidate = node.bit_length() - 1
        steps.append(step)
        known.place(candidate)
        empty_cells ^= 1 << candidate % 81
        for house in grid.houses_at[candidate % 81]:
            counts[house] -= 1


def gives_hidden_single(known: SudokuPosition, victims: int, where: int) -> bool:
    """Whether removing `victims` leaves a digit one place in the house `where`."""
    left = known.open & ~victims
    digits = {candidate // 81 for candidate in bits(victims)}
    return any((known.grid.members[in_house(where, d)] & left).bit_count() == 1 for d in digits)


def _singles(known: SudokuPosition, family: int, near: Fact | None) -> Iterator[Deduction]:
    grid, candidates = known.grid, known.open
    for guard in bits(scarce(known.tally)[1] & family & _around(grid, near)):
        yield forced(grid, guard // FIELD, grid.members[guard // FIELD] & candidates)


@lru_cache(maxsize=1 << 11)
def _around(grid: Geometry, fact: Fact | None) -> int:
    """The fields of the constraints that a fact touches."""
    if fact is None:
        return -1
    touched = (each for c in bits(node_of(fact)) for each in grid.constraints_of[c])
    return union(1023 << FIELD * constraint for constraint in touched)
