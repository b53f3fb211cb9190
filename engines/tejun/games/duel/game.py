"""A two-player game as its rules and its notation. Positions never change, so undo is exact."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from tejun.base.words import Words
from tejun.proof.trace_json import Json

P = TypeVar("P", bound=Hashable)
M = TypeVar("M", bound=Hashable)

WORDS = Words("tejun.games.duel")
OTHER = {"black": "white", "white": "black"}


class Ending(NamedTuple):
    cause: str
    winner: str | None = None


class Game(ABC, Generic[P, M]):
    words: Words
    start: P

    @abstractmethod
    def legal(self, position: P) -> list[M]:
        """The one test of legality, for the search, the hints and the player alike."""

    @abstractmethod
    def play(self, position: P, move: M) -> P: ...

    @abstractmethod
    def ending(self, position: P) -> Ending | None: ...

    @abstractmethod
    def mover(self, position: P) -> str:
        """`black` or `white`."""

    @abstractmethod
    def write(self, position: P) -> str: ...

    @abstractmethod
    def code(self, move: M) -> str:
        """The move as JSON has it."""

    @abstractmethod
    def name(self, position: P, move: M) -> str:
        """The move as players write it."""

    @abstractmethod
    def meant(self, position: P, written: str) -> list[tuple[M, ...]]:
        """Each legal reading of a written move, with any pass that goes unwritten before it."""

    @abstractmethod
    def facts(self, position: P, move: M) -> Json:
        """What the move does, by the rules alone."""

    def say(self, lang: str, key: str, /, **values: object) -> str:
        """A sentence of this game's, or else one that the games share."""
        return (self.words if self.words.has(key) else WORDS).say(lang, key, **values)

    def walk(self, position: P, moves: Iterable[M]) -> Iterator[tuple[P, M]]:
        """Each move with the position that it is played in."""
        for move in moves:
            yield position, move
            position = self.play(position, move)

    def after(self, position: P, moves: Iterable[M]) -> P:
        for move in moves:
            position = self.play(position, move)
        return position

    def perft(self, position: P, depth: int) -> int:
        """How many lines of play are `depth` plies long: the usual test of a move generator."""
        moves = self.legal(position)
        if depth <= 1:
            return len(moves) if depth else 1
        return sum(self.perft(self.play(position, move), depth - 1) for move in moves)

    def spelled(self, position: P, moves: Sequence[M]) -> str:
        return " ".join(self.name(*turn) for turn in self.walk(position, moves))


@dataclass(frozen=True)
class Match(Generic[P, M]):
    """A game so far: `moves` lead from `start` to `position`."""

    start: P
    moves: tuple[M, ...]
    position: P

    @property
    def last(self) -> M | None:
        return self.moves[-1] if self.moves else None
