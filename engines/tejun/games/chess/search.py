"""Looking ahead in chess: every move for a few plies, then captures until the board is quiet."""

from contextlib import suppress
from dataclasses import replace

from tejun.base.budget import Budget, OutOfNodes
from tejun.games.chess import evaluate, rules
from tejun.games.chess.evaluate import VALUES
from tejun.games.chess.mates import MateFinder
from tejun.games.chess.rules import Move, Position, draw_by_rule, in_check, is_attacked, legal_moves
from tejun.games.duel.search import Advice, Scored, Search, Variation
from tejun.kinds.kind import Request

DEFAULT_NODES = 13_000
MATE = 100_000
"""The score of giving mate now. Each ply on the way costs one, so the nearest mate wins."""

_LONGEST_MATE = 1_000
_FREE_CAPTURES = 4
"""After this many plies past the horizon, only the exchange under way is followed."""
_LONGEST_EXCHANGE = 12
_MOST_FOR_PLACEMENT = 150
_FOR_PROMOTING_LATE = 50
"""Past the horizon a promotion uses up no ply, so without a fine it would always be put off."""
_WORTH = {letter: VALUES[letter.lower()] for letter in "pnbrqkPNBRQK"} | {".": 0}


def advise(position: Position, request: Request) -> Advice[Move]:
    whole, mates_excluded = request.budget(), 0
    finder = MateFinder(whole.part(whole.limit * 3 // 4))
    with suppress(OutOfNodes):
        if line := finder.shortest(position):
            return Advice(
                Variation(MATE - len(line), line), None, len(line), finder.budget.spent, True
            )
        mates_excluded = 3
    whole.spent = finder.budget.spent
    search = Lookahead(whole.part(request.max_nodes or DEFAULT_NODES), position)
    advice = search.deepest(position)
    plies = plies_to_mate(advice.best.score)
    if plies and advice.best.score > 0 and plies <= mates_excluded + 2 and advice.depth:
        return replace(advice, exact=True)
    return advice


def plies_to_mate(score: int) -> int | None:
    return MATE - abs(score) if abs(score) > MATE - _LONGEST_MATE else None


def moves_to_mate(score: int) -> int | None:
    """Negative for the side that is mated."""
    plies = plies_to_mate(score)
    return None if plies is None else (plies + 1) // 2 * (1 if score > 0 else -1)


class Lookahead(Search[Position, Move]):
    growth = 5

    def __init__(self, budget: Budget, root: Position) -> None:
        super().__init__(budget)
        self._worth = evaluate.table(evaluate.army(root.board))
        self._late = evaluate.is_endgame(root.board)

    def moves(self, position: Position, ply: int) -> list[Move]:
        if _is_drawn(position, ply):
            return []
        board, cutoffs = position.board, self.cutoffs

        def promise(move: Move) -> int:
            if gain := _WORTH[board[move[1]]] + VALUES[move[2]]:
                return (gain << 16) - _WORTH[board[move[0]]]
            return cutoffs.get(move, 0)

        return sorted(legal_moves(position), key=promise, reverse=True)

    def play(self, position: Position, move: Move) -> Position:
        return rules.play(position, move)

    def final(self, position: Position, ply: int) -> int:
        return ply - MATE if in_check(position) and not legal_moves(position) else 0

    def evaluate(self, position: Position, ply: int) -> int:
        score = evaluate.evaluate(position.board, self._worth, self._late)
        return score if position.white_to_move else -score

    def is_exact(self, score: int, depth: int) -> bool:
        """A mate is the shortest once a mate one move sooner would have been seen."""
        plies = plies_to_mate(score)
        return plies is not None and plies - 2 <= depth

    def horizon(self, position: Position, alpha: int, beta: int, ply: int) -> Scored[Move]:
        return self._quiet(position, alpha, beta, ply, 0, -1)

    def _quiet(
        self, position: Position, alpha: int, beta: int, ply: int, beyond: int, last: int
    ) -> Scored[Move]:
        """Quiescence: a side may stop here or go on capturing, but must answer a check."""
        self.budget.spend()
        if _is_drawn(position, ply):
            return self.final(position, ply), ()
        if beyond < _LONGEST_EXCHANGE and in_check(position):
            moves = self.moves(position, ply)
            if not moves:
                return ply - MATE, ()
        else:
            standing = self.evaluate(position, ply)
            if standing >= beta:
                return standing, ()
            if standing > alpha:
                if not legal_moves(position):
                    return self.final(position, ply), ()
                alpha = standing
            moves = _worthwhile(position, alpha - standing) if beyond < _LONGEST_EXCHANGE else []
            if beyond >= _FREE_CAPTURES:
                moves = [move for move in moves if move[1] == last]
        line: tuple[Move, ...] = ()
        for move in moves:
            after, fine = rules.play(position, move), _FOR_PROMOTING_LATE if move[2] else 0
            score, rest = self._quiet(after, -beta - fine, -alpha, ply + 1, beyond + 1, move[1])
            if fine and not plies_to_mate(score):
                score += fine
            if -score > alpha:
                alpha, line = -score, (move, *rest)
                if alpha >= beta:
                    break
        return alpha, line


def _is_drawn(position: Position, ply: int) -> bool:
    """A line that returns to a position of its own could do so again, so once is enough."""
    earlier = position.earlier
    if ply > 3 and position.board in earlier and position.board in earlier[-2 : -ply - 1 : -2]:
        return True
    return draw_by_rule(position) is not None


def _worthwhile(position: Position, needed: int) -> list[Move]:
    """Captures and promotions that could gain this much, without giving more for less."""
    board, ranked = position.board, []
    for move in legal_moves(position, quiet=False):
        at, to, promotion = move
        gain, stake = (_WORTH[board[to]] or 100) + VALUES[promotion], _WORTH[board[at]]
        if gain + _MOST_FOR_PLACEMENT <= needed or promotion not in ("", "q"):
            continue
        if stake <= gain or not is_attacked(board, to, position.white_to_move):
            ranked.append((stake - 16 * gain, move))
    return [move for _, move in sorted(ranked)]
