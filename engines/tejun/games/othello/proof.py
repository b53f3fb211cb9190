"""Proving an exact Othello score again, by a plain search that shares only the rules."""

from tejun.base.budget import Budget
from tejun.games.duel.verify import expect
from tejun.games.othello.game import GAME
from tejun.games.othello.rules import Position, final_lead, legal_moves, play, playable
from tejun.proof.rejections import rejected
from tejun.proof.trace_json import Json


def check_claims(position: Position, line: list[int], record: Json, budget: Budget) -> None:
    if record["guarantee"] != "optimal":
        return
    end = GAME.after(position, line)
    if legal_moves(end):
        raise rejected("the end", "duel.stops-short")
    score = final_lead(end.own, end.other) * (-1) ** len(line)
    expect(record, "score", score)
    for number, (before, move) in enumerate(GAME.walk(position, line), 1):
        if can_reach(before, score + 1, budget):
            raise rejected(f"step {number}", "duel.better", move=GAME.code(move))
        score = -score


def can_reach(position: Position, lead: int, budget: Budget) -> bool:
    """Whether the side to move can force a final lead of at least this much."""
    budget.spend()
    options = [play(position, move) for move in legal_moves(position)]
    if not options:
        return final_lead(position.own, position.other) >= lead
    if len(options) > 2:
        options.sort(key=lambda after: playable(after.own, after.other).bit_count())
    return lead <= 64 and any(not can_reach(after, 1 - lead, budget) for after in options)
