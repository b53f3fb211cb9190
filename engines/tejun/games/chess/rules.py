"""The rules of chess. A board is 64 letters as in FEN, with `.` for an empty square."""

import re
from collections.abc import Callable, Sequence
from operator import itemgetter
from typing import NamedTuple, TypeAlias

from tejun.games.chess.squares import (
    BISHOP_RAYS,
    DOWNWARD_CAPTURES,
    KING_STEPS,
    KNIGHT_STEPS,
    NUMBERS,
    QUEEN_RAYS,
    ROOK_RAYS,
    UPWARD_CAPTURES,
    Squares,
    is_light,
)

Move: TypeAlias = tuple[int, int, str]
"""From, to, and the small letter of the piece that a pawn becomes, if it does."""


class Position(NamedTuple):
    board: str
    white_to_move: bool
    castling: str = ""
    passant: int | None = None
    """Set only when a capture en passant is legal."""
    clock: int = 0
    """Plies since a capture or a pawn move."""
    number: int = 1
    earlier: tuple[str, ...] = ()
    """The boards since the last move that cannot be taken back, oldest first."""


class Castle(NamedTuple):
    right: str
    king: int
    king_to: int
    rook: int
    rook_to: int


CASTLES = [
    Castle(right, *(NUMBERS[file + rank] for file in files))
    for rights, rank in (("KQ", "1"), ("kq", "8"))
    for right, files in zip(rights, ("eghf", "ecad"), strict=True)
]
_CASTLE_BY_TARGET = {castle.king_to: castle for castle in CASTLES}
_CASTLE_HOMES = frozenset(square for castle in CASTLES for square in (castle.king, castle.rook))


class _Side:
    def __init__(self, own: str, foes: str, forward: int) -> None:
        self.own, self.foes, self.forward = own, foes, forward
        self.pawn, self.knight, bishop, rook, queen, self.king = tuple(own)
        self.foe_pawn, self.foe_knight, foe_bishop, foe_rook, foe_queen, self.foe_king = tuple(foes)
        self.rays = {bishop: BISHOP_RAYS, rook: ROOK_RAYS, queen: QUEEN_RAYS}
        self.captures = UPWARD_CAPTURES if forward < 0 else DOWNWARD_CAPTURES
        self.home_row, self.promoting_row = (6, 1) if forward < 0 else (1, 6)
        self.castles = [castle for castle in CASTLES if castle.right in own]
        self.approaches = [
            [(ray, foe_rook + foe_queen) for ray in ROOK_RAYS[square]]
            + [(ray, foe_bishop + foe_queen) for ray in BISHOP_RAYS[square]]
            for square in range(64)
        ]
        """For each square, the rays from it, each with the enemy pieces that move along it."""
        self.posts = [
            (_reader(KNIGHT_STEPS[square]), _reader(self.captures[square])) for square in range(64)
        ]
        """For each square, what stands where a knight would attack it, and where a pawn would."""


def _reader(squares: Squares) -> Callable[[str], Sequence[str]]:
    return itemgetter(*squares) if squares else lambda _: ""


_SIDES = (_Side("pnbrqk", "PNBRQK", 8), _Side("PNBRQK", "pnbrqk", -8))
_CAN_MATE = re.compile("[PRQprq]")

START = Position("rnbqkbnr" + "p" * 8 + "." * 32 + "P" * 8 + "RNBQKBNR", True, "KQkq")


def is_attacked(board: str, square: int, white: bool) -> bool:
    """Whether a piece of this colour on the square could be taken."""
    side = _SIDES[white]
    for ray, sliders in side.approaches[square]:
        for at in ray:
            if (piece := board[at]) != ".":
                if piece in sliders:
                    return True
                break
    knights, pawns = side.posts[square]
    return (
        side.foe_knight in knights(board)
        or side.foe_pawn in pawns(board)
        or board.find(side.foe_king) in KING_STEPS[square]
    )


def in_check(position: Position) -> bool:
    board, white = position.board, position.white_to_move
    return is_attacked(board, board.find("K" if white else "k"), white)


def legal_moves(position: Position, quiet: bool = True) -> list[Move]:
    """Without `quiet`, only captures and promotions."""
    board, white = position.board, position.white_to_move
    side = _SIDES[white]
    king = board.find(side.king)
    checks, pins = _checks_and_pins(board, king, side)
    moves = [] if len(checks) > 1 else _unchecked_moves(board, side, quiet)
    if checks:
        moves = [move for move in moves if move[1] in checks[0]]
    if pins:
        moves = [move for move in moves if move[0] not in pins or move[1] in pins[move[0]]]
    if position.passant is not None:
        moves += passant_captures(board, position.passant, white)
    open_to = side.foes + "." if quiet else side.foes
    lifted = board.replace(side.king, ".") if checks else board
    for to in KING_STEPS[king]:
        if board[to] in open_to and not is_attacked(lifted, to, white):
            moves.append((king, to, ""))
    if quiet and position.castling and not checks:
        for right, _, to, rook, crossed in side.castles:
            if (
                right in position.castling
                and not board[min(king, rook) + 1 : max(king, rook)].strip(".")
                and (king, crossed, "") in moves
                and not is_attacked(board, to, white)
            ):
                moves.append((king, to, ""))
    return moves


