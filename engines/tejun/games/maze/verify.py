"""Checking a stored walk-through from the maze alone, with a search that uses no distance map."""

from itertools import repeat

from tejun.base.budget import UNLIMITED, Budget
from tejun.base.errors import InputError
from tejun.games.maze.board import Maze
from tejun.games.routes import check_outcome, field, puzzle_of, steps_of
from tejun.kinds.kind import Kind, Request
from tejun.proof.rejections import rejected
from tejun.proof.trace_json import Json


def verify_record(kind: Kind[Maze], record: Json, request: Request) -> None:
    maze, budget = puzzle_of(kind, record, Request()), request.budget(UNLIMITED)
    if record.get("status") == "unsolvable":
        if len(_goals_from(maze, maze.at, budget)) == len(maze.goals):
            raise rejected("status", "maze.reachable")
        if record.get("steps") != []:
            raise rejected("steps", "maze.steps")
        check_outcome(record, None, "optimal")
        return
    path = _replay(maze, record)
    check_outcome(record, path, "optimal")
    if (least := _fewest_moves(maze, budget)) < len(path):
        raise rejected("guarantee", "route.not-shortest", least=least)


def _replay(maze: Maze, record: Json) -> list[str]:
    path: list[str] = []
    total = field(record, "distance", int)
    for place, step in steps_of(record):
        way, count = field(step, "move", str, place), field(step, "count", int, place)
        if not 0 < count < len(maze.grid.is_open):
            raise rejected(place, "maze.count")
        try:
            maze = maze.walk(repeat(way, count))
        except InputError:
            raise rejected(place, "maze.wall") from None
        path += repeat(way, count)
        if step.get("to") != maze.grid.code(maze.at):
            raise rejected(place, "maze.end", cell=maze.grid.code(maze.at))
        if field(step, "left", int, place) != total - len(path):
            raise rejected(place, "maze.left")
    if maze.goals:
        raise rejected("the end", "maze.unvisited", cell=maze.grid.code(maze.goals[0]))
    return path


def _goals_from(maze: Maze, start: int, budget: Budget) -> dict[int, int]:
    """The moves to each goal that can be reached."""
    found: dict[int, int] = {}
    before, front, moves = set[int](), {start}, 0
    while front and len(found) < len(maze.goals):
        budget.spend(len(front))
        found |= dict.fromkeys(front.intersection(maze.goals), moves)
        reached = {cell for each in front for _, cell in maze.grid.exits(each)}
        before, front, moves = front, reached - before, moves + 1
    return found


def _fewest_moves(maze: Maze, budget: Budget) -> int:
    """Extend every partial round by one goal at a time, keeping the best to each end."""
    starts = (maze.at, *maze.goals) if len(maze.goals) > 1 else (maze.at,)
    apart = {start: _goals_from(maze, start, budget) for start in starts}
    rounds = {(0, maze.at): 0}
    for _ in maze.goals:
        longer: dict[tuple[int, int], int] = {}
        for (visited, end), moves in rounds.items():
            budget.spend()
            for index, goal in enumerate(maze.goals):
                if not visited >> index & 1:
                    key, total = (visited | 1 << index, goal), moves + apart[end][goal]
                    if total < longer.get(key, total + 1):
                        longer[key] = total
        rounds = longer
    return min(rounds.values())
