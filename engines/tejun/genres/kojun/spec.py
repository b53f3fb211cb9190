"""Kojun for the checker: what the constraints are, and what each rule may cite.

It works the geometry out afresh, so that a slip in the engine's cannot hide here as well.

`cell r2c3` holds one number, and `around r2c3` says that its neighbours differ from it.
`pair r2c3` orders it and the cell below; `stack r2c3` orders all of the stack that it tops.
A region is named by its first cell: `region r2c3` is all different, and `number r2c3=4` says that
one of its cells is 4.
"""

import re
from collections.abc import Iterable, Sequence

from tejun.genres.kojun.board import Board
from tejun.proof.check import Allowance, RuleForm, Spec
from tejun.proof.constraints import (
    AllDifferent,
    Apart,
    Constraint,
    Count,
    Descending,
    Slot,
    Somewhere,
)
from tejun.proof.trace import Atom, Deduction, Fact, Refutation, Step, walk

_NAME = re.compile(r"([a-z]+) r([1-9][0-9]?)c([1-9][0-9]?)(?:=([1-9][0-9]{0,2}))?")
_PLACES, _REMOVES, _CONFLICT = RuleForm(("+",)), RuleForm(("-",)), RuleForm(())
_CLASH = RuleForm((), r"\+\+")
_RULES: list[tuple[str, Allowance, RuleForm]] = [
    ("too-large", {}, _CONFLICT),
    ("last-number", {"cell": 1}, _PLACES),
    ("no-number", {"cell": 1}, _CONFLICT),
    ("neigh region-neigh", {"around": 1}, _REMOVES),
    ("equal-neighbours", {"around": 1}, _CLASH),
    ("once-place region-once-place", {"number": 1}, _PLACES),
    ("once-taken region-once-taken", {"number": 1}, _REMOVES),
    ("no-place", {"number": 1}, _CONFLICT),
    ("number-twice", {"number": 1}, _CLASH),
    ("order-stack region-order-stack", {"stack": 1}, RuleForm(("-",), "")),
    ("order-below region-order-below order-above region-order-above", {"pair": 1}, _REMOVES),
    ("no-room", {"pair": 1}, _CONFLICT),
    ("wrong-way-up", {"pair": 1}, _CLASH),
    ("region-cells region-numbers", {"region": 1}, _REMOVES),
    ("too-few-numbers", {"region": 1}, _CONFLICT),
]


class KojunSpec(Spec):
    allowances = {rule: cites for rules, cites, _ in _RULES for rule in rules.split()}  # noqa: RUF012
    forms = {rule: form for rules, _, form in _RULES for rule in rules.split()}  # noqa: RUF012

    def __init__(self, board: Board) -> None:
        width = board.shape.columns
        places = [(at // width + 1, at % width + 1) for at in range(len(board.givens))]
        self._label = dict(zip(places, board.shape.region_of, strict=True))
        self._region_of = {f"r{r}c{c}": label for (r, c), label in self._label.items()}
        members: dict[int, list[tuple[int, int]]] = {}
        for place, label in self._label.items():
            members.setdefault(label, []).append(place)
        self._slots: dict[tuple[int, int], Slot] = {
            (r, c): tuple(f"r{r}c{c}={n}" for n in range(1, len(members[label]) + 1))
            for (r, c), label in self._label.items()
        }
        self._regions = {
            cells[0]: tuple(self._slots[c] for c in cells) for cells in members.values()
        }
        self._slot_of = {atom: slot for slot in self._slots.values() for atom in slot}
        filled = zip(places, board.givens, strict=True)
        self._givens = [f"+r{r}c{c}={number}" for (r, c), number in filled if number]

    def atoms(self) -> Sequence[Atom]:
        return list(self._slot_of)

    def givens(self) -> Iterable[Fact]:
        return self._givens

    def implied(self, fact: Fact) -> Iterable[Fact]:
        """A filled cell holds nothing else. No other cell's candidates go without a step."""
        slot = self._slot_of.get(fact[1:], ()) if fact[0] == "+" else ()
        return ["-" + atom for atom in slot if atom != fact[1:]]

    def meaning(self, atom: Atom) -> Constraint | None:
        """A number that a cell's region does not have is false by definition."""
        cell, _, number = atom.partition("=")
        is_too_large = atom not in self._slot_of and f"{cell}=1" in self._slot_of
        return Count((atom,), (0,)) if is_too_large and number.isdigit() else None

    def rules_of_the_puzzle(self) -> Iterable[str]:
        for r, c in self._slots:
            yield f"cell r{r}c{c}"
            yield f"around r{r}c{c}"
            if len(self._stack_from(r, c)) > 1:
                yield f"pair r{r}c{c}"
        yield from (f"region r{r}c{c}" for r, c in self._regions)

    def constraint(self, name: str) -> Constraint | None:
        found = _NAME.fullmatch(name)
        if not found or (found[1] == "number") != bool(found[4]):
            return None
        family, r, c = found[1], int(found[2]), int(found[3])
        slot, region = self._slots.get((r, c)), self._regions.get((r, c))
        if slot and family == "cell":
            return Count(slot, (1,))
        if slot and family == "around":
            sides = ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1))
            return Apart(slot, tuple(self._slots[side] for side in sides if side in self._slots))
        if slot and family in ("pair", "stack") and len(stack := self._stack_from(r, c)) > 1:
            return Descending(stack[:2] if family == "pair" else stack)
        if region and family == "region":
            return AllDifferent(region)
        if region and family == "number" and int(found[4]) <= len(region):
            return Somewhere(region, int(found[4]) - 1)
        return None

    def bears_its_name(self, step: Step) -> bool:
        if isinstance(step, Refutation) and step.rule == "region-trial":
            return self._stays_in_its_region(step)
        if isinstance(step, Deduction) and step.rule.endswith(("order-above", "order-below")):
            upper = f"-{step.cites[0].removeprefix('pair ')}="
            return all(fact.startswith(upper) == ("above" in step.rule) for fact in step.gives)
        return super().bears_its_name(step)

    def _stays_in_its_region(self, trial: Refutation) -> bool:
        inside = list(walk([trial]))
        facts = [*trial.conflict.because, *(fact for step in inside for fact in step.gives)]
        cells = {fact[1:].partition("=")[0] for fact in facts}
        regions = {self._region_of.get(cell) for cell in cells}
        return len(regions) == 1 and all(step.rule not in ("assume", "split") for step in inside)

    def _stack_from(self, r: int, c: int) -> tuple[Slot, ...]:
        end = r
        while self._label.get((end, c)) == self._label[r, c]:
            end += 1
        return tuple(self._slots[row, c] for row in range(r, end))
