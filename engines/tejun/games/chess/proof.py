"""Proving a claimed mate again, by a plain search that shares only the rules."""

from tejun.base.budget import Budget
from tejun.games.chess.game import GAME
from tejun.games.chess.rules import Move, Position, draw_by_rule, in_check, legal_moves, play
from tejun.games.chess.search import MATE
from tejun.games.duel.verify import expect
from tejun.proof.rejections import rejected
from tejun.proof.trace_json import Json

_LONGEST_LINE = 100


def check_claims(position: Position, line: list[Move], record: Json, budget: Budget) -> None:
    ending = GAME.ending(GAME.after(position, line))
    if not (ending and ending.winner):
        expect(record, "mate", None)
        if not line:
            expect(record, "score", 0)
        elif record["guarantee"] == "optimal":
            raise rejected("guarantee", "duel.no-mate")
        return
    if len(line) > _LONGEST_LINE:
        raise rejected("steps", "duel.long-mate", most=_LONGEST_LINE)
    moves, sign = (len(line) + 1) // 2, 1 if len(line) % 2 else -1
    if line and "mate" not in record and record["guarantee"] == "estimate":
        return
    expect(record, "mate", sign * moves)
    expect(record, "score", sign * (MATE - len(line)))
    if not line:
        return
    proof, after = _Proof(budget), play(position, line[0])
    if not proof.is_lost(*((after, moves - 1) if sign > 0 else (position, moves))):
        raise rejected("mate", "duel.defence", moves=moves)
    if record["guarantee"] == "optimal" and proof.wins(position if sign > 0 else after, moves - 1):
        raise rejected("guarantee", "duel.shorter-mate", moves=moves)


class _Proof:
    """`moves` counts the attacker's moves, and `quiet` those of them that need not give check."""

    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        self._worked: dict[tuple[bool, int], Move] = {}

    def wins(self, position: Position, moves: int) -> bool:
        return moves > 0 and self._wins(position, moves, moves - 1)

    def is_lost(self, position: Position, moves: int) -> bool:
        """Most mates are mostly checks, and those are far quicker to find."""
        return any(self._is_lost(position, moves, quiet) for quiet in range(max(moves, 1)))

    def _wins(self, position: Position, moves: int, quiet: int) -> bool:
        for move in [] if draw_by_rule(position) else self._options(position, moves):
            self._budget.spend()
            after = play(position, move)
            left = quiet if in_check(after) else min(quiet, moves - 1) - 1
            if left >= 0 and self._is_lost(after, moves - 1, left):
                self._worked[position.white_to_move, moves] = move
                return True
        return False

    def _is_lost(self, position: Position, moves: int, quiet: int) -> bool:
        replies = self._options(position, moves)
        if not replies:
            return in_check(position)
        if not moves or draw_by_rule(position):
            return False
        for reply in replies:
            if not self._wins(play(position, reply), moves, quiet):
                self._worked[position.white_to_move, moves] = reply
                return False
        return True

    def _options(self, position: Position, moves: int) -> list[Move]:
        worked = self._worked.get((position.white_to_move, moves))
        return sorted(legal_moves(position), key=lambda move: move != worked)
