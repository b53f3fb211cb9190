"""New puzzles: grow a winding loop, give every clue, then take clues away."""

from collections import deque
from collections.abc import Callable, Sequence
from itertools import count
from random import Random
from typing import TYPE_CHECKING

from tejun.base.budget import Budget
from tejun.genres.slitherlink.board import WORDS, Board, Cell
from tejun.genres.slitherlink.loops import all_clues
from tejun.genres.slitherlink.position import SlitherlinkPosition
from tejun.genres.slitherlink.revealing import Revealer, Shown
from tejun.genres.slitherlink.rules import GRADES, grade
from tejun.kinds.kind import Request
from tejun.logic.thinning import thinned, thinned_from
from tejun.reading import read_size
from tejun.reason.deduce import Ladder, settle
from tejun.reason.driver import Driver, Guide
from tejun.reason.refuter import Refuter

if TYPE_CHECKING:
    from tejun.genres.slitherlink.kind import Slitherlink

SMALLEST, LARGEST = 3, 30
_ATTEMPTS = 200
_RULES_OF = {"easy": "basic", "medium": "patterns", "hard": "all"}
_NODES_PER_CLUE = 40_000
_MOST_CELLS_OF_A_SMALL_BOARD = 100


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


def _in_order(board: Board, rng: Random, first: Sequence[int] = (0,)) -> list[Cell]:
    """The clues, in the order in which to take them away. Zeros go first: they make it dull."""
    order, rank = list(board.clues), {value: place for place, value in enumerate(first)}
    rng.shuffle(order)
    return sorted(order, key=lambda cell: rank.get(board.clues[cell], len(first)))


def _thinned_to(
    kind: "Slitherlink", board: Board, rng: Random, wanted: str, report: Callable[[], None]
) -> Board | None:
    ladder = kind.ladder(_RULES_OF.get(wanted, "all"))

    def for_the_rules(board: Board) -> Board:
        revealer = Revealer(board, ladder)

        def can_go(cell: Cell, others: Shown) -> bool:
            report()
            return revealer.lets_go(cell, others)

        order = _in_order(board, rng)
        return board.showing(set(thinned_from(Shown(), revealer.show, order, can_go)))

    def while_unique(board: Board, order: list[Cell], keep: int = 0) -> Board:
        def can_go(_: Cell, others: frozenset[Cell]) -> bool:
            report()
            budget = Budget(_NODES_PER_CLUE)
            return (
                len(others) >= keep and kind.count(board.showing(others), budget).status == "unique"
            )

        return board.showing(set(thinned(order, can_go)))

    if _settled(board, ladder).open_atoms():
        return None
    if wanted == "extreme":
        # Few small boards need nesting. Far more do if they are left with mostly 2s.
        first = (0, 3, 1) if len(board.values) <= _MOST_CELLS_OF_A_SMALL_BOARD else (0,)
        board = while_unique(board, _in_order(board, rng, first))
        if _falls_to_single_assumptions(kind, board):
            return None
    else:
        board = for_the_rules(board)
    if wanted == "expert":
        # Only a little past what the rules can do, so that the assumptions stay short.
        keep = len(board.clues) - 1 - len(board.values) // 40
        board = while_unique(board, _in_order(board, rng), keep)
    told = kind.explanation(board, Request())
    return board if told.status == "unique" and grade(told.steps) == wanted else None


def _settled(board: Board, ladder: Ladder[SlitherlinkPosition]) -> SlitherlinkPosition:
    known = SlitherlinkPosition(board)
    deque(settle(known, ladder), maxlen=0)
    return known


def _falls_to_single_assumptions(kind: "Slitherlink", board: Board) -> bool:
    """Much quicker than explaining it, since any refutation will do."""
    (loop,), known = kind.count(board, Budget()).solutions, _settled(board, kind.rules)
    refuter, before = Refuter(known, kind.rules, Budget()), -1
    while len(known.trail) > before:
        before = len(known.trail)
        for edge in filter(known.is_open, known.atoms()):
            if found := refuter.refute(("-" if edge in loop else "+") + edge):
                mark = len(known.trail)
                known.add(found.gives)
                deque(settle(known, kind.rules, mark), maxlen=0)
    # What is left may yet fall to notes and splits.
    Driver(known, kind.rules, Guide([loop]), Budget(effort="quick")).run(max_depth=1)
    return not known.open_atoms()
