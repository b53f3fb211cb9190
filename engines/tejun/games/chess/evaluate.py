"""A guess at a position, in centipawns for White: material, and where each piece stands."""

from collections.abc import Sequence
from functools import cache, reduce
from operator import getitem

from tejun.games.chess.rules import Move, Position, play

VALUES = {"p": 100, "n": 300, "b": 300, "r": 500, "q": 900, "k": 0, "": 0}
_FULL_ARMIES = 62
"""The worth in pawns of all the pieces at the start, pawns aside."""
_DECISIVE = 400

Table = list[dict[str, int]]


def material(board: str) -> int:
    return sum(VALUES[p] * (board.count(p.upper()) - board.count(p)) for p in "pnbrq")


def material_won(position: Position, line: Sequence[Move]) -> int:
    """By the side to move, at the end of the line."""
    change = material(reduce(play, line, position).board) - material(position.board)
    return change if position.white_to_move else -change


def army(board: str) -> int:
    """How much is left on the board: `_FULL_ARMIES` in the opening, down to 0 in a pawn ending."""
    pieces = board.lower()
    return min(_FULL_ARMIES, sum(VALUES[piece] * pieces.count(piece) for piece in "nbrq") // 100)


def is_endgame(board: str) -> bool:
    return army(board) * 2 < _FULL_ARMIES


def _placement(piece: str, rank: int, file: int) -> tuple[int, int]:
    """What the square adds, early and late in the game. Ranks count from the piece's own side."""
    inward = min(file, 7 - file)
    central = inward + min(rank, 7 - rank)
    at_home = rank == 0
    match piece:
        case "p":
            return (-2, -2, 3, 14)[inward] * min(rank - 1, 2) + 8 * max(
                rank - 4, 0
            ) ** 2, 3 * rank**2
        case "n":
            return 8 * central - 24 - 8 * at_home, 7 * central - 21
        case "b":
            return 4 * min(central, 4) - 8 - 14 * at_home, 3 * central - 9
        case "r":
            return 3 * inward + 15 * (rank == 6), 10 * (rank == 6)
        case "q":
            return 4 * at_home + inward, 3 * central - 9
    return (15, 30, 20, -5, 0, -5, 35, 15)[file] - 25 * min(rank, 3), 10 * central - 30


@cache
def table(left: int) -> Table:
    """The worth of each piece on each square, with this much of the armies left."""
    worth: Table = [{".": 0} for _ in range(64)]
    for square in range(64):
        for piece in "pnbrqk":
            early, late = _placement(piece, *divmod(square, 8))
            value = VALUES[piece] + (early * left + late * (_FULL_ARMIES - left)) // _FULL_ARMIES
            worth[square][piece] = -value
            worth[square ^ 56][piece.upper()] = value
    return worth


def evaluate(board: str, worth: Table, late: bool) -> int:
    """Late in the game, the side that is well ahead also gains by closing in with its king."""
    score: int = sum(map(getitem, worth, board))
    if late and abs(score) > _DECISIVE:
        white, black = board.find("K"), board.find("k")
        nearness = 14 - abs(white // 8 - black // 8) - abs(white % 8 - black % 8)
        score += 8 * nearness if score > 0 else -8 * nearness
    return score
