"""How deep the three basic rules must go on a random puzzle of a given size and fullness."""

from itertools import islice
from random import Random

from tejun.base.budget import Budget
from tejun.genres.slitherlink import basic_rules, solver
from tejun.genres.slitherlink.board import Board
from tejun.genres.slitherlink.loops import all_clues
from tejun.genres.slitherlink.position import SlitherlinkPosition
from tejun.proof.trace import opposite
from tejun.reason.deduce import LocalRule, settle
from tejun.reason.trial import Trial

LADDER = [
    LocalRule("point", basic_rules.point_rule),
    LocalRule("clue", basic_rules.clue_rule),
    LocalRule("closed-loop", basic_rules.closed_loop_test),
    LocalRule("early-loop", basic_rules.early_loop_rule),
]


def depth(rng: Random, size: int, percent: int) -> dict[str, object]:
    board, loop = _puzzle(rng, size, percent)
    known, assumptions = SlitherlinkPosition(board), 0
    list(settle(known, LADDER))
    while refuted := _sweep(known, loop):
        assumptions += refuted
    nested = bool(known.open_atoms())
    return {
        "none": not nested and not assumptions,
        "single": not nested and assumptions > 0,
        "nested": nested,
        "clues": len(board.clues),
    }


def _puzzle(rng: Random, size: int, percent: int) -> tuple[Board, frozenset[str]]:
    """Take clues away in random order, while the solution stays unique, down to `percent`."""
    while len(loops := _two_solutions(board := all_clues(rng, size, size))) > 1:
        pass
    for index in rng.sample(range(size * size), size * size):
        if 100 * len(board.clues) <= percent * size * size:
            break
        fewer = Board(size, size, (*board.values[:index], None, *board.values[index + 1 :]))
        if len(_two_solutions(fewer)) == 1:
            board = fewer
    return board, loops[0]


def _two_solutions(board: Board) -> list[frozenset[str]]:
    return list(islice(solver.solutions(board, (), Budget()), 2))


def _sweep(known: SlitherlinkPosition, loop: frozenset[str]) -> int:
    """Try the false value of every open edge once; a true one could never fail."""
    refuted = 0
    for edge in filter(known.is_open, known.atoms()):
        false, mark = ("-" if edge in loop else "+") + edge, len(known.trail)
        with Trial(known, LADDER, false, Budget()) as trial:
            fails = trial.spread()
        if fails:
            refuted += 1
            known.add([opposite(false)])
            list(settle(known, LADDER, mark))
    return refuted
