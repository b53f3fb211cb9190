"""Mates in one and two, by a search that asks nothing else and so misses none."""

from tejun.base.budget import Budget
from tejun.games.chess.rules import Move, Position, draw_by_rule, in_check, legal_moves, play


class MateFinder:
    """The mate and the defence that worked last are tried first: they mostly work again."""

    def __init__(self, budget: Budget) -> None:
        self.budget = budget
        self._mate: Move | None = None
        self._defence: Move | None = None

    def shortest(self, position: Position) -> tuple[Move, ...]:
        if mate := self.mating_move(position):
            return (mate,)
        for move in legal_moves(position):
            if rest := self._lost_line(play(position, move)):
                return (move, *rest)
        return ()

    def mating_move(self, position: Position) -> Move | None:
        for move in _with_first(self._mate, legal_moves(position)):
            self.budget.spend()
            after = play(position, move)
            if in_check(after) and not legal_moves(after):
                self._mate = move
                return move
        return None

    def _lost_line(self, position: Position) -> tuple[Move, ...]:
        """A reply and the mate that follows, if one follows every reply."""
        line: tuple[Move, ...] = ()
        replies = [] if draw_by_rule(position) else legal_moves(position)
        for reply in _with_first(self._defence, replies):
            after = play(position, reply)
            mate = None if draw_by_rule(after) else self.mating_move(after)
            if not mate:
                self._defence = reply
                return ()
            if not line or position.board[reply[1]] != ".":
                line = (reply, mate)
        return line


def _with_first(first: Move | None, moves: list[Move]) -> list[Move]:
    if first and first in moves:
        moves.remove(first)
        moves.insert(0, first)
    return moves
