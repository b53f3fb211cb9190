"""The entry for chess in the catalog."""

from collections.abc import Iterator
from random import Random
from typing import TYPE_CHECKING

from tejun.base.budget import Budget
from tejun.base.errors import InputError
from tejun.games.chess import formats
from tejun.games.chess.coach import ChessCoach
from tejun.games.chess.game import GAME, WORDS
from tejun.games.chess.rules import Move, Position
from tejun.games.duel.game import Match
from tejun.games.duel.kind import DuelKind
from tejun.kinds.kind import Request
from tejun.proof.trace_json import Json

if TYPE_CHECKING:
    from tejun.games.chess.view import ChessView


class ChessKind(DuelKind[Position, Move]):
    name = "chess"
    words = WORDS
    game = GAME
    coach = ChessCoach

    def read_all(self, text: str, request: Request) -> Iterator[Match[Position, Move] | InputError]:
        return formats.read_all(text)

    def continued(self, match: Match[Position, Move], moves: str) -> Match[Position, Move]:
        return formats.continued(match, moves)

    def generate(
        self, rng: Random, size: str | None, grade: str | None, request: Request
    ) -> Match[Position, Move]:
        """A position in which the shortest mate takes `size` moves."""
        from tejun.games.chess.mates import MateFinder
        from tejun.games.duel.generate import checked_size, first_puzzle

        moves, finder = checked_size(size or "2", grade, range(1, 3)), MateFinder(request.budget())

        def is_puzzle(position: Position) -> bool:
            if moves == 1:
                return finder.mating_move(position) is not None
            return len(finder.shortest(position)) == 3

        return first_puzzle(GAME, rng, is_puzzle)

    def check_claims(
        self, position: Position, line: list[Move], record: Json, budget: Budget
    ) -> None:
        from tejun.games.chess.proof import check_claims

        check_claims(position, line, record, budget)

    def view(self, lang: str, you: str = "") -> "ChessView":
        from tejun.games.chess.view import ChessView

        return ChessView(lang, turned=you == "black")


KIND = ChessKind()
