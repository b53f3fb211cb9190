"""Reasoning at one clue or one point, by listing the few ways in which it can be filled.

A site has a handful of facts about it. Each fact is a bit set of the fillings in which it holds,
so what a set of facts forces, and the fewest of them that do it, are a few `&`s away.
"""

from collections.abc import Iterable, Sequence
from functools import cache, reduce
from operator import and_
from typing import NamedTuple, TypeAlias

from tejun.proof.trace import Conflict, Deduction, Fact
from tejun.reason.deduce import Finding

Indices: TypeAlias = tuple[int, ...]

EDGE_FACTS = 8
"""A shape's facts begin with a line and a cross for each of its four edges; the rest are notes."""


class Shape(NamedTuple):
    """What all sites of one sort share."""

    fillings: int
    holds_in: tuple[int, ...]
    about_edges: tuple[Indices, ...]
    """For each fact, the edges that must all be open for it to be worth noting."""


def fillings_where(tests: Iterable[bool]) -> int:
    return sum(test << index for index, test in enumerate(tests))


class Site:
    """`facts` names the shape's facts here. One that is None is of no use, unless it is `free`:
    true from the start, as a cross is on an edge off the board."""

    def __init__(
        self,
        rule: str,
        cites: tuple[str, ...],
        shape: Shape,
        facts: Sequence[Fact | None],
        free: Indices = (),
    ) -> None:
        self.rule, self.cites, self.shape, self.facts, self.free = rule, cites, shape, facts, free
        self.watched = frozenset(filter(None, facts))
        self._findings: dict[frozenset[Fact], list[Finding]] = {}

    def findings(self, known: set[Fact]) -> list[Finding]:
        holding = self.watched & known
        found = self._findings.get(holding)
        if found is None:
            found = self._findings[holding] = self._work_out(holding)
        return found

    def _work_out(self, holding: frozenset[Fact]) -> list[Finding]:
        found: list[Finding] = []
        indices = tuple([i for i, fact in enumerate(self.facts) if fact in holding])
        for reason, forced in _inferences(self.shape, self.free, indices):
            because = self._named(reason)
            if forced is None:
                found.append(Conflict(f"{self.rule}-broken", self.cites, because))
            elif gives := self._named(forced):
                found.append(Deduction(self.rule, self.cites, because, gives))
        return found

    def _named(self, indices: Indices) -> tuple[Fact, ...]:
        return tuple([fact for index in indices if (fact := self.facts[index])])


def by_fact(sites: Iterable[Site]) -> dict[Fact | None, list[Site]]:
    """The sites that each fact touches, and all of them under None."""
    index: dict[Fact | None, list[Site]] = {}
    for site in sites:
        for fact in (None, *site.watched):
            index.setdefault(fact, []).append(site)
    return index


@cache
def _inferences(
    shape: Shape, free: Indices, holding: Indices
) -> list[tuple[Indices, Indices | None]]:
    """Each least reason with the facts that it forces, or with None if it leaves no filling.

    What edges alone say of edges is left to the basic rules.
    """

    def left(indices: Iterable[int]) -> int:
        return reduce(and_, [shape.holds_in[i] for i in (*free, *indices)], shape.fillings)

    def least_reason(allowed: int) -> Indices:
        reason = holding
        for spare in reversed(holding):
            fewer = tuple([index for index in reason if index != spare])
            if not left(fewer) & ~allowed:
                reason = fewer
        return reason

    def reads_a_note(reason: Indices) -> bool:
        return max(reason, default=0) >= EDGE_FACTS

    possible = left(holding)
    if not possible:
        return [(least_reason(0), None)] if reads_a_note(least_reason(0)) else []
    true = [index for index, holds_in in enumerate(shape.holds_in) if not possible & ~holds_in]
    decided = {index // 2 for index in true if index < EDGE_FACTS}
    forced_by: dict[Indices, list[int]] = {}
    for index in true:
        if index not in (*holding, *free) and decided.isdisjoint(shape.about_edges[index]):
            reason = least_reason(shape.holds_in[index])
            if index >= EDGE_FACTS or reads_a_note(reason):
                forced_by.setdefault(reason, []).append(index)
    return [(reason, tuple(forced)) for reason, forced in forced_by.items()]
