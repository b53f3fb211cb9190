"""A board's variables as the script `pens/grid.js` needs them, and the controls of its pens.

Places that look alike share one description: an atom has `@` for each of its cells, and a glyph
is drawn once, to be moved to wherever it is needed.
"""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from html import escape
from typing import Any, TypeAlias

from tejun.base import markup, svg
from tejun.grid.board import Area, Cell
from tejun.grid.frame import UNIT
from tejun.grid.layers import Clues
from tejun.grid.sheets import Signs
from tejun.model.facts import cells_in
from tejun.model.judge import restated
from tejun.model.variables import Values, Variable
from tejun.model.view import GenreView
from tejun.proof.trace import Fact, opposite
from tejun.proof.trace_json import Json

Spot: TypeAlias = tuple[float, float]

_MOST_NOTES = 9
_CELL = re.compile(r"r\d+c\d+")
_SPOKEN = ("empty", "given", "notes", "pick", "fixed", "region")
_WAYS = ("up", "down", "left", "right")


class Pens:
    def __init__(self, view: GenreView) -> None:
        self._view, self._board, self._say = view, view.board, view.say
        found = ((each, self._open_places(each)) for each in view.network.variables)
        self._variables = [(each, places) for each, places in found if places]

    def setup(self) -> Json:
        board, say = self._board, self._say
        words = {key: say(f"pens.{key}") for key in _SPOKEN}
        words |= {way: say(f"way.{way}") for way in _WAYS}
        words["cell"] = say("place.cell", row="@", column="@")
        numbers = {cell: n for n, region in enumerate(board.regions, 1) for cell in region}
        return {
            "origin": self._view.painter.frame.corner((1, 1)),
            "unit": UNIT,
            "rows": board.rows,
            "columns": board.columns,
            "variables": [self._described(*each) for each in self._variables],
            "clues": {self._index(cell): self._clue(cell) for cell in board.clues},
            "regions": [numbers[cell] for cell in board.cells if numbers],
            "lines": [self._beside(line.sides, line.number) for line in board.lines],
            "words": words,
        }

    def controls(self) -> str:
        """A drag draws with the pen that is picked. Lines come first, since a tap still shades."""
        say = self._say
        ordered = sorted(enumerate(self._variables), key=lambda each: each[1][0].pen == "shade")
        choices = [
            (f"{number}{sign}", *self._label(variable, sign, next(iter(places.values()))[0]))
            for number, (variable, places) in ordered
            for sign in "+-"
        ]
        choices.append(("move", escape(say("pens.move")), None))
        radios = [
            markup.tag(
                "label",
                markup.text_input(
                    "pen", value, type="radio", aria_label=name, checked=None if n else ""
                ),
                markup.tag("span", shown, title=name),
                class_="tj-when-zoomed" if value == "move" else None,
            )
            for n, (value, shown, name) in enumerate(choices)
        ]
        keys = list(self._keys())
        return (
            markup.div("tj-controls tj-keys", *keys, role="group", aria_label=say("pens.keys"))
            * bool(keys)
        ) + markup.controls(
            markup.div("tj-radios", *radios, role="radiogroup", aria_label=say("play.pen")),
            markup.button(say("pens.erase"), data_erase="") * bool(keys),
            markup.button(say("pens.zoom"), data_zoom="", aria_pressed="false", hidden=""),
        )

    def instructions(self) -> list[str]:
        pens = dict.fromkeys(variable.pen for variable, _ in self._variables)
        return [self._say(f"pens.how-{pen}") for pen in pens]

    def _open_places(self, variable: Variable) -> dict[Area, list[Fact]]:
        """The `+` facts of each place that the puzzle leaves to the player."""
        places: dict[Area, list[Fact]] = {}
        for fact in variable.facts:
            places.setdefault(cells_in(fact), []).append(fact)
        network = self._view.network
        given = {each for fact in variable.givens for each in (fact, *restated(network, fact))}
        return {
            cells: facts
            for cells, facts in places.items()
            if any(given.isdisjoint((fact, opposite(fact))) for fact in facts)
        }

    def _described(self, variable: Variable, places: dict[Area, list[Fact]]) -> Json:
        atoms: dict[object, tuple[int, Json]] = {}
        shapes: dict[tuple[int, ...], tuple[list[int], list[Spot]]] = {}
        for (first, *others), facts in places.items():
            last = others[0] if others else first
            span = last[0] - first[0], last[1] - first[1]
            clue = None if others else repr(self._board.clues.get(first))
            keys = [(_CELL.sub("@", fact[1:]), span, clue) for fact in facts]
            for key, fact in zip(keys, facts, strict=True):
                if key not in atoms:
                    where = {"atom": key[0], "span": span, "at": self._index(first)}
                    atoms[key] = len(atoms), where | self._looks(variable, fact)
            if (shape := tuple(atoms[key][0] for key in keys)) not in shapes:
                shapes[shape] = [], self._spots(facts) if isinstance(variable, Values) else []
            shapes[shape][0].append(self._index(first))
        return {
            "pen": variable.pen,
            "atoms": [atom for _, atom in atoms.values()],
            "shapes": [(numbers, *where) for numbers, where in shapes.items()],
        }

    def _spots(self, facts: Sequence[Fact]) -> list[Spot]:
        """Where a cell's notes stand, from its corner."""
        painter, shown = self._view.painter, facts[:_MOST_NOTES]
        left, top = painter.frame.corner(cells_in(facts[0])[0])
        spots = (painter.spot(fact, shown) for fact in shown)
        return [(round(x - left, 1), round(y - top, 1)) for x, y in spots]

    def _looks(self, variable: Variable, fact: Fact) -> Json:
        glyph = self._view.painter.glyph
        looks: Json = {
            each[0]: {
                "name": self._name(variable, each),
                "ink": glyph(each),
                "trial": glyph(each, " trial"),
            }
            for each in (fact, opposite(fact))
            if not self._view.network.is_note(each)
        }
        if isinstance(variable, Values):
            value = variable.entry(fact).value
            looks |= {"value": str(value), "text": self._text(variable, value)}
            looks |= {"blank": True} if value == variable.blank else {}
        return looks

    def _name(self, variable: Variable, fact: Fact) -> str:
        """What a screen reader says after the place. `@` stands for the place, if it is there."""
        wording, (value, is_held) = self._view.wording, variable.entry(fact)
        if variable.pen == "shade":
            return self._view.statement(fact).replace(wording.phrase(cells_in(fact)[0]), "@")
        if isinstance(variable, Values):
            return self._say("pens.blank") if value == variable.blank else wording.symbol(value)
        if variable.pen == "line" and value > 1:
            return self._say("pens.strands" if is_held else "pens.fewer", n=value)
        return self._say(f"pens.{variable.pen}-{'yes' if fact[0] == '+' else 'no'}")

    def _text(self, variable: Values, value: object) -> str:
        """A value as a note."""
        symbol = self._view.wording.symbol(value)
        return "·" if value == variable.blank else symbol if len(symbol) == 1 else str(value)

    def _label(self, variable: Variable, sign: str, fact: Fact) -> tuple[str, str | None]:
        """A pen's markup, and its name if that is a picture."""
        if variable.pen != "shade":
            return escape(self._say(f"pens.{variable.pen}-{'yes' if sign == '+' else 'no'}")), None
        name = self._name(variable, sign + fact[1:]).replace("@", self._say("pens.this-cell"))
        return self._icon(sign + fact[1:]), name

    def _icon(self, fact: Fact) -> str:
        painter = self._view.painter
        x, y = painter.frame.corner(cells_in(fact)[0])
        return svg.element(
            "svg",
            svg.fragment(painter.glyph(fact)),
            class_=f"tj-fig tj-icon {self._view.style}",
            viewBox=f"{x} {y} {UNIT} {UNIT}",
            aria_hidden="true",
        )

    def _keys(self) -> Iterator[str]:
        values: dict[Any, tuple[Values, Fact]] = {}
        for variable, places in self._variables:
            for facts in places.values() if isinstance(variable, Values) else ():
                values |= {variable.entry(fact).value: (variable, fact) for fact in facts}
        for value in sorted(values, key=lambda v: (v == values[v][0].blank, _rank(v))):
            variable, fact = values[value]
            is_drawn = self._view.network.genre.draw(value, 0, 0) is not None
            yield markup.tag(
                "button",
                self._icon(fact) if is_drawn else escape(self._text(variable, value)),
                type="button",
                data_value=value,
                aria_label=self._name(variable, fact),
            )

    def _index(self, cell: Cell) -> int:
        return (cell[0] - 1) * self._board.columns + cell[1] - 1

    def _clue(self, cell: Cell) -> str:
        clue = self._board.clues[cell]
        if self._view.words.has(f"symbol.{clue}"):
            return self._view.wording.symbol(clue)
        return self._printed.get(clue, str(clue))

    @cached_property
    def _printed(self) -> dict[Any, str]:
        layers = self._view.network.genre.forms.layers
        return next((as_printed(each.signs) for each in layers if isinstance(each, Clues)), {})

    def _beside(self, sides: Sequence[str], number: int) -> str:
        """The clues at the ends of a line."""
        clues = ((side, self._board.outside.get((side, number))) for side in sides)
        return self._say("list.comma").join(
            self._say(f"pens.{side}", clue=_spoken(clue))
            for side, clue in clues
            if clue is not None
        )


def as_printed(signs: Signs) -> dict[Any, str]:
    """A word for each clue: a picture such as ○ or ↑ if it has one."""
    words = {clue: signs.write(clue) for clue in signs.table.values()}
    return words | {clue: word for word, clue in signs.table.items() if not word.isascii()}


def _rank(value: object) -> tuple[bool, int]:
    """Numbers go in order; symbols follow as their author listed them."""
    return (False, value) if isinstance(value, int) else (True, 0)


def _spoken(clue: object) -> str:
    parts = clue if isinstance(clue, tuple) else (clue,)
    return " ".join("?" if part is None else str(part) for part in parts) or "0"
