"""The shape lab: grow or draw regions, and see what each rung decides with no givens."""

import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from html import escape
from random import Random

from tejun.base import markup, svg
from tejun.base.budget import Budget, OutOfNodes
from tejun.genres.kojun import drawing
from tejun.genres.kojun.board import WORDS, Board
from tejun.genres.kojun.fixpoint import RUNGS, Propagator, up_to
from tejun.genres.kojun.generate import read_vbias
from tejun.genres.kojun.position import KojunPosition
from tejun.genres.kojun.shape import Shape, decided, numbers_in, random_shape
from tejun.genres.kojun.solver import Search
from tejun.kinds.calls import Call, Reply
from tejun.logic import story
from tejun.logic.digits import drawing as digits
from tejun.logic.kind import LogicKind
from tejun.logic.view import Scene

_SIDES = ("4", "6", "8", "10")
_LARGEST = 12
_NODES = 60_000
_MOST_DRAWS = 300


@dataclass(frozen=True)
class Dials:
    size: int
    least: int
    most: int
    vbias: float
    seed: int

    @classmethod
    def of(cls, call: Call) -> "Dials":
        size, ends = (
            call.get("size", str, "6"),
            (call.get("least", str, "4"), call.get("most", str, "7")),
        )
        if size not in _SIDES or not {*ends} <= {str(n) for n in range(1, _LARGEST + 1)}:
            raise WORDS.error("bad-request")
        least, most = map(int, ends)
        vbias = read_vbias(call.get("vbias", str, "0.5"))
        # The event's seed is new each time, and a dial must change the shape that is in view.
        seed = replace(call, event={}).get("seed", int, 1)
        return cls(int(size), least, most, vbias, seed)

    def shape(self) -> Shape:
        least, most = sorted((self.least, self.most))
        return random_shape(Random(self.seed), self.size, self.size, (least, most), self.vbias)


def lab(kind: LogicKind[Board, KojunPosition], call: Call) -> Reply:
    """The state has the shape's `labels`, and the cells of the region that is being `drawn`."""
    dials, notice, drawn = Dials.of(call), "", list[int]()
    if call.action in ("another", "find"):
        draws = (replace(dials, seed=dials.seed + n) for n in range(1, _MOST_DRAWS + 1))
        found = next((d for d in draws if call.action == "another" or _fillable(d.shape())), None)
        notice = "" if found else WORDS.say(call.lang, "lab.none-found", n=_MOST_DRAWS)
        dials = found or replace(dials, seed=dials.seed + _MOST_DRAWS)
    if call.action in ("start", "dial", "another", "find"):
        shape = dials.shape()
    elif call.action in ("show", "draw"):
        shape, drawn = _stored(call)
        if call.action == "draw":
            shape, drawn = _drawn_on(shape, drawn, call.get("cell", int))
    else:
        raise WORDS.error("bad-request")
    report = _Report(kind, call, Board.bare(shape))
    slots = {"board": report.picture(drawn), "report": report.words(drawn, notice)}
    slots |= {name: f"{getattr(dials, name):g}" for name in ("least", "most", "vbias")}
    state = call.state | {"seed": dials.seed, "labels": list(shape.region_of), "drawn": drawn}
    if call.action != "start":
        return Reply(state, slots=slots)
    return Reply(state, _frame(call.lang, dials, report.rung, slots))


def _fillable(shape: Shape) -> bool | None:
    """None when the search runs out, which is not the same as no."""
    try:
        return bool(Search(shape, Budget(_NODES)).first(shape.candidates()))
    except OutOfNodes:
        return None


def _stored(call: Call) -> tuple[Shape, list[int]]:
    labels, drawn = call.get("labels", list), call.get("drawn", list, [])
    side = {int(side) ** 2: int(side) for side in _SIDES}.get(len(labels))
    if not side or not all(type(n) is int and 0 <= n < len(labels) for n in labels + drawn):
        raise WORDS.error("bad-request")
    return Shape.labelled(side, side, labels), drawn


def _drawn_on(shape: Shape, drawn: list[int], cell: int) -> tuple[Shape, list[int]]:
    """A tap grows the region being drawn, finishes it, or starts another."""
    if not 0 <= cell < len(shape.region_of):
        raise WORDS.error("bad-request")
    if cell in drawn:
        return shape, []
    grows = len(drawn) < _LARGEST and any(near in drawn for near in shape.neighbours[cell])
    drawn = [*drawn, cell] if grows else [cell]
    labels = [-1 if at in drawn else label for at, label in enumerate(shape.region_of)]
    return Shape.labelled(shape.rows, shape.columns, labels), drawn


