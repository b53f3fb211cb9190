"""The editor for a puzzle on paper. What it offers follows from the genre's layers."""

import json
from collections.abc import Iterator
from dataclasses import replace
from html import escape
from typing import Any

from tejun.base import markup, svg
from tejun.base.errors import InputError
from tejun.base.svg import Mark
from tejun.base.words import capitalised
from tejun.desk import WORDS
from tejun.desk.draft import Draft, Field, key_of
from tejun.grid import drawing
from tejun.grid.board import MOST_SIDE, Board
from tejun.grid.frame import CLUES, INK, UNIT, WALLS, Frame
from tejun.grid.layers import Clues, Outside
from tejun.grid.places import Place, is_wall
from tejun.kinds.calls import Call
from tejun.kinds.kind import Kind

_FEW = 10
"""With no more clues than this, each has a key of its own, and a tap steps through them."""


def _whole_words(field: Field) -> list[str]:
    """Empty if there are too many."""
    numbers = field.signs.numbers
    words = [*map(str, numbers[: _FEW + 1]), *field.choices()]
    return words if len(words) <= _FEW and not field.is_list else []


def edited(draft: Draft, call: Call) -> Draft:
    """After one event of the editor."""
    match call.action:
        case "size":
            rows = _number(call, "rows")
            columns = _number(call, "columns") if "columns" in call.event else rows
            return draft.resized(rows, columns) if draft.has_size(rows, columns) else draft
        case "setting":
            settings = {name: _number(call, f"setting-{name}") for name in draft.offered}
            return replace(draft, settings=settings).resized(draft.rows, draft.columns)
        case "clear":
            return Draft.blank(draft.forms, draft.rows, draft.columns)
        case "all-walls":
            return replace(draft, walls=list(draft.edges))
        case "wall" if (key := call.get("edge", str)) in draft.edges:
            others = [each for each in draft.walls if each != key]
            return replace(draft, walls=others + [key] * call.get("is_drawn", bool))
        case "type" | "step" | "erase" if (key := call.get("at", str)) in draft.fields:
            word = _typed(draft.fields[key], draft.words.get(key, ""), call)
            words = {**draft.words, key: word}
            return replace(draft, words={key: word for key, word in words.items() if word})
    return draft


def _number(call: Call, name: str) -> int:
    text = call.get(name, str)
    if not (text.isdecimal() and len(text) < 3):
        raise WORDS.error("bad-request")
    return int(text)


def _typed(field: Field, word: str, call: Call) -> str:
    if call.action == "erase":
        return word.rstrip().rpartition(" ")[0]
    if call.action == "step":
        cycle = [*_whole_words(field), ""]
        clues = [field.clue(each) if each else None for each in cycle]
        held = field.clue(word) if word else None
        return cycle[(clues.index(held) + 1) % len(cycle)] if cycle[1:] and held in clues else word
    start = "" if call.get("is_first", bool) else word
    typed = field.typed(start, call.get("key", str)[:20]) or word
    means_nothing = not field.is_list and field.is_whole(typed) and field.clue(typed) is None
    return "" if means_nothing else typed


