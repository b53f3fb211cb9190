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
        """It reads the line against a pattern such as `.##.#.`, in which a dot may repeat.

        The places in the pattern that it may have come to are the bits of a number.
        """
        pattern = "." + "".join("#" * length + "." for length in self.runs)
        marks = int(pattern[::-1].replace(".", "0").replace("#", "1"), 2)
        dots, places = (1 << len(pattern)) - 1 - marks, 1
        for fact in self.facts:
            value, onward = values.get(fact[1:]), places << 1 | places & dots
            suiting = (
                marks | dots if value is None else marks if value == (fact[0] == "+") else dots
            )
            places = onward & suiting
        return not places >> max(len(pattern) - 2, 0)
