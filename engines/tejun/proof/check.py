"""The checker. It knows a puzzle only by its spec, and shares no code with the rules."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence, Set
from types import MappingProxyType
from typing import NamedTuple

from tejun.base.budget import UNLIMITED, Budget
from tejun.proof.constraints import Constraint
from tejun.proof.rejections import rejected
from tejun.proof.trace import (
    Atom,
    Branch,
    Conflict,
    Deduction,
    Fact,
    Refutation,
    Split,
    Step,
    atom_of,
    branches_of,
    opposite,
)

_MAX_SEARCH_NODES = 20_000
_MAX_REMEMBERED = 20_000

Allowance = Mapping[str, int]
"""How many constraints of each family a rule may cite. "clue" also covers "clue 3"."""


class RuleForm(NamedTuple):
    """What a deduction or a conflict must look like to bear a rule's name.

    It cites the whole of the rule's allowance, but for what is `optional`.
    """

    gives: tuple[str, ...] = ("+", "-")
    """How each conclusion may begin. With none, only a conflict bears the name."""
    because: str = ".*"
    """A pattern for the signs of its premises, with every `+` first."""
    optional: Allowance = MappingProxyType({})


class Spec(ABC):
    """One board's rules, stated and not solved."""

    allowances: Mapping[str, Allowance]
    """For each rule of a deduction or a conflict, and each split that cites a constraint."""
    forms: Mapping[str, RuleForm] = {}
    """For the rules whose names say more than their allowances do."""
    proved: set[Deduction] | None = None
    """Deductions that have passed. Whether one follows from what it cites does not depend on the
    position, so boards with the same constraints may share this set."""

    @abstractmethod
    def atoms(self) -> Sequence[Atom]:
        """The atoms that a solution decides."""

    @abstractmethod
    def constraint(self, name: str) -> Constraint | None:
        """The constraint that a step cites by this name, if the board has it."""

    @abstractmethod
    def rules_of_the_puzzle(self) -> Iterable[str]:
        """The constraints that together say what a solution is."""

    def family(self, name: str) -> str:
        return name.partition(" ")[0]

    def givens(self) -> Iterable[Fact]:
        return ()

    def implied(self, fact: Fact) -> Iterable[Fact]:
        """Facts that come with this one and need no step."""
        return ()

    def restated(self, fact: Fact) -> Iterable[Fact]:
        """The implied facts that hold even inside a step, as a cell's one value bars its others."""
        return ()

    def together(self, names: Sequence[str], tests: list[Constraint]) -> list[Constraint]:
        """The tests to search with when a step cites these. They must follow from the cited."""
        return tests

    def by_cases(self, rule: str, tests: list[Constraint]) -> list[Constraint]:
        """The tests for a rule whose cases are not the values of a few atoms."""
        return tests

    def meaning(self, atom: Atom) -> Constraint | None:
        """The definition of a pencil mark. It is in force wherever the mark is used."""
        return None

    def is_evident(self, step: Deduction) -> bool:
        """A short cut for a kind's commonest steps: true only of one that the search would pass."""
        return False

    def bears_its_name(self, step: Step) -> bool:
        """Whether a sound step has its rule's shape, in whatever `forms` cannot state.

        A kind that gives refutations or splits names of its own overrides this to admit them.
        """
        if isinstance(step, Deduction):
            return True
        return step.rule == ("assume" if isinstance(step, Refutation) else "split")


def check_steps(
    spec: Spec,
    steps: Sequence[Step],
    conflict: Conflict | None = None,
    start: Iterable[Fact] = (),
    budget: Budget | None = None,
) -> set[Fact]:
    """The facts that the steps establish; raises `BadTrace` at the first unsound one."""
    known: set[Fact] = set()
    _learn(spec, known, (*spec.givens(), *start))
    _Checker(spec, budget or Budget(UNLIMITED)).run(known, steps, conflict, "")
    return known


