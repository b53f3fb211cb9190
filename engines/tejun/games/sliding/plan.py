"""The way to the goal, in stages that each have a distance table.

A board of up to nine cells is one stage. A larger one loses a row or a column at a time. The stage
in hand is the first unfinished one, and its moves touch no earlier one. So each move finishes a
stage or comes one nearer to that: hints need no memory, and cannot go round in a circle.
Before the last stage, a board within reach of the goal takes its shortest way, and so stays so.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import count
from typing import NamedTuple, TypeAlias

from tejun.games.sliding.board import GAP, Board, goal_tiles, neighbours
from tejun.games.sliding.shortcut import cut_short
from tejun.games.sliding.table import Task, table_for

EXACT_CELLS = 9
_TABLE_BITS = 1 << 20
_SHORTEST_LAST_LEG = 4

Area: TypeAlias = list[tuple[int, ...]]


class Aim(NamedTuple):
    line: str
    """`row`, `column`, or `rest` for all the tiles that are left."""
    number: int
    tiles: tuple[int, ...]
    is_part: bool = False


class Stage(NamedTuple):
    task: Task
    cells: tuple[int, ...]
    """The board's cell for each cell of the task's grid, which may be turned or mirrored."""
    exits: Sequence[Sequence[int]]
    """The board's own moves on that grid, so that ties break alike however it is turned."""
    watched: tuple[int, ...]
    aims: tuple[Aim, ...]
    """One aim, or for the last stage every line that may be finished on the way."""


class Leg(NamedTuple):
    aim: Aim
    moves: list[int]
    is_own_stage: bool
    """Whether these are the fewest moves for the aim itself, rather than for the whole rest."""


def is_exact(board: Board) -> bool:
    return len(board.tiles) <= EXACT_CELLS


def guarantee(board: Board) -> str:
    return "optimal" if is_exact(board) else "progress"


def legs(board: Board) -> list[Leg]:
    """The moves from a solvable board to its goal, grouped by what they finish."""
    *early, last = stages(board.rows, board.columns, board.goal)
    tiles, found = list(board.tiles), list[Leg]()
    for stage in early:
        before = board.with_tiles(tuple(tiles))
        if moves := _play(stage, tiles):
            if shortcut := cut_short(before, moves):
                return found + _by_shortcut(before, shortcut)
            found.append(Leg(stage.aims[0], moves, True))
    return found + _by_finished_line(last.aims, _play(last, tiles))


def moves_of(plan: Sequence[Leg]) -> list[int]:
    return [move for leg in plan for move in leg.moves]


@cache
def stages(rows: int, columns: int, goal: str) -> tuple[Stage, ...]:
    target = goal_tiles(rows * columns, goal)
    area: Area = [tuple(range(row * columns, (row + 1) * columns)) for row in range(rows)]
    if goal == "first":
        area = [row[::-1] for row in reversed(area)]

    def aim(cells: tuple[int, ...], line: tuple[int, ...]) -> Aim:
        (row, column), is_row = divmod(line[0], columns), abs(line[0] - line[1]) == 1
        name, number = ("row", row + 1) if is_row else ("column", column + 1)
        return Aim(name, number, tuple(sorted(target[c] for c in cells)), cells != line)

    def stage(task: Task, cells: tuple[int, ...], *aims: Aim) -> Stage:
        around, free = neighbours(rows, columns), cells[task.fixed :]
        exits = [[cells.index(each) for each in around[cell] if each in free] for cell in cells]
        return Stage(task, cells, exits, tuple(target[cell] for cell in free[: task.watched]), aims)

    found = []
    while len(area) * len(area[0]) > EXACT_CELLS:
        by_row = len(area) >= len(area[0])
        grid = area if by_row else _transposed(area)
        line, cells = grid[0], sum(grid, ())
        for start, end in _parts(len(line), len(cells)):
            task = Task(len(grid), len(line), start, end - start, False)
            found.append(stage(task, cells, aim(line[start:end], line)))
        area = grid[1:] if by_row else _transposed(grid[1:])
    cells = sum(area, ())
    task = Task(len(area), len(area[0]), 0, len(cells) - 3, True)
    lines = tuple(aim(line, line) for line in (*area[:-1], *_transposed(area)[:-1]))
    return (*found, stage(task, cells, *lines))


def _transposed(area: Area) -> Area:
    return list(zip(*area, strict=True))


def _parts(length: int, cells: int) -> Iterator[tuple[int, int]]:
    """A line in pieces that fit a table. The last has two tiles or more: one alone gets stuck."""
    most = max(tiles for tiles in range(2, 5) if cells ** (tiles + 1) <= _TABLE_BITS)
    ends = range(length, 0, -most)
    return ((max(0, end - most), end) for end in reversed(ends))


def _play(stage: Stage, tiles: list[int]) -> list[int]:
    """Finish a stage on `tiles`, and give the moves."""
    if _is_done(stage, tiles):
        return []
    cells, moves = stage.cells, []
    seen = [tiles[cell] for cell in cells]
    places, gap = list(map(seen.index, stage.watched)), seen.index(GAP)
    hole = cells[gap]
    for step in table_for(stage.task).way(places, gap, stage.exits):
        cell = cells[step]
        moves.append(tiles[cell])
        tiles[hole], hole = tiles[cell], cell
    tiles[hole] = GAP
    return moves


def _is_done(stage: Stage, tiles: Sequence[int]) -> bool:
    if stage.task.is_last and tiles[stage.cells[-1]] != GAP:
        return False
    homes = stage.cells[stage.task.fixed :]
    return all(tiles[cell] == tile for cell, tile in zip(homes, stage.watched, strict=False))


def _by_shortcut(board: Board, shortcut: Sequence[int]) -> list[Leg]:
    """The last stage takes over as soon as it can, as it would for a hint asked for there."""
    *early, last = stages(board.rows, board.columns, board.goal)
    moves: list[int] = []
    while not all(_is_done(stage, board.tiles) for stage in early):
        moves.append(shortcut[len(moves)])
        board = board.slide(moves[-1])
    moves += _play(last, list(board.tiles))
    return _by_finished_line([aim for stage in (*early, last) for aim in stage.aims], moves)


def _by_finished_line(aims: Sequence[Aim], moves: list[int]) -> list[Leg]:
    """Cut the moves to the goal wherever the tiles of an aim have all moved for the last time."""
    last_move = defaultdict(int, zip(moves, count(1), strict=False)).__getitem__
    ends = {max(map(last_move, aim.tiles)): aim for aim in reversed(aims)}
    done, found = 0, []
    for end in sorted(ends):
        if done < end <= len(moves) - _SHORTEST_LAST_LEG:
            found.append(Leg(ends[end], moves[done:end], False))
            done = end
    if rest := moves[done:]:
        found.append(Leg(Aim("rest", 0, tuple(sorted(set(rest)))), rest, False))
    return found
