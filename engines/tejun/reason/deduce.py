"""Positions, rules, and the ladder that always takes the easiest step there is."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence, Set
from typing import Generic, NamedTuple, TypeAlias, TypeVar

from tejun.base.budget import Budget
from tejun.proof.trace import Atom, Conflict, Deduction, Fact, Step, opposite

Finding: TypeAlias = Step | Conflict


class Position(ABC):
    """What is known of one board, with a trail to undo by.

    A puzzle keeps its own fast view of the facts up to date in `noted` and `forgotten`.
    """

    def __init__(self) -> None:
        self.known: set[Fact] = set()
        self.trail: list[Fact] = []

    @abstractmethod
    def atoms(self) -> Sequence[Atom]:
        """The atoms that a solution decides, in the order in which to try them."""

    def implied(self, fact: Fact) -> Iterable[Fact]:
        """Facts that come with this one and need no step."""
        return ()

    def is_note(self, fact: Fact) -> bool:
        """Whether this is a pencil mark, worth a step only when a later step reads it."""
        return False

    def is_worth_trying(self, fact: Fact) -> bool:
        """Whether a person would think of assuming this open fact."""
        return True

    def condensed(self, steps: Sequence[Step], then_read: Iterable[Fact]) -> tuple[Step, ...]:
        """The steps under an assumption, with any two that a person sees as one joined."""
        return tuple(steps)

    def false_notes(self, solutions: Sequence[Set[Atom]]) -> Iterable[Fact]:
        """Open facts about notes that hold in none of the solutions, and are worth refuting."""
        return ()

    def soonest_to_fail(self, facts: Sequence[Fact], budget: Budget) -> Iterable[Fact]:
        """A quick guess at which of these open facts have the shortest refutations, best first."""
        return ()

    def zones(self, fact: Fact) -> Iterable[Hashable]:
        """The places that a fact touches. Facts that share none seldom bear on each other."""
        return (None,)

    def noted(self, fact: Fact) -> None:  # noqa: B027
        """Called after a fact is added."""

    def forgotten(self, fact: Fact) -> None:  # noqa: B027
        """Called after a fact is undone, latest first."""

    def add(self, facts: Iterable[Fact]) -> None:
        known, trail = self.known, self.trail
        for given in facts:
            if given not in known:
                known.add(given)
                trail.append(given)
                self.noted(given)
            for fact in self.implied(given):
                if fact not in known:
                    known.add(fact)
                    trail.append(fact)
                    self.noted(fact)

    def undo(self, mark: int) -> None:
        """Go back to when the trail was `mark` facts long."""
        pop, remove, forgotten = self.trail.pop, self.known.remove, self.forgotten
        for _ in range(len(self.trail) - mark):
            remove(fact := pop())
            forgotten(fact)

    def is_open(self, atom: Atom) -> bool:
        return "+" + atom not in self.known and "-" + atom not in self.known

    def is_full(self) -> bool:
        """Whether nothing is open. False will do where that is slow to tell."""
        return False

    def open_atoms(self) -> list[Atom]:
        return [atom for atom in self.atoms() if self.is_open(atom)]

    def news(self, finding: Finding) -> Finding | None:
        """What a finding still adds: its new conclusions, the clash it causes, or nothing."""
        if isinstance(finding, Conflict):
            return finding
        known, fresh = self.known, finding.gives
        if known.issuperset(fresh):
            return None
        if not known.isdisjoint(fresh):
            fresh = tuple([fact for fact in fresh if fact not in known])
        if isinstance(finding, Deduction):
            for fact in fresh:
                if opposite(fact) in known:
                    return Conflict(finding.rule, finding.cites, (*finding.because, opposite(fact)))
        return finding if fresh is finding.gives else finding._replace(gives=fresh)


P = TypeVar("P", bound=Position)


class LocalRule(NamedTuple, Generic[P]):
    """Finds what follows near one new fact, or anywhere on the board when that is None."""

    name: str
    find: Callable[[P, Fact | None], Iterable[Finding]]
    reads_notes: bool = False
    """False notes are refuted only with a ladder that has such a rule."""


class BoardRule(NamedTuple, Generic[P]):
    """Searches the whole board, best finding first. Asked only when easier rules have stalled."""

    name: str
    find: Callable[[P], Iterable[Finding]]
    in_assumptions: bool = True
    is_short_cut: bool = False
    """It often does in one step what local rules do in many, so long refutations retry with it."""


Rule: TypeAlias = LocalRule[P] | BoardRule[P]
Ladder: TypeAlias = Sequence[LocalRule[P] | BoardRule[P]]


def settle(position: P, ladder: Ladder[P], since: int | None = None) -> Iterator[Finding]:
    """Take the easiest step until none is left, or up to the first conflict.

    `since` is a length of the trail at which this ladder is known to have stalled.
    """
    rungs = [_findings(position, rule, since) for rule in ladder]
    while finding := next(filter(None, map(next, rungs)), None):
        if isinstance(finding, Conflict):
            yield finding
            return
        position.add(finding.gives)
        yield finding


def offers(position: P, rule: Rule[P]) -> list[Finding]:
    """Everything that one rule sees in a position, without taking any of it."""
    found = rule.find(position, None) if isinstance(rule, LocalRule) else rule.find(position)
    return list(dict.fromkeys(filter(None, map(position.news, found))))


def _findings(position: P, rule: Rule[P], since: int | None) -> Iterator[Finding | None]:
    """An endless supply of one rule's findings, with None whenever it has none for now."""
    if isinstance(rule, BoardRule):
        while True:
            yield next(filter(None, map(position.news, rule.find(position))), None)
    read = len(position.trail) if since is None else since
    if since is None:
        yield from filter(None, map(position.news, list(rule.find(position, None))))
    while True:
        while read < len(position.trail):
            found = rule.find(position, position.trail[read])
            read += 1
            if found:
                yield from filter(None, map(position.news, list(found)))
        yield None
