"""The checker's test of two lists of ways at once."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tejun.proof.constraints import Constraint, Values
from tejun.proof.shapes import SomeWay
from tejun.proof.trace import Atom, Fact

_MOST_PAIRS = 2_000


class BothWays(NamedTuple):
    """A way of each list holds. With few ways left, this spares a search over their atoms."""

    one: Sequence[Sequence[Fact]]
    other: Sequence[Sequence[Fact]]
    atoms: tuple[Atom, ...] = ()

    def broken(self, values: Values) -> bool:
        false = {"+-"[value] + atom for atom, value in values.items()}
        these, those = (list(filter(false.isdisjoint, ways)) for ways in (self.one, self.other))
        if len(these) * len(those) > _MOST_PAIRS:
            return False
        denials = ({"+-"[fact[0] == "+"] + fact[1:] for fact in way} for way in these)
        return not any(any(map(denied.isdisjoint, those)) for denied in denials)


def paired(tests: Sequence[Constraint]) -> Iterator[BothWays]:
    if len(tests) == 2 and isinstance(tests[0], SomeWay) and isinstance(tests[1], SomeWay):
        yield BothWays(tests[0].ways, tests[1].ways)
