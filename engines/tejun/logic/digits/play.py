"""The play frame with a digit pad, for any puzzle that puts one digit in each cell."""

import json
import re
from abc import abstractmethod
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any

from tejun.base import markup, svg
from tejun.base.svg import Mark
from tejun.grid.frame import AXIS, UNIT
from tejun.kinds.calls import Call
from tejun.kinds.kind import B
from tejun.logic.digits import ATOM, Cell, atom_of, cell_code, drawing, parts
from tejun.logic.digits.pad import WORDS
from tejun.logic.digits.pad.sheet import Layout, Sheet
from tejun.logic.play import PlayFrame
from tejun.reason.deduce import P

_SPOKEN = ("empty", "given", "notes", "pick", "fixed")


class DigitPlay(PlayFrame[B, P]):
    """A kind gives `describe_layout`, `backdrop` and `routine_rules`."""

    pen = "digits"

    @abstractmethod
    def describe_layout(self) -> Layout: ...

    @abstractmethod
    def backdrop(self) -> Iterable[Mark]:
        """The grid and its walls, without the givens."""

    def cells_at(self, place: str) -> Iterable[Cell]:
        """The cells of the place that a hint's `where` names."""
        return [(int(row), int(column)) for row, column in re.findall(r"r(\d+)c(\d+)", place)]

    def pens(self) -> dict[str, str]:
        return {name: self._pad_word(name) for name in ("digit", "note")}

    def sheet(self) -> Sheet:
        """In the sandbox, every cell shows its notes."""
        if self.trial is not None:
            return Sheet(self.layout, self.marks, set(map(cell_code, self.layout.largest)))
        extra = Call(self.extra, {}, self.call.request)
        noted, stray = set(extra.strings("noted")), set(extra.strings("stray"))
        return Sheet(self.layout, self.marks, noted, stray)

    def playable(self) -> Iterator[Mark]:
        yield from self.backdrop()
        layout, sheet = self.layout, self.sheet()
        setup = {
            "unit": UNIT,
            "margin": AXIS,
            "notes": {top: _note_layout(top) for top in sorted(set(layout.largest.values()))},
            "barred": sorted(layout.barred),
            "words": {key: self._pad_word(f"spoken.{key}") for key in _SPOKEN},
        }
        yield Mark(0, svg.element("g", data_pad=json.dumps(setup, ensure_ascii=False)))
        for cell in layout.largest:
            yield Mark(drawing.DIGITS, self._cell_group(cell, sheet))

    def pen_controls(self) -> str:
        chosen = self.call.get("pen", str, "digit")
        pens = markup.radios("pen", self._pad_word("pen"), self.pens(), chosen)
        erase = markup.button(self._pad_word("erase"), data_pad_action="erase")
        return self.digit_keys() + markup.controls(pens, erase, *self.beside_pens())

    def beside_pens(self) -> Iterable[str]:
        return ()

    def digit_keys(self) -> str:
        digits = range(1, max(self.layout.largest.values()) + 1)
        keys = (markup.button(str(digit), data_digit=digit) for digit in digits)
        return markup.div(
            "tj-controls tj-keys", *keys, role="group", aria_label=self._pad_word("keys")
        )

    def settings(self) -> str:
        return markup.paragraph(self._pad_word("how"), class_="tj-legend")

    def feedback(self) -> Iterator[Mark]:
        broken = self.hinter().broken_rule
        facts = [fact for fact in broken.because if ATOM.fullmatch(fact[1:])] if broken else []
        for fact in [fact for fact in facts if fact[0] == "+"] or facts:
            yield Mark(0, svg.path("broken", drawing.square(parts(fact)[0], 2)))

    def pointer(self, place: str) -> Iterator[Mark]:
        return (Mark(0, svg.path("cited", drawing.square(cell))) for cell in self.cells_at(place))

    def _adopt(self, game: Call) -> None:
        super()._adopt(game)
        self.layout = self.describe_layout()
        entered = [parts(fact) for fact in self.marks if fact[0] == "+"]
        sheet = self.sheet()
        if any(sheet.values[cell] != digit for cell, digit in entered):
            raise self.kind.words.error("bad-game")

    def _cell_group(self, cell: Cell, sheet: Sheet) -> str:
        layout = self.layout
        largest = layout.largest[cell]
        ink = [drawing.candidate_mark(cell, digit, largest) for digit in sheet.notes(cell)]
        if cell in sheet.values:
            ink += drawing.digit_marks(cell, sheet.values[cell], cell in layout.givens)
        name = self.view.place_of(atom_of(cell, 1)).words
        return svg.element(
            "g",
            svg.element("g", svg.fragment(ink)) + svg.target(drawing.square(cell), name).markup,
            data_cell=cell_code(cell),
            data_largest=largest,
            data_given=layout.givens.get(cell),
            data_houses=" ".join(map(str, layout.houses_at[cell])) or None,
        )

    def _pad_word(self, key: str) -> str:
        return WORDS.say(self.call.lang, key)


@lru_cache(maxsize=128)
def _note_layout(largest: int) -> dict[str, Any]:
    """The style of a cell's notes, and their places from its top left corner."""
    left, top = drawing.corner((1, 1))
    spots = (drawing.spot((1, 1), digit, largest) for digit in range(1, largest + 1))
    _, style, *_ = drawing.candidate_mark((1, 1), 1, largest).markup.split('"')
    return {"style": style, "spots": [(round(x - left, 1), round(y - top, 1)) for x, y in spots]}
