"""A chain in words: each case as a line of links, and then why it removes what it does."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from tejun.genres.sudoku.board import (
    BOXES,
    COLUMNS,
    ROWS,
    bits,
    constraints_by_name,
    house_of,
    lowest,
    node_of,
    place,
    union,
)
from tejun.genres.sudoku.link_drawing import cases_of, ruling_out, wing_of
from tejun.logic.digits import Cell, parts
from tejun.proof.trace import LONG_STEP, Branch, Conflict, Deduction, Fact, Split, length

if TYPE_CHECKING:
    from tejun.genres.sudoku.view import SudokuView

_WITH_GROUPS = ("empty-rectangle", "grouped-aic", "grouped-loop", "als-xz", "als-xy-wing")
_MOST_REPEATED = 4
"""More removals than this get one reason between them, and not one in each case."""


class ChainTeller:
    def __init__(self, view: "SudokuView", step: Split) -> None:
        self.view, self.step, self.tell = view, step, view.tell
        self.result = view.statements(step.gives)
        self.victims = union(node_of(fact) for fact in step.gives if fact[0] == "-")

    def sentences(self) -> Iterator[str]:
        step = self.step
        yield self.tell("chain.title", technique=self.view.say(f"title.{step.rule}"))
        if length(step) > LONG_STEP:
            yield self.tell("story.long", n=length(step))
        if wing := wing_of(step):
            yield from self._wing(wing.pivot, wing.tips)
        else:
            yield from self._cases() if step.cites else self._halves()

    def _wing(self, pivot: Cell, tips: dict[int, Cell]) -> Iterator[str]:
        view, digit = self.view, _digit(self.victims)
        options = sorted([*tips, digit] if self.step.cites else tips)
        yield self.tell("wing.pivot", cell=view.cells([pivot]), digits=view.either(options))
        for lost, tip in tips.items():
            yield self.tell("wing.tip", cell=view.cells([tip]), lost=lost, digit=digit)
        key = "wing.pivot-or-tip" if self.step.cites else "wing.either-tip"
        victims = list(map(place, bits(self.victims)))
        yield self.tell(key, digit=digit, cells=view.cells(victims), n=len(victims))

    def _halves(self) -> Iterator[str]:
        first, second = cases_of(self.step)
        yield from self._case("chain.suppose", first)
        yield from self._case("chain.so-instead" if first.conflict else "chain.otherwise", second)
        yield from self._conclusion("chain.so" if first.conflict else "chain.either-way")

    def _cases(self) -> Iterator[str]:
        view, (constraint,) = self.view, cited_by(self.step)
        options = sorted(parts(branch.assume) for branch in self.step.branches)
        if constraint < 81:
            digits = view.either(digit for _, digit in options)
            yield self.tell("chain.cell-cases", cell=view.cells([options[0][0]]), digits=digits)
        else:
            cells = view.either(view.cells([cell]) for cell, _ in options)
            house = view.house(house_of(constraint))
            yield self.tell("chain.house-cases", house=house, digit=options[0][1], cells=cells)
        for branch in self.step.branches:
            yield from self._case("chain.suppose", branch)
        yield from self._conclusion("chain.every-case")

    def _conclusion(self, key: str) -> Iterator[str]:
        yield self.tell(key, result=self.result)
        if self.victims.bit_count() > _MOST_REPEATED:
            yield self.tell("chain.all-clash")

    def _case(self, opening: str, branch: Branch) -> Iterator[str]:
        view = self.view
        yield self.tell(opening, statement=view.statement(branch.assume))
        true = [node_of(branch.assume)] if branch.assume[0] == "+" else []
        for step in branch.steps:
            assert isinstance(step, Deduction)
            yield self._link(step, branch, true[-1] if true else 0)
            true += map(node_of, reversed(step.gives))
        if branch.conflict:
            yield self.tell("chain.fails", sentence=view.sentence(branch.conflict))
        elif self.victims.bit_count() <= _MOST_REPEATED:
            yield from self._removals(true)

    def _link(self, step: Deduction, branch: Branch, before: int) -> str:
        """`before` is the node that the link before made true, if there is one."""
        view, tail = self.view, step.because[-1]
        if step.rule == "locked-set":
            return link_sentence(view, step, lost=_digit(before) if before else 0)
        if tail == branch.assume:
            if step is branch.steps[0] and step.rule == "naked-single":
                return self.tell("link.cell-itself", digit=parts(step.gives[0])[1])
            return link_sentence(view, step)
        # The last premise is the whole of the tail only if that cannot be a group.
        may_be_group = self.step.rule in _WITH_GROUPS and step.rule != "naked-single"
        if may_be_group and (not before or _digit(before) == parts(tail)[1]):
            return link_sentence(view, step)
        return link_sentence(view, step, tail)

    def _removals(self, true: list[int]) -> Iterator[str]:
        """Which of a case's true candidates removes each victim, and what the two share."""
        view, by_source = self.view, dict[int, list[int]]()
        for victim in bits(self.victims):
            if source := ruling_out(view.board.grid, true, 1 << victim):
                by_source.setdefault(source, []).append(victim)
        for source, victims in by_source.items():
            digit = _digit(source)
            cells = view.either(view.cells([place(member)]) for member in bits(source))
            if others := [victim // 81 + 1 for victim in victims if victim // 81 + 1 != digit]:
                yield self.tell("chain.fills", cell=cells, digit=digit, lost=view.either(others))
            alike = dict[str, list[Cell]]()
            for victim in (victim for victim in victims if victim // 81 + 1 == digit):
                alike.setdefault(self._shared(source, victim), []).append(place(victim))
            if alike:
                seen = (view.say(f"same.{sort}", cells=view.cells(c)) for sort, c in alike.items())
                named, n = view.listed(seen), source.bit_count()
                yield self.tell("chain.sees", cells=cells, n=n, digit=digit, victims=named)

    def _shared(self, source: int, victim: int) -> str:
        cells = union(1 << each % 81 for each in bits(source | 1 << victim))
        houses = self.view.board.grid.houses
        sorts = (("row", ROWS), ("column", COLUMNS), ("box", BOXES))
        shared = (sort for sort, some in sorts if any(not cells & ~houses[h] for h in some))
        return next(shared, "houses")


def link_sentence(
    view: "SudokuView", step: Deduction, tail: Fact | None = None, lost: int = 0
) -> str:
    """One strong link. `tail` is the removal that sets it off; for a set, `lost` is that digit."""
    head = view.statement(step.gives[0])
    if step.rule == "locked-set":
        cells = [parts(f"{code}=1")[0] for code in step.cites[0].split(" ")[1:]]
        left = _digits_left(view.board.size, cells, step.because)
        return view.tell(
            "link.set-via" if lost and lost not in left else "link.set",
            cells=view.cells(cells),
            lost=lost,
            digits=view.digits(left),
            head=view.say("list.clauses").join(map(view.statement, step.gives)),
        )
    (constraint,) = cited_by(step)
    if constraint < 81:
        cell, digit = parts(step.gives[0])
        if tail:
            cells_named = view.cells([cell])
            return view.tell("link.cell-via", cell=cells_named, lost=parts(tail)[1], digit=digit)
        return view.tell("link.cell", head=head)
    key = "link.group" if step.rule == "confined" else "link.house"
    house = view.house(house_of(constraint))
    if tail:
        return view.tell(f"{key}-via", tail=view.statement(tail), head=head, house=house)
    return view.tell(key, head=head, house=house)


def cited_by(step: Deduction | Conflict | Split) -> list[int]:
    names = constraints_by_name()
    return [names[name] for name in step.cites if name in names]


def _digit(node: int) -> int:
    return lowest(node) // 81 + 1


def _digits_left(size: int, cells: list[Cell], gone: Sequence[Fact]) -> list[int]:
    missing = union(map(node_of, gone))
    return [
        digit + 1
        for digit in range(size)
        if any(not missing >> 81 * digit + 9 * r + c - 10 & 1 for r, c in cells)
    ]
