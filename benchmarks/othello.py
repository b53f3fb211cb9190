"""Othello: perft, exact endgames, and games against a greedy player."""

from functools import partial
from random import Random
from statistics import median

import tejun
from benchmarks.duels import play_greedy
from benchmarks.harness import data_lines, print_table, timed
from tejun.games.othello.game import GAME
from tejun.games.othello.kind import KIND
from tejun.games.othello.rules import Position

PERFT_PLIES = 10
GAMES = 40
LARGER_BUDGET = 2_000_000


def perft_counts() -> None:
    rows = []
    for line in data_lines("othello-perft.txt")[:PERFT_PLIES]:
        plies, published = map(int, line.split())
        count, seconds = timed(partial(GAME.perft, GAME.start, plies))
        rows.append([plies, published, count, seconds])
    print_table("Othello: perft", ["plies", "published", "ours", "s"], rows)


def random_endgame(rng: Random, empties: int) -> Position:
    position = GAME.start
    while position.empties > empties or not GAME.legal(position):
        moves = GAME.legal(position)
        position = GAME.play(position, rng.choice(moves)) if moves else GAME.start
    return position


def ten_empties(count: int = 200) -> None:
    times, exact = [], 0
    for seed in range(count):
        puzzle = GAME.write(random_endgame(Random(seed), 10))
        trace, seconds = timed(partial(tejun.explain, "othello", puzzle))
        tejun.verify(trace)
        exact += trace["guarantee"] == "optimal"
        times.append(seconds)
    print_table(
        "Othello: 10 empty squares after random play, default budget",
        ["positions", "exact and verified", "median s", "slowest s"],
        [[count, exact, median(times), max(times)]],
    )


def published_endgames() -> None:
    rows = []
    for line in data_lines("othello-fforum.txt"):
        number, cells, side, empties, listed = line.split()
        if empties == "14":
            scores = dict(item.split(":") for item in listed.split(","))
            solve = partial(tejun.solve, "othello", f"{cells} {side}", max_nodes=LARGER_BUDGET)
            found, seconds = timed(solve)
            best = max(map(int, scores.values()))
            is_best = int(scores[found["move"]]) == best
            rows.append([number, best, found["score"], found["guarantee"], is_best, seconds])
    print_table(
        f"Othello: FForum endgames with 14 empty squares, {LARGER_BUDGET:,} nodes",
        ["problem", "published", "ours", "guarantee", "a best move", "s"],
        rows,
    )


def main() -> None:
    perft_counts()
    ten_empties()
    published_endgames()
    play_greedy(KIND, lambda position, move: GAME.facts(position, move)["flips"], GAMES)


if __name__ == "__main__":
    main()
