"""New puzzles: grow a winding loop, give every clue, then take clues away."""

from collections import deque
from collections.abc import Callable, Container
from itertools import count
from random import Random
from typing import TYPE_CHECKING

from tejun.base.budget import Budget
from tejun.genres.slitherlink.board import WORDS, Board, Cell
from tejun.genres.slitherlink.loops import all_clues
from tejun.genres.slitherlink.position import SlitherlinkPosition
from tejun.genres.slitherlink.rules import GRADES, grade
from tejun.kinds.kind import Request
from tejun.logic.thinning import thinned
from tejun.reading import read_size
from tejun.reason.assume import Assumer
from tejun.reason.deduce import Ladder, settle

if TYPE_CHECKING:
    from tejun.genres.slitherlink.kind import Slitherlink

SMALLEST, LARGEST = 3, 30
_ATTEMPTS = 200
_RULES_OF = {"easy": "basic", "medium": "patterns", "hard": "all"}
_NODES_PER_CLUE = 40_000


def generate(kind: "Slitherlink", rng: Random, size: str, wanted: str, request: Request) -> Board:
    rows, columns = read_size(size)
    if not (min(rows, columns) >= SMALLEST and max(rows, columns) <= LARGEST):
        raise WORDS.error("generate-size", least=SMALLEST, most=LARGEST)
    WORDS.choice("grade", wanted, GRADES)
    tried = count(1)

    def report() -> None:
        if request.progress:
            request.progress(None, next(tried))

    for _ in range(_ATTEMPTS):
        board = all_clues(rng, rows, columns)
        if found := _thinned_to(kind, board, rng, wanted, report):
            return found
    raise WORDS.error("no-such-board", grade=wanted, attempts=_ATTEMPTS)


def _thinned(
    board: Board, rng: Random, does_without: Callable[[Board, Cell], bool], keep: int = 0
) -> Board:
    """Take away every clue that can go, down to `keep`. Zeros go first: they make it dull."""
    order = [index for index, value in enumerate(board.values) if value is not None]
    rng.shuffle(order)
    order.sort(key=lambda index: board.values[index] != 0)

    def showing(kept: Container[int]) -> Board:
        values = (value if index in kept else None for index, value in enumerate(board.values))
        return Board(board.rows, board.columns, tuple(values))

    def can_go(index: int, others: frozenset[int]) -> bool:
        return len(others) >= keep and does_without(showing(others), board.grid.cells[index])

    return showing(set(thinned(order, can_go)))


def _thinned_to(
    kind: "Slitherlink", board: Board, rng: Random, wanted: str, report: Callable[[], None]
) -> Board | None:
    ladder = kind.ladder(_RULES_OF.get(wanted, "all"))

    def falls_to_rules(board: Board, gone: Cell) -> bool:
        """Once the lost clue's sides are known, the rest follows as it did with the clue."""
        report()
        known, sides = SlitherlinkPosition(board), board.grid.sides[gone]
        return any(not any(map(known.is_open, sides)) for _ in settle(known, ladder))

    def is_unique(board: Board, gone: Cell) -> bool:
        report()
        return kind.count(board, Budget(_NODES_PER_CLUE)).status == "unique"

    if _settled(board, ladder).open_atoms():
        return None
    if wanted == "extreme":
        board = _thinned(board, rng, is_unique)
        if _falls_to_single_assumptions(kind, board):
            return None
    else:
        board = _thinned(board, rng, falls_to_rules)
    if wanted == "expert":
        # Only a little past what the rules can do, so that the assumptions stay short.
        board = _thinned(board, rng, is_unique, len(board.clues) - 1 - len(board.values) // 40)
    told = kind.explanation(board, Request())
    return board if told.status == "unique" and grade(told.steps) == wanted else None


def _settled(board: Board, ladder: Ladder[SlitherlinkPosition]) -> SlitherlinkPosition:
    known = SlitherlinkPosition(board)
    deque(settle(known, ladder), maxlen=0)
    return known


def _falls_to_single_assumptions(kind: "Slitherlink", board: Board) -> bool:
    """Much quicker than explaining it, since any refutation will do."""
    (loop,), known = kind.count(board, Budget()).solutions, _settled(board, kind.rules)
    assumer, before = Assumer(known, kind.rules, Budget()), -1
    while len(known.trail) > before:
        before = len(known.trail)
        for edge in filter(known.is_open, known.atoms()):
            if found := assumer.refute(("-" if edge in loop else "+") + edge):
                mark = len(known.trail)
                known.add(found.gives)
                deque(settle(known, kind.rules, mark), maxlen=0)
    return not known.open_atoms()
