"""The facts of a grid puzzle. Each spells out its own place, so it needs no board to be read.

A fact about a place that has no variable, such as a line off the board, is simply false.
"""

import re
from collections.abc import Callable, Iterable
from functools import lru_cache

from tejun.grid.board import Area, Cell
from tejun.proof.trace import Atom, Fact, opposite

_remembered = lru_cache(maxsize=1 << 16)
_CELL = re.compile(r"r(-?\d+)c(-?\d+)")


def is_cell(value: object) -> bool:
    return type(value) is tuple and len(value) == 2 and type(value[0]) is type(value[1]) is int


def code(cell: Cell) -> str:
    return f"r{cell[0]}c{cell[1]}"


@_remembered
def shaded(cell: Cell) -> Fact:
    """That a cell of a `Shading` is marked: shaded, or given its bulb or star."""
    return f"+r{cell[0]}c{cell[1]}"


@_remembered
def unshaded(cell: Cell) -> Fact:
    return f"-r{cell[0]}c{cell[1]}"


@_remembered
def holds(cell: Cell, value: int | str) -> Fact:
    """That a cell of `Values` holds this number or symbol."""
    return f"+r{cell[0]}c{cell[1]}={value}"


@_remembered
def line(one: Cell, other: Cell, strands: int = 1) -> Fact:
    """That at least this many lines join two cells' centres."""
    return _between(one, "-", other) + (f"={strands}" if strands > 1 else "")


@_remembered
def border(one: Cell, other: Cell) -> Fact:
    return _between(one, "|", other)


def _between(one: Cell, sign: str, other: Cell) -> Fact:
    return f"+{code(min(one, other))}{sign}{code(max(one, other))}"


@_remembered
def cells_in(fact: Fact | Atom) -> Area:
    """The one or two cells that a fact is about."""
    return tuple((int(row), int(column)) for row, column in _CELL.findall(fact))


def cells_of(facts: Iterable[Fact]) -> Area:
    return tuple(dict.fromkeys(cell for fact in facts for cell in cells_in(fact)))


class Facts(set[Fact]):
    """What is known. Its order as a set differs between machines: never choose by it."""

    def __init__(self, facts: Iterable[Fact] = ()) -> None:
        self.age = {fact: n for n, fact in enumerate(dict.fromkeys(facts))}
        """When each was learnt, oldest first."""
        self.needs_reasons = True
        """False when no one will read a `because`, so that it need not be cut down."""
        super().__init__(self.age)

    def true(self, facts: Iterable[Fact]) -> list[Fact]:
        return [fact for fact in facts if fact in self]

    def false(self, facts: Iterable[Fact]) -> list[Fact]:
        """The opposites of those that are known not to hold, ready to be given as reasons."""
        return [other for other in map(opposite, facts) if other in self]

    def open(self, facts: Iterable[Fact]) -> list[Fact]:
        return [fact for fact in facts if fact not in self and opposite(fact) not in self]

    def oldest(self, facts: Iterable[Fact], count: int | None = None) -> list[Fact]:
        """Old facts make the best reasons, since they owe nothing to an assumption."""
        return sorted(facts, key=self.age.__getitem__)[:count]

    def least(self, facts: Iterable[Fact], suffice: Callable[[set[Fact]], object]) -> list[Fact]:
        """Some of the facts that still suffice, and of which none can be spared."""
        kept = self.oldest(facts)
        if not self.needs_reasons:
            return kept
        trying = set(kept)
        for fact in reversed(kept):
            trying.remove(fact)
            if not suffice(trying):
                trying.add(fact)
        return [fact for fact in kept if fact in trying]
