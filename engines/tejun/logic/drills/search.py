"""Drills, and puzzles that need a technique, on request."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import count, cycle, islice
from random import Random
from typing import TYPE_CHECKING, Any

from tejun.base.errors import InputError
from tejun.base.words import COMMON
from tejun.kinds.kind import B, Request
from tejun.logic.drills import WORDS
from tejun.logic.drills.bank import Bank, bank_of, proved
from tejun.logic.drills.drill import Drill
from tejun.logic.drills.harvest import Harvest
from tejun.proof.trace import walk

if TYPE_CHECKING:
    from tejun.logic.kind import LogicKind

_BOARDS_BEFORE_THE_BANK = 30
_MOST_BOARDS = 150


def drills(
    kind: LogicKind[Any, Any], technique: str, seed: object, request: Request
) -> Iterator[Drill]:
    """Without end, each on another puzzle: the bank's, and then those of a search."""
    expect_technique(kind, technique)
    stored = bank_of(kind).drills.get(technique, {})
    rng = Random(f"{seed}/{technique}")
    yield from proved(kind, technique, rng.sample(sorted(stored.items()), len(stored)))
    if not kind.finders(technique):
        raise WORDS.error("only-inside", technique=technique)
    if not kind.grades:
        raise WORDS.error("no-boards", kind=kind.name, technique=technique, n=len(stored))
    bank = Bank({technique: dict(stored)})
    harvest = Harvest(kind, bank, [technique], enough=1 << 30)
    boards = _boards(kind, technique, rng, None, None, request)
    while any(harvest.take(board, rng) for board in islice(boards, _MOST_BOARDS)):
        yield from proved(kind, technique, list(bank.drills[technique].items())[-1:])
    raise WORDS.error("no-drill", technique=technique, n=_MOST_BOARDS)


def needing(
    kind: LogicKind[B, Any],
    technique: str,
    seed: object,
    size: str | None,
    grade: str | None,
    request: Request,
) -> Iterator[B]:
    """Without end, boards whose explanation uses the technique. No two share a solution."""
    expect_technique(kind, technique)
    bank, rng = bank_of(kind), Random(f"{seed}/{technique}/{grade}")
    stored = sorted(bank.drills.get(technique, {}))
    stored = rng.sample(stored, len(stored)) + [f.puzzle for f in [bank.finals.get(technique)] if f]
    banked = map(kind.read, () if size else stored)
    fresh = _boards(kind, technique, rng, size, grade, request)
    solutions = set()

    def suits(board: B) -> bool:
        told = kind.explanation(board, request)
        is_new = told.status == "unique" and told.solutions[0] not in solutions
        if not (is_new and any(step.rule == technique for step in walk(told.steps))):
            return False
        if grade and kind.summary(board, told, request.budget())["grade"] != grade:
            return False
        solutions.add(told.solutions[0])
        return True

    while True:
        sources = islice(fresh, _BOARDS_BEFORE_THE_BANK), banked, islice(fresh, _MOST_BOARDS)
        found = next((board for each in sources for board in each if suits(board)), None)
        if found is None:
            tried = _BOARDS_BEFORE_THE_BANK + _MOST_BOARDS
            raise WORDS.error("no-puzzle-needs", technique=technique, n=tried)
        yield found


def expect_technique(kind: LogicKind[Any, Any], technique: str) -> None:
    COMMON.choice("technique", technique[:40], kind.technique_names)


def _boards(
    kind: LogicKind[B, Any],
    technique: str,
    rng: Random,
    size: str | None,
    grade: str | None,
    request: Request,
) -> Iterator[B]:
    """New boards. A grade that cannot be made at this size is left out, unless it is the last."""
    grades = [grade] if grade else _likely_grades(kind, technique)
    for number, each in zip(count(1), cycle(list(grades))):
        try:
            if each in grades:
                yield kind.generate(Random(rng.random()), size, each, request)
        except InputError:
            if not (grades := [other for other in grades if other != each]):
                raise
        if request.progress:
            request.progress(None, number)


def _likely_grades(kind: LogicKind[Any, Any], technique: str) -> list[str | None]:
    """Mostly that of the technique itself, and at times the next."""
    drill = next(proved(kind, technique, bank_of(kind).drills.get(technique, {}).items()), None)
    grades: list[str | None] = list(kind.grades)
    own = kind.grading(list(drill.uses(1)))["grade"] if drill else None
    if own not in grades:
        return grades or [None]
    return [own, own, *grades[grades.index(own) :][:2]]