def check_names(
    spec: Spec, steps: Sequence[Step], conflict: Conflict | None = None, path: str = ""
) -> None:
    """Raises `BadTrace` at the first of these sound steps whose name does not fit it."""
    for number, step in enumerate(steps, 1):
        has_form = not isinstance(step, Deduction) or _has_form(spec, step)
        if not (has_form and spec.bears_its_name(step)):
            raise rejected(f"step {path}{number}", "step.misnamed", rule=step.rule)
        for case, branch in enumerate(branches_of(step), 1):
            inner = f"{path}{number}({case})." if isinstance(step, Split) else f"{path}{number}."
            check_names(spec, branch.steps, branch.conflict, inner)
    if conflict and not _conflict_has_form(spec, conflict):
        raise rejected(_conflict_place(path), "step.misnamed", rule=conflict.rule)


def broken_by(spec: Spec, true_atoms: Set[Atom]) -> str | None:
    """The first given or constraint that a full assignment breaks."""
    values = {atom: atom in true_atoms for atom in spec.atoms()}
    for given in spec.givens():
        if values[given[1:]] != (given[0] == "+"):
            return given
    for name in spec.rules_of_the_puzzle():
        constraint = spec.constraint(name)
        if constraint is None or constraint.broken(values):
            return name
    return None


def _learn(spec: Spec, known: set[Fact], facts: Iterable[Fact]) -> None:
    for fact in facts:
        known.add(fact)
        known.update(spec.implied(fact))


class _Checker:
    def __init__(self, spec: Spec, budget: Budget) -> None:
        self._spec = spec
        self._budget = budget
        self._proved = set() if spec.proved is None else spec.proved

    def run(
        self, known: set[Fact], steps: Sequence[Step], conflict: Conflict | None, path: str
    ) -> None:
        spec, proved = self._spec, self._proved
        self._budget.spend(len(steps))
        for number, step in enumerate(steps, 1):
            if (
                isinstance(step, Deduction)
                and known.issuperset(step.because)
                and (spec.is_evident(step) or step in proved)
            ):
                _learn(spec, known, step.gives)
                continue
            place = f"step {path}{number}"
            if not path:
                self._budget.share_done = (number - 1) / len(steps)
            if not step.gives:
                raise rejected(place, "step.empty")
            if isinstance(step, Deduction):
                self._deduction(known, step, place)
            elif isinstance(step, Refutation):
                if step.gives != (opposite(step.assume),):
                    raise rejected(place, "step.opposite", fact=step.assume)
                self._branch(known, branches_of(step)[0], f"{path}{number}.")
            else:
                self._split(known, step, f"{path}{number}")
            _learn(spec, known, step.gives)
        if conflict:
            place = _conflict_place(path)
            if self._can_hold(_cited(spec, known, conflict, place), conflict.because, place):
                raise rejected(place, "step.unbroken", cites=", ".join(conflict.cites))

    def _deduction(self, known: set[Fact], step: Deduction, place: str) -> None:
        cited = _cited(self._spec, known, step, place)
        premises: dict[Atom, bool] = {}
        for fact in step.gives if self._assign(premises, step.because) else ():
            constraints = [*cited, mark] if (mark := self._spec.meaning(fact[1:])) else cited
            if self._can_hold(constraints, (opposite(fact),), place, premises):
                raise rejected(place, "step.unproved", fact=fact)
        if len(self._proved) < _MAX_REMEMBERED:
            self._proved.add(step)

    def _branch(self, known: set[Fact], branch: Branch, path: str) -> set[Fact]:
        inside = set(known)
        _learn(self._spec, inside, [branch.assume])
        self.run(inside, branch.steps, branch.conflict, path)
        return inside

    def _split(self, known: set[Fact], step: Split, number: str) -> None:
        place = f"step {number}"
        cited = _cited(self._spec, known, step, place) if step.cites else []
        if len(step.cites) > 1:
            raise rejected(place, "step.split-cites")
        other_case = [opposite(branch.assume) for branch in step.branches]
        if self._can_hold(cited, (*(step.because if cited else ()), *other_case), place):
            raise rejected(place, "step.missing-case")
        for case, branch in enumerate(step.branches, 1):
            inside = self._branch(known, branch, f"{number}({case}).")
            for fact in step.gives:
                if not branch.conflict and fact not in inside:
                    raise rejected(place, "step.unreached", case=case, fact=fact)

    def _can_hold(
        self,
        constraints: list[Constraint],
        facts: Iterable[Fact],
        place: str,
        given: Mapping[Atom, bool] = {},
    ) -> bool:
        """Whether the constraints' atoms can be filled in around the facts, breaking none."""
        if not self._assign(values := dict(given), facts):
            return False
        pending = [values]
        for tried in range(_MAX_SEARCH_NODES):
            if not pending:
                self._budget.spend(tried)
                return False
            values = pending.pop()
            if _breaks(values, constraints):
                continue
            choices = [[atom for atom in each.atoms if atom not in values] for each in constraints]
            tightest = min(filter(None, choices), key=len, default=None)
            if tightest is None:
                return True
            for sign in "-+":
                if self._assign(case := dict(values), [sign + tightest[0]]):
                    pending.append(case)
        raise rejected(place, "step.too-large")

    def _assign(self, values: dict[Atom, bool], facts: Iterable[Fact]) -> bool:
        restated = self._spec.restated
        for given in facts:
            for fact in (given, *restated(given)):
                if values.setdefault(atom_of(fact), value := fact[0] == "+") != value:
                    return False
        return True


