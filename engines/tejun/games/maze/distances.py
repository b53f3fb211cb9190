"""Distance maps, and the shortest round that visits every goal."""

from array import array
from collections.abc import Iterator, Sequence
from functools import lru_cache
from operator import add

from tejun.base.budget import Progress
from tejun.games.maze.board import MOST_GOALS, Maze, Walls

UNREACHED = -1


@lru_cache(maxsize=MOST_GOALS)
def distance_map(grid: Walls, goal: int) -> Sequence[int]:
    """Moves to `goal` from every cell. Only new walls or a new goal make a new map."""
    distances = array("i", [UNREACHED]) * len(grid.is_open)
    unseen, steps = bytearray(grid.is_open), tuple(grid.steps.values())
    unseen[goal], distances[goal] = False, 0
    front, distance = [goal], 0
    while front:
        distance, reached = distance + 1, []
        for cell in front:
            for step in steps:
                if unseen[beside := cell + step]:
                    unseen[beside], distances[beside] = False, distance
                    reached.append(beside)
        front = reached
    return distances


@lru_cache(maxsize=4)
def _onward_table(between: tuple[tuple[int, ...], ...]) -> list[list[int]]:
    """For each set of goals and each goal in it: the fewest moves from there through the rest.

    A set is a bit mask. The entry of a goal that is not in the set is too large ever to be chosen.
    """
    never = 1 + sum(map(sum, between))
    table = [[never] * len(between)]
    for left in range(1, 1 << len(between)):
        row = [never] * len(between)
        for goal, distances in enumerate(between):
            if left >> goal & 1:
                rest = left ^ 1 << goal
                row[goal] = min(map(add, distances, table[rest])) if rest else 0
        table.append(row)
    return table


class Guide:
    """Knows how far is left from any cell, with any of a maze's goals still to visit."""

    def __init__(self, maze: Maze, progress: Progress | None = None) -> None:
        self.maps: dict[int, Sequence[int]] = {}
        for done, goal in enumerate(maze.goals):
            if progress:
                progress(done / len(maze.goals), done * len(maze.grid.is_open))
            self.maps[goal] = distance_map(maze.grid, goal)
        self._between = tuple(
            tuple(each[goal] for goal in maze.goals) for each in self.maps.values()
        )
        self._index = {goal: index for index, goal in enumerate(maze.goals)}

    def cut_off(self, maze: Maze) -> list[int]:
        return [goal for goal in maze.goals if self.maps[goal][maze.at] == UNREACHED]

    def totals(self, maze: Maze) -> dict[int, int]:
        """For each goal, the length of the best round that heads there first. None is cut off."""
        onward = _onward_table(self._between)[sum(1 << self._index[goal] for goal in maze.goals)]
        return {goal: self.maps[goal][maze.at] + onward[self._index[goal]] for goal in maze.goals}

    def distance(self, maze: Maze) -> int:
        return min(self.totals(maze).values(), default=0)

    def route(self, maze: Maze) -> Iterator[tuple[str, int]]:
        """Each move with the cell that it reaches: always the first that leaves one move fewer."""
        steps = maze.grid.steps.items()
        while maze.goals:
            totals, cell = self.totals(maze), maze.at
            best = [self.maps[goal] for goal in totals if totals[goal] == min(totals.values())]
            while cell not in totals:
                for way, step in steps:
                    if nearer := [each for each in best if each[cell + step] == each[cell] - 1]:
                        best, cell = nearer, cell + step
                        yield way, cell
                        break
            maze = maze.moved_to(cell)
