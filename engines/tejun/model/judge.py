"""What a player is told of a drawing as it stands, before any reasoning."""

from collections.abc import Iterable, Iterator, Sequence, Set
from functools import cached_property
from typing import TYPE_CHECKING

from tejun.grid.board import Board
from tejun.logic.hint import Hinter
from tejun.logic.offers import uses
from tejun.model.constraint import Broken, Constraint
from tejun.model.facts import cells_in
from tejun.model.network import Network
from tejun.model.state import State
from tejun.model.techniques import broken
from tejun.model.variables import Values
from tejun.proof.check import broken_by
from tejun.proof.trace import Atom, Conflict, Deduction, Fact, Step

if TYPE_CHECKING:
    from tejun.model.kind import GenreKind

_LOOKS_FINISHED = 0.6
"""The share of a solution's marks at which a drawing may be meant as the answer."""


def restated(network: Network, fact: Fact) -> list[Fact]:
    """What a mark says of its own place."""
    implied = network.variable_of[fact].implied(fact)
    return [each for each in implied if cells_in(each) == cells_in(fact)]


class _AsDrawn(State):
    """A mark rules out nothing elsewhere, so two 3s in a column are not told as a row's fault."""

    def implied(self, fact: Fact) -> Iterable[Fact]:
        return restated(self.network, fact)

    def breaches(self) -> Iterator[tuple[Constraint, Broken]]:
        for each in self.of(*self.network.genre.rules):
            yield from ((each, f) for f in each.forces(self.known) if isinstance(f, Broken))


class Judge(Hinter[Board, State]):
    kind: "GenreKind"

    @cached_property
    def drawn(self) -> Set[Atom] | None:
        """What is true if the player has finished; None while a cell lacks its value."""
        network = self.kind.network(self.board)
        true = self.kind.drawn(self.board, self._position(self.marks).known)
        first, *later = network.variables
        held = {fact for fact in first.facts if fact[1:] in true}
        if isinstance(first, Values) and len(held) != len(first.choices):
            return None
        rest = network.genre.complete(self.board, held) if later else ()
        return {*true, *(fact[1:] for fact in rest)}

    @cached_property
    def is_finished(self) -> bool:
        """Later variables that follow from the first need not be drawn."""
        return self.drawn is not None and not broken_by(self.kind.spec(self.board), self.drawn)

    @cached_property
    def next_steps(self) -> tuple[Step, ...]:
        """A trace leaves out marks that later steps imply. A hint makes all that it speaks of."""
        steps = super().next_steps
        if self.status != "solvable" or not steps or not isinstance(last := steps[-1], Deduction):
            return steps
        position = self._position([*self.marks, *(f for step in steps[:-1] for f in step.gives)])
        is_emptying = not any(fact[0] == "+" or position.is_note(fact) for fact in last.gives)
        if not (is_emptying and last.rule in self.kind.rule_sets["easy"]):
            return steps
        for step in uses(self.kind, position, last.rule):
            is_alike = isinstance(step, Deduction) and step.cites == last.cites
            if is_alike and {*last.gives} <= {*step.gives}:
                return (*steps[:-1], step)
        return steps

    @cached_property
    def broken_rule(self) -> Conflict | None:
        """Notes are left out, since those of a cell are written one at a time."""
        is_note = self.kind.network(self.board).is_note
        return self._broken_by([fact for fact in self.marks if not is_note(fact)])

    @cached_property
    def broken_if_finished(self) -> Conflict | None:
        """The rule that a drawing breaks once its unmarked places are taken as empty."""
        if self.drawn is None or self.is_finished or self.broken_rule:
            return None
        network, solutions = self.kind.network(self.board), self._count([]).solutions
        own = {fact[1:] for fact in network.variables[0].facts} - network.completed(())
        needed = len(own & solutions[0]) if solutions else 0
        if not self.marks or len(own & self.drawn) < _LOOKS_FINISHED * needed:
            return None
        return self._broken_by(["-+"[atom in self.drawn] + atom for atom in network.atoms])

    def _broken_by(self, facts: Sequence[Fact]) -> Conflict | None:
        """A stated rule before one that follows from it, and marks that clash before a lack."""
        state = _AsDrawn(self.kind.network(self.board))
        state.add(facts)

        def rank(breach: tuple[Constraint, Broken]) -> tuple[bool, bool]:
            return breach[0].is_redundant, all(fact[0] == "-" for fact in breach[1].because)

        if not (plainest := min(state.breaches(), key=rank, default=None)):
            return None
        cited, found = plainest
        return Conflict(broken(cited.rule), (cited.name,), state.plainest(found.because))
