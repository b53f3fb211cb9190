"""One board's variables and constraints, named and indexed."""

from collections.abc import Callable, Iterable, Mapping, Sequence, Set
from functools import cached_property
from operator import attrgetter, methodcaller
from typing import Any

from tejun.grid.board import Board, Line
from tejun.model import WORDS
from tejun.model.constraint import Constraint
from tejun.model.counting import Tally
from tejun.model.facts import cells_in, code, is_cell
from tejun.model.genre import Genre
from tejun.model.variables import ONE_VALUE, Values, Variable
from tejun.proof.trace import Atom, Fact, opposite

Index = Mapping[Fact, Sequence[Any]]


def place_of(constraint: Constraint) -> Any:  # noqa: ANN401
    """The cell or line that stands for a constraint: the first that its words name."""
    for value in constraint.words.values():
        if isinstance(value, Line) or is_cell(value):
            return value
    return cells_in(constraint.facts[0])[0] if constraint.facts else (1, 1)


def _either_sign(constraint: Constraint) -> Iterable[Fact]:
    return (*constraint.facts, *map(opposite, constraint.facts))


class _Indexes(dict[tuple[str, ...], Index]):
    """For some rules, their constraints by each fact that `facts` gives. Made when first asked."""

    def __init__(
        self,
        by_rule: Mapping[str, Sequence[Constraint]],
        facts: Callable[[Constraint], Iterable[Fact]],
    ) -> None:
        self._by_rule, self._facts = by_rule, facts

    def __missing__(self, rules: tuple[str, ...]) -> Index:
        index: dict[Fact, list[Constraint]] = {}
        for rule in rules:
            for each in self._by_rule.get(rule, ()):
                for fact in self._facts(each):
                    if (listed := index.get(fact)) is None:
                        index[fact] = [each]
                    elif listed[-1] is not each:
                        listed.append(each)
        self[rules] = index
        return index


class Network:
    def __init__(self, genre: Genre, board: Board) -> None:
        self.genre, self.board = genre, board
        self.variables = list(genre.variables(board))
        self.variable_of: dict[Fact, Variable] = {}
        """By a fact of either sign."""
        for variable in self.variables:
            self.variable_of |= dict.fromkeys(variable.facts, variable)
            self.variable_of |= dict.fromkeys(map(opposite, variable.facts), variable)
        self.atoms: list[Atom] = [fact[1:] for each in self.variables for fact in each.facts]
        self.givens = [fact for variable in self.variables for fact in variable.givens]
        self.constraints = [each for variable in self.variables for each in variable.constraints()]
        if ONE_VALUE not in genre.rules and any(c.rule == ONE_VALUE for c in self.constraints):
            raise WORDS.error("unlisted-rule", rule=ONE_VALUE)
        existing = frozenset(self.variable_of)
        for each in genre.constraints(board):
            if not isinstance(each, Constraint):
                raise WORDS.error("not-a-constraint", found=type(each).__name__)
            if each.rule not in genre.rules:
                raise WORDS.error("unlisted-rule", rule=each.rule)
            if not (existing.issuperset(each.facts) or each.restrict(existing)):
                fact = next(fact for fact in each.facts if fact not in existing)
                raise WORDS.error("no-such-fact", rule=each.rule, fact=fact)
            self.constraints.append(each)
        self.wide = [each for each in self.constraints if each.is_wide]
        self._implied: dict[Fact, Sequence[Fact]] = {}
        self._restated: dict[Fact, Sequence[Fact]] = {}
        self._other_values: dict[Fact, Sequence[Fact]] = {}
        self._by_rule: dict[str, list[Constraint]] = {}
        for each in self.constraints:
            self._by_rule.setdefault(each.rule, []).append(each)
        self._holding = _Indexes(self._by_rule, attrgetter("facts"))
        self.watching = _Indexes(self._by_rule, methodcaller("watched"))
        self.touching = _Indexes(self._by_rule, _either_sign)

    @cached_property
    def named(self) -> dict[str, Constraint]:
        """Stored traces cite these names: a rule, a place, any value, and a count if it repeats."""
        used: dict[str, int] = {}
        for each in self.constraints:
            name = f"{each.rule} {self._place_code(each)}"
            used[name] = count = used.get(name, 0) + 1
            each.name = name if count == 1 else f"{name}#{count}"
        return {each.name: each for each in self.constraints}

    def _place_code(self, constraint: Constraint) -> str:
        place, value = place_of(constraint), constraint.words.get("value")
        where = f"{place.axis}{place.number}" if isinstance(place, Line) else code(place)
        return where if value is None else f"{where}={value}"

    def of(self, *rules: str) -> list[Any]:
        """The constraints of these rules."""
        return [each for rule in rules for each in self._by_rule.get(rule, ())]

    def holding(self, *rules: str) -> Index:
        """For each fact, the constraints of these rules that have it among their `facts`."""
        return self._holding[rules]

    def implied(self, fact: Fact) -> Sequence[Fact]:
        found = self._implied.get(fact)
        if found is None:
            found = list(self.restated(fact))
            for each in self.holding(*self.genre.unspoken).get(fact, ()):
                if isinstance(each, Tally) and each.high == 1:
                    found += [opposite(other) for other in each.facts if other != fact]
            self._implied[fact] = found = tuple(dict.fromkeys(found))
        return found

    def other_values(self, removal: Fact) -> Sequence[Fact]:
        """The facts of a cell's other values, any of which would bring this removal."""
        if (found := self._other_values.get(removal)) is None:
            variable, own = self.variable_of[removal], opposite(removal)
            held = (
                variable.choices[cells_in(own)[0]].values() if isinstance(variable, Values) else ()
            )
            found = self._other_values[removal] = [fact for fact in held if fact != own]
        return found

    def restated(self, fact: Fact) -> Sequence[Fact]:
        """What its variable says that it implies."""
        if (found := self._restated.get(fact)) is None:
            variable = self.variable_of.get(fact)
            found = self._restated[fact] = variable.implied(fact) if variable else ()
        return found

    def is_note(self, fact: Fact) -> bool:
        return fact[0] == "-" and isinstance(self.variable_of[fact], Values)

    def completed(self, true_atoms: Iterable[Atom]) -> Set[Atom]:
        """With all that a finished drawing may leave out."""
        found = {*true_atoms, *(fact[1:] for fact in self.givens if fact[0] == "+")}
        for variable in self.variables:
            found.update(list(variable.completed(found)))
        return found
