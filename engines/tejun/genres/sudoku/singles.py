"""A constraint with one option left, and one with none."""

from collections.abc import Callable, Iterator
from functools import cache, lru_cache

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
from tejun.genres.sudoku.tally import FIELD, GUARDS, IN_CELLS, ONE_HOUSE, fields, scarce, tallies_of
from tejun.proof.trace import Conflict, Deduction, Fact

_HOUSE_OPTIONS = ONE_HOUSE & ~GUARDS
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
    grid, at = known.grid, known.tallies.candidate_at
    houses_at, step_at = grid.houses_at, _steps_by_option(grid)
    steps: list[Deduction] = []
    empty_cells = ~cells_of(known.placed)
    counts = [(cells & empty_cells).bit_count() for cells in grid.houses]
    while True:
        tally = known.tally
        guards = tally & GUARDS
        ones = guards >> 9
        less = tally - ones
        if less & GUARDS != guards:
            return steps
        if 1 in counts:
            start = FIELD * in_house(counts.index(1), 0)
            option = start + (tally >> start & _HOUSE_OPTIONS).bit_length()
            steps.append(step_at(-option))
        elif hidden := ((tally & less) - ones & GUARDS ^ guards) >> 81 * FIELD:
            start = 80 * FIELD + (hidden ^ hidden - 1).bit_length()
            option = start + (tally >> start & 511).bit_length()
            steps.append(step_at(option))
        else:
            return steps
        known.place(at[option])
        for house in houses_at[at[option] % 81]:
            counts[house] -= 1


@cache
def _steps_by_option(grid: Geometry) -> Callable[[int], Deduction]:
    """For the length of an option's bit in a tally, its hidden single; negated, its full house."""
    at, removed = (
        tallies_of(grid).candidate_at,
        [[REMOVED[c] for c in each] for each in grid.options],
    )

    @cache
    def step(option: int) -> Deduction:
        constraint, index = divmod(abs(option) - 1, FIELD)
        others = (*removed[constraint][:index], *removed[constraint][index + 1 :])
        rule = "hidden-single" if option > 0 else "full-house"
        return Deduction(rule, (constraint_name(constraint),), others, (PLACED[at[abs(option)]],))

    return step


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
