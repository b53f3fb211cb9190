"""Two widgets: `play`, a walk with a hint bar, and `lab`, where the maze can also be changed."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import accumulate
from random import Random

from tejun.base import markup, svg
from tejun.base.svg import Mark
from tejun.games.maze import drawing, formats, hint
from tejun.games.maze.board import WAYS, WORDS, Maze, place
from tejun.games.maze.distances import Guide
from tejun.games.maze.generate import generate
from tejun.games.solo_play import Attempt
from tejun.kinds.calls import Call, Reply
from tejun.kinds.hint_bar import Policy, hint_bar
from tejun.kinds.hint_levels import disclose
from tejun.reading import only

LONGEST_SIDE, MOST_GOALS = 31, 8
TOOLS = ("walk", "wall", "goal", "stop")
DISPLAYS = ("distance", "direction", "reason")
_OTHER_MAZES = ("load", "new", "home")
_SIGNS = {"left": "←", "up": "↑", "down": "↓", "right": "→"}


class Outing:
    """A maze and the walk through it so far, after the event if that was a move."""

    def __init__(self, call: Call, start: Maze, game: Attempt, may_walk: bool = True) -> None:
        self.lang, self.start, self.game, self.now = call.lang, start, game, start.walk(game.moves)
        self.refusal = ""
        if may_walk and self.now.goals and call.action in ("go", "tap"):
            self._walk(call)

    def _walk(self, call: Call) -> None:
        ways = [call.get("way", str)] if call.action == "go" else self._ways_to(call)
        if not ways and call.get("cell", str) != self.now.grid.code(self.now.at):
            self.refusal = "play.not-in-line"
        for way in ways:
            if way not in dict(self.now.grid.exits(self.now.at)):
                self.refusal = "play.blocked"
            elif self.now.goals:
                self.now, self.game = self.now.walk([way]), self.game.after(way)

    def _ways_to(self, call: Call) -> list[str]:
        grid = self.now.grid
        row, column = grid.place(self.now.at)
        to_row, to_column = grid.place(grid.cell_named(call.get("cell", str)))
        down, right = to_row - row, to_column - column
        counts = (0, 0, 0, 0) if down and right else (-down, down, -right, right)
        return [way for way, count in zip(WAYS, counts, strict=True) for _ in range(count)]

    def say(self, key: str, **values: object) -> str:
        return WORDS.say(self.lang, key, **values)

    def footprints(self) -> Iterator[Mark]:
        steps = (self.now.grid.steps[way] for way in self.game.moves)
        cells = list(accumulate(steps, initial=self.start.at))
        return drawing.trail(self.now.grid, cells, "walked")

    def picture(self, marks: list[Mark]) -> str:
        maze, grid = self.now, self.now.grid
        for cell in grid.cells():
            name = place(maze, cell, self.lang)
            name = name if grid.is_open[cell] else self.say("picture.wall", place=name)
            event = {"do": "tap", "cell": grid.code(cell)}
            marks.append(svg.target(drawing.square(grid, cell), name, event))
        return svg.board(
            drawing.size(grid), marks, drawing.describe(maze, self.lang), drawing.STYLE
        )

    def controls(self, with_keys: bool = True) -> str:
        arrows = (
            markup.button(
                sign,
                {"do": "go", "way": way},
                aria_label=self.say(f"way.{way}"),
                data_key=f"Arrow{way.title()}" if with_keys else None,
            )
            for way, sign in _SIGNS.items()
        )
        counted = self.say("play.count", n=self.game.count)
        return markup.controls(*arrows) + self.game.controls(self.lang, counted)

    def arrival(self) -> str:
        best = Guide(self.start).distance(self.start)
        key = "play.perfect" if self.game.count == best else "play.arrived"
        return markup.message(self.say(key, n=self.game.count, best=best), "good")

    def whereabouts(self) -> str:
        if not self.game.moves:
            return self.say("play.how")
        ways = [self.say(f"way.{way}") for way, _ in self.now.grid.exits(self.now.at)]
        here = place(self.now, self.now.at, self.lang)
        return self.say("play.at", place=here, ways=self.say("list.comma").join(ways))


def play(call: Call) -> Reply:
    policy = Policy.of(call)
    outing = Outing(call, _read(call.get("puzzle", str)), Attempt.of(call, policy))
    now, level = outing.now, policy.level(call) if call.action == "hint" else 0
    if not now.goals:
        said = outing.arrival()
    elif level:
        answer = disclose(hint.levels(Guide(now), now, call.lang), level)
        said = markup.message(answer.text(), "bad" if Guide(now).cut_off(now) else "")
    else:
        said = markup.message(
            outing.say(outing.refusal) if outing.refusal else outing.whereabouts()
        )
    html = markup.beside(
        outing.picture([*outing.footprints(), *drawing.hinted(now, level)]),
        outing.controls(),
        hint_bar(call.lang, policy, bool(now.goals)),
        markup.div("tj-said", said),
    )
    return Reply(call.state | outing.game.state, html, data={"new_game": call.action == "reset"})


def lab(call: Call) -> Reply:
    """Its hint is always on show, as `display` says. `home` is the maze before any change.

    With `editable` false, the reader can only walk.
    """
    is_editable = call.get("editable", bool, True)
    tool, display = _choice(call, "tool", TOOLS), _choice(call, "display", DISPLAYS)
    home = call.get("home", str, call.get("puzzle", str))
    game = Attempt.of(call, Policy.of(call))
    may_walk = tool == "walk" or call.action == "go"
    outing = Outing(call, _read(call.get("puzzle", str)), game, may_walk)
    changed = _changed(call, outing, tool, home)
    if changed:
        outing = Outing(call, changed, Attempt(), may_walk=False)
    is_spreading = call.action == "spread"
    with_map = is_spreading or call.get("map", bool, False)
    said, marks = _display(outing, display, with_map, is_spreading)
    state = {"puzzle": formats.as_line(outing.start), "home": home}
    html = markup.beside(
        outing.picture(marks) + markup.div("tj-said tj-under", said),
        _radios(outing, "tool", TOOLS, tool) if is_editable else "",
        outing.controls(with_keys=tool == "walk"),
        _radios(outing, "display", DISPLAYS, display),
        markup.controls(
            markup.checkbox("map", outing.say("lab.map"), with_map, data_event='{"do":"show"}'),
            markup.button(outing.say("lab.spread"), {"do": "spread"}),
        ),
    )
    if is_editable:
        html += _other_mazes(outing, is_open=call.action in _OTHER_MAZES)
    settings = {"tool": tool, "display": display, "map": with_map}
    data = {"new_game": call.action in ("reset", *_OTHER_MAZES)}
    return Reply(call.state | state | settings | outing.game.state, html, data=data)


def _read(text: str) -> Maze:
    return _checked(only(formats.read_all(text)))


def fits_the_page(maze: Maze) -> bool:
    return max(maze.grid.rows, maze.grid.columns) <= LONGEST_SIDE and len(maze.goals) <= MOST_GOALS


def _checked(maze: Maze) -> Maze:
    if not fits_the_page(maze):
        raise WORDS.error("too-large-for-page", side=LONGEST_SIDE, goals=MOST_GOALS)
    return maze


def _choice(call: Call, name: str, choices: tuple[str, ...]) -> str:
    return WORDS.choice(name, call.get(name, str, choices[0])[:20], choices)


def _changed(call: Call, outing: Outing, tool: str, home: str) -> Maze | None:
    """The maze that the event puts in place of this one, if any."""
    if call.action in ("load", "home"):
        return _read(call.get("text", str) if call.action == "load" else home)
    if call.action == "new":
        return generate(Random(call.get("seed", int, 0)), "9x7", "medium", 1)
    if call.action != "tap" or tool == "walk":
        return None
    maze = outing.now if outing.now.goals else outing.start
    grid, goals = maze.grid, set(maze.goals)
    cell = grid.cell_named(call.get("cell", str))
    if cell == maze.at or (cell in goals and (tool != "stop" or len(goals) == 1)):
        outing.refusal = "lab.taken"
        return None
    if tool == "wall":
        return replace(maze, grid=grid.toggled(cell))
    if tool == "goal":
        x, y = drawing.centre(grid, cell)
        places = {goal: drawing.centre(grid, goal) for goal in maze.goals}
        goals.remove(min(places, key=lambda g: abs(places[g][0] - x) + abs(places[g][1] - y)))
    opened = grid if grid.is_open[cell] else grid.toggled(cell)
    return _checked(Maze(opened, maze.at, tuple(sorted(goals ^ {cell}))))


def _display(
    outing: Outing, display: str, with_map: bool, is_spreading: bool
) -> tuple[str, list[Mark]]:
    now, lang = outing.now, outing.lang
    if not now.goals:
        return outing.arrival(), [*outing.footprints(), *drawing.marks(now)]
    guide, left = Guide(now), drawing.moves_left(now)
    near = {
        "distance": [now.at],
        "direction": [],
        "reason": [now.at, *dict(now.grid.exits(now.at)).values()],
    }
    shown = left if with_map else {cell: left[cell] for cell in near[display] if cell in left}
    marks = [*drawing.marks(now, shown), *(() if with_map else outing.footprints())]
    if is_spreading:
        marks += drawing.spreading(now.grid, left)
    else:
        marks += drawing.numbers(
            now.grid, shown, max(left.values(), default=0) if with_map else None
        )
    sentences = [outing.say(outing.refusal)] if outing.refusal else []
    if guide.cut_off(now):
        sentences.append(hint.why_unsolvable(guide, now, lang))
        return markup.message(WORDS.joined(lang, sentences), "bad"), marks
    if display == "distance":
        sentences.append(outing.say("hint.left", n=left[now.at]))
    else:
        way, _ = next(guide.route(now))
        marks.append(drawing.arrow(now.grid, now.at, way))
        sentences += [
            hint.go(way, lang),
            *(hint.why(guide, now, lang) if display == "reason" else ()),
        ]
    return markup.message(WORDS.joined(lang, sentences)), marks


def _radios(outing: Outing, name: str, choices: tuple[str, ...], chosen: str) -> str:
    title, names = outing.say(f"lab.{name}"), {c: outing.say(f"{name}.{c}") for c in choices}
    return markup.controls(
        markup.tag("span", title, class_="tj-title"),
        markup.radios(name, title, names, chosen, data_event='{"do":"show"}'),
    )


def _other_mazes(outing: Outing, is_open: bool) -> str:
    text = "\n".join(formats.as_rows(outing.start))
    return markup.folded(
        outing.say("lab.other"),
        markup.controls(markup.field(outing.say("lab.paste"), markup.text_area("text", text))),
        markup.controls(
            *(markup.button(outing.say(f"lab.{do}"), {"do": do}) for do in _OTHER_MAZES)
        ),
        open="" if is_open else None,
    )
