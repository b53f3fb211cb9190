"""New puzzles: positions met in games of random moves."""

from collections.abc import Callable, Iterator
from random import Random

from tejun.games.duel.game import WORDS, Game, M, Match, P
from tejun.reading import whole_number

_LONGEST_GAME = 120


def checked_size(size: str, grade: str | None, sizes: range) -> int:
    if grade is not None:
        raise WORDS.error("no-grades")
    if whole_number(size) not in sizes:
        raise WORDS.error("generate-size", least=sizes[0], most=sizes[-1])
    return int(size)


def first_puzzle(game: Game[P, M], rng: Random, is_puzzle: Callable[[P], bool]) -> Match[P, M]:
    """`is_puzzle` spends a budget, which is what ends a fruitless search."""
    position = next(filter(is_puzzle, _positions(game, rng)))
    return Match(position, (), position)


def _positions(game: Game[P, M], rng: Random) -> Iterator[P]:
    while True:
        position = game.start
        for _ in range(_LONGEST_GAME):
            position = game.play(position, rng.choice(game.legal(position)))
            if game.ending(position):
                break
            yield position
