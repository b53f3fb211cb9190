"""A domino is filled in cell by cell, and whatever is known of one half is known of the other."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from tejun.author import (
    Board,
    Cell,
    Constraint,
    Fact,
    Facts,
    Forced,
    Found,
    Tally,
    Values,
    cells_in,
    holds,
)

POLES, BLANK = ("+", "-"), "."
FACING = {"+": "-", "-": "+", BLANK: BLANK}


def other_half(board: Board) -> dict[Cell, Cell]:
    dominoes = (region for region in board.regions if len(region) == 2)
    return {one: two for a, b in dominoes for one, two in ((a, b), (b, a))}


def mirrored(fact: Fact, other: Mapping[Cell, Cell]) -> Fact:
    """The same fact, said of the other half."""
    return fact[0] + holds(other[cells_in(fact)[0]], FACING[fact[-1]])[1:]


def in_full(gives: Iterable[Fact], other: Mapping[Cell, Cell]) -> list[Fact]:
    """A value is written in both halves. A removal implies its twin, so only one is kept."""
    found: dict[Fact, None] = {}
    for fact in gives:
        if fact[0] == "+":
            found |= dict.fromkeys((fact, mirrored(fact, other)))
        elif mirrored(fact, other) not in found:
            found[fact] = None
    return list(found)


class Whole(Tally):
    """A tally that fills in whole dominoes."""

    def __init__(
        self,
        rule: str,
        allowed: Iterable[int],
        facts: Iterable[Fact],
        other: Mapping[Cell, Cell],
        /,
        **words: Any,  # noqa: ANN401
    ) -> None:
        super().__init__(rule, allowed, facts, **words)
        self._other = other

    def forces(self, known: Facts) -> Sequence[Found]:
        if not (forced := super().forces(known)):
            return ()
        return [
            each._replace(gives=in_full(each.gives, self._other))
            if isinstance(each, Forced)
            else each
            for each in forced
        ]


class Halves(Values):
    def __init__(self, board: Board) -> None:
        self._other = other_half(board)
        super().__init__(dict.fromkeys(sorted(self._other), FACING), blank=BLANK)

    def implied(self, fact: Fact) -> Sequence[Fact]:
        own = super().implied(fact)
        return [*own, *(mirrored(removal, self._other) for removal in own or [fact])]

    def constraints(self) -> Iterator[Constraint]:
        for cell, facts in self.choices.items():
            yield Whole("cell", (1,), facts.values(), self._other, cell=cell)
