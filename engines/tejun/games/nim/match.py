"""One game between the reader and a perfect opponent."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from tejun.games.nim.formats import spelled
from tejun.games.nim.games import Board, Game
from tejun.games.nim.terms import WORDS, Heaps, Move


@dataclass(frozen=True)
class Match:
    game: Game
    board: Board
    reader_starts: bool = True
    moves: tuple[Move, ...] = ()

    @property
    def positions(self) -> list[Heaps]:
        """The start, and the position after each move."""
        positions = [self.board.heaps]
        for move in self.moves:
            positions.append(move.played(positions[-1]))
        return positions

    @property
    def heaps(self) -> Heaps:
        return self.positions[-1]

    def is_readers_turn(self, ply: int) -> bool:
        return (ply % 2 == 0) == self.reader_starts

    @property
    def reader_won(self) -> bool | None:
        """None while the game goes on."""
        if not self.game.is_over(self.heaps):
            return None
        return self.is_readers_turn(len(self.moves)) == self.board.misere

    @property
    def slip(self) -> int | None:
        """The ply at which the reader gave a won game away."""
        positions, is_win = self.positions, self.game.is_win
        own = filter(self.is_readers_turn, range(len(self.moves)))
        return next((n for n in own if is_win(positions[n]) and is_win(positions[n + 1])), None)

    def moved_to(self, positions: Sequence[str]) -> "Match":
        """After legal moves to each of these positions in turn."""
        heaps, moves = self.heaps, list(self.moves)
        for position in positions:
            move = next(
                (m for m in self.game.moves(heaps) if spelled(m.played(heaps)) == position), None
            )
            if not move:
                raise WORDS.error("illegal-move", before=spelled(heaps), after=position[:40])
            heaps = move.played(heaps)
            moves.append(move)
        return replace(self, moves=tuple(moves))

    def answered(self) -> "Match":
        """After the opponent's move, if it is the opponent's turn."""
        if self.is_readers_turn(len(self.moves)) or not (reply := self.game.best_move(self.heaps)):
            return self
        return replace(self, moves=(*self.moves, reply))

    def back_to(self, ply: int) -> "Match":
        return replace(self, moves=self.moves[:ply])

    @property
    def own_moves(self) -> int:
        return sum(map(self.is_readers_turn, range(len(self.moves))))

    @property
    def last_own_ply(self) -> int | None:
        return max(filter(self.is_readers_turn, range(len(self.moves))), default=None)
