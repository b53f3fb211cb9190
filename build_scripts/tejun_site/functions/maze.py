"""`maze(source)`: a maze's numbers, pictures and widgets, and what faulty hints would do in it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import count

from tejun.base import markup, svg
from tejun.base.svg import Mark
from tejun.games.maze import drawing
from tejun.games.maze.board import WORDS, Maze
from tejun.games.maze.distances import Guide
from tejun.games.maze.kind import KIND
from tejun.kinds.stepper import stepper
from tejun_site.functions.page import Page


def functions(page: Page) -> dict[str, object]:
    return {"maze": lambda source: MazeStudy(page, KIND.read(page.read(source)))}


@dataclass(frozen=True)
class Following:
    """Following some hints until they arrive, repeat themselves or hit a wall."""

    ending: str
    moves: int
    first_move: str
    stepper: Callable[[], str]
    figure: Callable[[str], str]


@dataclass(frozen=True)
class MazeStudy:
    page: Page
    maze: Maze

    @property
    def text(self) -> str:
        return KIND.write(self.maze)

    @cached_property
    def left(self) -> dict[int, int]:
        return drawing.moves_left(self.maze)

    @property
    def distance(self) -> int | None:
        return self.left.get(self.maze.at)

    @property
    def cells(self) -> int:
        return sum(self.maze.grid.is_open)

    @property
    def goals(self) -> int:
        return len(self.maze.goals)

    @property
    def shortest_ways(self) -> int:
        guide, ways = Guide(self.maze), {self.maze: 1}
        for left in reversed(range(self.distance or 0)):
            further: dict[Maze, int] = {}
            for maze, number in ways.items():
                for _, cell in maze.grid.exits(maze.at):
                    if guide.distance(after := maze.moved_to(cell)) == left:
                        further[after] = further.get(after, 0) + number
            ways = further
        return 0 if self.distance is None else sum(ways.values())

    def toggled(self, code: str) -> "MazeStudy":
        grid = self.maze.grid
        return MazeStudy(self.page, replace(self.maze, grid=grid.toggled(grid.cell_named(code))))

    def figure(self, caption: str = "", level: int = 0) -> str:
        return self._figure(drawing.hinted(self.maze, level), caption)

    def spread(self) -> str:
        grid, farthest = self.maze.grid, max(self.left.values())
        frames, captions = [], []
        for distance in sorted(set(self.left.values())):
            known = {cell: left for cell, left in self.left.items() if left <= distance}
            ring = [cell for cell in known if known[cell] == distance]
            shaded = drawing.numbers(grid, known, farthest)
            frames.append(
                [*drawing.marks(self.maze, known), *shaded, *drawing.outlined(grid, ring)]
            )
            keys = ["ring" if distance else "goal"]
            keys += ["walker"] * (self.maze.at in ring) + ["done"] * (distance == farthest)
            values = {"n": len(ring), "before": distance - 1, "distance": distance}
            said = (self._say(f"spread.{key}", **values) for key in keys)
            captions.append(WORDS.joined(self.page.lang, said))
        return self._stepper(frames, captions)

    def play(self, policy: Mapping[str, object] | None = None) -> str:
        return self.page.widget("maze", "play", {"puzzle": self.text, "policy": policy or {}})

    def lab(self, **settings: object) -> str:
        return self.page.widget("maze", "lab", {"puzzle": self.text, **settings})

    def by_compass(self) -> Following:
        """Hints that take the open neighbour nearest the first goal as the crow flies."""
        grid = self.maze.grid
        goal_row, goal_column = grid.place(self.maze.goals[0])

        def crow(cell: int) -> int:
            row, column = grid.place(cell)
            return (row - goal_row) ** 2 + (column - goal_column) ** 2

        return self._trial(lambda maze: min(grid.exits(maze.at), key=lambda e: crow(e[1]))[0])

    def by_map_of(self, old: "MazeStudy") -> Following:
        """Hints from the map of the maze as it was before its walls changed."""
        grid, guide = self.maze.grid, Guide(old.maze)
        changed = [c for c in grid.cells() if grid.is_open[c] != old.maze.grid.is_open[c]]
        return self._trial(
            lambda maze: next(guide.route(replace(maze, grid=old.maze.grid)))[0],
            {cell: left for cell, left in old.left.items() if grid.is_open[cell]},
            [
                Mark(drawing.PIECES, each.markup)
                for each in drawing.outlined(grid, changed, "changed")
            ],
        )

    def by_nearest_goal(self) -> Following:
        """Hints that always head for whichever goal is nearest."""
        guide = Guide(self.maze)

        def choose(maze: Maze) -> str:
            nearest = min(maze.goals, key=lambda goal: guide.maps[goal][maze.at])
            return next(guide.route(replace(maze, goals=(nearest,))))[0]

        return self._trial(choose)

    def _trial(
        self,
        choose: Callable[[Maze], str],
        numbers: Mapping[int, int] = {},
        extra: Sequence[Mark] = (),
    ) -> Following:
        grid, seen, frames, captions = self.maze.grid, [self.maze], [], []
        for moves in count():
            now = seen[-1]
            ending = "arrived" if not now.goals else "loop" if now in seen[:-1] else ""
            way = choose(now) if now.goals else "up"
            ending = ending or ("" if way in dict(grid.exits(now.at)) else "wall")
            line = list(drawing.trail(grid, [each.at for each in seen], "route wrong"))
            behind = drawing.numbers(grid, numbers) if numbers else line
            pointer = [drawing.arrow(grid, now.at, way, "arrow wrong")] if now.goals else []
            frames.append([*drawing.marks(now, numbers), *behind, *pointer, *extra])
            captions.append(
                self._say(f"follow.{ending or 'go'}", way=self._say(f"way.{way}"), n=moves)
            )
            if ending:
                break
            seen.append(now.walk([way]))
        return Following(
            ending,
            moves,
            choose(self.maze),
            lambda: self._stepper(frames, captions),
            lambda caption: self._figure([*drawing.marks(self.maze), *line], caption),
        )

    def _figure(self, marks: Iterable[Mark], caption: str) -> str:
        alt = drawing.describe(self.maze, self.page.lang)
        picture = svg.picture(drawing.size(self.maze.grid), marks, alt, drawing.STYLE)
        return self.page.figure(picture, caption)

    def _stepper(self, frames: Iterable[Iterable[Mark]], captions: Iterable[str]) -> str:
        alt = drawing.describe(self.maze, self.page.lang)
        book = svg.flipbook(drawing.size(self.maze.grid), frames, alt, drawing.STYLE)
        return self.page.panel(stepper(self.page.lang, book, list(map(markup.paragraph, captions))))

    def _say(self, key: str, **values: object) -> str:
        return WORDS.say(self.page.lang, key, **values)
