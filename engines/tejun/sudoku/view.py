"""Sudoku in words. A chain is told as a line, with both of its halves."""

from collections.abc import Iterable, Iterator, Sequence, Set

from tejun import svg
from tejun.logic.digits import drawing as digit_drawing
from tejun.logic.digits import parts
from tejun.logic.digits.view import DigitView
from tejun.logic.view import Place, Scene
from tejun.sudoku import drawing
from tejun.sudoku.board import (
    BOX_SHAPES,
    COLUMNS,
    ROWS,
    WORDS,
    Board,
    bits,
    constraints_by_name,
    house_of,
    lowest,
    node_of,
    place,
    union,
)
from tejun.sudoku.formats import as_rows
from tejun.trace import (
    LONG_STEP,
    Atom,
    Branch,
    Conflict,
    Deduction,
    Fact,
    Split,
    Step,
    depth,
    length,
)

_SINGLES = frozenset({"full-house", "hidden-single", "naked-single"})
_SORTS = ("box", "row", "column")
_WITH_GROUPS = ("empty-rectangle", "grouped-aic", "grouped-loop", "als-xz", "als-xy-wing")
_MOST_REPEATED = 2
"""A longer conclusion is said once, and not after each half as well."""


class SudokuView(DigitView[Board]):
    words = WORDS
    style = "tj-digits tj-sudoku"
    routine = _SINGLES
    conflicts = frozenset({"no-candidate", "no-place", "twice", "two-digits", "struck"})
    with_candidates: bool | None = None
    """Whether to draw the candidates. By default they appear once an argument needs them."""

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

    def house(self, house: int) -> str:
        sort, number = divmod(house, 9)
        if sort == 0 and self.board.size == 9:
            return self.say(f"box.{number + 1}")
        return self.say(f"house.{_SORTS[sort]}", n=1, numbers=number + 1)

    def where_to_look(self, step: Step) -> Place:
        """A hidden single's house, and not its cell: that would leave nothing to find."""
        first = _cited(step)[:1] if isinstance(step, Deduction) else []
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

    def tell(self, key: str, /, **values: object) -> str:
        sentence = super().tell(key, **values)
        return "r" + sentence[1:] if sentence[:1] == "R" and sentence[1].isdigit() else sentence

    def sentence(self, step: Deduction | Conflict) -> str:
        facts = step.gives if isinstance(step, Deduction) else step.because
        if step.rule in ("locked-set", "confined") and isinstance(step, Deduction):
            return self._link(step, None)
        if step.rule in _SINGLES or isinstance(step, Conflict):
            return self._about_one(step.rule, _cited(step), facts)
        told = self._about_a_cover(step.rule, _cited(step), self.statements(facts))
        return self.tell("named", technique=self.say(f"title.{step.rule}"), sentence=told)

    def as_one_picture(self, step: Step) -> list[str] | None:
        if not isinstance(step, Split) or not self.words.has(f"title.{step.rule}"):
            return None
        if depth([step]) > 1:
            return None
        result = self.statements(step.gives)
        sentences = [self.tell("chain.title", technique=self.say(f"title.{step.rule}"))]
        if length(step) > LONG_STEP:
            sentences.append(self.tell("story.long", n=length(step)))
        if step.cites:
            return [*sentences, *self._cases(step), self.tell("chain.every-case", result=result)]
        # The half that fails, or else the one with something to follow, comes first.
        first, second = sorted(step.branches, key=lambda half: (not half.conflict, not half.steps))
        sentences += self._half("chain.suppose", first, step.rule)
        if first.conflict:
            sentences.append(self.tell("chain.fails", sentence=self.sentence(first.conflict)))
            sentences += self._half("chain.so-instead", second, step.rule)
            return [*sentences, self.tell("chain.so", result=result)]
        if len(step.gives) <= _MOST_REPEATED and step.gives[0][0] == "-":
            sentences.append(self.tell("chain.so", result=result))
            sentences += self._half("chain.otherwise", second, step.rule)
            sentences.append(self.tell("chain.same"))
        else:
            sentences += self._half("chain.otherwise", second, step.rule)
        return [*sentences, self.tell("chain.either-way", result=result)]

    def _cases(self, step: Split) -> Iterator[str]:
        (constraint,) = _cited(step)
        options = [parts(branch.assume) for branch in step.branches]
        if constraint < 81:
            digits = self.either(digit for _, digit in options)
            yield self.tell("chain.cell-cases", cell=self.cells([options[0][0]]), digits=digits)
        else:
            cells = self.either(self.cells([cell]) for cell, _ in options)
            house = self.house(house_of(constraint))
            yield self.tell("chain.house-cases", house=house, digit=options[0][1], cells=cells)
        for branch in step.branches:
            yield from self._half("chain.suppose", branch, step.rule)
            if not branch.steps:
                yield self.tell("chain.at-once")

    def _half(self, opening: str, branch: Branch, rule: str) -> Iterator[str]:
        yield self.tell(opening, statement=self.statement(branch.assume))
        for step in branch.steps:
            assert isinstance(step, Deduction)
            tail = step.because[-1]
            is_news = tail != branch.assume and rule not in _WITH_GROUPS
            if step is branch.steps[0] and tail == branch.assume and step.rule == "naked-single":
                yield self.tell("link.cell-itself", digit=parts(step.gives[0])[1])
            else:
                yield self._link(step, tail if is_news else None)

    def _link(self, step: Deduction, tail: Fact | None) -> str:
        head = self.statement(step.gives[0])
        if step.rule == "locked-set":
            cells = [parts(f"{code}=1")[0] for code in step.cites[0].split(" ")[1:]]
            digits = self.digits(self._digits_left(cells, step.because))
            heads = self.say("list.clauses").join(map(self.statement, step.gives))
            return self.tell("link.set", cells=self.cells(cells), digits=digits, head=heads)
        (constraint,) = _cited(step)
        if constraint < 81:
            cell, digit = parts(step.gives[0])
            if tail:
                lost = parts(tail)[1]
                return self.tell("link.cell-via", cell=self.cells([cell]), lost=lost, digit=digit)
            return self.tell("link.cell", head=head)
        house = self.house(house_of(constraint))
        if tail:
            return self.tell("link.house-via", tail=self.statement(tail), head=head, house=house)
        key = "link.group" if step.rule == "confined" else "link.house"
        return self.tell(key, head=head, house=house)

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

    def _digits_left(self, cells: list[tuple[int, int]], gone: Sequence[Fact]) -> list[int]:
        missing = union(map(node_of, gone))
        return [
            digit + 1
            for digit in range(self.board.size)
            if any(not missing >> 81 * digit + 9 * r + c - 10 & 1 for r, c in cells)
        ]

    def _cells(self, node: int) -> str:
        return self.cells(map(place, bits(node)))


def _cited(step: Deduction | Conflict | Split) -> list[int]:
    names = constraints_by_name()
    return [names[name] for name in step.cites if name in names]
