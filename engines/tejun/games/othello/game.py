"""Othello's rules and notation behind the interface that the games share."""

from tejun.base.words import Words
from tejun.games.duel.game import OTHER, Ending, Game
from tejun.games.othello import rules
from tejun.games.othello.rules import CORNERS, PASS, Position
from tejun.proof.trace_json import Json

WORDS = Words("tejun.games.othello")
NAMES = [*(column + row for row in "12345678" for column in "abcdefgh"), "pass"]
_MOVES = {name: move for move, name in enumerate(NAMES)} | dict.fromkeys(("pa", "ps", "--"), PASS)


class Othello(Game[Position, int]):
    words = WORDS
    start = rules.START

    def legal(self, position: Position) -> list[int]:
        return rules.legal_moves(position)

    def play(self, position: Position, move: int) -> Position:
        return rules.play(position, move)

    def ending(self, position: Position) -> Ending | None:
        if self.legal(position):
            return None
        lead, mover = rules.final_lead(position.own, position.other), self.mover(position)
        return Ending("no-moves", mover if lead > 0 else OTHER[mover] if lead else None)

    def mover(self, position: Position) -> str:
        return "black" if position.black_to_move else "white"

    def write(self, position: Position) -> str:
        black, white = position.black, position.white
        cells = "".join(
            "X" if black >> n & 1 else "O" if white >> n & 1 else "-" for n in range(64)
        )
        return f"{cells} {'X' if position.black_to_move else 'O'}"

    def code(self, move: int) -> str:
        return NAMES[move]

    def name(self, position: Position, move: int) -> str:
        return NAMES[move]

    def meant(self, position: Position, written: str) -> list[tuple[int, ...]]:
        move, legal = _MOVES.get(written.lower(), -1), self.legal(position)
        if move in legal:
            return [(move,)]
        if legal == [PASS] and move in self.legal(self.play(position, PASS)):
            return [(PASS, move)]
        return []

    def facts(self, position: Position, move: int) -> Json:
        own, other, _ = self.play(position, move)
        return {
            "flips": (position.other ^ own).bit_count(),
            "corner": bool(CORNERS >> move & 1),
            "replies": rules.playable(own, other).bit_count(),
        }


GAME = Othello()
