"""New positions that the player to move can win."""

from random import Random

from tejun.games.nim.games import Board, game_of
from tejun.games.nim.rules import Rule
from tejun.games.nim.terms import WORDS
from tejun.kinds.kind import Request
from tejun.reading import whole_number

LARGEST_HEAP = {"easy": 7, "medium": 15, "hard": 31}
MOST_HEAPS = 20
_ATTEMPTS = 500


def generate(
    rng: Random, size: str, grade: str, rule: Rule, misere: bool, request: Request
) -> Board:
    """`size` is the number of heaps. A hard position has exactly one winning move."""
    count = whole_number(size)
    if not 1 <= count <= MOST_HEAPS:
        raise WORDS.error("generate-size", most=MOST_HEAPS)
    WORDS.choice("grade", grade, LARGEST_HEAP)
    for _ in range(_ATTEMPTS):
        heaps = tuple(rng.randint(1, LARGEST_HEAP[grade]) for _ in range(count * rule.width))
        if grade == "hard" and count > 4:
            # With many heaps of one size range, a lone winning move is too rare to wait for.
            heaps = tuple(heap if at < 3 else heap // 2 or 1 for at, heap in enumerate(heaps))
        board = Board(heaps, rule, misere)
        moves, _ = game_of(board, request).listed(heaps)
        if len(moves) == 1 or (moves and grade != "hard"):
            return board
    raise WORDS.error("no-such-position", grade=grade, attempts=_ATTEMPTS)
