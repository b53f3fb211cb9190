"""Reasoning at one clue or one point, by listing the few ways in which it can be filled.

A site has a handful of facts about it. Each fact is a bit set of the fillings in which it holds,
so what a set of facts forces, and the fewest of them that do it, are a few `&`s away.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, lru_cache, reduce
from itertools import accumulate
from operator import and_
from typing import NamedTuple, TypeAlias

from tejun.genres.slitherlink.board import Board, Lattice
from tejun.genres.slitherlink.position import SlitherlinkPosition
from tejun.genres.slitherlink.slots import slots_of
from tejun.proof.trace import Conflict, Deduction, Fact
from tejun.reason.deduce import Finding

Indices: TypeAlias = tuple[int, ...]
Inference: TypeAlias = tuple[str, Indices, Indices | None]
"""A rule's name, its reason, and the facts that it forces, or None at a conflict."""

EDGE_FACTS = 8
"""A shape's facts begin with a line and a cross for each of its four edges; the rest are notes."""
EDGE_BITS = (1 << EDGE_FACTS) - 1


class Shape(NamedTuple):
    """What all sites of one sort share."""

    fillings: int
    holds_in: tuple[int, ...]
    about_edges: tuple[Indices, ...]
    """For each fact, the edges that must all be open for it to be worth noting."""


def fillings_where(tests: Iterable[bool]) -> int:
    return sum(test << index for index, test in enumerate(tests))


def indices_in(bits: int) -> Indices:
    return tuple([index for index in range(bits.bit_length()) if bits >> index & 1])


class Site(dict[int, list[Finding]]):
    """The findings at one slot, by the bits of its facts that hold. It reads and gives only the
    facts that are `watched`."""

    __slots__ = ("_cites", "_facts", "_infer", "watched")

    def __init__(
        self,
        cites: tuple[str, ...],
        facts: Sequence[Fact | None],
        infer: Callable[[int], Iterable[Inference]],
        watched: int = -1,
    ) -> None:
        self._cites, self._facts, self._infer, self.watched = cites, facts, infer, watched

    def __missing__(self, holding: int) -> list[Finding]:
        found: list[Finding] = []
        facts, watched = self._facts, self.watched
        for rule, reason, forced in self._infer(holding):
            because = tuple([fact for index in reason if (fact := facts[index])])
            if forced is None:
                found.append(Conflict(rule, self._cites, because))
            elif gives := tuple([f for i in forced if watched >> i & 1 and (f := facts[i])]):
                found.append(Deduction(rule, self._cites, because, gives))
        self[holding] = found
        return found


def site_rule(
    sites_of: Callable[[Board], Mapping[int, Site]], *families: str, reads: int | None = None
) -> Callable[[SlitherlinkPosition, Fact | None], list[Finding]]:
    """A local rule from its sites by slot. `families` name the tables of `Slots` that it uses,
    and `reads` is how many of a slot's facts it reads, if not all."""

    def prepared(board: Board) -> tuple[Mapping[int, Site], Mapping[Fact | None, list[int]]]:
        return sites_of(board), _slots_near(board.grid, families, reads)

    def find(known: SlitherlinkPosition, fact: Fact | None) -> list[Finding]:
        found: list[Finding] = []
        sites, near = known.tables[prepared]
        for slot in near.get(fact, ()):
            if slot in sites:
                site = sites[slot]
                found += site[known.holding[slot] & site.watched]
        return found

    return find


@lru_cache(maxsize=16)
def _slots_near(
    grid: Lattice, families: tuple[str, ...], reads: int | None
) -> dict[Fact | None, list[int]]:
    slots = slots_of(grid)
    near: dict[Fact | None, list[int]] = {}
    for slot in (slot for family in families for slot in getattr(slots, family).values()):
        for fact in (None, *filter(None, slots.facts[slot][:reads])):
            near.setdefault(fact, []).append(slot)
    return near


@cache
def by_fillings(rule: str, shape: Shape, free: Indices = ()) -> Callable[[int], list[Inference]]:
    """`free` facts are true from the start, as a cross is on an edge off the board."""
    return cache(lambda holding: _inferences(rule, shape, free, indices_in(holding)))


def _inferences(rule: str, shape: Shape, free: Indices, holding: Indices) -> list[Inference]:
    """Each least reason with what it forces.

    What edges alone say of edges is left to the basic rules.
    """
    holds_in = shape.holds_in
    at_first = reduce(and_, [holds_in[index] for index in free], shape.fillings)
    # What is left by the first none, one, two... of the facts that hold.
    lefts = list(accumulate([holds_in[index] for index in holding], and_, initial=at_first))

    def least_reason(allowed: int) -> Indices:
        reason, unwanted = [], ~allowed
        for place in reversed(range(len(holding))):
            if lefts[place] & unwanted:
                reason.append(holding[place])
                unwanted &= holds_in[holding[place]]
        return tuple(reversed(reason))

    def reads_a_note(reason: Indices) -> bool:
        return max(reason, default=0) >= EDGE_FACTS

    possible = lefts[-1]
    if not possible:
        return [(f"{rule}-broken", least_reason(0), None)] if reads_a_note(least_reason(0)) else []
    true = [index for index, each in enumerate(holds_in) if not possible & ~each]
    decided = {index // 2 for index in true if index < EDGE_FACTS}
    forced_by: dict[Indices, list[int]] = {}
    for index in true:
        if index not in (*holding, *free) and decided.isdisjoint(shape.about_edges[index]):
            reason = least_reason(holds_in[index])
            if index >= EDGE_FACTS or reads_a_note(reason):
                forced_by.setdefault(reason, []).append(index)
    return [(rule, reason, tuple(forced)) for reason, forced in forced_by.items()]
