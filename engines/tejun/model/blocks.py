"""Groups of equal numbers, each as large as its number."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from tejun.grid.bits import each_bit
from tejun.grid.board import Board
from tejun.model.constraint import Broken, Forced, Found
from tejun.model.facts import Facts, cells_in, holds
from tejun.model.sizing import ANY, Sized, Survey
from tejun.model.state import State
from tejun.model.techniques import Technique, Use
from tejun.model.variables import ONE_VALUE
from tejun.proof.trace import Fact, opposite
from tejun.reason.deduce import Finding

_LARGEST_POCKET = 6


class Blocks(Sized):
    """Each group of cells that hold one of the `values` has that many cells.

    A value such as "10+" stands for all sizes from there up.
    """

    def __init__(self, rule: str, board: Board, values: Sequence[int | str]) -> None:
        limits = [(v, v) if isinstance(v, int) else (int(v.rstrip("+")), ANY) for v in values]
        facts = [{cell: holds(cell, value) for cell in board.cells} for value in values]
        super().__init__(rule, board, [(f, *n) for f, n in zip(facts, limits, strict=True)], {})

    def forces_near(self, known: Facts, fact: Fact) -> list[Found]:
        """Most removals of a value are far from any cell that holds it."""
        facts, around = self._sort_of[fact].facts, self._board.neighbours(cells_in(fact)[0])
        is_idle = fact[0] == "-" and known.isdisjoint(map(facts.__getitem__, around))
        return [] if is_idle else super().forces_near(known, fact)

    def _restated(self, because: Sequence[Fact]) -> set[Fact]:
        held = [fact for fact in because if fact[0] == "+"]
        others = {sort.facts[cells_in(fact)[0]] for fact in held for sort in self._sorts}
        return {*because, *map(opposite, others.difference(held))}

    def surveys(self, known: Facts) -> list[Survey]:
        return [self.survey(sort, known) for sort in self._sorts]


class Pocket(Technique):
    """An enclosed cell has room for a block of only one size, for the `Blocks` of the rule `at`.

    Its sentence has the `cell`, and the `value` that it takes.
    """

    def __init__(self, name: str, at: str, **options: Any) -> None:  # noqa: ANN401
        super().__init__(name, {at: 1, ONE_VALUE: 1}, at, **options)

    def find(self, state: State, constraint: Blocks, near: int = -1) -> Iterator[Found]:
        plane, surveys = constraint.plane, constraint.surveys(state.known)
        empty = plane.whole & ~sum(each.inside for each in surveys)
        for pocket in plane.parts(near, empty):
            for cell in each_bit(pocket) if pocket.bit_count() <= _LARGEST_POCKET else ():
                own = state.holding(ONE_VALUE)[surveys[0].sort.fact[cell]][0]
                yield from (f._replace(cites=[own, constraint]) for f in _fitting(surveys, cell))

    def _near(self, state: State, fact: Fact | None) -> list[Finding]:
        if not fact or fact[0] == "-":
            return []
        (blocks,) = state.of(*self.at)
        near = blocks.plane.grown(blocks.plane.bit[cells_in(fact)[0]])
        return list(self._findings(state, self.find(state, blocks, near), blocks))

    def describe(self, use: Use) -> Mapping[str, object]:
        value = use.gives[0].partition("=")[2] if use.gives else ""
        return {"value": value, "case": value, **super().describe(use)}


def _fitting(surveys: Sequence[Survey], cell: int) -> Iterator[Found]:
    plane, fitting, walls = surveys[0].plane, list[Fact](), []
    for each in surveys:
        room = plane.flood(cell, each.inside | each.open, each.sort.low)
        if cell & each.outside:
            walls.append((each.sort, cell))
        elif room.bit_count() < each.sort.low:
            walls.append((each.sort, plane.grown(room) & ~room))
        elif fitting:
            return
        else:
            fitting.append(each.sort.fact[cell])
    because = [fact for sort, wall in walls for fact in sort.stated(0, wall)]
    yield Forced(because, fitting) if fitting else Broken(because)
