"""The checker's tests that a group can still be finished, beside what other rules ask."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import islice

from tejun.proof.constraints import Constraint, Values
from tejun.proof.shapes import does_hold, may_hold
from tejun.proof.sizes import Cell, Sizes
from tejun.proof.trace import Atom, Fact, opposite

_MOST_LACKING = 8
_MOST_SHAPES = 50


class Finishable:
    """It is broken if some group fails the `tests` in every shape. The first of them is `Sizes`."""

    atoms: tuple[Atom, ...] = ()

    def __init__(
        self, tests: Sequence[Constraint], restated: Callable[[Fact], Iterable[Fact]]
    ) -> None:
        self._tests, self._restated = tests, restated

    def broken(self, values: Values) -> bool:
        sizes = next((test for test in self._tests if isinstance(test, Sizes)), None)
        if sizes is None:
            return False
        for facts, limits in sizes.sorts:
            members = {cell for cell, fact in facts.items() if does_hold(fact, values)}
            members.update(sizes.numbers)
            starts = dict.fromkeys(members, limits) if limits else sizes.numbers
            for cell, (least, most) in sorted(starts.items()):
                group = _joined(sizes, {cell}, members)
                is_once = not limits or cell == min(group)
                if is_once and least == most <= len(group) + _MOST_LACKING:
                    shapes = _shapes(sizes, facts, values, group, members, most)
                    tried = (self._fails(values, each) for each in islice(shapes, _MOST_SHAPES))
                    if all(tried) and next(shapes, None) is None:
                        return True
        return False

    def _fails(self, before: Values, facts: Iterable[Fact]) -> bool:
        """Each small test is searched by itself, beside those that span the board."""
        values = self._with(before, facts)
        wide = [test for test in self._tests if not test.atoms]
        if values is None or any(test.broken(values) for test in wide):
            return True
        return not all(self._can_hold(test, wide, values) for test in self._tests if test.atoms)

    def _can_hold(self, test: Constraint, wide: Sequence[Constraint], values: Values) -> bool:
        if any(each.broken(values) for each in (test, *wide)):
            return False
        if (atom := next((atom for atom in test.atoms if atom not in values), None)) is None:
            return True
        cases = (self._with(values, [sign + atom]) for sign in "+-")
        return any(case is not None and self._can_hold(test, wide, case) for case in cases)

    def _with(self, before: Values, facts: Iterable[Fact]) -> Values | None:
        values = dict(before)
        for given in facts:
            for fact in (given, *self._restated(given)):
                if values.setdefault(fact[1:], fact[0] == "+") != (fact[0] == "+"):
                    return None
        return values


class Sharing:
    """It is broken if the second of two tests fails once the first has the cells that it needs."""

    atoms: tuple[Atom, ...] = ()

    def __init__(self, tests: Sequence[Constraint]) -> None:
        self._tests = tests

    def broken(self, values: Values) -> bool:
        sizes = next((test for test in self._tests if isinstance(test, Sizes)), None)
        if sizes is None:
            return False
        first, second, facts = self._tests[0], self._tests[-1], sizes.sorts[0][0]
        # The claims lie near the fact under test, which comes last.
        last = next(reversed([*values]), "")
        row, column = next((cell for cell in facts if facts[cell][1:] == last), (0, 0))
        values = dict(values)
        for cell in sorted(facts, key=lambda cell: abs(cell[0] - row) + abs(cell[1] - column)):
            fact = facts[cell]
            atom, claim = fact[1:], (fact[0] == "+") == (first is sizes)
            if atom not in values and first.broken(values | {atom: not claim}):
                values[atom] = claim
                if second.broken(values):
                    return True
        return False


def _joined(sizes: Sizes, cells: set[Cell], members: set[Cell]) -> set[Cell]:
    while more := (_around(sizes, cells) & members):
        cells = cells | more
    return cells


def _around(sizes: Sizes, cells: set[Cell]) -> set[Cell]:
    return {other for cell in cells for other in sizes.neighbours[cell]} - cells


def _shapes(
    sizes: Sizes,
    facts: Mapping[Cell, Fact],
    values: Values,
    start: set[Cell],
    members: set[Cell],
    size: int,
) -> Iterator[list[Fact]]:
    """The facts of each shape that the group can take, and of the cells round it."""
    pending = [(start, set[Cell]())]
    while pending:
        group, refused = pending.pop()
        if len(group) > size or len(group.intersection(sizes.numbers)) > 1:
            continue
        around = _around(sizes, group)
        if len(group) == size:
            inside = [facts[cell] for cell in group if cell in facts]
            yield inside + [opposite(facts[cell]) for cell in around]
        elif free := [cell for cell in around - refused if may_hold(facts[cell], values)]:
            cell = min(free)
            pending.append((group, refused | {cell}))
            pending.append((_joined(sizes, group | {cell}, members), refused))
