"""Sudoku in words."""

from collections.abc import Iterable, Sequence, Set

from tejun.base import svg
from tejun.genres.sudoku import drawing
from tejun.genres.sudoku.board import (
    BOX_SHAPES,
    COLUMNS,
    ROWS,
    WORDS,
    Board,
    bits,
    house_of,
    lowest,
    node_of,
    place,
)
from tejun.genres.sudoku.chain_view import ChainTeller, cited_by, link_sentence
from tejun.genres.sudoku.formats import as_rows
from tejun.logic.digits import Cell, parts
from tejun.logic.digits import drawing as digit_drawing
from tejun.logic.digits.view import DigitView
from tejun.logic.view import Place, Scene
from tejun.proof.trace import Atom, Conflict, Deduction, Fact, Split, Step, depth

_SINGLES = frozenset({"full-house", "hidden-single", "naked-single"})
_SORTS = ("box", "row", "column")


class SudokuView(DigitView[Board]):
    words = WORDS
    style = "tj-digits tj-sudoku"
    routine = _SINGLES
    conflicts = frozenset({"no-candidate", "no-place", "twice", "two-digits", "struck"})

    def size(self) -> svg.Size:
        return digit_drawing.size(self.board.size, self.board.size)

    def marks(self, scene: Scene) -> Iterable[svg.Mark]:
        return drawing.marks(self.board, scene, self.with_candidates)

    def describe(self) -> str:
        return self.say("board", rows=as_rows(self.board).replace("\n", " / "))

    def solution_text(self, solution: Set[Atom]) -> str:
        size = self.board.size
        height, width = BOX_SHAPES[size]
        digits = [atom[-1] for atom in sorted(solution)]
        boxes = [" ".join(digits[at : at + width]) for at in range(0, len(digits), width)]
        rows = [" | ".join(boxes[at : at + height]) for at in range(0, len(boxes), height)]
        rule = "-+-".join(["-" * len(boxes[0])] * height)
        bands = ("\n".join(rows[at : at + height]) for at in range(0, size, height))
        return f"\n{rule}\n".join(bands)

    def region_of(self, cell: Cell) -> Iterable[Cell]:
        grid = self.board.grid
        return map(place, bits(grid.houses[grid.houses_at[9 * cell[0] + cell[1] - 10][0]]))

    def house(self, house: int) -> str:
        if letter := self.letter(map(place, bits(self.board.grid.houses[house]))):
            return letter
        sort, number = divmod(house, 9)
        if sort == 0 and self.board.size == 9:
            return self.say(f"box.{number + 1}")
        return self.say(f"house.{_SORTS[sort]}", n=1, numbers=number + 1)

    def where_to_look(self, step: Step) -> Place:
        """A hidden single's house, and not its cell: that would leave nothing to find."""
        first = cited_by(step)[:1] if isinstance(step, Deduction) else []
        if first and first[0] >= 81:
            sort, number = divmod(house_of(first[0]), 9)
            return Place(f"{_SORTS[sort]} {number + 1}", self.house(house_of(first[0])))
        if first:
            return self.place_of(f"r{place(first[0])[0]}c{place(first[0])[1]}=1")
        return self.place_of(step.gives[0][1:])

    def statement(self, fact: Fact) -> str:
        node = node_of(fact)
        key = ("group" if node & node - 1 else "fact") + (".is" if fact[0] == "+" else ".is-not")
        return self.say(key, cells=self._cells(node), digit=lowest(node) // 81 + 1)

    def sentence(self, step: Deduction | Conflict) -> str:
        facts = step.gives if isinstance(step, Deduction) else step.because
        if step.rule in ("locked-set", "confined") and isinstance(step, Deduction):
            return link_sentence(self, step)
        if step.rule in _SINGLES or isinstance(step, Conflict):
            return self._about_one(step.rule, cited_by(step), facts)
        told = self._about_a_cover(step.rule, cited_by(step), self.statements(facts))
        return self.tell("named", technique=self.say(f"title.{step.rule}"), sentence=told)

    def as_one_picture(self, step: Step) -> list[str] | None:
        if isinstance(step, Split) and self.words.has(f"title.{step.rule}") and depth([step]) == 1:
            return list(ChainTeller(self, step).sentences())
        return None

    def _about_one(self, rule: str, cited: list[int], facts: Sequence[Fact]) -> str:
        cell, digit = parts(facts[0])
        sort = house_of(cited[0]) // 9 if cited else 0
        crossing = {1: COLUMNS[cell[1] - 1], 2: ROWS[cell[0] - 1]}.get(sort)
        return self.tell(
            f"rule.{rule}",
            cell=self.cell(cell),
            spot=self.house(crossing) if crossing else self.cell(cell),
            digit=digit,
            house=self.house(house_of(cited[0])) if cited and cited[0] >= 81 else "",
            cells=self.cells(parts(fact)[0] for fact in facts[:2]),
            digits=self.digits(parts(fact)[1] for fact in facts[:2]),
        )

    def _about_a_cover(self, rule: str, cited: list[int], result: str) -> str:
        cells = self.cells(place(each) for each in cited if each < 81)
        houses = list(dict.fromkeys(house_of(each) for each in cited if each >= 81))
        digits = self.digits(dict.fromkeys(each % 9 + 1 for each in cited if each >= 81))
        if cells:
            key = "rule.hidden-set" if cited[0] >= 81 else "rule.naked-set"
            names = self.listed(map(self.house, houses))
            return self.say(key, cells=cells, digits=digits, houses=names, result=result)
        size = len(houses) // 2
        base, cover = self._houses(houses[:size]), self._houses(houses[size : 2 * size])
        key = "locked" if size == 1 else "finned-fish" if len(houses) % 2 else "fish"
        box = self.house(houses[-1])
        return self.say(f"rule.{key}", base=base, cover=cover, digit=digits, box=box, result=result)

    def _houses(self, houses: list[int]) -> str:
        if len(houses) == 1:
            return self.house(houses[0])
        numbers = self.digits(house % 9 + 1 for house in houses)
        named = self.listed(map(self.house, houses))
        return self.say(f"house.{_SORTS[houses[0] // 9]}", numbers=numbers, houses=named)

    def _cells(self, node: int) -> str:
        return self.cells(map(place, bits(node)))
