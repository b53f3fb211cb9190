"""The rules and the search, against a slow Othello on a string that shares no code with them."""

from itertools import product
from random import Random

import pytest

import tejun
from tejun.base.budget import Budget
from tejun.games.othello import evaluate, rules
from tejun.games.othello.coach import OthelloCoach
from tejun.games.othello.game import GAME
from tejun.games.othello.kind import KIND
from tejun.games.othello.search import Lookahead
from tejun.kinds.kind import Request

FOE = {"X": "O", "O": "X"}


def slow_moves(cells, side):
    """The board after each legal move, by its name."""
    found = {}
    for square in (n for n in range(64) if cells[n] == "-"):
        turned = []
        for down, right in product((-1, 0, 1), repeat=2):
            row, column, run = square // 8 + down, square % 8 + right, []
            while 0 <= row < 8 and 0 <= column < 8 and cells[8 * row + column] == FOE[side]:
                run.append(8 * row + column)
                row, column = row + down, column + right
            if 0 <= row < 8 and 0 <= column < 8 and cells[8 * row + column] == side:
                turned += run
        if turned:
            after = list(cells)
            for n in (square, *turned):
                after[n] = side
            found["abcdefgh"[square % 8] + str(square // 8 + 1)] = "".join(after)
    return found


def slow_score(cells, side):
    if options := slow_moves(cells, side):
        return max(-slow_score(after, FOE[side]) for after in options.values())
    if slow_moves(cells, FOE[side]):
        return -slow_score(cells, FOE[side])
    lead = cells.count(side) - cells.count(FOE[side])
    return lead + cells.count("-") * ((lead > 0) - (lead < 0))


def random_game(seed):
    rng, position = Random(seed), GAME.start
    while moves := GAME.legal(position):
        yield position
        position = GAME.play(position, rng.choice(moves))


def with_empties(count, seeds):
    found = (next((p for p in random_game(s) if p.empties == count), None) for s in range(seeds))
    return list(filter(None, found))


def test_perft():
    assert [GAME.perft(GAME.start, n) for n in range(1, 8)] == [4, 12, 56, 244, 1396, 8200, 55092]


def test_moves_and_flips_agree_with_the_slow_rules():
    for position in (p for seed in range(12) for p in random_game(seed)):
        cells, side = GAME.write(position).split()
        ours = {GAME.code(m): GAME.write(GAME.play(position, m))[:64] for m in GAME.legal(position)}
        assert ours == (slow_moves(cells, side) or {"pass": cells})


def test_a_side_with_no_move_passes_and_the_game_goes_on():
    hint = tejun.hint("othello", "d3c3b3b2f5a3a1c1", max_nodes=500)
    assert (hint["status"], hint["move"], hint["grounds"]) == ("playing", "pass", ["pass"])
    position = KIND.read("d3c3b3b2f5a3a1c1 pass").position
    assert sorted(map(GAME.code, GAME.legal(position))) == ["e3", "f6"]


def test_a_wipe_out_ends_the_game_and_the_winner_gets_the_empty_squares():
    hint = tejun.hint("othello", "e6f4e3f6g5d6e7f5c5", level=4)
    assert (hint["status"], hint["winner"], hint["score"]) == ("over", "black", -64)
    assert "move" not in hint
    assert tejun.hint("othello", "e6f4e3f6g5d6e7f5")["move"] == "c5"


@pytest.mark.parametrize("empties", [1, 2, 4, 6, 7])
def test_endgames_agree_with_plain_minimax(empties):
    for position in with_empties(empties, 10 if empties < 7 else 4):
        cells, side = GAME.write(position).split()
        options = slow_moves(cells, side) or {"pass": cells}
        scores = {move: -slow_score(after, FOE[side]) for move, after in options.items()}
        coach = OthelloCoach(position, Request())
        lines = list(filter(None, [coach.advice.best, coach.advice.second]))
        assert coach.advice.exact
        assert coach.scores()["score"] == max(scores.values())
        ours = [scores[GAME.code(line.moves[0])] for line in lines]
        assert ours == sorted(scores.values(), reverse=True)[:2]


def test_ten_empty_squares_are_exact_by_default():
    for position in with_empties(10, 8):
        trace = tejun.explain("othello", GAME.write(position))
        assert trace["guarantee"] == "optimal"
        tejun.verify(trace)


def test_a_budget_that_is_too_small_gives_an_estimate():
    puzzle = GAME.write(with_empties(10, 1)[0])
    for nodes in (1, 30, 200):
        hint = tejun.hint("othello", puzzle, max_nodes=nodes)
        assert hint["guarantee"] == "estimate"
        assert hint["move"] in slow_moves(*puzzle.split())


def test_a_published_endgame_with_a_larger_budget(public_data):
    _, cells, side, _, scores = public_data("othello-fforum.txt")[4].split()
    found = tejun.solve("othello", f"{cells} {side}", max_nodes=2_000_000)
    assert found["guarantee"] == "optimal"
    assert f"{found['move']}:{found['score']}" == scores.split(",")[0]


def test_pruning_changes_neither_of_the_two_best_scores():
    search = Lookahead(Budget())

    def minimax(position, depth):
        moves = GAME.legal(position) if depth else []
        scores = (-minimax(GAME.play(position, move), depth - 1) for move in moves)
        return max(scores) if moves else search.evaluate(position, 0)

    for position in list(random_game(3))[:50:5]:
        scores = sorted(-minimax(GAME.play(position, m), 2) for m in GAME.legal(position))
        advice = Lookahead(Budget()).deepest(position, 3)
        assert [x.score for x in (advice.best, advice.second) if x] == scores[::-1][:2]


def test_the_reason_names_the_terms_that_make_the_gap():
    named = set()
    for position in (p for seed in range(3) for p in list(random_game(seed))[4:46]):
        coach = OthelloCoach(position, Request(max_nodes=400))
        terms = {term.name: term.gain for term in coach.terms()}
        if terms and (gap := coach.advice.best.score - coach.advice.second.score):
            grounds = coach.reason().grounds
            assert sum(terms.values()) == gap
            assert terms[grounds[0]] == max(terms.values())
            assert all(terms[ground] > 0 for ground in grounds)
            named.update(grounds)
    assert named == set(evaluate.WEIGHTS)


def test_a_stable_disc_is_never_flipped():
    for seed in range(40):
        black = white = 0
        for position in random_game(seed):
            assert (black & position.white, white & position.black) == (0, 0)
            taken = position.black | position.white
            black |= evaluate.stable(position.black, taken)
            white |= evaluate.stable(position.white, taken)
        assert (black | white) & ~rules.CORNERS
