import chess
import pytest

import tejun
from benchmarks.chess_hints import forces_mate, seeded_mates_in_two
from tejun.base.budget import Budget
from tejun.games.chess import threats
from tejun.games.chess.game import GAME
from tejun.games.chess.kind import KIND
from tejun.games.chess.search import Lookahead
from tejun.games.duel.search import Advice, Variation

LADDER = "8/6k1/R7/1R6/8/8/8/K7 w - - 0 1"


def test_seeded_mates_in_two():
    for board in seeded_mates_in_two(2):
        trace = tejun.explain("chess", board.fen())
        assert (trace["mate"], trace["guarantee"], trace["grounds"]) == (2, "optimal", ["mate"])
        assert forces_mate(board, chess.Move.from_uci(trace["move"]), 2)
        tejun.verify(trace)


@pytest.mark.parametrize(
    ("text", "move", "ground", "words"),
    [
        ("1. f3 e5 2. g4", "d8h4", "mate", "checkmate"),
        ("r3k3/7p/8/3N4/8/8/7P/4K3 w - - 0 1", "d5c7", "material", "White takes a rook"),
        ("1. e4 e5 2. Bc4 Nc6 3. Qh5", "g7g6", "threat", "threat of mate by Qxf7#"),
        ("1. e4 e5 2. d4 exd4 3. Qxd4 Nc6", None, "threat", "Nxd4, with which Black takes a queen"),
        ("8/P6k/8/8/8/8/8/K7 w - - 0 1", "a7a8q", "material", "promotes a pawn"),
        ("8/5P1k/5K2/8/8/8/8/8 w - - 0 1", "f7f8r", "mate", "within 2 moves"),
        ("7k/8/8/8/8/8/6q1/7K w - - 0 1", "h1g2", "only-move", "only legal move"),
        ("7k/7p/8/8/8/8/2q5/K5R1 w - - 0 1", "g1g8", "draw", "stalemate"),
        ("6k1/6p1/8/7Q/8/1r6/qr4PP/7K w - - 0 1", "h5e8", "draw", "repetition of moves"),
        ("start", None, "placement", "No material is won or lost"),
    ],
)
def test_reasons(text, move, ground, words):
    hint = tejun.hint("chess", text, max_nodes=8_000)
    assert move in (None, hint["move"])
    assert ground in hint["grounds"]
    assert words in hint["reason"]


@pytest.mark.parametrize(
    ("move", "is_met"),
    [("Nf3", True), ("c3", True), ("h3", False), ("Ra7+", False)],
)
def test_a_threat_is_met_only_if_it_no_longer_works(move, is_met):
    position = KIND.read("8/6k1/3r4/8/3N4/8/2P4P/R5K1 w - - 0 1").position
    advice = Advice(Variation(0, GAME.meant(position, move)[0]), None, depth=4, nodes=0)
    threat = threats.met(position, advice, None)
    assert (threat and GAME.code(threat.moves[0])) == ("d6d4" if is_met else None)


def test_quiescence_sees_the_recapture_beyond_the_horizon():
    position = KIND.read("4k3/8/4p3/3p4/8/8/8/3QK3 w - - 0 1").position
    glance, searched = Lookahead(Budget(), position).deepen(position, 1)
    assert GAME.code(glance.best.moves[0]) == "d1d5"
    assert GAME.code(searched.best.moves[0]) != "d1d5"


def test_a_mate_in_three_and_the_losing_side_of_it():
    trace = tejun.explain("chess", "r5rk/5p1p/5R2/4B3/8/8/7P/7K w - - 0 1", max_nodes=100_000)
    assert (trace["move"], trace["mate"], trace["guarantee"]) == ("f6a6", 3, "optimal")
    tejun.verify(trace)
    lost = tejun.explain("chess", f"{trace['puzzle']} moves f6a6")
    assert (lost["mate"], lost["guarantee"]) == (-2, "optimal")
    tejun.verify(lost)


def test_a_mate_that_the_fifty_move_rule_cuts_off_is_not_promised():
    assert tejun.solve("chess", LADDER)["mate"] == 2
    assert "mate" not in tejun.solve("chess", LADDER.replace("0 1", "98 90"))


def test_the_losing_side_takes_a_threefold_repetition():
    text = "7k/8/8/8/8/8/8/KQ6 w - - 0 1 moves Qc1 Kg8 Qb1 Kh8 Qc1 Kg8 Qb1"
    hint = tejun.hint("chess", text, max_nodes=2_000)
    assert (hint["move"], hint["score"], hint["grounds"]) == ("g8h8", 0, ["draw"])
