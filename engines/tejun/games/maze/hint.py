"""Hints and walk-throughs in words, from the numbers on the maps."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from tejun.games.maze.board import WORDS, Maze, place
from tejun.games.maze.distances import UNREACHED, Guide, distance_map
from tejun.games.maze.formats import as_rows
from tejun.kinds.hint_levels import Disclosure, at_the_goal, no_way

_ARROWS = {"up": "^", "down": "v", "left": "<", "right": ">"}


class Leg(NamedTuple):
    """A straight run. It ends at a turn or at a goal."""

    way: str
    length: int
    end: int
    left: int
    is_delivery: bool


def levels(guide: Guide, maze: Maze, lang: str) -> Iterator[Disclosure]:
    if guide.cut_off(maze):
        yield no_way(why_unsolvable(guide, maze, lang), "optimal")
        return
    if not maze.goals:
        yield from at_the_goal(WORDS.say(lang, "hint.solved"), "optimal")
        return
    sentence = WORDS.say(lang, "hint.solvable", n=len(maze.goals))
    yield Disclosure(sentence, {"status": "solvable", "guarantee": "optimal"})
    distance = guide.distance(maze)
    yield Disclosure(WORDS.say(lang, "hint.left", n=distance), {"distance": distance})
    way, _ = next(guide.route(maze))
    reason = WORDS.joined(lang, [go(way, lang), *why(guide, maze, lang)])
    yield Disclosure(reason, {"move": way, "reason": reason})
    route = list(guide.route(maze))
    yield Disclosure(in_brief(legs(maze, route), lang), {"path": [way for way, _ in route]})


def go(way: str, lang: str) -> str:
    return WORDS.say(lang, "reason.go", way=_way(way, lang))


def why(guide: Guide, maze: Maze, lang: str) -> Iterator[str]:
    """How the best move compares with the others, and in a round which goal comes first."""
    left = {way: guide.distance(maze.moved_to(cell)) for way, cell in maze.grid.exits(maze.at)}
    best = min(left, key=left.__getitem__)
    yield WORDS.say(lang, "reason.leaves" if left[best] else "reason.arrives", n=left[best])
    tied = [_way(way, lang) for way in left if left[way] == left[best] and way != best]
    worse = [way for way in left if left[way] > left[best]]
    for count, ways in groupby(sorted(worse, key=left.__getitem__), left.__getitem__):
        names = WORDS.say(lang, "list.or").join(_way(way, lang) for way in ways)
        yield WORDS.say(lang, "reason.worse", ways=names, n=count)
    if tied:
        yield WORDS.say(lang, "reason.tie", ways=WORDS.say(lang, "list.or").join(tied))
    if len(left) == 1:
        yield WORDS.say(lang, "reason.only")
    if len(maze.goals) > 1:
        yield from _why_this_goal(guide, maze, lang)


def _why_this_goal(guide: Guide, maze: Maze, lang: str) -> Iterator[str]:
    first = next(cell for _, cell in guide.route(maze) if cell in maze.goals)
    yield WORDS.say(lang, "reason.first", place=place(maze, first, lang))
    totals = guide.totals(maze)
    nearest = min(maze.goals, key=lambda goal: (guide.maps[goal][maze.at], totals[goal]))
    if (extra := totals[nearest] - totals[first]) > 0:
        yield WORDS.say(lang, "reason.not-nearest", place=place(maze, nearest, lang), n=extra)


def why_unsolvable(guide: Guide, maze: Maze, lang: str) -> str:
    goal = guide.cut_off(maze)[0]
    spread = distance_map(maze.grid, goal)
    cells = len(spread) - spread.count(UNREACHED)
    return WORDS.say(lang, "hint.cut-off", place=place(maze, goal, lang), n=cells)


def legs(maze: Maze, route: Sequence[tuple[str, int]]) -> Iterator[Leg]:
    goals, start = set(maze.goals), 0
    for done, (way, cell) in enumerate(route, 1):
        if cell in goals or route[done][0] != way:
            yield Leg(way, done - start, cell, len(route) - done, cell in goals)
            goals.discard(cell)
            start = done


def in_brief(runs: Iterable[Leg], lang: str) -> str:
    told = (
        WORDS.say(
            lang, "run.goal" if leg.is_delivery else "run.on", way=_way(leg.way, lang), n=leg.length
        )
        for leg in runs
    )
    return WORDS.say(lang, "hint.whole", runs=WORDS.say(lang, "list.comma").join(told))


def leg_words(maze: Maze, leg: Leg, lang: str) -> str:
    key = "leg.on" if not leg.is_delivery else "leg.delivery" if leg.left else "leg.last"
    where = place(maze, leg.end, lang)
    return WORDS.say(lang, key, way=_way(leg.way, lang), count=leg.length, place=where, n=leg.left)


def as_drawing(maze: Maze, route: Iterable[tuple[str, int]]) -> str:
    """The maze with an arrow in each cell that the way leaves."""
    rows, at = [list(row) for row in as_rows(maze)], maze.at
    for way, cell in route:
        row, column = maze.grid.place(at)
        if rows[row - 1][column - 1] == ".":
            rows[row - 1][column - 1] = _ARROWS[way]
        at = cell
    return "\n".join(map("".join, rows))


def _way(way: str, lang: str) -> str:
    return WORDS.say(lang, f"way.{way}")
