"""Chess: legal moves, perft and mates beside python-chess, and games against a greedy player."""

from collections.abc import Iterator
from functools import partial
from itertools import count, islice
from random import Random
from statistics import median

import chess

import tejun
from benchmarks.duels import play_greedy
from benchmarks.harness import data_lines, print_table, timed
from tejun.games.chess.evaluate import VALUES
from tejun.games.chess.game import GAME
from tejun.games.chess.kind import KIND
from tejun.games.chess.rules import Move, Position, captured

GAMES = 40
PERFT_ROUNDS = 3


def peer_perft(board: chess.Board, depth: int) -> int:
    """Like ours, it counts the moves of the last ply without playing them."""
    if depth == 1:
        return board.legal_moves.count()
    total = 0
    for move in board.legal_moves:
        board.push(move)
        total += peer_perft(board, depth - 1)
        board.pop()
    return total


def perft_counts() -> None:
    rows, our_total, peer_total = [], 0.0, 0.0
    for line in data_lines("chess-perft.txt"):
        name, fen, listed = line.split(";")
        counts, position = list(map(int, listed.split(","))), KIND.read(fen).position
        agrees = [GAME.perft(position, n) for n in range(1, len(counts) + 1)] == counts
        works = (
            partial(GAME.perft, position, len(counts)),
            partial(peer_perft, chess.Board(fen), len(counts)),
        )
        rounds = [[timed(work)[1] for work in works] for _ in range(PERFT_ROUNDS)]
        seconds, peer = map(min, zip(*rounds, strict=True))
        rows.append([name, len(counts), counts[-1], agrees, seconds, peer, peer / seconds])
        our_total, peer_total = our_total + seconds, peer_total + peer
    rows.append(["all", "", "", "", our_total, peer_total, peer_total / our_total])
    header = [
        "position",
        "depth",
        "published",
        "all depths agree",
        "s",
        "python-chess s",
        "speed-up",
    ]
    print_table(f"Chess: perft, the best of {PERFT_ROUNDS} runs", header, rows)


def random_game(seed: int) -> Iterator[chess.Board]:
    rng, board = Random(seed), chess.Board()
    while not board.is_game_over() and board.ply() < 200:
        yield board
        board.push(rng.choice(sorted(board.legal_moves, key=chess.Move.uci)))


def legal_moves_agree(positions: int = 10_000) -> None:
    agreed, position = 0, GAME.start
    for board in islice((board for seed in count() for board in random_game(seed)), positions):
        if board.move_stack:
            position = GAME.after(position, GAME.meant(position, board.peek().uci())[0])
        else:
            position = GAME.start
        ours = sorted(map(GAME.code, GAME.legal(position)))
        agreed += ours == sorted(move.uci() for move in board.legal_moves)
    header = ["positions", "the same legal moves as python-chess"]
    print_table("Chess: random games", header, [[positions, agreed]])


def forces_mate(board: chess.Board, move: chess.Move, moves: int) -> bool:
    """By python-chess alone."""
    board.push(move)
    forced = board.is_checkmate()
    if moves > 1 and not board.is_game_over():
        forced = all(_mates_after(board, reply, moves - 1) for reply in list(board.legal_moves))
    board.pop()
    return forced


def _mates_after(board: chess.Board, reply: chess.Move, moves: int) -> bool:
    board.push(reply)
    found = has_mate(board, moves)
    board.pop()
    return found


def has_mate(board: chess.Board, moves: int) -> bool:
    return any(forces_mate(board, move, moves) for move in list(board.legal_moves))


def seeded_mates_in_two(wanted: int) -> Iterator[chess.Board]:
    """At most one from each random game, and none with a mate in one."""
    for seed in count():
        for played in islice(random_game(seed), 40, None, 10):
            if not has_mate(played, 1) and has_mate(played, 2):
                yield chess.Board(played.fen())
                wanted -= 1
                break
        if not wanted:
            return


def mates_in_two(wanted: int = 100) -> None:
    solved, quiet, times = 0, 0, []
    for board in seeded_mates_in_two(wanted):
        hint, seconds = timed(partial(tejun.hint, "chess", board.fen()))
        move = chess.Move.from_uci(hint["move"])
        solved += hint.get("mate") == 2 and forces_mate(board, move, 2)
        quiet += not board.gives_check(move)
        times.append(seconds)
    print_table(
        "Chess: mates in two from random games, default budget",
        ["positions", "found and confirmed", "by a move that is no check", "median s", "slowest s"],
        [[wanted, solved, quiet, median(times), max(times)]],
    )


def greed(position: Position, move: Move) -> int:
    """A mate if there is one, or else the most material."""
    ending = GAME.ending(GAME.play(position, move))
    return (
        10_000 if ending and ending.winner else VALUES[captured(position, move)] + VALUES[move[2]]
    )


def main() -> None:
    perft_counts()
    legal_moves_agree()
    mates_in_two()
    play_greedy(KIND, greed, GAMES)


if __name__ == "__main__":
    main()
