"""Filling a bank: each board is walked, and gives a drill to every technique that it can."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random
from typing import TYPE_CHECKING, Any

from tejun.base.budget import Budget, OutOfNodes
from tejun.base.errors import InputError
from tejun.kinds.kind import Request
from tejun.logic.drills.bank import Bank, Final, drill_of, packed
from tejun.logic.drills.drill import up_to
from tejun.logic.explanation import Solution
from tejun.logic.offers import uses
from tejun.proof.trace import Deduction, Fact, Step, length, walk
from tejun.reason.deduce import Ladder, Position, settle

if TYPE_CHECKING:
    from tejun.logic.kind import LogicKind

ENOUGH = 6
_NEAR_MISSES = 3
_WALKS = 3
_TAKEN_AT_ONCE = 40
_NODES_TO_EXPLAIN = 300_000

_Candidate = tuple[tuple[float, ...], tuple[Fact, ...]]
"""How poor a drill a position makes, and its facts."""


class Harvest:
    def __init__(
        self, kind: LogicKind[Any, Any], bank: Bank, only: Sequence[str] = (), enough: int = ENOUGH
    ) -> None:
        self.kind, self.bank, self._enough = kind, bank, enough
        self._names = list(kind.technique_names)
        self._sought = [n for n in self._names if kind.finders(n) and (n in only or not only)]

    def lacking(self) -> list[str]:
        return [name for name in self._sought if len(self.bank.drills.get(name, ())) < self._enough]

    def lacks_finals(self) -> bool:
        return any(self.bank.drills.get(n) and n not in self.bank.finals for n in self._sought)

    def prune(self) -> None:
        """Drop what no longer holds."""
        kind, bank = self.kind, self.bank
        for table in bank.drills, bank.near_misses:
            for technique, found in list(table.items()):
                is_exact = table is bank.drills
                table[technique] = {
                    puzzle: marks
                    for puzzle, marks in found.items()
                    if self._holds(technique, puzzle, marks, is_exact)
                }
        puzzles = dict.fromkeys(final.puzzle for final in bank.finals.values())
        bank.finals.clear()
        for puzzle in puzzles:
            self.take_finals(kind.read(puzzle))

    def take(self, board: object, rng: Random) -> list[str]:
        """The techniques that gain a drill. A board gives each one at most, so no two are alike."""
        counted = self.kind.count(board, Budget())
        puzzle, bank, gained = self.kind.write(board), self.bank, []
        wanted = [name for name in self.lacking() if puzzle not in bank.drills.get(name, ())]
        if counted.status != "unique" or not wanted:
            return []
        best: dict[tuple[str, bool], _Candidate] = {}
        for number in range(_WALKS * (3 if self.bank.tried > 30 else 1)):
            for key, found in self._walk(board, counted.solutions[0], wanted, rng, number > 0):
                best[key] = min(found, best.get(key, found))
        for (technique, is_exact), (_, facts) in best.items():
            whole = packed(self.kind.position(board), facts)
            plainest_first = dict.fromkeys([whole.partition(" ")[0], whole])
            holding = (m for m in plainest_first if self._holds(technique, puzzle, m, is_exact))
            if (marks := next(holding, None)) is not None:
                table = bank.drills if is_exact else bank.near_misses
                table.setdefault(technique, {})[puzzle] = marks
                gained += [technique] * is_exact
        for technique, near in bank.near_misses.items():
            room = max(0, _NEAR_MISSES - len(bank.drills.get(technique, ())))
            bank.near_misses[technique] = dict(islice(near.items(), room))
        return gained

    def take_finals(self, board: object) -> None:
        try:
            told = self.kind.explanation(board, Request(max_nodes=_NODES_TO_EXPLAIN))
        except OutOfNodes:
            return
        ranks = {name: rank for rank, name in enumerate(self._names)}
        used = {step.rule for step in walk(told.steps)} if told.status == "unique" else set()
        hardest = max((ranks.get(rule, len(ranks)) for rule in used), default=0)
        for technique in filter(self.kind.finders, used.intersection(ranks)):
            final = Final(self.kind.write(board), hardest - ranks[technique])
            if final.beyond < self.bank.finals.get(technique, Final("", len(ranks) + 1)).beyond:
                self.bank.finals[technique] = final

    def _holds(self, technique: str, puzzle: str, marks: str, is_exact: bool) -> bool:
        try:
            drill = drill_of(self.kind, technique, puzzle, marks)
        except InputError:
            return False
        if technique not in self._names or drill.is_easiest() != is_exact:
            return False
        counts = (self.kind.count(drill.board, Budget(), facts) for facts in ((), drill.marks))
        is_true = all(counted.status == "unique" for counted in counts)
        return is_true and self._can_be_marked(drill.board, list(drill.uses(_TAKEN_AT_ONCE)))

    def _can_be_marked(self, board: object, steps: Sequence[Step]) -> bool:
        view = self.kind.view(board, "en")
        return any(view.area_of(fact[1:]) for step in steps for fact in step.gives)

    def _walk(
        self, board: object, solution: Solution, wanted: list[str], rng: Random, strays: bool
    ) -> Iterator[tuple[tuple[str, bool], _Candidate]]:
        """By the easiest steps. Where they stall, or at times if it `strays`, by a true fact.

        That reaches other positions than a solver would, and so more of the rare techniques.
        """
        position: Position = self.kind.position(board)
        given, at_first = len(position.trail), len(position.open_atoms())
        stand_ins = [] if strays else list(filter(self._lacks_stand_in, wanted))
        routine, ladder = self._ladders(self._names[0] if stand_ins else wanted[0], wanted[-1])
        if strays and rng.random() < 0.3:
            # As a player leaves it who draws much and crosses out nothing.
            share = rng.choice((0.2, 0.5, 0.8, 1))
            drawn = (atom for atom in position.open_atoms() if atom in solution)
            position.add(["+" + atom for atom in drawn if rng.random() < share])
        settled = None
        while True:
            deque(settle(position, routine, settled), maxlen=0)
            settled = len(position.trail)
            if not (left := position.open_atoms()):
                return
            technique, steps = self._easiest(position, ladder)
            found = {technique: steps} if technique in wanted else {}
            for name in stand_ins if technique else ():
                if ladder.index(name) > ladder.index(technique):
                    found[name] = list(islice(uses(self.kind, position, name), 1))
            for name, own in found.items():
                if self._can_be_marked(board, own):
                    poverty = _poverty(own, len(left) / at_first)
                    yield (name, name == technique), (poverty, tuple(position.trail[given:]))
            if not steps or (strays and rng.random() < 0.3):
                atom = rng.choice(left)
                position.add([("+" if atom in solution else "-") + atom])
                continue
            rng.shuffle(steps)
            for step in steps[: 1 + len(steps) // 2 if technique in wanted else None]:
                position.add(step.gives)

    def _ladders(self, first: str, last: str) -> tuple[Ladder[Any], list[str]]:
        """The rules that find only what is easier than `first`, and the techniques left to ask."""
        names, finders = self._names, self.kind.finders
        rank = names.index(first)
        shared = [rule for name in names[rank:] for rule in finders(name)]
        routine = [rule for name in names[:rank] for rule in finders(name) if rule not in shared]
        asked = (n for n in names[: names.index(last) + 1] if not set(finders(n)) <= set(routine))
        return list(dict.fromkeys(routine)), list(asked)

    def _easiest(self, position: Position, ladder: list[str]) -> tuple[str, list[Step]]:
        for technique in ladder:
            found = uses(self.kind, position, technique)
            if first := next(found, None):
                more = up_to(found, _TAKEN_AT_ONCE) if isinstance(first, Deduction) else ()
                return technique, [first, *more]
        return "", []

    def _lacks_stand_in(self, name: str) -> bool:
        """One is sought only once many boards have given too few drills."""
        have = sum(len(table.get(name, ())) for table in (self.bank.drills, self.bank.near_misses))
        return self.bank.tried > 30 and have < _NEAR_MISSES


def _poverty(steps: Sequence[Step], share_open: float) -> tuple[float, ...]:
    """Best is a board with much left to do, and on it few uses, which are short."""
    return share_open < 0.25, max(3, len(steps)), length(steps[0]), -share_open
