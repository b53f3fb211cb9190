"""An author's puzzle in the play frame: a tap steps a cell through the symbols."""

import json
from collections.abc import Iterator

from tejun.base import markup, svg
from tejun.base.svg import Mark
from tejun.cells.board import Board, cell_in
from tejun.cells.rules import CellPosition
from tejun.cells.view import CellView
from tejun.kinds.calls import Reply
from tejun.logic.digits import drawing
from tejun.logic.play import PlayFrame


class CellPlay(PlayFrame[Board, CellPosition]):
    pen = "cells"
    view: CellView

    @property
    def routine_rules(self) -> list[str]:  # type: ignore[override]
        return [rule.name for rule in self.kind.rules[: 1 if self.board.is_binary else 2]]

    def playable(self) -> Iterator[Mark]:
        yield from self.view.backdrop()
        signs = {fact[1:]: fact[0] for fact in self.marks}
        for cell, atoms in self.board.atoms_at.items():
            facts = {self.board.fact(cell, symbol): symbol for symbol in self.board.symbols}
            parts = []
            for atom in atoms:
                glyphs = (
                    self.view.glyph(cell, facts[sign + atom], role).markup
                    for sign, role in (("+", " yes"), ("-", " no"))
                    if sign + atom in facts
                )
                values = {"data_atom": atom, "data_sign": signs.get(atom)}
                parts.append(svg.element("g", "".join(glyphs), **values))
            cycle = json.dumps([[fact, self.view.symbol(s)] for fact, s in facts.items()])
            name = self.view.place_of(atoms[0]).words
            yield Mark(drawing.DIGITS, "".join(parts))
            yield svg.target(drawing.square(cell), name, data_cycle=cycle)

    def pen_controls(self) -> str:
        symbols = self.view.say("list.comma").join(map(self.view.symbol, self.board.symbols))
        return markup.paragraph(self.view.say("cells.how", symbols=symbols), class_="tj-legend")

    def feedback(self) -> Iterator[Mark]:
        if conflict := self.hinter().broken_rule:
            yield from self.view.tints(conflict.cites, is_conflict=True)

    def pointer(self, place: str) -> Iterator[Mark]:
        yield Mark(0, svg.path("because", drawing.square(cell_in(place))))

    def more(self) -> str:
        generate = markup.button(self.view.say("play.generate"), {"do": "generate"})
        is_generated = not (self.board.puzzle.clues or self.board.puzzle.regions)
        return super().more() if is_generated else super().more().replace(generate, "")

    def on_generate(self) -> Reply:
        grid = self.board.grid
        self.call.event.setdefault("size", f"{grid.columns}x{grid.rows}")
        return super().on_generate()
