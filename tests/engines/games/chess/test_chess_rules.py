"""The rules and the notation, with python-chess as the oracle."""

from random import Random

import chess
import pytest

import tejun
from tejun.games.chess.game import GAME
from tejun.games.chess.kind import KIND
from tejun.games.chess.rules import legal_moves


def codes(text):
    return sorted(map(GAME.code, GAME.legal(KIND.read(text).position)))


def test_perft_from_the_start():
    assert [GAME.perft(GAME.start, n) for n in range(1, 5)] == [20, 400, 8902, 197281]


def test_published_perft_counts(public_data):
    for line in public_data("chess-perft.txt"):
        _, fen, counts = line.split(";")
        assert GAME.perft(KIND.read(fen).position, 3) == int(counts.split(",")[2])


def oracle_ending(board):
    tests = {
        "checkmate": board.is_checkmate,
        "stalemate": board.is_stalemate,
        "insufficient-material": board.is_insufficient_material,
        "fifty-moves": board.is_fifty_moves,
        "repetition": board.is_repetition,
    }
    return next((cause for cause, holds in tests.items() if holds()), None)


@pytest.mark.parametrize(
    "fen",
    [
        chess.STARTING_FEN,
        "r3k2r/1P4P1/8/2pP4/4Pp2/8/1p4p1/R3K2R w KQkq c6 0 1",
        "4k3/pppppppp/8/1P1P1P1P/p1p1p1p1/8/1P1P1P1P/R3K2R w KQ - 0 1",
        "k7/p7/P7/8/8/8/8/K1N3b1 w - - 60 1",
        "1Q4Q1/8/1Q6/8/8/7k/8/K7 w - - 0 1",
    ],
)
def test_random_games_agree_move_by_move(fen):
    for seed in range(4):
        rng, board, position = Random(seed), chess.Board(fen), KIND.read(fen).position
        while True:
            ours = {GAME.code(move): move for move in GAME.legal(position)}
            assert sorted(ours) == sorted(move.uci() for move in board.legal_moves)
            forcing = [m.uci() for m in board.legal_moves if board.is_capture(m) or m.promotion]
            assert sorted(map(GAME.code, legal_moves(position, quiet=False))) == sorted(forcing)
            assert GAME.write(position) == board.fen()
            ending = GAME.ending(position)
            assert (ending and ending.cause) == oracle_ending(board)
            if ending or len(board.move_stack) > 160:
                break
            code = rng.choice(sorted(ours))
            san = board.san(board.parse_uci(code))
            assert GAME.name(position, ours[code]) == san
            for written in (san, code, code.upper()):
                assert GAME.meant(position, written) == [(ours[code],)]
            board.push_uci(code)
            position = GAME.play(position, ours[code])


@pytest.mark.parametrize(
    ("text", "ending"),
    [
        ("1. f3 e5 2. g4 Qh4#", "checkmate"),
        ("7k/5Q2/6K1/8/8/8/8/8 b - - 0 1", "stalemate"),
        ("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1", None),
        ("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8", "repetition"),
        ("e4 e5 Ke2 Ke7 Ke1 Ke8 Ke2 Ke7 Ke1 Ke8", None),
        ("e4 a6 e5 d5 Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8", None),
        ("e4 Nf6 Nf3 Ng8 Ng1 Nf6 Nf3 Ng8 Ng1", "repetition"),
        ("7k/8/6K1/8/8/8/8/R7 w - - 99 80 moves a1a2", "fifty-moves"),
        ("7k/8/6K1/8/8/8/8/R7 w - - 99 80 moves a1a8", "checkmate"),
        ("7k/8/6K1/8/8/8/8/N7 w - - 0 1", "insufficient-material"),
        ("7k/8/6K1/8/8/8/8/1B1b4 w - - 0 1", "insufficient-material"),
        ("7k/8/6K1/8/8/8/8/1Bb5 w - - 0 1", None),
        ("7k/8/6K1/8/8/8/8/NN6 w - - 0 1", None),
    ],
)
def test_endings(text, ending):
    found = tejun.solve("chess", text, max_nodes=50)
    assert (found["status"], found.get("ending")) == ("over" if ending else "playing", ending)


def test_en_passant_may_not_uncover_the_king_but_may_take_a_checking_pawn():
    assert "b5c6" not in codes("8/8/8/KPp4r/8/8/8/7k w - c6 0 2")
    assert "e5d6" in codes("8/8/8/3pP3/4K3/8/8/7k w - d6 0 2")


def test_castling_is_barred_through_check_but_not_past_an_attacked_rook():
    assert {"e1g1", "e1c1"} & set(codes("1r2kr2/8/8/8/8/8/8/R3K2R w KQ - 0 1")) == {"e1c1"}
