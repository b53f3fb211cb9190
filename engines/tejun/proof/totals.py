"""The checker's tests of counts and sums, and the differences of several."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple, TypeAlias

from tejun.proof.constraints import Constraint, Values
from tejun.proof.trace import Atom, Fact, atom_of

Term: TypeAlias = tuple[tuple[Fact, int], ...]
"""Facts of which exactly one holds, each with the number that it stands for."""


class Holding(NamedTuple):
    """The number of these facts that hold is one of `allowed`."""

    facts: Sequence[Fact]
    allowed: Sequence[int]
    atoms: tuple[Atom, ...]

    def broken(self, values: Values) -> bool:
        least = most = 0
        for fact in self.facts:
            value = values.get(atom_of(fact))
            if value is None:
                most += 1
            elif value == (fact[0] == "+"):
                least, most = least + 1, most + 1
        for count in self.allowed:  # noqa: SIM110 (the checker's innermost loop)
            if least <= count <= most:
                return False
        return True

    def total(self) -> "Total":
        weights: dict[Term, int] = {
            (("+" + fact[1:], 1), ("-" + fact[1:], 0)): 1 if fact[0] == "+" else -1
            for fact in self.facts
        }
        shift = sum(fact[0] == "-" for fact in self.facts)
        low, high = min(self.allowed, default=1), max(self.allowed, default=0)
        return Total(weights, low - shift, high - shift)


class Total(NamedTuple):
    """The weighted sum of the terms lies from `low` to `high`. Only its bounds are tested."""

    weights: Mapping[Term, int]
    low: int
    high: int
    atoms: tuple[Atom, ...] = ()

    def broken(self, values: Values) -> bool:
        least = most = 0
        for term, weight in self.weights.items():
            left = [n for fact, n in term if values.get(atom_of(fact)) != (fact[0] == "-")]
            if not left:
                return True
            low, high = (min(left), max(left)) if weight > 0 else (max(left), min(left))
            least, most = least + weight * low, most + weight * high
        return least > self.high or most < self.low

    def total(self) -> "Total":
        return self


def differences(cited: Sequence[Constraint]) -> Iterator[Total]:
    """The first few totals less the rest, for each place at which the list can be cut.

    A counting argument would take a search far too long, and one of these proves it at once.
    A test takes part by having a method `total`. A difference in which no term cancels says no
    more than its parts do, and is left out.
    """
    totals: list[Total] = [each.total() for each in cited if hasattr(each, "total")]
    if len(totals) < 2:
        return
    weights: dict[Term, int] = {}
    for each in totals:
        for term, weight in each.weights.items():
            weights[term] = weights.get(term, 0) - weight
    uncancelled = sum(sum(map(abs, each.weights.values())) for each in totals)
    low, high = -sum(each.high for each in totals), -sum(each.low for each in totals)
    for each in totals:
        for term, weight in each.weights.items():
            weights[term] += 2 * weight
        low, high = low + each.low + each.high, high + each.low + each.high
        if sum(map(abs, weights.values())) < uncancelled:
            left = {term: weight for term, weight in weights.items() if weight}
            # Bounds alone do not show which numbers the cells that are left over can hold.
            numbers = tuple([fact[1:] for term in left if len(term) > 2 for fact, _ in term])
            yield Total(left, low, high, numbers)
