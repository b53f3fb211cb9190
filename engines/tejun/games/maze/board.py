"""A maze, a walker's place in it, and the one test of legality."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from tejun.base.words import Words

WORDS = Words("tejun.games.maze")
LONGEST_SIDE = 2_001
MOST_GOALS = 16
MOST_MAP_CELLS = 16_100_000
"""Each goal has a map of its own, so cells times goals is what takes time and memory."""

WAYS = ("up", "down", "left", "right")
"""In the order that breaks ties."""

_OPEN = bytes(byte != ord("#") for byte in range(256))


@dataclass(frozen=True)
class Walls:
    """A cell is an index into `is_open`, which has a rim of walls all round."""

    rows: int
    columns: int
    is_open: bytes

    @cached_property
    def steps(self) -> dict[str, int]:
        width = self.columns + 2
        return dict(zip(WAYS, (-width, width, -1, 1), strict=True))

    def cell(self, row: int, column: int) -> int:
        return row * (self.columns + 2) + column

    def place(self, cell: int) -> tuple[int, int]:
        return divmod(cell, self.columns + 2)

    def code(self, cell: int) -> str:
        return "r{}c{}".format(*self.place(cell))

    def cell_named(self, code: str) -> int:
        found = re.fullmatch(r"r([0-9]{1,9})c([0-9]{1,9})", code)
        if not (found and 1 <= int(found[1]) <= self.rows and 1 <= int(found[2]) <= self.columns):
            raise WORDS.error("no-such-cell", code=code[:20])
        return self.cell(int(found[1]), int(found[2]))

    def cells(self) -> Iterator[int]:
        for row in range(1, self.rows + 1):
            yield from range(self.cell(row, 1), self.cell(row, self.columns) + 1)

    def exits(self, cell: int) -> list[tuple[str, int]]:
        return [(way, cell + step) for way, step in self.steps.items() if self.is_open[cell + step]]

    def toggled(self, cell: int) -> "Walls":
        cells = bytearray(self.is_open)
        cells[cell] ^= 1
        return replace(self, is_open=bytes(cells))


@dataclass(frozen=True)
class Maze:
    grid: Walls
    at: int
    goals: tuple[int, ...]
    """Those still to visit, in reading order."""

    def moved_to(self, cell: int) -> "Maze":
        return Maze(self.grid, cell, tuple(goal for goal in self.goals if goal != cell))

    def walk(self, ways: Iterable[str]) -> "Maze":
        maze = self
        for count, way in enumerate(ways, 1):
            cell = dict(maze.grid.exits(maze.at)).get(way)
            if cell is None:
                raise WORDS.error("blocked", count=count, cell=maze.grid.code(maze.at))
            maze = maze.moved_to(cell)
        return maze


def maze_from(rows: Sequence[str]) -> Maze:
    """From checked rows of `#`, `.`, `S` and `G`."""
    rim = "#" * (len(rows[0]) + 3)
    cells = rim + "##".join(rows) + rim
    grid = Walls(len(rows), len(rows[0]), cells.encode().translate(_OPEN))
    return Maze(grid, cells.index("S"), tuple(found.start() for found in re.finditer("G", cells)))


def check_size(rows: int, columns: int, goals: int, line: int | None = None) -> None:
    if max(rows, columns) > LONGEST_SIDE:
        raise WORDS.error("size", line, rows=rows, columns=columns, most=LONGEST_SIDE)
    if goals > (most := min(MOST_GOALS, MOST_MAP_CELLS // (rows * columns))):
        raise WORDS.error("goal-count", line, found=goals, most=most)


def place(maze: Maze, cell: int, lang: str) -> str:
    row, column = maze.grid.place(cell)
    return WORDS.say(lang, "place.cell", row=row, column=column)
