"""A game in a widget: the moves so far, who plays which side, and the player's move count."""

from dataclasses import dataclass, replace
from typing import Generic, Self

from tejun.games.duel.game import WORDS, Game, M, Match, P
from tejun.games.duel.reading import MAX_PLIES

BOTH = "both"


@dataclass(frozen=True)
class Sitting(Generic[P, M]):
    game: Game[P, M]
    opening: Match[P, M]
    """Where the player sat down. Undo goes no further back."""
    you: str
    turns: tuple[tuple[P, M], ...] = ()
    count: int = 0

    @property
    def position(self) -> P:
        return self.game.play(*self.turns[-1]) if self.turns else self.opening.position

    @property
    def moves(self) -> list[M]:
        return [move for _, move in self.turns]

    @property
    def waits_for(self) -> str | None:
        """`you`, `computer`, or nobody once the game is over."""
        if self.game.ending(self.position):
            return None
        return "you" if self._is_yours(self.position) else "computer"

    @property
    def must_pass(self) -> bool:
        codes = list(map(self.game.code, self.game.legal(self.position)))
        return self.waits_for == "you" and codes == ["pass"]

    @property
    def can_undo(self) -> bool:
        return any(self._is_yours(position) for position, _ in self.turns)

    def with_move(self, move: M) -> Self:
        if len(self.turns) >= MAX_PLIES:
            raise WORDS.error("too-many-moves", most=MAX_PLIES)
        position = self.position
        turns = (*self.turns, (position, move))
        return replace(self, turns=turns, count=self.count + self._is_yours(position))

    def with_code(self, code: str) -> Self:
        for move in self.game.legal(self.position):
            if self.game.code(move) == code:
                return self.with_move(move)
        raise WORDS.error("bad-request")

    def undone(self, lowers_count: bool) -> Self:
        """Back to before the player's last move, and so before the computer's answer to it too."""
        yours = [n for n, (position, _) in enumerate(self.turns) if self._is_yours(position)]
        if not yours:
            return self
        count = max(0, self.count - 1) if lowers_count else self.count + 1
        return replace(self, turns=self.turns[: yours[-1]], count=count)

    def _is_yours(self, position: P) -> bool:
        return self.you in (BOTH, self.game.mover(position))
