"""Checking a stored line by the rules alone. An estimate claims nothing, so it is not judged."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from tejun.base.budget import OutOfNodes
from tejun.games.duel.game import WORDS, M, P
from tejun.kinds.kind import Request
from tejun.proof.rejections import rejected
from tejun.proof.trace_json import Json

if TYPE_CHECKING:
    from tejun.games.duel.kind import DuelKind

MAX_PROOF_NODES = 10_000_000


def verify_record(kind: DuelKind[Any, Any], record: Json, request: Request) -> None:
    position = kind.puzzle_of(record).position
    ending = kind.game.ending(position)
    line = _replayed(kind, position, record.get("steps"))
    path = list(map(kind.game.code, line))
    expect(record, "status", "over" if ending else "playing")
    expect(record, "ending", ending and ending.cause)
    expect(record, "winner", ending and ending.winner)
    if not ending and not line:
        raise rejected("steps", "duel.no-move")
    expect(record, "path", path)
    expect(record, "move", path[0] if path else None)
    if record.get("guarantee") not in (("optimal",) if ending else ("optimal", "estimate")):
        raise rejected("guarantee", "duel.guarantee")
    if type(record.get("score")) is not int:
        raise rejected("score", "form.not-a-number")
    budget = request.budget(MAX_PROOF_NODES)
    try:
        kind.check_claims(position, line, record, budget)
    except OutOfNodes:
        raise WORDS.error("proof-too-long", most=budget.limit) from None


def expect(record: Json, field: str, value: object, place: str = "") -> None:
    found = record.get(field)
    if type(found) is not type(value) or found != value:
        key = "form.absent" if value is None else "form.must-be"
        raise rejected(place or field, key, field=field, value=value)


def _replayed(kind: DuelKind[P, M], position: P, steps: object) -> list[M]:
    if not isinstance(steps, list):
        raise rejected("the trace", "form.not-a-list")
    game, line = kind.game, []
    for number, step in enumerate(steps, 1):
        place = f"step {number}"
        if not isinstance(step, dict):
            raise rejected(place, "form.not-an-object")
        if game.ending(position):
            raise rejected(place, "duel.over")
        move = next((m for m in game.legal(position) if game.code(m) == step.get("move")), None)
        if move is None:
            raise rejected(place, "duel.illegal", move=str(step.get("move"))[:20])
        for field, value in kind.step(position, move).items():
            expect(step, field, value, place)
        line.append(move)
        position = game.play(position, move)
    return line
