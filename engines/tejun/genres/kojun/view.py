"""Kojun in words. A sentence names what a person sees, never an atom."""

from collections.abc import Iterable, Sequence, Set
from string import ascii_uppercase

from tejun.base import svg
from tejun.genres.kojun import drawing
from tejun.genres.kojun.board import WORDS, Board
from tejun.genres.kojun.formats import as_rows
from tejun.logic.digits import Cell
from tejun.logic.digits import drawing as digits
from tejun.logic.digits.view import DigitView
from tejun.logic.view import Scene
from tejun.proof.trace import Atom, Conflict, Deduction, Fact

_BASIC_STEPS = ("neigh", "once-place", "once-taken", "order-stack", "order-below", "order-above")
_MOST_DESCRIBED = 100

Values = dict[str, object]


class KojunView(DigitView[Board]):
    words = WORDS
    style = "tj-digits tj-kojun"
    routine = frozenset(["last-number", *_BASIC_STEPS, *(f"region-{s}" for s in _BASIC_STEPS)])
    conflicts = frozenset(
        [
            "too-large",
            "number-twice",
            "equal-neighbours",
            "wrong-way-up",
            "no-number",
            "no-place",
            "no-room",
            "too-few-numbers",
        ]
    )

    def size(self) -> svg.Size:
        return digits.size(self.board.shape.rows, self.board.shape.columns)

    def marks(self, scene: Scene) -> Iterable[svg.Mark]:
        return drawing.marks(self.board, scene, bool(self.with_candidates))

    def describe(self) -> str:
        board, shape = self.board, self.board.shape
        text = self.say("board", rows=shape.rows, columns=shape.columns, n=len(shape.regions))
        if len(board.givens) > _MOST_DESCRIBED:
            return text
        cells = [
            ascii_uppercase[region % 26] * (region // 26 + 1) + str(given or "")
            for region, given in zip(shape.region_of, board.givens, strict=True)
        ]
        starts = range(0, len(cells), shape.columns)
        rows = " / ".join(" ".join(cells[at : at + shape.columns]) for at in starts)
        return self.say("board-with-rows", board=text, rows=rows)

    def solution_text(self, solution: Set[Atom]) -> str:
        return as_rows(self.board, self.board.numbers_of(solution))

    def region_of(self, cell: Cell) -> Iterable[Cell]:
        shape = self.board.shape
        region = shape.region_of[(cell[0] - 1) * shape.columns + cell[1] - 1]
        return map(self.board.place, shape.regions[region])

    def technique(self, rule: str) -> str:
        return super().technique(_plain(rule))

    def sentence(self, step: Deduction | Conflict) -> str:
        rule, gives = _plain(step.rule), step.gives if isinstance(step, Deduction) else ()
        cited = drawing.cited_cells(self.board, step.cites[0]) if step.cites else ()
        cell, number = self.board.locate((*gives, *step.because)[0])
        size = self.board.shape.sizes[cell]
        values: Values = {"cell": self._name(cell), "number": number, "size": size}
        if gives:
            values |= {"result": self.statements(gives), "lost": self.either(self._numbers(gives))}
        if rule in ("order-below", "order-above", "no-room", "wrong-way-up"):
            values |= self._pair(cited, step.because)
        elif rule == "order-stack":
            rule, stack = self._stack(cited, cell)
            values |= stack
        elif rule in ("region-cells", "region-numbers", "too-few-numbers"):
            values |= self._subset(cited, step.because, rule == "region-numbers")
        elif rule == "no-place":
            values |= {"cell": self._name(cited[0]), "number": step.cites[0].partition("=")[2]}
        elif rule in ("neigh", "once-taken", "equal-neighbours", "number-twice"):
            source, _ = self.board.locate(step.because[0])
            others = self._cells_of(gives or step.because[1:])
            values |= {"cell": self._name(source), "others": self._names(others), "n": len(others)}
        elif rule == "last-number" and size == 1:
            rule = "lone-cell"
        elif rule == "once-place" and all(fact[0] == "+" for fact in step.because):
            rule = "last-cell"
        return self.tell(f"rule.{rule}", **values)

    def _pair(self, pair: Sequence[int], because: Sequence[Fact]) -> Values:
        """Each cell's bound is read from the premises: the step may have lost some conclusions."""
        upper, lower = pair
        return {
            "upper": self._name(upper),
            "lower": self._name(lower),
            "cap": self._bound(upper, because, "at-most"),
            "floor": self._bound(lower, because, "at-least"),
        }

    def _bound(self, cell: int, because: Sequence[Fact], side: str) -> str:
        own = [fact for fact in because if self.board.locate(fact)[0] == cell]
        if own and own[0][0] == "+":
            return self.say("bound.exactly", number=self.board.locate(own[0])[1])
        number = self.board.shape.sizes[cell] - len(own) if side == "at-most" else 1 + len(own)
        return self.say(f"bound.{side}", number=number)

    def _stack(self, stack: Sequence[int], cell: int) -> tuple[str, Values]:
        over = stack.index(cell)
        under = len(stack) - 1 - over
        low, high = 1 + under, self.board.shape.sizes[cell] - over
        rule = "stack-top" if not over else "stack-middle" if under else "stack-bottom"
        values: Values = {"low": low, "high": high, "n": over + under}
        values |= {"over": self.say("height", n=over), "under": self.say("height", n=under)}
        return "stack-whole" if low == high else rule, values

    def _subset(self, region: Sequence[int], because: Sequence[Fact], is_hidden: bool) -> Values:
        cells = self._cells_of(because)
        if is_hidden:
            numbers = self._numbers([fact for fact in because if fact[0] == "-"])
            cells = [cell for cell in region if cell not in cells]
        else:
            filled = [fact for fact in because if fact[0] == "+"]
            empty, known = set(cells) - set(self._cells_of(filled)), set(because)
            numbers = [
                number
                for number in range(1, len(region) + 1)
                if number in self._numbers(filled)
                or any(self.board.strike(cell, number) not in known for cell in empty)
            ]
        return {"cells": self._names(cells), "numbers": self.digits(numbers), "count": len(cells)}

    def _cells_of(self, facts: Sequence[Fact]) -> list[int]:
        return sorted({self.board.locate(fact)[0] for fact in facts})

    def _numbers(self, facts: Sequence[Fact]) -> list[int]:
        return sorted({self.board.locate(fact)[1] for fact in facts})

    def _name(self, cell: int) -> str:
        return self.cell(self.board.place(cell))

    def _names(self, cells: Sequence[int]) -> str:
        return self._name(cells[0]) if len(cells) == 1 else self.cells(map(self.board.place, cells))


def _plain(rule: str) -> str:
    """A basic step reads the same when the `region` rung makes it."""
    inner = rule.removeprefix("region-")
    return inner if inner in _BASIC_STEPS else rule
