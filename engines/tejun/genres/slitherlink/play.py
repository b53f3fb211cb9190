"""Slitherlink in the play frame."""

from collections.abc import Iterator, Sequence

from tejun import reading
from tejun.base import markup, svg
from tejun.base.svg import Mark
from tejun.genres.slitherlink import drawing, formats
from tejun.genres.slitherlink.board import OUTSIDE, Board, inside_mark
from tejun.genres.slitherlink.drawing import numbers_in
from tejun.genres.slitherlink.position import SlitherlinkPosition
from tejun.genres.slitherlink.rules import BASIC, GRADES
from tejun.logic.formats import Saved
from tejun.logic.play import PlayFrame
from tejun.proof.trace import Fact

_JUDGE = '{"do":"judge"}'


class SlitherlinkPlay(PlayFrame[Board, SlitherlinkPosition]):
    pen = "edges"
    routine_rules = BASIC
    sizes = ("7", "5", "10")
    grades = GRADES[:4]

    def playable(self) -> Iterator[Mark]:
        yield from drawing.backdrop(self.board)
        yield Mark(0, svg.element("g", data_grid=f"{drawing.MARGIN} {drawing.UNIT}"))
        signs = {fact[1:]: fact[0] for fact in self.marks}
        for edge in self.board.grid.edges:
            parts = (
                svg.path("line", drawing.segment(edge)),
                svg.path("cross", drawing.cross(edge)),
                svg.target(drawing.diamond(edge), self.view.place_of(edge).words).markup,
            )
            group = svg.element("g", "".join(parts), data_atom=edge, data_sign=signs.get(edge))
            yield Mark(drawing.BADGES, group)

    def pen_controls(self) -> str:
        say = self.view.say
        pens = markup.radios("pen", say("play.pen"), {"+": say("pen.yes"), "-": say("pen.no")}, "+")
        return markup.controls(markup.tag("span", say("play.pen"), class_="tj-title"), pens)

    def settings(self) -> str:
        return "".join(
            markup.checkbox(
                name, self.view.say(f"play.{name}"), self._is_on(name), data_event=_JUDGE
            )
            for name in ("clues", "shading")
        )

    def exports(self) -> str:
        address = formats.as_link(self.board)
        return markup.tag("a", self.view.say("play.puzz-link"), href=address, rel="noreferrer")

    def marks_in(self, text: str) -> Sequence[Fact]:
        saved = next(reading.read_each(text, formats.NOTATION, formats.read, formats.split))
        return saved.marks if isinstance(saved, Saved) else ()

    def feedback(self) -> Iterator[Mark]:
        marks, grid = list(self.marks), self.board.grid
        if is_finished := self.hinter().is_finished:
            marks += ("-" + edge for edge in grid.edges if "+" + edge not in self.marks)
        known = set(marks)
        if self._is_on("shading") or is_finished:
            yield from map(drawing.shade, _shaded(self.board, known))
        for cell, value in self.board.clues.items() if self._is_on("clues") else ():
            lines, crosses = (sum(s + e in known for e in grid.sides[cell]) for s in "+-")
            if lines > value or crosses > 4 - value:
                yield Mark(drawing.FOCUS, svg.path("broken", drawing.square(cell, 8)))
            elif lines == value and (lines or crosses == 4) and not is_finished:
                yield Mark(drawing.FOCUS, svg.path("met", svg.disc(*drawing.centre(cell), 13)))

    def pointer(self, place: str) -> Iterator[Mark]:
        if place in self.board.grid.ends:
            outline = drawing.diamond(place)
        elif place.startswith("point"):
            outline = svg.disc(*drawing.at(numbers_in(place)), 13)
        else:
            outline = drawing.square(numbers_in(place), 4)
        yield Mark(0, svg.path("spot", outline))

    def _is_on(self, setting: str) -> bool:
        return self.call.get(setting, bool, setting == "clues")


def _shaded(board: Board, marks: set[Fact]) -> Iterator[Fact]:
    """The cells that the player's own lines and crosses put inside or outside, and no others."""
    inside, reached = {OUTSIDE: False}, [OUTSIDE]
    for cell in reached:
        for edge in board.grid.sides.get(cell) or board.grid.edges:
            if cell in board.grid.between[edge] and not marks.isdisjoint(("+" + edge, "-" + edge)):
                near = board.grid.across(edge, cell)
                if near not in inside:
                    inside[near] = inside[cell] != ("+" + edge in marks)
                    reached.append(near)
                    yield "-+"[inside[near]] + inside_mark(near)
