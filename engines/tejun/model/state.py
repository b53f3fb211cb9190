"""A board part of the way through its solving, as techniques see it."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence

from tejun.model.facts import cells_in
from tejun.model.gauges import Followed
from tejun.model.network import Network
from tejun.model.variables import Values
from tejun.proof.trace import Atom, Fact, opposite
from tejun.reason.deduce import Position


class State(Position):
    known: Followed

    def __init__(self, network: Network) -> None:
        super().__init__()
        self.network, self.board, self.known = network, network.board, Followed()
        self.named = network.named
        self.of, self.holding = network.of, network.holding
        self.asked: defaultdict[Hashable, dict[Hashable, int]] = defaultdict(dict)
        """For each technique, the version of the facts at which it last saw each constraint."""
        # These are called for every fact, so they are bound to what does the work.
        self.noted, self.forgotten = self.known.noted, self.known.forgotten  # type: ignore[method-assign]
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
            near = self.network.touching[tuple(self.network.genre.rules)].get(fact, ())
            self._zones[fact] = [*cells_in(fact), *(each for each in near if not each.is_wide)]
        return self._zones[fact]

    def is_full(self) -> bool:
        return len(self.known) >= len(self.network.atoms)

    def plainest(self, because: Iterable[Fact]) -> tuple[Fact, ...]:
        """With "this cell is 5" in place of the removals that came with it."""
        if not self.known.needs_reasons:
            return ()
        reasons, age = dict.fromkeys(because), self.known.age
        for fact in list(reasons) if self.has_values else ():
            if fact[0] == "-" and fact in reasons:
                for held in self.network.other_values(fact):
                    if held in age and age[held] < age[fact]:
                        for removal in self.network.restated(held):
                            reasons.pop(removal, None)
                        reasons[held] = None
                        break
        return tuple(reasons)

    def fewest(self, gives: Iterable[Fact]) -> tuple[Fact, ...]:
        """Less what is known, and what the others imply."""
        new = [fact for fact in dict.fromkeys(gives) if fact not in self.known]
        if len(new) < 2:
            return tuple(new)
        implied = set[Fact]().union(*map(self.network.implied, new))
        return tuple([fact for fact in new if fact not in implied or opposite(fact) in self.known])
