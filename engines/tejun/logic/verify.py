"""Checking a stored trace of a logic puzzle from the puzzle alone."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING, Any

from tejun.base.budget import UNLIMITED
from tejun.kinds.kind import Request
from tejun.logic.explanation import Explanation, Solution
from tejun.proof.check import broken_by, check_names, check_steps
from tejun.proof.rejections import rejected
from tejun.proof.trace_json import Json, conflict_from_json, steps_from_json

if TYPE_CHECKING:
    from tejun.logic.kind import LogicKind

_SOLUTION_FIELDS = {
    "none": (),
    "undecided": (),
    "unique": ("solution",),
    "multiple": ("solution", "other"),
}


def verify_record(kind: LogicKind[Any, Any], record: Json, request: Request) -> None:
    board, status = kind.puzzle_of(record), record.get("status")
    if not isinstance(status, str) or status not in _SOLUTION_FIELDS:
        raise rejected("status", "form.choice", known=", ".join(_SOLUTION_FIELDS))
    steps, conflict = steps_from_json(record.get("steps")), None
    if record.get("conflict") is not None:
        conflict = conflict_from_json(record["conflict"], "the final conflict")
    spec = kind.spec(board)
    known = check_steps(spec, steps, conflict, budget=request.budget(UNLIMITED))
    check_names(spec, steps, conflict)
    solutions = [
        _solution(kind, board, record, field)
        for field in ("solution", "other")
        if field in _SOLUTION_FIELDS[status] or record.get(field) is not None
    ]
    if status == "none" and not conflict:
        raise rejected("the end", "logic.no-conflict")
    if status == "multiple" and solutions[0] == solutions[1]:
        raise rejected("other", "logic.same")
    for atom in spec.atoms() if status == "unique" else ():
        if ("+" if atom in solutions[0] else "-") + atom not in known:
            raise rejected("the end", "logic.stops-short", atom=atom)
    if status != "multiple" and record.get("other") is not None:
        raise rejected("other", "logic.other")
    if "summary" in record:
        told = Explanation(status, solutions, steps, conflict)
        _check_summary(kind, board, told, record["summary"], request)


def _check_summary(
    kind: LogicKind[Any, Any], board: object, told: Explanation, claimed: object, request: Request
) -> None:
    if not isinstance(claimed, dict):
        raise rejected("summary", "form.not-an-object")
    try:
        own = kind.summary(board, told, request.budget())
    except KeyError:
        raise rejected("summary", "logic.no-grade") from None
    for field, value in own.items():
        if field in claimed and not _same(claimed[field], value):
            raise rejected("summary", "form.value", field=field, value=json.dumps(value))


def _same(found: object, wanted: object) -> bool:
    """`true` is not 1, but 1 is 1.0, which is how JavaScript writes it."""
    if isinstance(found, dict) and isinstance(wanted, dict):
        return found.keys() == wanted.keys() and all(_same(found[k], wanted[k]) for k in wanted)
    return found == wanted and isinstance(found, bool) == isinstance(wanted, bool)


def _solution(kind: LogicKind[Any, Any], board: object, record: Json, field: str) -> Solution:
    try:
        solution = kind.solution_from_json(board, record.get(field))
    except (ValueError, TypeError, LookupError):
        raise rejected(field, "logic.no-solution") from None
    if kind.solution_to_json(board, solution) != record[field]:
        raise rejected(field, "logic.misfit")
    if broken := broken_by(kind.spec(board), solution):
        raise rejected(field, "logic.breaks", name=broken)
    return solution
