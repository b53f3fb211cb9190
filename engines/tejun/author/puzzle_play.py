"""An author's puzzle in the play frame: a tap steps a cell through the symbols."""

import json
from collections.abc import Iterator
from typing import TYPE_CHECKING

from tejun.base import markup, svg
from tejun.base.svg import Mark
from tejun.grid.board import Board
from tejun.grid.frame import INK
from tejun.kinds.calls import Reply
from tejun.logic.play import PlayFrame
from tejun.model.facts import cells_in
from tejun.model.state import State
from tejun.model.view import GenreView

if TYPE_CHECKING:
    from tejun.author.puzzle_kind import PuzzleKind


class CellPlay(PlayFrame[Board, State]):
    pen = "cells"
    view: GenreView
    kind: "PuzzleKind"

    @property
    def routine_rules(self) -> list[str]:  # type: ignore[override]
        return list(self.kind.genre.rules[: 1 if self.kind.genre.is_binary else 2])

    def playable(self) -> Iterator[Mark]:
        view, genre, frame = self.view, self.kind.genre, self.view.painter.frame
        yield from view.painter.backdrop
        signs = {fact[1:]: fact[0] for fact in self.marks}
        for cell, facts in genre.variables(self.board)[0].choices.items():
            glyphs: dict[str, str] = {}
            for symbol, fact in facts.items():
                role = "glyph yes" if fact[0] == "+" else "glyph no"
                drawn = svg.element("g", genre.draw(str(symbol), *frame.centre(cell)), class_=role)
                glyphs[fact[1:]] = glyphs.get(fact[1:], "") + drawn
            for atom, drawn in glyphs.items():
                yield Mark(INK, svg.element("g", drawn, data_atom=atom, data_sign=signs.get(atom)))
            cycle = json.dumps([[fact, view.wording.symbol(s)] for s, fact in facts.items()])
            yield svg.target(frame.square(cell), view.wording.phrase(cell), data_cycle=cycle)

    def pen_controls(self) -> str:
        named = map(self.view.wording.symbol, self.kind.genre.puzzle.symbols)
        symbols = self.view.say("list.comma").join(named)
        return markup.paragraph(self.view.say("puzzle.how", symbols=symbols), class_="tj-legend")

    def feedback(self) -> Iterator[Mark]:
        if conflict := self.hinter().broken_rule:
            cited = [self.view.network.named[name] for name in conflict.cites]
            yield from self.view.painter.focus(cited, conflict.because, (), True)

    def pointer(self, place: str) -> Iterator[Mark]:
        yield Mark(0, svg.path("because", self.view.painter.frame.square(cells_in(place)[0])))

    def more(self) -> str:
        generate = markup.button(self.view.say("play.generate"), {"do": "generate"})
        return super().more() if self.kind.grades else super().more().replace(generate, "")

    def on_generate(self) -> Reply:
        self.call.event.setdefault("size", f"{self.board.columns}x{self.board.rows}")
        return super().on_generate()
