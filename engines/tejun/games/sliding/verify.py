"""Checking a stored walk-through from the puzzle alone, with none of the planner's tables."""

from typing import Any

from tejun.base.budget import UNLIMITED, Budget
from tejun.base.errors import InputError
from tejun.games.routes import check_outcome, field, puzzle_of, steps_of
from tejun.games.sliding.board import GAP, GOALS, Board, neighbours
from tejun.kinds.kind import Kind, Request
from tejun.proof.rejections import rejected
from tejun.proof.trace_json import Json

_MOST_CELLS_TO_PROVE_SHORTEST = 9


def verify_record(kind: Kind[Board], record: Json, request: Request) -> None:
    goal, guarantee = record.get("goal"), record.get("guarantee")
    if goal not in GOALS:
        raise rejected("goal", "sliding.goal")
    if guarantee not in ("optimal", "progress"):
        raise rejected("guarantee", "sliding.guarantee")
    start = puzzle_of(kind, record, Request(options={"goal": str(goal)}))
    if record.get("status") == "unsolvable":
        if _swaps_match_gap(start):
            raise rejected("status", "sliding.parity")
        if record.get("steps") != []:
            raise rejected("steps", "sliding.steps")
        check_outcome(record, None, str(guarantee))
        return
    budget = request.budget(UNLIMITED)
    path = _replay(start, record, budget)
    check_outcome(record, path, str(guarantee))
    if guarantee == "optimal":
        if len(start.tiles) > _MOST_CELLS_TO_PROVE_SHORTEST:
            raise rejected("guarantee", "sliding.too-large")
        if (least := _fewest_moves(start, budget)) < len(path):
            raise rejected("guarantee", "route.not-shortest", least=least)


def _replay(board: Board, record: Json, budget: Budget) -> list[int]:
    path: list[int] = []
    for place, step in steps_of(record):
        moves: list[Any] = field(step, "moves", list, place)
        budget.spend(len(moves))
        for count, tile in enumerate(moves, 1):
            try:
                board = board.slide(tile if type(tile) is int else GAP)
            except InputError:
                raise rejected(place, "sliding.move", count=count) from None
        path += moves
        at_home = [now for now, home in zip(board.tiles, board.target, strict=True) if now == home]
        aim: list[Any] = field(step, "aim", list, place)
        if not all(type(tile) is int and tile in at_home for tile in aim):
            raise rejected(place, "sliding.not-home")
        if not (_is_a_run(board, aim) or (board.is_solved and aim == sorted(set(moves)))):
            raise rejected(place, "sliding.aim")
        if not moves or moves[-1] not in aim:
            raise rejected(place, "sliding.last-move")
    if not board.is_solved:
        raise rejected("the end", "sliding.stops-short")
    return path


def _is_a_run(board: Board, aim: list[int]) -> bool:
    """Whether these are tiles whose homes lie side by side in one row or one column."""
    if not aim or GAP in aim:
        return False
    homes = sorted(divmod(board.target.index(tile), board.columns) for tile in aim)
    (row, column), along = homes[0], range(len(aim))
    return homes in ([(row, column + n) for n in along], [(row + n, column) for n in along])


def _swaps_match_gap(board: Board) -> bool:
    """A move is one swap, and takes the gap one cell: both counts are even, or both odd."""
    tiles, swaps = list(board.tiles), 0
    for cell, wanted in enumerate(board.target):
        if (found := tiles.index(wanted)) != cell:
            tiles[cell], tiles[found] = wanted, tiles[cell]
            swaps += 1
    gap, home = divmod(board.gap, board.columns), divmod(board.target.index(GAP), board.columns)
    return (swaps + sum(gap) + sum(home)) % 2 == 0


def _fewest_moves(board: Board, budget: Budget) -> int:
    """A plain search from both ends in turn, for a board that is known to be solvable."""
    around = neighbours(board.rows, board.columns)
    near, far, seen, moves = {board.tiles}, {board.target}, {board.tiles, board.target}, 0
    while near.isdisjoint(far):
        budget.spend(len(near))
        reached = set()
        for tiles in near:
            gap = tiles.index(GAP)
            for cell in around[gap]:
                after = list(tiles)
                after[gap], after[cell] = tiles[cell], GAP
                reached.add(tuple(after))
        near, far, moves = far, (reached - seen) | (reached & far), moves + 1
        seen |= reached
    return moves
