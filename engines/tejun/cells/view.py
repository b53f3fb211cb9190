"""An author's puzzle in pictures and words. Roles differ by shape as well as colour."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence, Set

from tejun.author.puzzle import Cell, Count
from tejun.base import svg
from tejun.base.svg import Mark
from tejun.base.words import Words, capitalised
from tejun.cells.board import ONE_SYMBOL, Board, cell_in, code, is_cell
from tejun.cells.formats import as_rows
from tejun.cells.rules import broken
from tejun.cells.spec import CellSpec
from tejun.logic.digits import drawing
from tejun.logic.digits.drawing import BADGES, DIGITS, FOCUS, HALO, STRIKES, TINT, UNIT, WALLS
from tejun.logic.view import Place, Scene, View
from tejun.proof.check import broken_by
from tejun.proof.trace import Atom, Conflict, Deduction, Fact, Step

_ROLES = ("", " trial", " inner")
_MOST_NAMED = 3
"""More cells than this are named in short, as r1c2."""


class CellView(View[Board]):
    with_candidates = False
    """Whether to draw the symbols that a cell may still take, for the reader to pick from."""

    def __init__(self, board: Board, lang: str, name: str, words: Words) -> None:
        super().__init__(board, lang)
        rules = (ONE_SYMBOL, *board.puzzle.rules)
        self.words, self.style = words, f"tj-digits tj-cells {name}"
        self.routine, self.conflicts = frozenset(rules), frozenset(map(broken, rules))
        self._title = self.say("name") if words.has("name") else name
        self._backdrop: list[Mark] = []

    def size(self) -> svg.Size:
        return drawing.size(self.board.grid.rows, self.board.grid.columns)

    def marks(self, scene: Scene) -> Iterator[Mark]:
        yield from self.backdrop()
        placed: dict[Cell, tuple[str, str]] = {}
        removed = []
        for depth, facts in enumerate((scene.settled, *scene.trials)):
            for fact in facts:
                role = " new" * (fact in scene.gives) + _ROLES[min(depth, 2)]
                if symbol := self.board.symbol_in(fact):
                    placed.setdefault(cell_in(fact), (symbol, role))
                else:
                    removed.append((fact, role))
        if self._is_a_solution(scene):
            for cell in self.board.atoms_at:
                placed.setdefault(cell, (self.board.symbols[1], ""))
        for cell, (symbol, role) in placed.items():
            yield self.glyph(cell, symbol, role)
            if role:
                style = "ring" if "new" in role else "frame"
                yield Mark(STRIKES, svg.path(style + role, drawing.square(cell, 4)))
        for fact, role in removed:
            if cell_in(fact) not in placed:
                yield from self._ruled_out(fact, role)
        if self.with_candidates and not self.board.is_binary:
            gone = {fact[1:] for fact, _ in removed}
            left = (a for a in self.board.atoms if a not in gone and cell_in(a) not in placed)
            yield from (Mark(DIGITS, svg.label("cand", *self._spot(a), a[-1])) for a in left)
        yield from self.tints(scene.cites, scene.is_conflict)
        for fact in scene.because:
            style = "blamed" if scene.is_conflict else "because"
            yield Mark(HALO, svg.path(style, svg.disc(*drawing.centre(cell_in(fact)), 18)))
        for depth, (assumed, *_) in enumerate(scene.trials, 1):
            x, y = drawing.corner(cell_in(assumed))
            yield Mark(BADGES, svg.path("badge", svg.disc(x + UNIT - 2, y + 2, 6.5)))
            yield Mark(BADGES + 1, svg.label("badge-text", x + UNIT - 2, y + 2, depth))

    def backdrop(self) -> list[Mark]:
        if not self._backdrop:
            grid = self.board.grid
            self._backdrop = [*drawing.backdrop(grid.rows, grid.columns), *self._walls()]
            self._backdrop += (self.glyph(c, ch, " given") for c, ch in self.board.fixed.items())
        return self._backdrop

    def glyph(self, cell: Cell, character: str, role: str = "") -> Mark:
        drawn = self.board.puzzle.draw(character, *drawing.centre(cell))
        return Mark(DIGITS, svg.element("g", drawn, class_="glyph" + role))

    def _ruled_out(self, fact: Fact, role: str = "") -> Iterator[Mark]:
        x, y = self._spot(fact)
        yield Mark(DIGITS, svg.label("cand" + role, x, y, fact[-1]))
        yield Mark(STRIKES, svg.path("strike" + role, f"M{x - 5:g} {y + 5:g}l10-10"))

    def tints(self, cites: Sequence[str], is_conflict: bool) -> Iterator[Mark]:
        for name in cites:
            stated = self.board.constraints.get(name)
            for cell in (cell_in(name.partition(" ")[2]), *(stated.cells if stated else ())):
                if is_conflict:
                    yield Mark(FOCUS, svg.path("broken", drawing.square(cell, 2)))
                else:
                    yield Mark(TINT, svg.path("cited", drawing.square(cell)))

    def describe(self) -> str:
        grid = self.board.grid
        rows = " / ".join(as_rows(grid, grid)) if len(grid) <= 100 else ""
        key = "cells.board-with-rows" if rows else "cells.board"
        return self.say(key, name=self._title, rows=grid.rows, columns=grid.columns, text=rows)

    def sentence(self, step: Deduction | Conflict) -> str:
        name = step.cites[0]
        if not (stated := self.board.constraints.get(name)):
            place = self._cell(cell_in(name))
            if isinstance(step, Conflict):
                return self.tell("cells.nothing-left", place=place)
            return self.tell("cells.one-left", statement=self._statements(step.gives))
        values = {k: self._cell(v) if is_cell(v) else v for k, v in stated.words.items()}  # type: ignore[arg-type]
        rule = capitalised(self.say(f"rule.{stated.rule}", **values))
        if isinstance(step, Conflict):
            return self.joined([rule, self.tell("cells.broken")])
        key = "cells.forced"
        if isinstance(stated, Count) and max(stated.allowed):
            places = self.board.symbol_in(step.gives[0]) == stated.symbol
            key = "cells.needed" if places else "cells.full"
        return self.joined([rule, self.tell(key, statement=self._statements(step.gives))])

    def statement(self, fact: Fact) -> str:
        return self._statements([fact])

    def place_of(self, atom: Atom) -> Place:
        return Place(code(cell_in(atom)), self._cell(cell_in(atom)))

    def where_to_look(self, step: Step) -> Place:
        cited = step.cites[0].partition(" ")[2] if isinstance(step, Deduction) else ""
        stated = self.board.constraints.get(step.cites[0]) if isinstance(step, Deduction) else None
        names_a_cell = stated and any(map(is_cell, stated.words.values()))
        return self.place_of(cited if names_a_cell else step.gives[0][1:])

    def outline_of(self, atom: Atom) -> str:
        if self.board.is_binary:
            return drawing.square(cell_in(atom))
        x, y = self._spot(atom)
        return svg.box(x - 6, y - 6, 12, 12)

    def technique(self, rule: str) -> str:
        key = f"technique.{rule}"
        return self.say(key) if self.words.has(key) else self.say("cells.the-rule", rule=rule)

    def solution_text(self, solution: Set[Atom]) -> str:
        return "\n".join(map(" ".join, as_rows(self.board.grid, self.board.filled(solution))))

    def symbol(self, character: str) -> str:
        key = f"symbol.{character}"
        return self.say(key) if self.words.has(key) else character

    def say(self, key: str, /, **values: object) -> str:
        if key in ("pen.yes", "pen.no") and self.board.is_binary:
            return capitalised(self.symbol(self.board.symbols[key == "pen.no"]))
        return super().say(key, **values)

    def _spot(self, atom: Atom) -> tuple[float, float]:
        symbols = self.board.symbols
        return drawing.spot(cell_in(atom), symbols.index(atom[-1]) + 1, len(symbols))

    def _is_a_solution(self, scene: Scene) -> bool:
        """A solution is given as its true atoms alone, which leaves out the second symbol."""
        if not scene.settled or scene.trials or any(fact[0] == "-" for fact in scene.settled):
            return False
        return not broken_by(CellSpec(self.board), {fact[1:] for fact in scene.settled})

    def _statements(self, facts: Iterable[Fact]) -> str:
        groups: dict[tuple[str, str], list[Cell]] = defaultdict(list)
        for fact in facts:
            held = self.board.symbol_in(fact)
            groups["cells.is" if held else "cells.is-not", held or fact[-1]].append(cell_in(fact))
        clauses = (
            self.say(key, n=len(cells), places=self._cells(cells), symbol=self.symbol(character))
            for (key, character), cells in groups.items()
        )
        return self.say("cells.between-clauses").join(clauses)

    def _cell(self, cell: Cell) -> str:
        return self.say("place.cell", row=cell[0], column=cell[1])

    def _cells(self, cells: Sequence[Cell]) -> str:
        if len(cells) > _MOST_NAMED:
            return self.listed(map(code, cells))
        return self.say("cells.between-places").join(map(self._cell, cells))

    def _walls(self) -> Iterator[Mark]:
        grid, regions = self.board.grid, self.board.puzzle.regions
        yield Mark(
            WALLS,
            svg.path(
                "wall", svg.box(*drawing.corner((1, 1)), UNIT * grid.columns, UNIT * grid.rows)
            ),
        )
        for (row, column), here in grid.items() if regions else ():
            x, y = drawing.corner((row, column))
            for before, way in ((row - 1, column), "h"), ((row, column - 1), "v"):
                there = grid.get(before, here)
                if there != here and (here in regions or there in regions):
                    yield Mark(WALLS, svg.path("wall", f"M{x} {y}{way}{UNIT}"))
