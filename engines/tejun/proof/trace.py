"""The steps of an explanation: frozen data with no prose in it."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple, TypeAlias

Atom: TypeAlias = str
Fact: TypeAlias = str
"""`+` or `-`, then an atom."""

LONG_STEP = 15
"""A step longer than this is too long to hold in the head: the text says so, and pages fold it."""


@lru_cache(maxsize=1 << 16)
def opposite(fact: Fact) -> Fact:
    return ("-" if fact[0] == "+" else "+") + fact[1:]


@lru_cache(maxsize=1 << 16)
def atom_of(fact: Fact) -> Atom:
    """Quicker than a slice in a loop, since the string keeps its hash."""
    return fact[1:]


class Deduction(NamedTuple):
    """The cited constraints and the facts in `because` force the facts in `gives`."""

    rule: str
    cites: tuple[str, ...]
    because: tuple[Fact, ...]
    gives: tuple[Fact, ...]


class Conflict(NamedTuple):
    """The facts in `because` break the cited constraints.

    When `rule` names a deduction, that deduction would give the opposite of the last fact.
    """

    rule: str
    cites: tuple[str, ...]
    because: tuple[Fact, ...]


class Branch(NamedTuple):
    """An assumption, what follows from it, and the conflict if it reaches one."""

    assume: Fact
    steps: tuple["Step", ...]
    conflict: Conflict | None = None


class Refutation(NamedTuple):
    """An assumption that reaches a conflict, and so gives its opposite."""

    assume: Fact
    steps: tuple["Step", ...]
    conflict: Conflict
    gives: tuple[Fact, ...]
    rule: str = "assume"


class Split(NamedTuple):
    """Branches that exhaust an atom or the cited constraint; it gives what the live ones share.

    `because` holds the facts that rule out the cited constraint's other cases.
    """

    branches: tuple[Branch, ...]
    gives: tuple[Fact, ...]
    rule: str = "split"
    cites: tuple[str, ...] = ()
    because: tuple[Fact, ...] = ()


Step: TypeAlias = Deduction | Refutation | Split


def branches_of(step: Step) -> tuple[Branch, ...]:
    if isinstance(step, Deduction):
        return ()
    if isinstance(step, Refutation):
        return (Branch(step.assume, step.steps, step.conflict),)
    return step.branches


def walk(steps: Iterable[Step]) -> Iterator[Step]:
    """Every step at every level, each before the steps inside it."""
    for step in steps:
        yield step
        for branch in () if isinstance(step, Deduction) else branches_of(step):
            yield from walk(branch.steps)


def length(step: Step) -> int:
    return 1 if isinstance(step, Deduction) else sum(1 for _ in walk([step]))


def longest(steps: Iterable[Step]) -> int:
    return max(map(length, steps), default=0)


def depth(steps: Iterable[Step]) -> int:
    """How deeply refutations and splits nest: 0 with none."""
    nesting = [step for step in steps if not isinstance(step, Deduction)]
    inner = (depth(branch.steps) for step in nesting for branch in branches_of(step))
    return 1 + max(inner, default=-1)