class Editor:
    def __init__(self, kind: Kind[Any], draft: Draft, lang: str) -> None:
        self._kind, self._draft, self._lang = kind, draft, lang
        self.frame = draft.forms.frame(draft.board)
        self._style = f"tj-grid tj-{kind.name}"

    def html(self, title: str, buttons: str) -> str:
        draft, say = self._draft, self._say
        grid = json.dumps({"origin": self.frame.corner((1, 1)), "unit": UNIT})
        marks = [
            Mark(0, svg.element("g", self._marks(), data_slot="draft", data_grid=grid)),
            *self._targets(),
        ]
        alt = say("genre.board", name=title, rows=draft.rows, columns=draft.columns)
        style = self._style + " tj-drawing" * bool(draft.edges)
        return markup.controls(*self._menus()) + markup.beside(
            markup.div("tj-play", svg.board(self.frame.size, marks, alt, style)),
            self._keys(),
            markup.controls(*self._buttons()),
            markup.slot("fault", self._fault()),
            buttons,
            *(markup.paragraph(each, class_="tj-legend") for each in self._instructions()),
        )

    def slots(self) -> dict[str, str]:
        """All that changes while the frame stays, so that a drag keeps its board."""
        return {"draft": self._marks(), "fault": self._fault()}

    def _say(self, key: str, /, **values: object) -> str:
        return WORDS.say(self._lang, key, **values)

    def _menus(self) -> Iterator[str]:
        draft = self._draft
        sides = {str(n): str(n) for n in range(2, MOST_SIDE + 1) if draft.has_size(n, n)}
        is_square = not any(
            draft.has_size(draft.rows, int(n)) for n in sides if int(n) != draft.rows
        )
        for name in ("rows",) if is_square else ("rows", "columns"):
            now = str(getattr(draft, name))
            menu = markup.select(name, sides | {now: now}, now, data_event='{"do":"size"}')
            yield markup.field(self._say("play.size" if is_square else f"editor.{name}"), menu)
        for name, values in draft.offered.items():
            words = next((w for w in (self._kind.words, WORDS) if w.has(f"setting.{name}")), None)
            texts = [self._say("pen.no"), self._say("pen.yes")] if values == [0, 1] else values
            choices = {str(n): str(text) for n, text in zip(values, texts, strict=True)}
            now = str(int(draft.board.settings[name]))
            menu = markup.select(f"setting-{name}", choices, now, data_event='{"do":"setting"}')
            yield markup.field(words.say(self._lang, f"setting.{name}") if words else name, menu)

    def _marks(self) -> str:
        draft, frame = self._draft, self.frame
        marks = list(draft.forms.marks(draft.board, frame))
        for between in map(draft.edges.__getitem__, draft.walls):
            if not is_wall(draft.board, between):
                marks.append(Mark(WALLS, svg.path("loose", frame.border(between))))
        for each in draft.unfinished():
            left, top, width, height = self._box(each)
            word = draft.words[key_of(each.place)]
            marks.append(
                Mark(INK, svg.label("unfinished", left + width / 2, top + height / 2, word))
            )
        for each in draft.fields.values():
            if isinstance(each.place[0], str):
                marks.append(Mark(CLUES - 1, svg.path("field", svg.box(*self._box(each, 2)))))
        return svg.fragment(marks)

    def _box(self, field: Field, inset: int = 0) -> tuple[int, int, int, int]:
        """Its left, top, width and height."""
        place, frame = field.place, self.frame
        if not isinstance(place[0], str):
            return *frame.corner(place), UNIT, UNIT
        side, number, *index = place
        depths = [0, (getattr(frame, side) - 8) // drawing.PITCH - 1] if field.is_list else [0]
        if index:
            alike = [each for each in self._draft.fields.values() if each.place[:2] == place[:2]]
            depths = [len(alike) - 1 - index[0]]
        xs, ys = zip(*(drawing.outside_point(frame, side, number, d) for d in depths), strict=True)
        halves = UNIT // 2 - inset, drawing.PITCH // 2 - inset // 2
        across, down = halves if side in ("top", "bottom") else halves[::-1]
        left, top = min(xs) - across, min(ys) - down
        return left, top, max(xs) + across - left, max(ys) + down - top

    def _targets(self) -> Iterator[Mark]:
        draft = self._draft
        for cell in () if draft.fields.keys() & {"1.1"} or not draft.edges else draft.empty.cells:
            yield svg.target(self.frame.square(cell), self._name(cell), data_place=key_of(cell))
        for key, each in draft.fields.items():
            is_quick = bool(_whole_words(each)) and not each.signs.numbers
            yield svg.target(
                svg.box(*self._box(each)),
                self._name(each.place),
                data_place=key,
                data_takes="tap" if is_quick else "list" if each.is_list else "keys",
            )

    def _name(self, place: Place) -> str:
        if not isinstance(place[0], str):
            return self._say("place.cell", row=place[0], column=place[1])
        name = self._say(f"editor.{place[0]}", n=place[1])
        return name + "".join(f" ({index + 1})" for index in place[2:])

    def _keys(self) -> str:
        keys: dict[str, str] = {}
        for each in {(id(f.signs), f.is_list): f for f in self._draft.fields.values()}.values():
            words = _whole_words(each)
            spelt = "1234567890" * bool(each.signs.numbers) + "".join(each.choices())
            for word in words or sorted(set(spelt), key=lambda c: (not c.isdigit(), c == "0", c)):
                is_drawn = words and not (word.isdigit() and each.signs.numbers)
                keys[word] = (is_drawn and self._icon(each, word)) or escape(word)
        if not keys:
            return ""
        buttons = [
            markup.tag("button", shown, type="button", data_type=word, aria_label=word)
            for word, shown in keys.items()
        ]
        name = self._say("pens.keys")
        return markup.div("tj-controls tj-keys", *buttons, role="group", aria_label=name)

    def _buttons(self) -> Iterator[str]:
        draft, say = self._draft, self._say
        if any(each.is_list for each in draft.fields.values()):
            yield markup.button(say("editor.space"), data_type=" ")
        if draft.fields:
            yield markup.button(say("pens.erase"), data_edit="erase")
            yield markup.button(say("editor.next"), data_edit="next")
        yield markup.button(say("button.undo"), data_edit="undo")
        yield markup.button(say("editor.clear"), {"do": "clear"})
        yield markup.button(say("pens.zoom"), data_zoom="", aria_pressed="false", hidden="")
        if draft.edges:
            yield markup.button(say("editor.all-walls"), {"do": "all-walls"})
            scrolling = markup.checkbox("scrolls", say("pens.move"))
            yield markup.tag("span", scrolling, class_="tj-when-zoomed")

    def _instructions(self) -> Iterator[str]:
        if WORDS.has(own := f"entry.{self._kind.name}"):
            yield self._say(own)
        if self._draft.fields:
            yield self._say("editor.how-clues")
        if self._draft.edges:
            yield self._say("editor.how-walls")

    def _icon(self, field: Field, word: str) -> str:
        """A clue as its layer draws it."""
        layers = [each for each in self._draft.forms.layers if isinstance(each, Clues | Outside)]
        layer = next(each for each in layers if each.signs is field.signs)
        if not (isinstance(layer, Clues) and layer.draw):
            return ""
        frame = Frame(1, 1)
        marks = layer.marks(Board(1, 1, {(1, 1): field.clue(word)}), frame)
        left, top = frame.corner((1, 1))
        view = {"viewBox": f"{left} {top} {UNIT} {UNIT}", "aria_hidden": "true"}
        return svg.element(
            "svg", svg.fragment(marks), class_=f"tj-fig tj-icon {self._style}", **view
        )

    def _fault(self) -> str:
        try:
            self._draft.checked()
        except InputError as error:
            cause = error.text(self._lang)
            return markup.paragraph(capitalised(self._say("editor.not-yet", cause=cause)))
        return ""
