"""A maze as SVG marks: walls, the walker, goals, the map's numbers, an arrow and a route."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import pairwise

from tejun.base import svg
from tejun.base.svg import Mark
from tejun.games.maze.board import WORDS, Maze, Walls, place
from tejun.games.maze.distances import Guide

STYLE = "tj-maze"
UNIT = 32
_MARGIN, _RIM = 20, 6
_SHADES = 5
_SPREAD_MS = 2_000
TINT, WALLS, ROUTE, PIECES, DIGITS, ARROWS = range(6)


def size(grid: Walls) -> svg.Size:
    return _MARGIN + UNIT * grid.columns + _RIM, _MARGIN + UNIT * grid.rows + _RIM


def centre(grid: Walls, cell: int) -> tuple[int, int]:
    row, column = grid.place(cell)
    return _MARGIN + UNIT * column - UNIT // 2, _MARGIN + UNIT * row - UNIT // 2


def square(grid: Walls, cell: int, inset: int = 0) -> str:
    x, y = centre(grid, cell)
    half = UNIT // 2 - inset
    return svg.box(x - half, y - half, 2 * half, 2 * half)


def describe(maze: Maze, lang: str) -> str:
    goals = WORDS.say(lang, "picture.and").join(place(maze, goal, lang) for goal in maze.goals)
    key = "picture.maze" if maze.goals else "picture.arrived"
    sides = {"rows": maze.grid.rows, "columns": maze.grid.columns}
    return WORDS.say(
        lang, key, at=place(maze, maze.at, lang), goals=goals, n=len(maze.goals), **sides
    )


def moves_left(maze: Maze) -> dict[int, int]:
    """For each cell from which every goal can be reached, the moves left on stepping there."""
    guide, grid = Guide(maze), maze.grid
    there = (maze.moved_to(cell) for cell in grid.cells() if grid.is_open[cell] and maze.goals)
    return {each.at: guide.distance(each) for each in there if not guide.cut_off(each)}


def marks(maze: Maze, numbered: Iterable[int] = ()) -> Iterator[Mark]:
    """A piece on a `numbered` cell leaves its middle clear for the number."""
    grid, clear = maze.grid, set(numbered)
    for row in range(1, grid.rows + 1):
        yield Mark(DIGITS, svg.label("axis", 9, centre(grid, grid.cell(row, 1))[1], row))
    for column in range(1, grid.columns + 1):
        yield Mark(DIGITS, svg.label("axis", centre(grid, grid.cell(1, column))[0], 10, column))
    for cell in grid.cells():
        yield Mark(WALLS, svg.path("floor", square(grid, cell)))
        if not grid.is_open[cell]:
            yield Mark(ROUTE, svg.path("wall", square(grid, cell)))
    width, height = UNIT * grid.columns, UNIT * grid.rows
    yield Mark(ROUTE, svg.path("frame", svg.box(_MARGIN, _MARGIN, width, height)))
    for goal in maze.goals:
        x, y = centre(grid, goal)
        yield Mark(PIECES, svg.path("goal", square(grid, goal, 4)))
        if goal not in clear:
            yield Mark(DIGITS, svg.path("flag", f"M{x - 4} {y + 7}v-14l10 4l-10 4"))
    x, y = centre(grid, maze.at)
    yield Mark(PIECES, svg.path("walker", svg.disc(x, y, 12)))
    if maze.at not in clear:
        yield Mark(DIGITS, svg.path("pupil", svg.disc(x, y, 6)))


def numbers(grid: Walls, left: Mapping[int, int], farthest: int | None = None) -> Iterator[Mark]:
    """With `farthest`, each cell is also shaded: the nearer, the stronger."""
    for cell, count in left.items():
        style = "number" if count < 100 else "number long"
        yield Mark(DIGITS, svg.label(style, *centre(grid, cell), count))
        if farthest is not None:
            shade = _SHADES * count // (farthest + 1)
            yield Mark(TINT, svg.path(f"shade s{shade}", square(grid, cell)))


def spreading(grid: Walls, left: Mapping[int, int]) -> Iterator[Mark]:
    """The shaded numbers, appearing ring by ring."""
    counts = sorted(set(left.values()))
    for index, count in enumerate(counts):
        ring = {cell: count for cell in left if left[cell] == count}
        parts, delay = list(numbers(grid, ring, counts[-1])), _SPREAD_MS * index // len(counts)
        for layer in TINT, DIGITS:
            inner = svg.fragment(mark for mark in parts if mark.layer == layer)
            timing = f"animation-delay:{delay}ms"
            yield Mark(layer, svg.element("g", inner, class_="ring", style=timing))


def outlined(grid: Walls, cells: Iterable[int], style: str = "front") -> Iterator[Mark]:
    return (Mark(ROUTE, svg.path(style, square(grid, cell, 2))) for cell in cells)


def arrow(grid: Walls, cell: int, way: str, style: str = "arrow") -> Mark:
    """A head on the border between a cell and the next."""
    (x, y), (far_x, far_y) = centre(grid, cell), centre(grid, cell + grid.steps[way])
    dx, dy = (far_x - x) // UNIT, (far_y - y) // UNIT
    base = f"M{x + 13 * dx - 8 * dy} {y + 13 * dy - 8 * dx}l{16 * dy} {16 * dx}"
    return Mark(ARROWS, svg.path(style, f"{base}L{x + 23 * dx} {y + 23 * dy}z"))


def trail(grid: Walls, cells: Sequence[int], style: str = "route") -> Iterator[Mark]:
    """A line through cells. Each move keeps to its own right, so that a way back shows."""
    points = []
    is_retraced = len(set(cells)) < len(cells)
    for before, after in pairwise(cells):
        (x, y), (far_x, far_y) = centre(grid, before), centre(grid, after)
        dx, dy = (far_x - x) // UNIT * 4 * is_retraced, (far_y - y) // UNIT * 4 * is_retraced
        points += [f"{x + dx - dy} {y + dy + dx}", f"{far_x - dx - dy} {far_y - dy + dx}"]
    if points:
        yield Mark(ROUTE, svg.path(style, "M" + "L".join(points)))


def hinted(maze: Maze, level: int) -> list[Mark]:
    """The maze with what a hint of this level reveals."""
    guide, grid = Guide(maze), maze.grid
    if level < 2 or not maze.goals or guide.cut_off(maze):
        return list(marks(maze))
    route = list(guide.route(maze))
    if level == 4:
        line = trail(grid, [maze.at, *(cell for _, cell in route)])
        return [*marks(maze), *line, arrow(grid, maze.at, route[0][0])]
    cells = [maze.at, *(cell for _, cell in grid.exits(maze.at) if level == 3)]
    left = {cell: guide.distance(maze.moved_to(cell)) for cell in cells}
    pointer = [arrow(grid, maze.at, route[0][0])] if level == 3 else []
    return [*marks(maze, left), *numbers(grid, left), *pointer]
