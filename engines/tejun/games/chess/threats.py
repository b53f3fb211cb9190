"""What the opponent would do if it could move now, and whether a move prevents it."""

from tejun.base.budget import Budget
from tejun.games.chess.evaluate import material_won
from tejun.games.chess.game import GAME
from tejun.games.chess.rules import Move, Position, in_check
from tejun.games.chess.search import Lookahead, plies_to_mate
from tejun.games.duel.search import Advice, Variation

_NODES = 1_500
_DEPTH = 2


def turned(position: Position) -> Position:
    return Position(position.board, not position.white_to_move, position.castling)


def met(position: Position, advice: Advice[Move], max_nodes: int | None) -> Variation[Move] | None:
    """The threat that the advised move meets. A check only puts a threat off."""
    after, passed = GAME.play(position, advice.best.moves[0]), turned(position)
    if in_check(position) or in_check(after) or GAME.ending(passed):
        return None
    nodes = min(_NODES, max_nodes or _NODES)
    threat = _searched(passed, _DEPTH, nodes)
    if not threat:
        return None
    if plies := plies_to_mate(threat.score):
        return threat if threat.score > 0 and plies < advice.depth else None
    first = threat.moves[0]
    if material_won(passed, threat.moves) <= 0 or first in advice.best.moves[1::2]:
        return None
    return None if _still_wins(after, first, nodes) else threat


def _still_wins(position: Position, move: Move, nodes: int) -> bool:
    if move not in GAME.legal(position):
        return False
    after = GAME.play(position, move)
    answer = None if GAME.ending(after) else _searched(after, _DEPTH - 1, nodes)
    return material_won(position, (move, *(answer.moves if answer else ()))) > 0


def _searched(position: Position, depth: int, nodes: int) -> Variation[Move] | None:
    found = Lookahead(Budget(nodes), position).deepest(position, depth)
    return found.best if found.depth else None
