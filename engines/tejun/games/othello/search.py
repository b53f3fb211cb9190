"""Looking ahead in Othello: a few plies and a guess, or near the end, all the way."""

from contextlib import suppress
from dataclasses import replace

from tejun.base.budget import OutOfNodes
from tejun.games.duel.search import INFINITY, Advice, Scored, Search
from tejun.games.othello import rules
from tejun.games.othello.evaluate import DISC, counts, weighed
from tejun.games.othello.rules import ALL, CORNERS, PASS, Position, final_lead, flips, playable
from tejun.kinds.kind import Request

DEFAULT_NODES = 14_000
EXACT_EMPTIES = 10
"""With no budget given, this many empty squares are solved whatever it takes."""

WON = 100_000
"""Added to the lead in a finished game, so that a certain win beats any guess."""

_NODES_FOR_TEN_EMPTIES = 5_000
_SORTED_FROM_EMPTIES = 6
_RANK_IN_A_QUARTER = ((0, 5, 1, 2), (5, 6, 4, 4), (1, 4, 2, 3), (2, 4, 3, 3))
_RANK = [
    *(_RANK_IN_A_QUARTER[min(r, 7 - r)][min(c, 7 - c)] for r in range(8) for c in range(8)),
    0,
]
"""The order in which squares are tried: corners first, and their diagonal neighbours last."""


def advise(position: Position, request: Request) -> Advice[int]:
    whole = request.budget()
    guess_nodes = request.max_nodes or DEFAULT_NODES
    typical = _NODES_FOR_TEN_EMPTIES * 3**position.empties // 3**10
    if position.empties > EXACT_EMPTIES and typical > guess_nodes:
        return Lookahead(whole.part(guess_nodes)).deepest(position)
    first = Lookahead(whole.part(min(guess_nodes // 4, typical // 8 + 50)))
    guess = first.deepest(position)
    whole.spent = min(first.budget.spent, whole.limit)
    with suppress(OutOfNodes):
        solved = Endgame(whole).solve(position, guess.best.moves[0])
        return replace(solved, depth=len(solved.best.moves))
    return guess


def discs(score: int) -> int:
    """A score as a lead in whole discs."""
    size = abs(score) % WON
    return min(64, (size + DISC // 2) // DISC) * (1 if score > 0 else -1)


def _result(lead: int) -> int:
    return lead * DISC + (WON if lead > 0 else -WON if lead else 0)


class Lookahead(Search[Position, int]):
    growth = 3
    _has_guessed = False

    def moves(self, position: Position, ply: int) -> list[int]:
        cutoffs = self.cutoffs
        return sorted(rules.legal_moves(position), key=lambda m: _RANK[m] - 8 * cutoffs[m])

    def play(self, position: Position, move: int) -> Position:
        return rules.play(position, move)

    def final(self, position: Position, ply: int) -> int:
        return _result(final_lead(position.own, position.other))

    def evaluate(self, position: Position, ply: int) -> int:
        found = counts(position.own, position.other)
        _, _, _, moves, replies, _ = found
        if not moves and not replies:
            return self.final(position, ply)
        self._has_guessed = True
        return weighed(found)

    def is_exact(self, score: int, depth: int) -> bool:
        has_guessed, self._has_guessed = self._has_guessed, False
        return not has_guessed


class Endgame(Lookahead):
    """Every line to the end of the game. It counts in whole discs, and builds no positions."""

    def solve(self, position: Position, likeliest: int) -> Advice[int]:
        moves = sorted(self.moves(position, 0), key=lambda move: move != likeliest)
        lines = self.best_two(position, moves, position.empties)
        return self.advice([replace(x, score=_result(x.score)) for x in lines], 0, exact=True)

    def value(self, position: Position, depth: int, alpha: int, beta: int, ply: int) -> Scored[int]:
        own, other, _ = position
        empties = sorted(rules.squares(ALL ^ own ^ other), key=_RANK.__getitem__)
        return self._probed(own, other, empties, max(alpha, -65), min(beta, 65))

    def _probed(
        self, own: int, other: int, empties: list[int], alpha: int, beta: int
    ) -> Scored[int]:
        """Most moves are no better than the best so far, and that alone is quick to show."""
        if beta - alpha > 1 and beta < 65 and len(empties) >= _SORTED_FROM_EMPTIES:
            score, _ = self._lead(own, other, empties, beta - 1, beta)
            if not alpha < score < beta:
                return score, ()
            beta = score + 1
        return self._lead(own, other, empties, alpha, beta)

    def _lead(self, own: int, other: int, empties: list[int], alpha: int, beta: int) -> Scored[int]:
        self.budget.spend()
        options = empties
        if len(empties) >= _SORTED_FROM_EMPTIES:
            options = _fewest_replies_first(own, other, empties)
        best = -INFINITY
        line: tuple[int, ...] = ()
        for square in options:
            if flipped := flips(own, other, square):
                mine, left = own | flipped | 1 << square, empties.copy()
                left.remove(square)
                if left:
                    score, rest = self._probed(other ^ flipped, mine, left, -beta, -alpha)
                else:
                    score, rest = 64 - 2 * mine.bit_count(), ()
                if -score > best:
                    best, line = -score, (square, *rest)
                    if best >= beta:
                        break
                    alpha = max(alpha, best)
        if line:
            return best, line
        if any(flips(other, own, square) for square in empties):
            score, rest = self._lead(other, own, empties, -beta, -alpha)
            return -score, (PASS, *rest)
        return final_lead(own, other), ()


def _fewest_replies_first(own: int, other: int, empties: list[int]) -> list[int]:
    ranked = []
    for square in empties:
        if flipped := flips(own, other, square):
            replies = playable(other ^ flipped, own | flipped | 1 << square)
            crowd = replies.bit_count() + (replies & CORNERS).bit_count()
            ranked.append((4 * crowd + _RANK[square], square))
    return [square for _, square in sorted(ranked)]
