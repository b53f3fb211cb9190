"""A genre's board in pictures and sentences."""

from collections.abc import Iterable, Mapping, Sequence, Set
from copy import copy
from typing import Any, Self

from tejun.base import svg
from tejun.base.words import Words, capitalised
from tejun.grid.board import Board, Cell
from tejun.grid.drawing import PITCH, outside_point
from tejun.logic.view import Place, Scene, Spot, View
from tejun.model.drawing import Painter
from tejun.model.facts import cells_in, cells_of, code
from tejun.model.network import Network
from tejun.model.spec import GenreSpec
from tejun.model.techniques import Basic, Technique, Use, broken
from tejun.model.variables import Shading
from tejun.model.wording import Wording
from tejun.proof.check import broken_by
from tejun.proof.trace import Atom, Conflict, Deduction, Fact, Step


class GenreView(View[Board]):
    def __init__(
        self, network: Network, ladder: Sequence[Technique], name: str, words: Words, lang: str
    ) -> None:
        super().__init__(network.board, lang)
        self.network, self.words, self.style = network, words, f"tj-grid tj-{name}"
        self.wording, self.painter = Wording(network, words, lang), Painter(network)
        self.style += " tj-shading" * self.painter.shades_cells
        self._name, self._ladder = name, ladder
        self._techniques = {each.name: each for each in ladder}
        self.routine = {each.name for each in ladder if each.grade == "easy"}
        self.conflicts = {broken(name) for name in (*network.genre.rules, *self._techniques)}

    def size(self) -> svg.Size:
        return self.painter.frame.size

    def marks(self, scene: Scene) -> Iterable[svg.Mark]:
        return self.painter.marks(self._in_full(scene), bool(self.with_candidates))

    def _in_full(self, scene: Scene) -> Scene:
        """A solution comes as its true atoms alone, which leaves out a second symbol."""
        first = self.network.variables[0]
        if not (isinstance(first, Shading) and first.both) or scene.trials:
            return scene
        true = {fact[1:] for fact in scene.settled if fact[0] == "+"}
        if not true or len(true) < len(scene.settled):
            return scene
        if broken_by(GenreSpec(self.network, self._ladder), true):
            return scene
        rest = ("-" + fact[1:] for fact in first.facts if fact[1:] not in true)
        return scene._replace(settled=(*scene.settled, *rest))

    def describe(self) -> str:
        name = self.say("name") if self.words.has("name") else self._name
        return self.say("genre.board", name=name, rows=self.board.rows, columns=self.board.columns)

    def sentence(self, step: Deduction | Conflict) -> str:
        cites = [self.network.named[name] for name in step.cites]
        gives = () if isinstance(step, Conflict) else step.gives
        name = step.rule if gives else step.rule.removesuffix(broken(""))
        is_breach = not gives and name == cites[0].rule
        found = Basic(name) if is_breach else self._techniques[name]
        use = Use(self.board, cites, step.because, gives)
        values = {**self._slots(use), **cites[0].words, **found.describe(use)}
        values |= self.wording.region_letter(cites[0], values)
        table = "step" if gives else "broken"
        keys = f"{table}.{name}-{values.get('case')}", f"{table}.{name}"
        said = self.wording.first(keys, values)
        return capitalised(said or self._stock_sentence(found, use, values))

    def rule_of(self, constraint: str) -> str:
        """The puzzle's rule that a constraint is a case of, if it is stated."""
        cited = self.network.named[constraint]
        return self.wording.first([f"rule.{cited.rule}"], cited.words) or ""

    def _slots(self, use: Use) -> dict[str, object]:
        marks = [fact for fact in use.because if fact[0] == "+"]
        return {
            "it": use.cites[0],
            "others": list(use.cites[1:]),
            "so": lambda: self.wording.statement(use.gives),
            "since": lambda: self.wording.statement(use.because),
            "places": list(cells_of(use.gives)),
            "marks": list(cells_of(marks)),
            "n": len(use.gives),
        }

    def _stock_sentence(self, found: Technique, use: Use, values: Mapping[str, object]) -> str:
        """The rule as its author stated it, and then what follows."""
        keys = [f"stock.{each.__name__}" for each in type(found).__mro__]
        cased = [f"{key}-{values.get('case')}" for key in keys]
        told = self.wording.first([*cased[:1], *keys] if use.gives else ["stock.broken"], values)
        rule = self.wording.first([f"rule.{use.cites[0].rule}"], values)
        return self.joined([rule or "", capitalised(told or "")])

    def statement(self, fact: Fact) -> str:
        return self.wording.statement([fact])

    def place_of(self, atom: Atom) -> Place:
        return Place("-".join(map(code, cells_in(atom))), self.wording.place(atom))

    def where_to_look(self, step: Step) -> Place:
        first = self.network.named[step.cites[0]] if isinstance(step, Deduction) else None
        if first is None or first.is_wide or not self.words.has(f"called.{first.rule}"):
            return super().where_to_look(step)
        return Place(first.name.partition("=")[0], self.wording.phrase(first))

    def outline_of(self, atom: Atom) -> str:
        return self.painter.outline("+" + atom)

    def area_of(self, atom: Atom) -> str:
        cell, *others = cells_in(atom)
        return self.outline_of(atom) if others else self.painter.frame.square(cell)

    def outline_of_clue(self, place: tuple[Any, ...]) -> str:
        frame = self.painter.frame
        if not isinstance(place[0], str):
            return frame.square(place)
        depth = len(self.board.outside[place[:2]]) - 1 - place[2] if place[2:] else 0
        x, y = outside_point(frame, place[0], place[1], depth)
        return svg.box(x - PITCH // 2, y - PITCH // 2, PITCH, PITCH)

    def region_of(self, cell: Cell) -> Iterable[Cell]:
        return self.board.region_of.get(cell, ())

    def lettered(self, letters: Mapping[Spot, str]) -> Self:
        view = super().lettered(letters)
        view.wording = copy(self.wording)
        view.wording.letters = letters
        return view

    def technique(self, rule: str) -> str:
        key = f"technique.{rule}"
        return self.say(key) if self.words.has(key) else self.say("genre.the-rule", rule=rule)

    def solution_text(self, solution: Set[Atom]) -> str:
        return self.network.variables[0].text(self.board, solution)
