"""The rule of a cell with no clue."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations

from tejun.author import (
    Broken,
    Cell,
    Constraint,
    Fact,
    Facts,
    Forced,
    Found,
    opposite,
    shaded,
    unshaded,
)


class Visit(Constraint):
    """A cell is shaded and has no lines, or is unshaded and has two."""

    def __init__(self, rule: str, cell: Cell, sides: Sequence[Fact]) -> None:
        super().__init__(rule, [*sides, shaded(cell)], cell=cell)
        self.sides, self._shaded, self._unshaded = sides, shaded(cell), unshaded(cell)

    def forces(self, known: Facts) -> Sequence[Found]:
        lines, crosses = known.true(self.sides), known.false(self.sides)
        ways = len(self.sides) - len(crosses)
        if self._shaded in known:
            return [Broken([self._shaded, lines[0]])] if lines else ()
        if len(lines) > 2:
            return [Broken(known.oldest(lines, 3))]
        if len(lines) == 2:
            return [Forced(lines, list(map(opposite, known.open(self.sides))), "passed")]
        on_loop = lines or known.true([self._unshaded])
        if ways > 2 or (ways == 2 and not on_loop):
            return ()
        if ways == 2:
            case = "one-way" if lines else "through"
            return [Forced([*on_loop, *crosses], known.open(self.sides), case)]
        walls = known.oldest(crosses, max(0, len(self.sides) - 1))
        return [
            Broken([*on_loop, *walls]) if on_loop else Forced(walls, [self._shaded], "dead-end")
        ]

    def clauses(self) -> Iterator[Sequence[Fact]]:
        yield from combinations(map(opposite, self.sides), 3)
        yield self.facts
        for side in self.sides:
            yield opposite(side), self._unshaded
            yield [fact for fact in self.facts if fact != side]

    def broken(self, values: Mapping[str, bool]) -> bool:
        *sides, is_shaded = (values.get(fact[1:]) for fact in self.facts)
        may_be_shaded = is_shaded is not False and True not in sides
        may_be_passed = not is_shaded and sides.count(True) <= 2 <= len(sides) - sides.count(False)
        return not (may_be_shaded or may_be_passed)

    def describe(self, because: Sequence[Fact], gives: Sequence[Fact]) -> Mapping[str, object]:
        lines = sum(fact in self.sides for fact in because)
        return {"case": "shaded" if self._shaded in because else ("none", "one", "", "over")[lines]}
