"""Constraints on how many of some facts hold."""

from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from functools import cached_property, lru_cache
from itertools import combinations
from math import comb
from typing import Any

from tejun.grid.board import Cell
from tejun.model.constraint import Broken, Constraint, Forced, Found
from tejun.model.facts import Facts, holds
from tejun.proof import constraints
from tejun.proof.trace import Fact, opposite

_MOST_CLAUSES = 40


@lru_cache(maxsize=1 << 10)
def _limits(counts: tuple[int, ...], size: int) -> tuple[Sequence[int], int, int, bool]:
    """The counts that so many facts can have, the least, the greatest, and if none is missing."""
    allowed = sorted([count for count in counts if 0 <= count <= size])
    low, high = (allowed[0], allowed[-1]) if allowed else (size + 1, size)
    return allowed, low, high, len(allowed) > high - low >= 0


class Tally(Constraint):
    """The number of `facts` that hold is one of `allowed`.

    It forces in three cases: `full` (no room for more), `needed` (all that are left must hold)
    and `starved` (too few are left to reach the next count). It breaks `over` or `short`.
    """

    def __init__(
        self,
        rule: str,
        allowed: Iterable[int],
        facts: Iterable[Fact],
        /,
        **words: Any,  # noqa: ANN401
    ) -> None:
        self.rule, self.facts, self.words = rule, tuple(facts), words
        self._allow(allowed)

    def _allow(self, counts: Iterable[int]) -> None:
        self.allowed, self.low, self.high, self._is_range = _limits(tuple(counts), len(self.facts))

    @cached_property
    def members(self) -> frozenset[Fact]:
        return frozenset(self.facts)

    @cached_property
    def _opposites(self) -> frozenset[Fact]:
        return frozenset(map(opposite, self.facts))

    @cached_property
    def _pairs(self) -> list[tuple[Fact, Fact]]:
        return list(zip(self.facts, map(opposite, self.facts), strict=True))

    def open(self, known: Facts) -> list[Fact]:
        """Its facts that are not decided yet."""
        return [fact for fact, other in self._pairs if other not in known and fact not in known]

    def room(self, known: Facts) -> int:
        """How many more may hold."""
        return self.high - len(self.members & known)

    def need(self, known: Facts) -> int:
        """How many more must hold."""
        return self.low - len(self.members & known)

    def forces(self, known: Facts) -> Sequence[Found]:
        facts, yes, no = self.facts, self.members & known, self._opposites & known
        least, most = len(yes), len(facts) - len(no)
        is_settled = self.low <= least <= most <= self.high
        if self._is_range and (is_settled or (least < self.high and most > self.low)):
            return ()
        if least == most and least in self.allowed:
            return ()
        if least > self.high:
            return [Broken(known.oldest(yes, self.high + 1))]
        if most < self.low:
            return [Broken(known.oldest(no, len(facts) - self.low + 1))]
        left = [count for count in self.allowed if least <= count <= most]
        if not left:
            return [Broken(known.oldest(yes | no))]
        if len(left) > 1 or least < left[0] < most:
            return ()
        undecided = known.open(facts)
        if left[0] == most:
            return [Forced(known.oldest(no if most == self.low else yes | no), undecided, "needed")]
        case, because = ("full", yes) if least == self.high else ("starved", yes | no)
        return [Forced(known.oldest(because), list(map(opposite, undecided)), case)]

    def watched(self) -> Iterable[Fact]:
        has_gaps = not self._is_range
        rising = self.facts if has_gaps or self.high < len(self.facts) else ()
        return (*rising, *map(opposite, self.facts)) if has_gaps or self.low else rising

    def clauses(self) -> Iterable[Sequence[Fact]] | None:
        facts, low, high, size = self.facts, self.low, self.high, len(self.facts)
        if not self.allowed:
            return [[]]
        gaps = [] if self._is_range else [n for n in range(low, high) if n not in self.allowed]
        count = comb(size, high + 1) + (comb(size, low - 1) if low else 0)
        if count + (sum(comb(size, gap) for gap in gaps) if gaps else 0) > _MOST_CLAUSES:
            return None
        against = list(map(opposite, facts))
        found = [*combinations(against, high + 1), *combinations(facts, size - low + 1)]
        for gap in gaps:
            for chosen in combinations(range(size), gap):
                found.append(tuple([(against if n in chosen else facts)[n] for n in range(size)]))
        return found

    def test(self) -> constraints.Constraint:
        from tejun.proof.totals import Holding

        return Holding(self.facts, self.allowed, self.atoms)

    def restrict(self, existing: Set[Fact]) -> bool:
        certain = sum(fact[0] == "-" for fact in self.facts if fact not in existing)
        self.facts = tuple([fact for fact in self.facts if fact in existing])
        self._allow([count - certain for count in self.allowed])
        return True

    def describe(self, because: Sequence[Fact], gives: Sequence[Fact]) -> Mapping[str, object]:
        have = sum(fact in self.facts for fact in because)
        if not gives:
            return {"case": "over" if have > self.high else "short", "have": have}
        case = "needed" if gives[0] in self.facts else "full" if have == self.high else "starved"
        return {"case": case, "have": have}


def exactly(rule: str, n: int, facts: Iterable[Fact], /, **words: Any) -> Tally:  # noqa: ANN401
    return Tally(rule, (n,), facts, **{"n": n} | words)


def at_most(rule: str, n: int, facts: Iterable[Fact], /, **words: Any) -> Tally:  # noqa: ANN401
    return Tally(rule, range(n + 1), facts, **{"n": n} | words)


def at_least(rule: str, n: int, facts: Iterable[Fact], /, **words: Any) -> Tally:  # noqa: ANN401
    listed = tuple(facts)
    return Tally(rule, range(n, len(listed) + 1), listed, **{"n": n} | words)


def all_different(
    rule: str,
    cells: Sequence[Cell],
    values: Sequence[int | str],
    /,
    **words: Any,  # noqa: ANN401
) -> Iterator[Tally]:
    """One tally for each `value`. With as many values as cells, each must also appear."""
    allowed = (1,) if len(values) == len(cells) else (0, 1)
    for value in values:
        yield Tally(rule, allowed, [holds(cell, value) for cell in cells], value=value, **words)
