"""Techniques: named ways of finding a step, each a rung of a genre's ladder."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, Literal, NamedTuple, TypeAlias

from tejun.grid.board import Board
from tejun.model.constraint import Broken, Constraint, Found
from tejun.model.state import State
from tejun.proof import constraints
from tejun.proof.trace import Conflict, Deduction, Fact
from tejun.reason.deduce import BoardRule, Finding, LocalRule, Rule

Grade: TypeAlias = Literal["easy", "medium", "hard"]
GRADES: tuple[Grade, ...] = ("easy", "medium", "hard")
MOST_CITED = 12


class Use(NamedTuple):
    """One use of a technique, as a trace keeps it. `gives` is empty for a contradiction."""

    board: Board
    cites: Sequence[Any]
    because: Sequence[Fact]
    gives: Sequence[Fact]


Describer: TypeAlias = Callable[[Use], Mapping[str, object]]


def broken(name: str) -> str:
    """The name of a contradiction that a rule or a technique finds."""
    return f"{name}-broken"


def names(rules: str | Iterable[str]) -> tuple[str, ...]:
    return (rules,) if isinstance(rules, str) else tuple(rules)


def _cited(found: Found, at: Constraint) -> tuple[str, ...]:
    return tuple([each.name for each in found.cites]) if found.cites else (at.name,)


class Technique:
    """It looks at each constraint of the rules `at`, or with none, at the board as a whole.

    `cites` says how many constraints of each rule a step may rest on. The checker proves every
    step from those alone, so an unsound technique fails loudly. One that is `quick` is also
    tried beside each new fact, inside assumptions too.
    """

    def __init__(
        self,
        name: str,
        cites: Mapping[str, int],
        at: str | Iterable[str] = (),
        grade: Grade = "medium",
        quick: bool = True,
        words: Describer | None = None,
    ) -> None:
        self.name, self.cites, self.at, self.grade = name, cites, names(at), grade
        self.quick, self._words = quick and bool(self.at), words

    def find(self, state: State, constraint: Any) -> Iterable[Found]:  # noqa: ANN401
        """What it sees at one constraint; that is None if `at` is empty."""
        raise NotImplementedError

    def describe(self, use: Use) -> Mapping[str, object]:
        """More words for a step's sentence. With a `case`, it is `NAME-CASE` if there is one."""
        return self._words(use) if self._words else {}

    def tests(
        self, cited: list[constraints.Constraint], restated: Callable[[Fact], Iterable[Fact]]
    ) -> list[constraints.Constraint]:
        """What the checker is given, if trying the atoms of the cited tests is not enough."""
        return cited

    def rungs(self) -> Iterator[Rule[State]]:
        if self.quick:
            yield LocalRule(self.name, self._near)
        yield BoardRule(self.name, self._anywhere, in_assumptions=False)

    def _near(self, state: State, fact: Fact | None) -> list[Finding]:
        findings: list[Finding] = []
        asked, version = state.asked[self], state.known.version
        for each in state.network.touching[self.at].get(fact, ()) if fact else ():
            if asked.get(each) not in (version, ~version):
                found = self.find(state, each)
                new = list(self._findings(state, found, each)) if found else ()
                asked[each] = version if new else ~version
                findings += new
        return findings

    def _anywhere(self, state: State) -> Iterator[Finding]:
        """It passes over a constraint at which `_near` has just seen nothing."""
        asked, in_vain = state.asked[self], ~state.known.version
        for each in state.of(*self.at) if self.at else [None]:
            if asked.get(each) != in_vain and (found := self.find(state, each)):
                yield from self._findings(state, found, each)

    def _findings(self, state: State, found: Iterable[Found], at: Any) -> Iterator[Finding]:  # noqa: ANN401
        for each in found:
            if len(each.cites) > MOST_CITED:
                continue
            if isinstance(each, Broken):
                yield Conflict(self._breach(at), _cited(each, at), state.plainest(each.because))
            elif self._takes(each.case) and (gives := state.fewest(each.gives)):
                yield Deduction(self.name, _cited(each, at), state.plainest(each.because), gives)

    def _breach(self, at: Constraint) -> str:
        return broken(self.name)

    def _takes(self, case: str) -> bool:
        return True


Finder: TypeAlias = Callable[[State, Any], Iterable[Found]]


def technique(
    name: str,
    cites: Mapping[str, int],
    at: str | Iterable[str] = (),
    grade: Grade = "medium",
    quick: bool = True,
    words: Describer | None = None,
) -> Callable[[Finder], Technique]:
    """Makes a `Technique` of a function that stands for its `find`."""

    def make(find: Finder) -> Technique:
        made = Technique(name, cites, at, grade, quick, words)
        made.find = find  # type: ignore[method-assign,assignment]
        return made

    return make


class Basic(Technique):
    """What one constraint forces by itself: of the rules `of`, in all cases or the named ones."""

    def __init__(
        self,
        name: str,
        of: str | Iterable[str] = (),
        cases: str | Iterable[str] = (),
        grade: Grade = "easy",
        words: Describer | None = None,
    ) -> None:
        rules = names(of) or (name,)
        super().__init__(name, dict.fromkeys(rules, 1), rules, grade, words=words)
        self.cases = names(cases)

    def describe(self, use: Use) -> Mapping[str, object]:
        return {**use.cites[0].describe(use.because, use.gives), **super().describe(use)}

    def rungs(self) -> Iterator[Rule[State]]:
        yield LocalRule(self.name, self._near)
        yield BoardRule(self.name, self._anywhere)

    def _near(self, state: State, fact: Fact | None) -> list[Finding]:
        due = state.network.watching[self.at].get(fact) if fact else state.of(*self.at)
        if not due:
            return []
        findings: list[Finding] = []
        known, asked = state.known, state.asked[self]
        for each in due:
            if not fact:
                found = each.forces(known)
            elif each.is_wide:
                found = each.forces_near(known, fact)
            elif asked.get(each) != known.version:
                found, asked[each] = each.forces(known), known.version
            else:
                continue
            if found:
                findings += self._findings(state, found, each)
        return findings

    def _anywhere(self, state: State) -> Iterator[Finding]:
        for each in state.network.wide:
            if each.rule in self.at:
                yield from self._findings(state, each.forces_in(state.known, self.cases), each)

    def _breach(self, at: Constraint) -> str:
        return broken(at.rule)

    def _takes(self, case: str) -> bool:
        return not self.cases or case in self.cases
