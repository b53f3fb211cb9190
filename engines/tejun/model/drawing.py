"""A scene as marks on a genre's board. Roles differ by shape as well as colour.

What is new is ringed or bold, a premise has a halo, what holds under an assumption is dashed,
and the assumption itself carries its depth in a badge.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from tejun.base import svg
from tejun.base.svg import Mark
from tejun.grid.board import Cell
from tejun.grid.frame import BADGES, FOCUS, HALO, INK, LINES, SHADE, STRIKES, TINT, UNIT
from tejun.logic.view import Scene
from tejun.model.constraint import Constraint
from tejun.model.facts import cells_in, cells_of, is_cell
from tejun.model.network import Network
from tejun.model.variables import Lines, Shading, Values
from tejun.proof.trace import Fact, opposite

_ROLES = ("", " trial", " inner")
_MOST_CANDIDATES = 9
_STRAND_GAP = 9


class Painter:
    def __init__(self, network: Network) -> None:
        self._network, self._genre = network, network.genre
        self.frame = network.genre.forms.frame(network.board)
        self._givens = frozenset(network.givens)
        self._glyphs: dict[tuple[Fact, str], tuple[Mark, ...]] = {}

    @cached_property
    def backdrop(self) -> list[Mark]:
        return list(self._genre.forms.marks(self._network.board, self.frame))

    @property
    def shades_cells(self) -> bool:
        has_shading = any(isinstance(each, Shading) for each in self._network.variables)
        return has_shading and self._genre.draw(True, 0, 0) is None

    @cached_property
    def _centred(self) -> set[Cell]:
        """The cells whose clue is in their middle, and not in a corner as a room's is."""
        cornered = "".join(mark.markup for mark in self.backdrop if '"corner' in mark.markup)
        return set() if cornered else set(self._network.board.clues)

    def marks(self, scene: Scene, with_candidates: bool = False) -> Iterator[Mark]:
        network, new = self._network, set(scene.gives)
        roles = dict.fromkeys(network.givens, "")
        for depth, facts in enumerate((scene.settled, *scene.trials)):
            for fact in facts:
                roles.setdefault(fact, " new" * (fact in new) + _ROLES[min(depth, 2)])
        yield from self.backdrop
        yield from self._genre.decorate(network.board, self.frame, roles.keys())
        hidden = {each for fact in roles for each in network.variable_of[fact].implied(fact)}
        for fact, role in roles.items():
            if fact not in self._givens and fact not in hidden and not network.is_note(fact):
                yield from self.glyph(fact, role)
        yield from self._candidates(scene, roles, with_candidates)
        cited = [network.named[name] for name in scene.cites]
        gives = () if scene.is_conflict else scene.gives
        yield from self.focus(cited, scene.because, gives, scene.is_conflict)
        for fact in scene.because:
            yield self._halo(fact, "blamed" if scene.is_conflict else "because")
        for depth, (assumed, *_) in enumerate(scene.trials, 1):
            x, y = self._middle(assumed)
            shift = UNIT // 2 - 3 if len(cells_in(assumed)) == 1 else 11
            yield Mark(BADGES, svg.path("badge", svg.disc(x + shift, y - shift, 6.5)))
            yield Mark(BADGES + 1, svg.label("badge-text", x + shift, y - shift, depth))

    def glyph(self, fact: Fact, role: str = "") -> tuple[Mark, ...]:
        """One fact as a player would write it."""
        if (fact, role) not in self._glyphs:
            draw = self._in_cell if len(cells_in(fact)) == 1 else self._on_edge
            self._glyphs[fact, role] = tuple(draw(fact, role))
        return self._glyphs[fact, role]

    def focus(
        self,
        cited: Sequence[Constraint],
        because: Sequence[Fact],
        gives: Sequence[Fact],
        is_conflict: bool,
    ) -> Iterator[Mark]:
        """The cells of the cited constraints. The first, and any fence, is outlined too."""
        frame = self.frame
        for number, each in enumerate(cited):
            area = [cell for cell in each.area(because, gives) if cell in self._network.board]
            named = [cell for cell in each.words.values() if is_cell(cell)]
            style = "in-breach" if is_conflict else "cited"
            yield from (Mark(TINT, svg.path(style, frame.square(cell))) for cell in area)
            is_alike = each.rule == cited[0].rule
            if (is_alike and (number == 0 or len(cited) > 2)) or each.is_wide:
                style = "fence" + " bad" * is_conflict
                strokes = frame.outline(area + ([] if each.is_wide else named[:1]))
                yield from (Mark(STRIKES, svg.path(style, stroke)) for stroke in strokes)

    def outline(self, fact: Fact) -> str:
        """The area to tap."""
        cells = cells_in(fact)
        if isinstance(variable := self._network.variable_of[fact], Values):
            x, y = self.spot(fact, list(variable.choices[cells[0]].values()))
            return svg.box(x - 6, y - 6, 12, 12)
        if len(cells) == 1:
            return self.frame.square(cells[0])
        (x, y), half = self._middle(fact), UNIT // 2 - 6
        return f"M{x - half} {y}l{half} {-half}l{half} {half}l{-half} {half}z"

    def spot(self, fact: Fact, shown: Sequence[Fact]) -> tuple[float, float]:
        """Where a candidate stands among those of its cell."""
        across = 2 if len(shown) <= 4 else 3 if len(shown) <= 9 else 5
        row, column = divmod(shown.index("+" + fact[1:]), across)
        (x, y), pitch = self._middle(fact), (UNIT - 8) / max(across, 2.5)
        down = -(-len(shown) // across)
        return (
            round(x + (column - (min(across, len(shown)) - 1) / 2) * pitch, 1),
            round(y + (row - (down - 1) / 2) * pitch, 1),
        )

    def _middle(self, fact: Fact) -> tuple[int, int]:
        cells = cells_in(fact)
        return self.frame.middle((cells[0], cells[-1]))

    def _in_cell(self, fact: Fact, role: str) -> Iterator[Mark]:
        variable, cell = self._network.variable_of[fact], cells_in(fact)[0]
        value, (x, y) = variable.entry(fact).value, self.frame.centre(cell)
        is_blank = value is False or (isinstance(variable, Values) and value == variable.blank)
        drawn = self._genre.draw(value, x, y)
        if drawn is not None:
            yield Mark(INK, svg.element("g", drawn, class_="glyph" + role))
        elif value is True:
            yield Mark(SHADE, svg.path("shade" + role, self.frame.square(cell)))
        elif is_blank and cell in self._centred:
            yield Mark(INK, svg.path("kept" + role, svg.disc(x, y, 17)))
        elif is_blank:
            yield Mark(INK, svg.path("dot" + role, svg.disc(x, y, 4 if "new" in role else 2.6)))
        else:
            yield Mark(INK, svg.label("entry" + role, x, y, value))
        is_symbol = not is_blank or (isinstance(variable, Shading) and variable.both)
        if role and is_symbol:
            style = "ring" if "new" in role else "supposed"
            yield Mark(STRIKES, svg.path(style + role, self.frame.square(cell, 4)))

    def _on_edge(self, fact: Fact, role: str) -> Iterator[Mark]:
        variable, (one, other) = self._network.variable_of[fact], cells_in(fact)
        (x, y), is_across = self._middle(fact), one[0] == other[0]
        if not isinstance(variable, Lines):
            join = f"M{x - 7} {y}h14" if is_across else f"M{x} {y - 7}v14"
            stroke = self.frame.border((one, other)) if fact[0] == "+" else join
            yield Mark(LINES, svg.path(("cut" if fact[0] == "+" else "join") + role, stroke))
        elif fact[0] == "+":
            count, (left, top) = variable.entry(fact).value, self.frame.centre(one)
            length = UNIT * (other[0] - one[0] + other[1] - one[1])
            for strand in range(count):
                shift = _STRAND_GAP * (strand - (count - 1) / 2)
                start = f"M{left} {top + shift:g}h" if is_across else f"M{left + shift:g} {top}v"
                style = "strand" + " thin" * (variable.strands > 1) + role
                yield Mark(LINES, svg.path(style, f"{start}{length}"))
        elif (count := variable.entry(fact).value) == 1:
            yield Mark(INK, svg.path("cross" + role, f"M{x - 4} {y - 4}l8 8m0-8l-8 8"))
        else:
            x, y = (x, y - 11) if is_across else (x + 13, y)
            yield Mark(INK, svg.label("note" + role, x, y, f"≤{count - 1}"))

    def _halo(self, fact: Fact, style: str) -> Mark:
        variable, cells = self._network.variable_of[fact], cells_in(fact)
        x, y = self._middle(fact)
        if len(cells) == 2 and fact[0] == "+":
            draw = self.frame.link if isinstance(variable, Lines) else self.frame.border
            return Mark(HALO, svg.path(f"{style}-stroke", draw((cells[0], cells[1]))))
        if isinstance(variable, Values) and fact[0] == "-":
            choices = list(variable.choices[cells[0]].values())
            at = self.spot(fact, choices) if len(choices) <= _MOST_CANDIDATES else (x, y)
            return Mark(HALO, svg.path(style, svg.disc(at[0], at[1], 5.5)))
        value = variable.entry(fact).value
        if value is True and self._genre.draw(value, x, y) is None:
            return Mark(HALO, svg.path(f"{style}-frame", self.frame.square(cells[0], 4)))
        is_small = value is False and cells[0] not in self._centred
        is_small = len(cells) == 2 or (is_small and not getattr(variable, "both", False))
        return Mark(FOCUS, svg.path(style, svg.disc(x, y, 9 if is_small else 19)))

    def _candidates(self, scene: Scene, roles: dict[Fact, str], in_all: bool) -> Iterator[Mark]:
        """A cell shows its candidates once a step has removed one of them, or reads them."""
        network = self._network
        notes = [fact for fact in (*roles, *scene.because) if network.is_note(fact)]
        if not (notes or in_all):
            return
        gone = {each: role for f, role in reversed(roles.items()) for each in network.implied(f)}
        noted = set(cells_of(notes))
        for variable in network.variables:
            for cell, choices in variable.choices.items() if isinstance(variable, Values) else ():
                if (in_all or cell in noted) and roles.keys().isdisjoint(choices.values()):
                    yield from self._notes(cell, choices.items(), scene, roles, gone)

    def _notes(
        self,
        cell: Cell,
        choices: Iterable[tuple[int | str, Fact]],
        scene: Scene,
        roles: dict[Fact, str],
        gone: dict[Fact, str],
    ) -> Iterator[Mark]:
        values = {fact: value for value, fact in choices}
        is_crowded = len(values) > _MOST_CANDIDATES
        told = [fact for fact in values if opposite(fact) in scene.gives]
        shown = told[:_MOST_CANDIDATES] if is_crowded else list(values)
        for fact in shown:
            (x, y), removal = self.spot(fact, shown), opposite(fact)
            role = roles.get(removal)
            is_blank = values[fact] == getattr(self._network.variable_of[fact], "blank", None)
            if role or (role is None and removal not in gone):
                text = "·" if is_blank else values[fact]
                yield Mark(INK, svg.label("note" + (role or ""), x, y, text))
            if role:
                yield Mark(STRIKES, svg.path("strike" + role, f"M{x - 5:g} {y + 5:g}l10-10"))
            elif removal in scene.because:
                yield Mark(STRIKES, svg.path("absent", f"M{x - 2:g} {y - 2:g}l4 4m0-4l-4 4"))