class _Report:
    def __init__(self, kind: LogicKind[Board, KojunPosition], call: Call, board: Board) -> None:
        self.board, self.view = board, kind.view(board, call.lang)
        self.rung = call.get("rung", str, "order")
        if self.rung not in RUNGS:
            raise WORDS.error("bad-request")
        self.fillable = _fillable(board.shape)
        self.after: dict[str, list[int] | None] = {}
        """The candidates after each rung that finished, or None for a contradiction."""
        left, holds, budget = board.shape.candidates(), True, Budget(_NODES)
        with suppress(OutOfNodes):
            for rung in RUNGS:
                holds = holds and Propagator(board.shape, up_to(rung), budget).settle(left)
                self.after[rung] = left.copy() if holds else None
        request = replace(call.request, max_nodes=_NODES)
        self.why = kind.explanation(board, request) if self.fillable is False else None

    def picture(self, drawn: list[int]) -> str:
        board, view, scene = self.board, self.view, self._scene()
        marks = list(drawing.marks(board, scene, all_candidates=not scene.is_conflict))
        for cell in range(len(board.givens)):
            square, name = digits.square(board.place(cell)), view.place_of(board.put(cell, 1)).words
            marks.append(svg.target(square, name, {"do": "draw", "cell": cell}))
            if cell in drawn:
                marks.append(svg.Mark(digits.FOCUS, svg.path("drawn", square)))
        return svg.board(view.size(), marks, view.describe(), view.style)

    def words(self, drawn: list[int], notice: str) -> str:
        say = self.view.say
        key = {True: "fillable", False: "unfillable", None: "undecided"}[self.fillable]
        sentences = [notice, say(f"lab.{key}")]
        if self.why and self.why.conflict:
            if self.why.steps:
                sentences.append(say("hint.after-steps", n=len(self.why.steps)))
            sentences.append(story.conflict_sentence(self.view, self.why.conflict))
        tone = {"fillable": "good", "unfillable": "bad"}.get(key, "")
        how = say("lab.drawing", n=len(drawn)) if drawn else say("lab.how")
        return (
            markup.tag("table", *self._rows(), class_="tj-rungs")
            + markup.message(self.view.joined(sentences), tone)
            + markup.paragraph(how, class_="tj-legend")
        )

    def _rows(self) -> Iterator[str]:
        say = self.view.say
        titles = (say(f"lab.{name}") for name in ("rung", "decided", "candidates"))
        yield markup.tag("tr", *(markup.tag("th", escape(title), scope="col") for title in titles))
        for rung in RUNGS:
            if left := self.after.get(rung):
                counts = sum(map(bool, decided(left))), sum(map(int.bit_count, left))
                cells = "".join(markup.tag("td", str(count)) for count in counts)
            else:
                word = say("lab.contradiction" if rung in self.after else "lab.unknown")
                cells = markup.tag("td", escape(word), colspan=2)
            name = markup.tag("th", say(f"grade.{rung}"), scope="row")
            yield markup.tag("tr", name, cells, class_="shown" if rung == self.rung else None)

    def _scene(self) -> Scene:
        """The chosen rung's fixpoint with its own numbers ringed, or the way to a contradiction."""
        board, left = self.board, self.after.get(self.rung)
        if not left:
            if not (self.why and self.why.conflict):
                return Scene()
            reached = Scene(story.facts_of(self.why.steps))
            return story.conflict_beat(self.view, reached, self.why.conflict).scene
        index = RUNGS.index(self.rung)
        before = (self.after[RUNGS[index - 1]] or []) if index else []
        put = ["+" + atom for atom in board.atoms_of(decided(left))]
        old = {"+" + atom for atom in board.atoms_of(decided(before))} if before else set()
        struck = [
            board.strike(cell, number)
            for cell, full in enumerate(board.shape.candidates())
            for number in numbers_in(full & ~left[cell])
        ]
        return Scene((*put, *struck), gives=tuple(fact for fact in put if fact not in old))


def _frame(lang: str, dials: Dials, rung: str, slots: dict[str, str]) -> str:
    def say(key: str) -> str:
        return WORDS.say(lang, f"lab.{key}")

    def slider(name: str, low: int, high: int, step: float) -> str:
        ends = {"min": low, "max": high, "step": step}
        control = markup.text_input(name, slots[name], type="range", **ends, data_event=dial)
        shown = markup.tag("output", slots[name], data_slot=name, aria_hidden="true")
        return markup.tag(
            "label", markup.tag("span", say(name)), control, shown, class_="tj-slider"
        )

    dial, show = (json.dumps({"do": action}) for action in ("dial", "show"))
    sides = markup.select("size", {n: f"{n}×{n}" for n in _SIDES}, str(dials.size), data_event=dial)
    rungs = {name: str(number) for number, name in enumerate(RUNGS, 1)}
    return (
        markup.controls(
            slider("least", 1, _LARGEST, 1),
            slider("most", 1, _LARGEST, 1),
            slider("vbias", 0, 1, 0.05),
            data_script="sliders",
        )
        + markup.controls(
            markup.field(say("size"), sides),
            markup.button(say("another"), {"do": "another"}),
            markup.button(say("find"), {"do": "find"}),
        )
        + markup.beside(
            markup.slot("board", slots["board"]),
            markup.controls(
                markup.tag("span", say("show"), class_="tj-title"),
                markup.radios("rung", say("show"), rungs, rung, data_event=show),
            ),
            markup.slot("report", slots["report"]),
        )
    )
