"""What the Othello and chess benchmarks share: matches against a greedy player."""

from collections.abc import Callable
from random import Random
from statistics import median

from benchmarks.harness import percentile, print_table, timed
from tejun.games.duel.game import M, P
from tejun.games.duel.kind import DuelKind
from tejun.kinds.kind import Request

_RANDOM_OPENING_PLIES = 4


def play_greedy(kind: DuelKind[P, M], greed: Callable[[P, M], int], games: int) -> None:
    """Follow default hints against a player who takes the most it can, breaking ties at random."""
    game, results = kind.game, {"won": 0, "drawn": 0, "lost": 0}
    times: list[float] = []
    depths: list[int] = []
    for seed in range(games):
        rng, position, ours, plies = Random(seed), game.start, ("black", "white")[seed % 2], 0
        while not (ending := game.ending(position)):
            moves = game.legal(position)
            if plies < _RANDOM_OPENING_PLIES:
                move = rng.choice(moves)
            elif game.mover(position) == ours:
                coach = kind.coach(position, Request())
                times.append(timed(coach.reason)[1])
                depths.append(coach.advice.depth)
                move = coach.move
            else:
                most = max(greed(position, move) for move in moves)
                move = rng.choice([move for move in moves if greed(position, move) == most])
            position, plies = game.play(position, move), plies + 1
        results["won" if ending.winner == ours else "lost" if ending.winner else "drawn"] += 1
    print_table(
        f"{kind.words.say('en', 'name')}: following hints against a greedy player",
        ["games", *results, "hints", "median plies", "median s", "95th percentile s"],
        [
            [
                games,
                *results.values(),
                len(times),
                median(depths),
                median(times),
                percentile(times, 95),
            ]
        ],
    )
