"""The rules and notation of chess behind the interface that the games share."""

import re
from collections.abc import Sequence

from tejun.base.words import Words
from tejun.games.chess import rules
from tejun.games.chess.rules import Move, Position, captured, in_check, legal_moves
from tejun.games.chess.squares import NAMES
from tejun.games.duel.game import OTHER, Ending, Game
from tejun.proof.trace_json import Json

WORDS = Words("tejun.games.chess")
PIECES = {"p": "pawn", "n": "knight", "b": "bishop", "r": "rook", "q": "queen", "k": "king"}

_CASTLING = re.compile(r"[O0]-?[O0](-?[O0])?", re.IGNORECASE)
_WRITTEN = re.compile(r"([pnbrqk])??([a-h])?([1-8])?[-x:×]?([a-h][1-8])=?([nbrq])?", re.IGNORECASE)


def is_castling(position: Position, move: Move) -> bool:
    return position.board[move[0]] in "Kk" and abs(move[1] - move[0]) == 2


def looks_like_a_move(written: str) -> bool:
    bare = written.rstrip("+#!?")
    return bool(_CASTLING.fullmatch(bare) or _WRITTEN.fullmatch(bare))


class Chess(Game[Position, Move]):
    words = WORDS
    start = rules.START

    def legal(self, position: Position) -> list[Move]:
        return legal_moves(position)

    def play(self, position: Position, move: Move) -> Position:
        return rules.play(position, move)

    def ending(self, position: Position) -> Ending | None:
        if not legal_moves(position):
            winner = OTHER[self.mover(position)]
            return Ending("checkmate", winner) if in_check(position) else Ending("stalemate")
        draw = rules.draw_by_rule(position)
        return Ending(draw) if draw else None

    def mover(self, position: Position) -> str:
        return "white" if position.white_to_move else "black"

    def write(self, position: Position) -> str:
        board, white, castling, passant, clock, number, _ = position
        ranks = "/".join(board[start : start + 8] for start in range(0, 64, 8))
        placed = re.sub(r"\.+", lambda run: str(len(run[0])), ranks)
        target = "-" if passant is None else NAMES[passant]
        return f"{placed} {'w' if white else 'b'} {castling or '-'} {target} {clock} {number}"

    def code(self, move: Move) -> str:
        return NAMES[move[0]] + NAMES[move[1]] + move[2]

    def name(self, position: Position, move: Move) -> str:
        """Standard algebraic notation."""
        at, to, promotion = move
        after, piece = rules.play(position, move), position.board[at].upper()
        mark = ("+" if legal_moves(after) else "#") if in_check(after) else ""
        if is_castling(position, move):
            return ("O-O" if to > at else "O-O-O") + mark
        takes = "x" if captured(position, move) else ""
        who = (takes and NAMES[at][0]) if piece == "P" else piece + _told_apart(position, move)
        return who + takes + NAMES[to] + (promotion and "=" + promotion.upper()) + mark

    def spelled(self, position: Position, moves: Sequence[Move]) -> str:
        parts: list[str] = []
        for before, move in self.walk(position, moves):
            dots = "." if before.white_to_move else "" if parts else "…"
            parts.append((dots and f"{before.number}{dots}") + self.name(before, move))
        return " ".join(parts)

    def meant(self, position: Position, written: str) -> list[tuple[Move, ...]]:
        bare, legal = written.rstrip("+#!?"), legal_moves(position)
        if castling := _CASTLING.fullmatch(bare):
            step = -2 if castling[1] else 2
            return [(m,) for m in legal if is_castling(position, m) and m[1] - m[0] == step]
        found = _WRITTEN.fullmatch(bare.lower())
        if not found:
            return []
        piece, file, rank, to, promotion = found.groups("")
        readings = [(piece or ("" if file and rank else "p"), file)]
        if file == "b" and not piece:
            # A bishop or the b-file: the letter's case says which to try first.
            is_file = bare[0] == "b" or bool(rank and bare.isupper())
            readings.insert(is_file, ("b", ""))
        for piece, file in readings:
            fits = [
                move
                for move in legal
                if NAMES[move[1]] == to
                and piece in ("", position.board[move[0]].lower())
                and file in ("", NAMES[move[0]][0])
                and rank in ("", NAMES[move[0]][1])
                and promotion in ("", move[2])
                and (piece != "p" or file or not captured(position, move))
            ]
            if fits:
                return [(move,) for move in fits]
        return []

    def facts(self, position: Position, move: Move) -> Json:
        return {
            "san": self.name(position, move),
            "captures": PIECES.get(captured(position, move)),
            "check": in_check(rules.play(position, move)),
        }


def _told_apart(position: Position, move: Move) -> str:
    """As much of the starting square as sets the piece apart from its like."""
    at, to, _ = move
    rivals = [
        NAMES[start]
        for start, end, _ in legal_moves(position)
        if end == to and start != at and position.board[start] == position.board[at]
    ]
    for part in (NAMES[at][0], NAMES[at][1]) if rivals else ("",):
        if not any(part in rival for rival in rivals):
            return part
    return NAMES[at]


GAME = Chess()
