"""Slitherlink in words. A sentence names what a person sees, never an atom."""

from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from typing import NamedTuple

from tejun.base import svg
from tejun.genres.slitherlink import drawing
from tejun.genres.slitherlink.board import (
    CORNERS,
    OUTSIDE,
    SIDES,
    WORDS,
    Board,
    Cell,
    Point,
    arms,
    corner_notes,
    sides,
)
from tejun.genres.slitherlink.drawing import numbers_in
from tejun.genres.slitherlink.formats import as_drawing, write
from tejun.genres.slitherlink.rules import BASIC_STEPS
from tejun.logic.view import Place, Scene, View
from tejun.proof.trace import Atom, Conflict, Deduction, Fact, Step

_DIRECTIONS = ("up", "right", "down", "left")
_WITHOUT_PREMISES_AT_TIMES = ("corner-clue", "corner-point", "corner-carry", "shade-clue")
_MOST_NAMED = 2
"""More edges than this are left to the picture."""


class _Subject(NamedTuple):
    table: str
    """The table of words for its edges."""
    edges: Mapping[Atom, str]
    cell: Cell | None = None


_NO_SUBJECT = _Subject("", {})


class SlitherlinkView(View[Board]):
    words = WORDS
    style = "tj-slither"
    routine = BASIC_STEPS | {"shade"}
    conflicts = frozenset(
        [
            "clue-over",
            "clue-short",
            "point-branch",
            "point-stuck",
            "two-loops",
            "no-line",
            "cannot-join",
            "cut-odd",
            "corner-clue-broken",
            "corner-point-broken",
            "shade-broken",
            "shade-clue-broken",
        ]
    )

    def size(self) -> svg.Size:
        return drawing.size(self.board)

    def marks(self, scene: Scene) -> Iterable[svg.Mark]:
        return drawing.marks(self.board, scene)

    def describe(self) -> str:
        board = self.board
        clues = write(board) if board.rows * board.columns <= 100 else ""
        key = "board-with-clues" if clues else "board"
        return self.say(
            key, rows=board.rows, columns=board.columns, clues=clues.replace("/", " / ")
        )

    def solution_text(self, solution: Set[Atom]) -> str:
        return as_drawing(self.board, solution)

    def place_of(self, atom: Atom) -> Place:
        if atom[0] not in "hv":
            return self._cell_place(numbers_in(atom))
        if letter := self._edge_letter(atom):
            return Place(atom, letter)
        before, cell = self.board.grid.between[atom]
        if cell == OUTSIDE or (before in self.board.clues and cell not in self.board.clues):
            cell = before
        side = self.say(f"side.{SIDES[sides(cell).index(atom)]}")
        return Place(atom, self.say("place.edge", side=side, cell=self._cell(cell)))

    def outline_of(self, atom: Atom) -> str:
        return drawing.diamond(atom)

    def area_of(self, atom: Atom) -> str | None:
        if atom.startswith("in"):
            return drawing.square(numbers_in(atom), 9)
        return drawing.diamond(atom) if atom[0] in "hv" else None

    def outline_of_clue(self, place: tuple[int, ...]) -> str:
        return drawing.square((place[0], place[1]))

    def where_to_look(self, step: Step) -> Place:
        for name in step.cites if isinstance(step, Deduction) else ():
            if name.startswith("clue"):
                return self._cell_place(numbers_in(name))
            if name.startswith("point"):
                row, column = numbers_in(name)
                return Place(f"point {row},{column}", self._point((row, column)))
        atom = step.gives[0][1:]
        return self._cell_place(max(self.board.grid.between.get(atom, [numbers_in(atom)])))

    def statement(self, fact: Fact) -> str:
        return self.listed(self._clauses([fact]))

    def sentence(self, step: Deduction | Conflict) -> str:
        clues = [numbers_in(name) for name in step.cites if name.startswith("clue")]
        points = [numbers_in(name) for name in step.cites if name.startswith("point")]
        gives = step.gives if isinstance(step, Deduction) else ()
        values: dict[str, object] = {
            "n": len(gives),
            "lines": sum(fact[0] == "+" and fact[1] in "hv" for fact in step.because),
        }
        if clues:
            value = self.board.clues[clues[0]]
            values |= {"clue": self._cell(clues[0]), "last": self._cell(clues[-1]), "value": value}
        if points:
            values["point"] = self._point(points[0])
        if gives:
            values["edge"] = self.place_of(gives[0][1:]).words
        subject = self._subject(step.rule, clues, points)
        values["result"] = self.say("list.so").join(self._clauses(gives, subject))
        about = _NO_SUBJECT if step.rule == "corner-carry" else subject
        values["given"] = self.say("list.so").join(self._clauses(step.because[:8], about))
        if step.rule == "cut":
            values["parity"] = self.say(f"parity.{self._crossings(step.because) % 2}")
        return self.tell(f"rule.{step.rule}{self._variant(step, clues, points)}", **values)

    def _variant(self, step: Deduction | Conflict, clues: list[Cell], points: list[Point]) -> str:
        """The ending of the key, for a rule that reads differently from place to place."""
        rule, grid = step.rule, self.board.grid
        if rule in ("corner-one", "corner-two", "corner-three"):
            return "" if len(grid.meeting[points[0]]) == 2 else "-by-crosses"
        if rule.endswith("-on-wall"):
            return "-by-crosses" if step.because else ""
        if rule == "diagonal-threes":
            return "-apart" if len(clues) > 2 else ""
        if rule in ("shade", "shade-edge", "shade-broken"):
            return "-at-border" if OUTSIDE in grid.between[step.cites[0].split()[1]] else ""
        if rule in _WITHOUT_PREMISES_AT_TIMES and not step.because:
            return f"-bare-{self.board.clues[clues[0]]}" if rule == "corner-clue" else "-bare"
        return ""

    def _subject(self, rule: str, clues: list[Cell], points: list[Point]) -> _Subject:
        """The clue or dot that a sentence is about, so that its edges need only short names."""
        if rule.startswith(("clue-", "corner-clue", "corner-carry", "shade-clue")):
            names = (self.say(f"side.{side}") for side in SIDES)
            return _Subject("sides", dict(zip(sides(clues[0]), names, strict=True)), clues[0])
        if rule.startswith(("point-", "corner-point")):
            names = (self.say(f"way.{way}") for way in _DIRECTIONS)
            return _Subject("ways", dict(zip(arms(points[0]), names, strict=True)))
        return _NO_SUBJECT

    def _clauses(self, facts: Sequence[Fact], subject: _Subject = _NO_SUBJECT) -> Iterator[str]:
        for sign, mark in ("+", "line"), ("-", "cross"):
            edges = [fact[1:] for fact in facts if fact[0] == sign and fact[1] in "hv"]
            if letters := sorted(filter(None, map(self._edge_letter, edges))):
                yield self.say(f"edges.{mark}", n=len(letters), names=self.listed(letters))
                edges = [edge for edge in edges if not self._edge_letter(edge)]
            if own := [subject.edges[edge] for edge in edges if edge in subject.edges]:
                yield self.say(f"{subject.table}.{mark}", n=len(own), names=self.listed(own))
            others = [edge for edge in edges if edge not in subject.edges]
            if len(others) > _MOST_NAMED:
                yield self.say(f"many.{mark}", n=len(others))
            elif others:
                names = self.listed(self.place_of(edge).words for edge in others)
                yield self.say(f"edges.{mark}", n=len(others), names=names)
        for (cell, corner), tests in corner_notes(facts).items():
            test = "one" if {"+any", "-both"} <= tests else min(tests)
            whose = "own" if cell == subject.cell else "other"
            yield self.say(
                "note.at-dot" if subject.table == "ways" else f"note.{whose}",
                cell=self._cell(cell),
                corner=self.say(f"corner.{CORNERS[corner]}"),
                amount=self.say(f"amount.{test}"),
            )
        for sign, key in ("+", "inside"), ("-", "outside"):
            cells = [numbers_in(fact) for fact in facts if fact[:3] == sign + "in"]
            if cells:
                names = self.listed(map(self._cell, cells))
                yield self.say(f"shade.{key}", n=len(cells), names=names)

    def _crossings(self, facts: Sequence[Fact]) -> int:
        return sum(fact.startswith(("+h", "+v", "+any")) for fact in facts)

    def _edge_letter(self, edge: Atom) -> str | None:
        if not self.letters:
            return None
        row, column = numbers_in(edge)
        before = (row - 1, column) if edge[0] == "h" else (row, column - 1)
        return self.letter([before, (row, column)], is_edge=True)

    def _cell(self, cell: Cell) -> str:
        place = self.cell(cell)
        if cell not in self.board.clues:
            return self.letter([cell]) or self.say("place.empty", place=place)
        return self.say("place.clue", place=place, value=self.board.clues[cell])

    def _cell_place(self, cell: Cell) -> Place:
        return Place(f"r{cell[0]}c{cell[1]}", self._cell(cell))

    def _point(self, point: Point) -> str:
        row, column = min(point[0], self.board.rows), min(point[1], self.board.columns)
        corner = "ns"[point[0] > row] + "we"[point[1] > column]
        place = self.cell((row, column))
        return self.say("place.point", corner=self.say(f"corner.{corner}"), place=place)
