"""One maze told from start to end, for `explain --out` and `--markdown`."""

from collections.abc import Iterable, Sequence

from tejun.base import svg
from tejun.base.svg import Mark
from tejun.games.maze import drawing, formats, hint
from tejun.games.maze.board import WORDS, Maze, place
from tejun.games.maze.distances import Guide
from tejun.games.maze.widgets import fits_the_page
from tejun.kinds.hint_levels import disclose
from tejun.kinds.walkthrough import Block, Figure, Folded, Listing, Verbatim, Walkthrough

_LONGEST_SIDE_DRAWN = 61
_MOST_LEGS_UNFOLDED = 30


def walkthrough(maze: Maze, lang: str) -> Walkthrough:
    guide = Guide(maze)
    is_drawn = max(maze.grid.rows, maze.grid.columns) <= _LONGEST_SIDE_DRAWN

    def figure(shown: Maze, marks: Iterable[Mark], key: str) -> Figure:
        alt = drawing.describe(shown, lang)
        picture = svg.picture(drawing.size(maze.grid), marks, alt, drawing.STYLE)
        return Figure(picture, WORDS.say(lang, f"told.{key}"))

    overview = [
        figure(maze, drawing.marks(maze), "start") if is_drawn else drawing.describe(maze, lang),
        WORDS.joined(lang, disclose(hint.levels(guide, maze, lang), 2).text().splitlines()),
    ]
    widget = ("play", {"puzzle": formats.as_line(maze)}) if fits_the_page(maze) else None
    if guide.cut_off(maze):
        return Walkthrough(overview, widget=widget)
    route = list(guide.route(maze))
    fork = _first_fork(maze, route)
    way, _ = next(guide.route(fork))
    standing = WORDS.say(lang, "told.at", place=place(maze, fork.at, lang))
    key_step: list[Block] = [
        WORDS.say(lang, "told.idea"),
        WORDS.joined(lang, [standing, hint.go(way, lang), *hint.why(guide, fork, lang)]),
    ]
    solution: Block = Verbatim(hint.as_drawing(maze, route))
    if is_drawn:
        left = drawing.moves_left(fork)
        numbers = drawing.numbers(maze.grid, left, max(left.values()))
        marks = [*drawing.marks(fork, left), *numbers, drawing.arrow(maze.grid, fork.at, way)]
        key_step.insert(1, figure(fork, marks, "map"))
        solution = figure(maze, drawing.hinted(maze, 4), "way")
    legs = Listing([hint.leg_words(maze, leg, lang) for leg in hint.legs(maze, route)])
    is_short = len(legs.items) <= _MOST_LEGS_UNFOLDED
    steps = legs if is_short else Folded(WORDS.say(lang, "told.legs", n=len(legs.items)), [legs])
    return Walkthrough(overview, key_step, [steps], [solution], widget)


def _first_fork(maze: Maze, route: Sequence[tuple[str, int]]) -> Maze:
    """Where the walker first has a choice besides turning back; or else the start."""
    now = maze
    for done, (_, cell) in enumerate(route):
        if len(now.grid.exits(now.at)) > (2 if done else 1):
            return now
        now = now.moved_to(cell)
    return maze
