"""Othello's entry in the catalog."""

from collections.abc import Iterator
from random import Random
from typing import TYPE_CHECKING

from tejun.base.budget import Budget
from tejun.base.errors import InputError
from tejun.games.duel.game import Match
from tejun.games.duel.kind import DuelKind
from tejun.games.othello import formats
from tejun.games.othello.coach import OthelloCoach
from tejun.games.othello.game import GAME, WORDS
from tejun.games.othello.rules import Position
from tejun.kinds.kind import Request
from tejun.proof.trace_json import Json

if TYPE_CHECKING:
    from tejun.games.othello.view import OthelloView


class OthelloKind(DuelKind[Position, int]):
    name = "othello"
    words = WORDS
    game = GAME
    coach = OthelloCoach

    def read_all(self, text: str, request: Request) -> Iterator[Match[Position, int] | InputError]:
        return formats.read_all(text)

    def continued(self, match: Match[Position, int], moves: str) -> Match[Position, int]:
        return formats.continued(match, moves)

    def generate(
        self, rng: Random, size: str | None, grade: str | None, request: Request
    ) -> Match[Position, int]:
        """An endgame with `size` empty squares, in which one move of several wins."""
        from tejun.games.duel.generate import checked_size, first_puzzle
        from tejun.games.othello.proof import can_reach

        empty, budget = checked_size(size or "8", grade, range(2, 13)), request.budget()

        def is_puzzle(position: Position) -> bool:
            if (position.own | position.other).bit_count() != 64 - empty:
                return False
            options = [GAME.play(position, move) for move in GAME.legal(position)]
            wins = sum(not can_reach(after, 0, budget) for after in options)
            return wins == 1 and len(options) > 1

        return first_puzzle(GAME, rng, is_puzzle)

    def check_claims(
        self, position: Position, line: list[int], record: Json, budget: Budget
    ) -> None:
        from tejun.games.othello.proof import check_claims

        check_claims(position, line, record, budget)

    def view(self, lang: str, you: str = "") -> "OthelloView":
        from tejun.games.othello.view import OthelloView

        return OthelloView(lang)


KIND = OthelloKind()