def _breaks(values: Mapping[Atom, bool], constraints: Iterable[Constraint]) -> bool:
    for constraint in constraints:  # noqa: SIM110 (the checker's innermost loop)
        if constraint.broken(values):
            return True
    return False


def _conflict_place(path: str) -> str:
    return f"the conflict of step {path[:-1]}" if path else "the final conflict"


def _cited(
    spec: Spec, known: set[Fact], step: Deduction | Conflict | Split, place: str
) -> list[Constraint]:
    """The constraints that a step may use, once its premises and its allowance are checked."""
    for fact in step.because:
        if fact not in known:
            raise rejected(place, "step.premise", fact=fact)
    if step.rule not in spec.allowances:
        raise rejected(place, "step.no-rule", rule=step.rule)
    room, cited = dict(spec.allowances[step.rule]), []
    for name in step.cites:
        constraint = spec.constraint(name)
        if constraint is None:
            raise rejected(place, "step.no-constraint", name=name)
        slot = _slot_for(spec, name, room)
        if slot is None:
            raise rejected(place, "step.allowance", name=name, rule=step.rule)
        room[slot] -= 1
        cited.append(constraint)
    tests = spec.by_cases(step.rule, spec.together(step.cites, cited))
    return tests + _meanings(spec, step.because)


def _meanings(spec: Spec, facts: Iterable[Fact]) -> list[Constraint]:
    return list(filter(None, map(spec.meaning, map(atom_of, facts))))


def _slot_for(spec: Spec, name: str, room: Allowance) -> str | None:
    family = spec.family(name)
    if not room.get(family):
        family = family.partition(" ")[0]
    return family if room.get(family) else None


def _has_form(spec: Spec, step: Deduction) -> bool:
    if not (form := spec.forms.get(step.rule)):
        return True
    room = dict(spec.allowances[step.rule])
    for name in step.cites:
        if slot := _slot_for(spec, name, room):
            room[slot] -= 1
    return (
        all(left <= form.optional.get(family, 0) for family, left in room.items())
        and all(fact.startswith(form.gives) for fact in step.gives)
        and bool(re.fullmatch(form.because, "".join(sorted(fact[0] for fact in step.because))))
    )


def _conflict_has_form(spec: Spec, conflict: Conflict) -> bool:
    """One that is named for a deduction must be that deduction, with its conclusion denied."""
    rule, cites, because = conflict
    if rule not in spec.forms or not spec.forms[rule].gives:
        return _has_form(spec, Deduction(rule, cites, because, ()))
    step = Deduction(rule, cites, because[:-1], tuple(map(opposite, because[-1:])))
    return _has_form(spec, step) and spec.bears_its_name(step)
