"""The checker's test of runs along a line."""

from collections.abc import Sequence
from typing import NamedTuple

from tejun.proof.constraints import Values
from tejun.proof.trace import Atom, Fact


class InRuns(NamedTuple):
    """The facts that hold make runs of these lengths, in order. The test is exact."""

    facts: Sequence[Fact]
    runs: Sequence[int]
    atoms: tuple[Atom, ...]

    def broken(self, values: Values) -> bool:
        """It reads the line against a pattern such as `.##.#.`, in which a dot may repeat."""
        pattern = "." + "".join("#" * length + "." for length in self.runs)
        end, places = len(pattern) - 1, {0}
        for fact in self.facts:
            value = values.get(fact[1:])
            signs = "#." if value is None else "#" if value == (fact[0] == "+") else "."
            onward = {at + 1 for at in places if at < end}
            onward.update(at for at in places if pattern[at] == ".")
            places = {at for at in onward if pattern[at] in signs}
        return places.isdisjoint((end - 1, end))
