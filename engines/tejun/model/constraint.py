"""What a constraint owes to the model. The vocabulary and an author's own have the same duties."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence, Set
from typing import Any, NamedTuple, Self, TypeAlias

from tejun.grid.board import Area
from tejun.model.facts import Facts, cells_in, cells_of, is_cell
from tejun.proof import constraints
from tejun.proof.trace import Atom, Fact, atom_of, opposite


class Forced(NamedTuple):
    """The facts in `because` force those in `gives`. Any that are known already are dropped."""

    because: Sequence[Fact]
    gives: Sequence[Fact]
    case: str = ""
    """Which of a constraint's arguments this is, so that each can be a technique of its own."""
    cites: Sequence["Constraint"] = ()
    """For a technique: the constraints that it rests on."""


class Broken(NamedTuple):
    because: Sequence[Fact]
    cites: Sequence["Constraint"] = ()


Found: TypeAlias = Forced | Broken


class Term(NamedTuple):
    """In a constraint's words, a phrase to be looked up in the reader's language."""

    key: str


class Constraint(ABC):
    """One instance of a rule. `words` fill in its sentences; a place among them names it."""

    is_wide = False
    """Whether it spans the board, so that `forces` is too slow to ask after every new fact."""
    is_redundant = False
    name = ""

    def __init__(self, rule: str, facts: Iterable[Fact], /, **words: Any) -> None:  # noqa: ANN401
        self.rule, self.facts, self.words = rule, tuple(facts), words

    @abstractmethod
    def forces(self, known: Facts) -> Iterable[Found]:
        """What follows from this alone. Once its facts are all decided it must miss no breach."""

    def forces_in(self, known: Facts, cases: Sequence[str]) -> Iterable[Found]:
        """For a wide constraint: `forces`, which may skip steps that are not of these cases."""
        return self.forces(known)

    def forces_near(self, known: Facts, fact: Fact) -> Iterable[Found]:
        """For a wide constraint: what is quick to see beside a new fact."""
        return ()

    def watched(self) -> Iterable[Fact]:
        """The facts that may make it force something."""
        return (*self.facts, *map(opposite, self.facts))

    def clauses(self) -> Iterable[Sequence[Fact]] | None:
        """For the solver: lists of facts, with one true in each. With None it asks `forces`."""
        return None

    def broken(self, values: Mapping[Atom, bool]) -> bool:
        """For the checker: whether no way of deciding the missing atoms could satisfy it.

        Write it apart from `forces`, as plainly as you can, and see all that `forces` sees.
        """
        raise NotImplementedError(f"{type(self).__name__} needs a method `broken`")

    @property
    def atoms(self) -> tuple[Atom, ...]:
        """Those that the checker may try both ways, when a step cites several constraints."""
        return () if self.is_wide else tuple(dict.fromkeys(map(atom_of, self.facts)))

    def test(self) -> constraints.Constraint:
        """What the checker is given: this object, unless the checker has a test of its own."""
        return self

    def restrict(self, existing: Set[Fact]) -> bool:
        """Take every atom outside these facts as false; False if it cannot do that."""
        return False

    def area(self, because: Sequence[Fact], gives: Sequence[Fact]) -> Area:
        """The cells that a picture of this step picks out."""
        if self.is_wide:
            return ()
        is_on_edges = any(len(cells_in(fact)) > 1 for fact in self.facts)
        return (is_on_edges and tuple(filter(is_cell, self.words.values()))) or cells_of(self.facts)

    def describe(self, because: Sequence[Fact], gives: Sequence[Fact]) -> Mapping[str, object]:
        """More words for this step's sentence. `gives` is empty for a breach.

        With a `case`, the sentence `RULE-CASE` is used where there is one.
        """
        return {}

    def redundant(self) -> Self:
        """Mark it as following from the others: steps may cite it, and the solver skips it."""
        self.is_redundant = True
        return self