def _checks_and_pins(
    board: str, king: int, side: _Side
) -> tuple[list[Squares], dict[int, Squares]]:
    """The squares on which each check can be met, and those that each pinned piece may use."""
    checks: list[Squares] = []
    pins: dict[int, Squares] = {}
    for ray, sliders in side.approaches[king]:
        shield = None
        for at in ray:
            if (piece := board[at]) == ".":
                continue
            if shield is None and piece in side.own:
                shield = at
                continue
            if piece in sliders:
                if shield is None:
                    checks.append(ray[: ray.index(at) + 1])
                else:
                    pins[shield] = ray
            break
    knights, pawns = side.posts[king]
    if side.foe_knight in knights(board):
        checks += [(at,) for at in KNIGHT_STEPS[king] if board[at] == side.foe_knight]
    if side.foe_pawn in pawns(board):
        checks += [(at,) for at in side.captures[king] if board[at] == side.foe_pawn]
    return checks, pins


def _unchecked_moves(board: str, side: _Side, quiet: bool) -> list[Move]:
    """The moves of every piece but the king, whether or not they leave it in check."""
    moves: list[Move] = []
    foes, forward = side.foes, side.forward
    at = -1
    while (at := board.find(side.pawn, at + 1)) >= 0:
        ahead, row = at + forward, at >> 3
        if row == side.promoting_row:
            targets = [to for to in side.captures[at] if board[to] in foes]
            targets += [ahead] if board[ahead] == "." else []
            moves += [(at, to, piece) for to in targets for piece in "qrbn"]
            continue
        for to in side.captures[at]:
            if board[to] in foes:
                moves.append((at, to, ""))
        if quiet and board[ahead] == ".":
            moves.append((at, ahead, ""))
            if row == side.home_row and board[ahead + forward] == ".":
                moves.append((at, ahead + forward, ""))
    open_to = foes + "." if quiet else foes
    while (at := board.find(side.knight, at + 1)) >= 0:
        for to in KNIGHT_STEPS[at]:
            if board[to] in open_to:
                moves.append((at, to, ""))
    for slider, rays in side.rays.items():
        while (at := board.find(slider, at + 1)) >= 0:
            for ray in rays[at]:
                for to in ray:
                    if (piece := board[to]) != ".":
                        if piece in foes:
                            moves.append((at, to, ""))
                        break
                    if quiet:
                        moves.append((at, to, ""))
    return moves


def passant_captures(board: str, target: int, white: bool) -> list[Move]:
    """Two pawns leave one rank at once, which no pin shows; so each capture is tried."""
    side, moves = _SIDES[white], []
    for at in _SIDES[not white].captures[target]:
        if board[at] == side.pawn:
            after = _put(_moved(board, at, target, side.pawn), target - side.forward, ".")
            if not is_attacked(after, after.find(side.king), white):
                moves.append((at, target, ""))
    return moves


def play(position: Position, move: Move) -> Position:
    before, white, rights, target, clock, number, earlier = position
    at, to, promotion = move
    piece, passant, castling = before[at], None, rights
    lands = (promotion.upper() if white else promotion) if promotion else piece
    board = _moved(before, at, to, lands)
    clock = 0 if piece in "Pp" or before[to] != "." else clock + 1
    if piece in "Pp":
        if to == target:
            board = _put(board, to - _SIDES[white].forward, ".")
        elif abs(to - at) == 16 and passant_captures(board, (at + to) // 2, not white):
            passant = (at + to) // 2
    elif piece in "Kk" and abs(to - at) == 2:
        castle = _CASTLE_BY_TARGET[to]
        board = _moved(board, castle.rook, castle.rook_to, board[castle.rook])
    if rights and (at in _CASTLE_HOMES or to in _CASTLE_HOMES):
        castling = possible_rights(board, rights)
    can_recur = clock and target is None and castling == rights
    earlier = (*earlier, before) if can_recur else ()
    return Position(board, not white, castling, passant, clock, number + (not white), earlier)


def possible_rights(board: str, rights: str) -> str:
    """Those of the castling rights whose king and rook are at home."""
    return "".join(
        right
        for right, king, _, rook, _ in CASTLES
        if right in rights and board[king] + board[rook] == ("KR" if right in "KQ" else "kr")
    )


def captured(position: Position, move: Move) -> str:
    """The small letter of the piece that the move takes, if it takes one."""
    at, to, _ = move
    if to == position.passant and position.board[at] in "Pp":
        return "p"
    return position.board[to].lower().strip(".")


def draw_by_rule(position: Position) -> str | None:
    """A draw that does not depend on the moves there are. Checkmate comes before any of them."""
    board = position.board
    if not _CAN_MATE.search(board) and _too_few_pieces(board.lower()):
        return "insufficient-material"
    if position.clock >= 100:
        return "fifty-moves"
    return "repetition" if position.earlier[-2::-2].count(board) >= 2 else None


def _too_few_pieces(board: str) -> bool:
    if "n" in board:
        return board.count(".") == 61
    return len({is_light(square) for square, piece in enumerate(board) if piece == "b"}) < 2


def _put(board: str, square: int, piece: str) -> str:
    return f"{board[:square]}{piece}{board[square + 1 :]}"


def _moved(board: str, at: int, to: int, piece: str) -> str:
    if at < to:
        return f"{board[:at]}.{board[at + 1 : to]}{piece}{board[to + 1 :]}"
    return f"{board[:to]}{piece}{board[to + 1 : at]}.{board[at + 1 :]}"
