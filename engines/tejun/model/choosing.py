"""Constraints that list the ways in which they can hold: placements, and tables."""

from collections.abc import Callable, Iterable, Mapping, Sequence, Set
from functools import cached_property
from itertools import accumulate, chain, product
from operator import or_
from typing import Any

from tejun.model.constraint import Broken, Constraint, Forced, Found
from tejun.model.facts import Facts
from tejun.proof import constraints
from tejun.proof.trace import Fact, opposite

Way = tuple[Fact, ...]


class OneOf(Constraint):
    """All the facts of at least one of the `ways` hold.

    It forces in two cases: `only` (one way is left) and `shared` (what all those left agree on).
    """

    def __init__(
        self,
        rule: str,
        ways: Iterable[Iterable[Fact]],
        /,
        **words: Any,  # noqa: ANN401
    ) -> None:
        self.rule, self.words = rule, words
        self._list(map(tuple, ways))

    def _list(self, ways: Iterable[Way]) -> None:
        self.ways = list(ways)
        self.facts = tuple(dict.fromkeys(chain.from_iterable(self.ways)))

    @cached_property
    def _ruled_out(self) -> dict[Fact, int]:
        """For each fact, the ways that it rules out, as a bit set."""
        using = dict.fromkeys(self.facts, 0)
        for number, way in enumerate(self.ways):
            bit = 1 << number
            for fact in way:
                using[fact] |= bit
        return {opposite(fact): bits for fact, bits in using.items()}

    @cached_property
    def _threats(self) -> frozenset[Fact]:
        return frozenset(self._ruled_out)

    def left(self, known: Set[Fact]) -> list[Way]:
        """The ways that nothing known rules out."""
        alive = self.alive(known)
        return [way for number, way in enumerate(self.ways) if alive >> number & 1]

    def alive(self, known: Set[Fact]) -> int:
        """The same as a bit set, in which the first way is the lowest bit."""
        return self._alive(self._threats & known)

    def why_gone(self, known: Facts, gone: int) -> list[Fact]:
        """The least reason why the ways of a bit set are ruled out."""
        return self._cover(known, self._threats & known, gone)

    def why_shared(self, known: Facts, facts: Iterable[Fact]) -> list[Fact]:
        """The least reason why every way that is left has these facts."""
        return self.why_gone(known, self.lacking(facts))

    def lacking(self, facts: Iterable[Fact]) -> int:
        """The ways without one or another of these facts, as a bit set."""
        everything = having = (1 << len(self.ways)) - 1
        for fact in facts:
            having &= self._ruled_out[opposite(fact)]
        return everything & ~having

    def agreed(self, known: Set[Fact], ways: int) -> tuple[list[Fact], int]:
        """The new facts that the ways of a bit set share, and the ways that lack any of them."""
        ruled_out, gives, everything = self._ruled_out, [], (1 << len(self.ways)) - 1
        agreeing = everything
        for fact in self.ways[ways.bit_length() - 1]:
            if fact not in known and not ways & ~(using := ruled_out[opposite(fact)]):
                gives.append(fact)
                agreeing &= using
        return gives, everything & ~agreeing

    def why_not(self, known: Facts, kept: Iterable[Way]) -> list[Fact]:
        """The least reason why only the `kept` ways are left."""
        spared = set(kept)
        gone = sum(1 << number for number, way in enumerate(self.ways) if way not in spared)
        return self.why_gone(known, gone)

    def forces(self, known: Facts) -> Sequence[Found]:
        present = self._threats & known
        alive, everything = self._alive(present), (1 << len(self.ways)) - 1
        if not alive:
            return [Broken(self._cover(known, present, everything))]
        gives, differing = self.agreed(known, alive)
        if not gives:
            return ()
        if alive & (alive - 1):
            return [Forced(self._cover(known, present, differing), gives, "shared")]
        return [Forced(self._cover(known, present, everything & ~alive), gives, "only")]

    def _alive(self, present: Iterable[Fact]) -> int:
        ruled_out, gone = self._ruled_out, 0
        for fact in present:
            gone |= ruled_out[fact]
        return ((1 << len(self.ways)) - 1) & ~gone

    def _cover(self, known: Facts, present: Iterable[Fact], gone: int) -> list[Fact]:
        if not known.needs_reasons:
            return []
        facts, kept = known.oldest(present), []
        masks = [self._ruled_out[fact] for fact in facts]
        earlier = [0, *accumulate(masks, or_)]
        for index in reversed(range(len(facts))):
            if gone & ~earlier[index]:
                kept.append(facts[index])
                gone &= ~masks[index]
        return kept[::-1]

    def watched(self) -> Iterable[Fact]:
        return map(opposite, self.facts)

    def test(self) -> constraints.Constraint:
        from tejun.proof.shapes import SomeWay

        return SomeWay(self.ways, self.atoms)

    def restrict(self, existing: Set[Fact]) -> bool:
        impossible = {fact for fact in self.facts if fact[0] == "+" and fact not in existing}
        possible = filter(impossible.isdisjoint, self.ways)
        self._list(tuple(filter(existing.__contains__, way)) for way in possible)
        return True

    def describe(self, because: Sequence[Fact], gives: Sequence[Fact]) -> Mapping[str, object]:
        count = len(self.left(set(because)))
        return {"case": "only" if count == 1 else "shared" if count else "", "count": count}


def table(
    rule: str,
    choices: Iterable[Mapping[Any, Fact]],
    test: Callable[..., object],
    /,
    **words: Any,  # noqa: ANN401
) -> OneOf:
    """Each of `choices` maps a place's values to their facts; `test` is given one value of each."""
    options = [
        [
            (value, (fact, *(opposite(other) for other in each.values() if other != fact)))
            for value, fact in each.items()
        ]
        for each in choices
    ]
    passing = (way for way in product(*options) if test(*(value for value, _ in way)))
    ways = (dict.fromkeys(fact for _, facts in way for fact in facts) for way in passing)
    return OneOf(rule, ways, **words)
