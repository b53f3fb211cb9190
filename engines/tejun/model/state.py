"""A board part of the way through its solving, as techniques see it."""

from collections.abc import Hashable, Iterable, Sequence

from tejun.model.facts import Facts, cells_in
from tejun.model.network import Network
from tejun.model.variables import Values
from tejun.proof.trace import Atom, Fact, opposite
from tejun.reason.deduce import Position


class State(Position):
    known: Facts

    def __init__(self, network: Network) -> None:
        super().__init__()
        self.network, self.board, self.known = network, network.board, Facts()
        self.named = network.named
        self.of, self.holding = network.of, network.holding
        self.version = 0
        """It changes whenever the facts do."""
        self.asked: dict[Hashable, int] = {}
        """The version at which each technique last looked at each constraint."""
        self.has_values = any(isinstance(each, Values) for each in network.variables)
        self._zones: dict[Fact, list[Hashable]] = {}
        self.add(network.givens)

    def atoms(self) -> Sequence[Atom]:
        return self.network.atoms

    def implied(self, fact: Fact) -> Iterable[Fact]:
        return self.network.implied(fact)

    def is_note(self, fact: Fact) -> bool:
        return self.network.is_note(fact)

    def is_worth_trying(self, fact: Fact) -> bool:
        return self.network.genre.is_worth_trying(self.board, self.known, fact)

    def zones(self, fact: Fact) -> Iterable[Hashable]:
        if fact not in self._zones:
            near = self.network.touching(*self.network.genre.rules).get(fact, ())
            self._zones[fact] = [*cells_in(fact), *(each for each in near if not each.is_wide)]
        return self._zones[fact]

    def noted(self, fact: Fact) -> None:
        self.known.age[fact] = len(self.trail)
        self.version += 1

    def forgotten(self, fact: Fact) -> None:
        del self.known.age[fact]
        self.version += 1

    def plainest(self, because: Iterable[Fact]) -> tuple[Fact, ...]:
        """With "this cell is 5" in place of the removals that came with it."""
        reasons = dict.fromkeys(because)
        age = self.known.age
        for fact in list(reasons) if self.has_values else ():
            variable = self.network.variable_of[fact]
            if fact in reasons and fact[0] == "-" and isinstance(variable, Values):
                choices = variable.choices[cells_in(fact)[0]].values()
                held = next(filter(age.__contains__, choices), None)
                if held and age[held] < age[fact] and held != opposite(fact):
                    for removal in variable.implied(held):
                        reasons.pop(removal, None)
                    reasons[held] = None
        return tuple(reasons)

    def fewest(self, gives: Iterable[Fact]) -> tuple[Fact, ...]:
        """Less what is known, and what the others imply."""
        new = [fact for fact in dict.fromkeys(gives) if fact not in self.known]
        if len(new) < 2:
            return tuple(new)
        implied = {other for fact in new for other in self.network.implied(fact)}
        return tuple([fact for fact in new if fact not in implied or opposite(fact) in self.known])
