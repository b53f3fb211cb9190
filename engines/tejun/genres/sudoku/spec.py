"""Sudoku for the checker: what the atoms mean, and what each rule may cite.

It works the geometry out afresh, so that a slip in the engine's cannot hide here as well.

Atoms: `r9c5=2` is a digit in a cell. `r1c1|r1c2=5` says that one of those cells, all in one house,
is 5. Constraints: `cell r9c5` has one digit; `row 9 digit 2`, and likewise `column` and `box`, has
that digit once; `cells r1c1 r1c2`, all in one house, have as many digits as there are cells.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from math import isqrt
from sys import intern
from typing import NamedTuple

from tejun.genres.sudoku import named_steps
from tejun.genres.sudoku.board import Board, removals
from tejun.proof.check import Allowance, RuleForm, Spec
from tejun.proof.constraints import Constraint, Count, Meaning, Values
from tejun.proof.trace import Atom, Deduction, Fact, Refutation, Step, opposite

_ONE_HOUSE, _ONE_CELL = {"house": 1}, {"cell": 1}
_BOX_AND_LINE = {"house box": 1, "house line": 1}
_ALLOWANCES: dict[str, Allowance] = {
    **dict.fromkeys(("full-house", "hidden-single", "confined", "no-place", "twice"), _ONE_HOUSE),
    **dict.fromkeys(("naked-single", "no-candidate", "two-digits"), _ONE_CELL),
    **dict.fromkeys(("pointing", "claiming", "direct-pointing", "direct-claiming"), _BOX_AND_LINE),
    **dict.fromkeys(("xyz-wing", "cell-forcing-chain"), _ONE_CELL),
    "house-forcing-chain": _ONE_HOUSE,
    "locked-set": {"cells": 1},
    "struck": {},
}
for _n, _subset, _fish in (
    (2, "pair", "x-wing"),
    (3, "triple", "swordfish"),
    (4, "quad", "jellyfish"),
):
    _ALLOWANCES[f"naked-{_subset}"] = _ALLOWANCES[f"hidden-{_subset}"] = {"cell": _n, "house": _n}
    _ALLOWANCES[_fish] = {"house line": 2 * _n}
    _ALLOWANCES[f"finned-{_fish}"] = {"house line": 2 * _n, "house box": 1}
    if _n < 4:
        _ALLOWANCES[f"direct-hidden-{_subset}"] = {"cell": _n, "house": _n}
        _ALLOWANCES[f"locked-{_subset}"] = {"cell": _n, "house box": _n, "house line": _n}
_FORMS = {
    **dict.fromkeys(_ALLOWANCES, RuleForm(("-",), "-*")),
    **dict.fromkeys(("full-house", "hidden-single", "naked-single"), RuleForm(("+",), "-*")),
    **dict.fromkeys(("confined", "locked-set"), RuleForm(("+",), "-*")),
    **dict.fromkeys(("no-place", "no-candidate"), RuleForm((), "-*")),
    **dict.fromkeys(("twice", "two-digits"), RuleForm((), r"\+\+")),
    "struck": RuleForm(()),
}
_FAMILIES = {"box": "house box", "row": "house line", "column": "house line"}


class AllDifferent(NamedTuple):
    """Cells that take different digits cannot make do with fewer digits than there are cells."""

    cells: tuple[str, ...]
    digits: range
    atoms: tuple[Atom, ...] = ()

    def broken(self, values: Values) -> bool:
        left = [d for d in self.digits if any(values.get(f"{c}={d}", True) for c in self.cells)]
        return len(left) < len(self.cells)


class Covered(NamedTuple):
    """Constraints that share no atom have a true atom each. If as many others hold all that they
    have left, those have no room for another true atom."""

    base: set[Atom]
    cover: set[Atom]
    atoms: tuple[Atom, ...] = ()

    def broken(self, values: Values) -> bool:
        is_covered = all(values.get(atom) is False for atom in self.base - self.cover)
        return is_covered and any(map(values.get, self.cover - self.base))


class _Rules:
    """What all boards of one size share."""

    def __init__(self, size: int) -> None:
        height = isqrt(size)
        width = size // height
        self.digits = range(1, size + 1)
        self.houses: dict[str, list[str]] = {}
        self.proved: set[Deduction] = set()
        self.cells = []
        for r in self.digits:
            for c in self.digits:
                box = (r - 1) // height * (size // width) + (c - 1) // width + 1
                self.cells.append(f"r{r}c{c}")
                for house in (f"row {r}", f"column {c}", f"box {box}"):
                    self.houses.setdefault(house, []).append(f"r{r}c{c}")
        groups = {f"cell {cell}": [f"{cell}={d}" for d in self.digits] for cell in self.cells}
        self.atoms = [atom for group in groups.values() for atom in group]
        for house, cells in self.houses.items():
            groups |= {f"{house} digit {d}": [f"{c}={d}" for c in cells] for d in self.digits}
        self.counts = {name: Count(tuple(group), (1,)) for name, group in groups.items()}
        self.singles: dict[tuple[str, tuple[str, ...]], frozenset[Fact]] = {}
        """By the rule of a single and what it cites: the removal of each option there."""
        rivals: dict[Atom, set[Fact]] = {atom: set() for atom in self.atoms}
        for name, group in groups.items():
            negations = frozenset([intern("-" + atom) for atom in group])
            is_cell = name.startswith("cell")
            for rule in ("naked-single",) if is_cell else ("hidden-single", "full-house"):
                self.singles[rule, (name,)] = negations
            for atom in group:
                rivals[atom] |= negations
        self.implied = {
            intern("+" + atom): tuple(facts - {"-" + atom}) for atom, facts in rivals.items()
        }

    def share_a_house(self, cells: list[str]) -> bool:
        distinct = set(cells)
        return len(distinct) == len(cells) > 0 and any(
            distinct.issubset(house) for house in self.houses.values()
        )


_rules_of = cache(_Rules)


class SudokuSpec(Spec):
    allowances = _ALLOWANCES
    forms = _FORMS

    def __init__(self, board: Board) -> None:
        self._board = board
        self._rules = _rules_of(board.size)
        self.proved = self._rules.proved

    def atoms(self) -> Sequence[Atom]:
        return self._rules.atoms

    def rules_of_the_puzzle(self) -> Iterable[str]:
        return self._rules.counts

    def givens(self) -> Iterable[Fact]:
        cells = zip(self._rules.cells, self._board.values, strict=True)
        return [f"+{cell}={value}" for cell, value in cells if value] + [
            *removals(self._board.struck)
        ]

    def family(self, name: str) -> str:
        word = name.partition(" ")[0]
        return _FAMILIES.get(word, word)

    def constraint(self, name: str) -> Constraint | None:
        if not name.startswith("cells "):
            return self._rules.counts.get(name)
        cells = name.split(" ")[1:]
        if not self._rules.share_a_house(cells):
            return None
        return AllDifferent(tuple(cells), self._rules.digits)

    def together(self, names: Sequence[str], tests: list[Constraint]) -> list[Constraint]:
        """Counting settles a subset or a fish with no search."""
        half = len(names) // 2
        if not half or not all(name in self._rules.counts for name in names):
            return tests
        base = [atom for test in tests[:half] for atom in test.atoms]
        cover = {atom for test in tests[half : 2 * half] for atom in test.atoms}
        return [Covered(set(base), cover), *tests] if len(set(base)) == len(base) else tests

    def implied(self, fact: Fact) -> Iterable[Fact]:
        if "|" not in fact:
            return self._rules.implied.get(fact, ())
        members = self._members(fact[1:])
        if not members or fact[0] == "-":
            return ["-" + atom for atom in members]
        return set.intersection(*(set(self._rules.implied["+" + atom]) for atom in members))

    def meaning(self, atom: Atom) -> Constraint | None:
        members = self._members(atom) if "|" in atom else ()
        return Meaning(atom, Count(members, tuple(self._rules.digits))) if members else None

    def is_evident(self, step: Deduction) -> bool:
        """A single: its premises remove every option but the one that it gives."""
        rule, cites, because, gives = step
        options = self._rules.singles.get((rule, cites))
        if not options or len(gives) != 1:
            return False
        return options.difference(because) == {opposite(gives[0])} and gives[0][0] == "+"

    def bears_its_name(self, step: Step) -> bool:
        if isinstance(step, Deduction):
            return named_steps.is_named_deduction(self, step)
        if super().bears_its_name(step):
            return True
        if isinstance(step, Refutation):
            return named_steps.is_named_refutation(step)
        return named_steps.is_named_split(self, step)

    def _members(self, group: Atom) -> tuple[Atom, ...]:
        names, _, digit = group.partition("=")
        cells = names.split("|")
        if digit not in map(str, self._rules.digits) or not self._rules.share_a_house(cells):
            return ()
        return tuple(f"{cell}={digit}" for cell in cells)
