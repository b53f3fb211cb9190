"""Groups of equal numbers, each as large as its number."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any

from tejun.grid.bits import each_bit
from tejun.grid.board import Board
from tejun.model.constraint import Broken, Forced, Found
from tejun.model.facts import Facts, cells_in, holds
from tejun.model.sizing import ANY, Sight, Sized, Survey
from tejun.model.state import State
from tejun.model.techniques import Technique, Use
from tejun.model.variables import ONE_VALUE
from tejun.proof.trace import Fact, opposite
from tejun.reason.deduce import Finding

_LARGEST_POCKET = 9


class _Rooms(Survey):
    def sights(self, cases: Sequence[str] = ()) -> Iterator[Sight]:
        yield from self.everywhere
        if cases and "no-room" not in cases:
            return
        for room in self.plane.parts(self.open, self.open | self.inside):
            if not room & self.inside and room.bit_count() < self.sort.low:
                yield Sight("no-room", room, partial(self._round, room), barred=room)

    def _round(self, room: int) -> tuple[int, int]:
        return 0, self.plane.grown(room) & ~room


class Blocks(Sized):
    """Each group of cells that hold one of the `values` has that many cells.

    A value such as "10+" stands for all sizes from there up. Its further case is `no-room`: an
    enclosed area is too small for a new block of some size.
    """

    _survey_type = _Rooms

    def __init__(self, rule: str, board: Board, values: Sequence[int | str]) -> None:
        limits = [(v, v) if isinstance(v, int) else (int(v.rstrip("+")), ANY) for v in values]
        facts = [{cell: holds(cell, value) for cell in board.cells} for value in values]
        super().__init__(rule, board, [(f, *n) for f, n in zip(facts, limits, strict=True)], {})
        self._beside: dict[Fact, list[Fact]] = {}

    def forces_near(self, known: Facts, fact: Fact) -> list[Found]:
        """Most removals of a value are far from any cell that holds it."""
        if fact[0] == "-":
            if fact not in self._beside:
                around = self._board.neighbours(cells_in(fact)[0])
                self._beside[fact] = [self._sort_of[fact].facts[cell] for cell in around]
            if known.isdisjoint(self._beside[fact]):
                return []
        return super().forces_near(known, fact)

    def restated(self, because: Sequence[Fact]) -> set[Fact]:
        held = [fact for fact in because if fact[0] == "+"]
        others = {sort.facts[cells_in(fact)[0]] for fact in held for sort in self._sorts}
        return {*because, *map(opposite, others.difference(held))}


class Pocket(Technique):
    """An enclosed cell has room for a block of only one size, for the `Blocks` of the rule `at`.

    Its sentence has the `cell`, and the `value` that it takes, which is also its case. The case
    `pair` is two cells that have room only for 1 or 2, and so make a 2 together.
    """

    def __init__(self, name: str, at: str, **options: Any) -> None:  # noqa: ANN401
        super().__init__(name, {at: 1, ONE_VALUE: 2}, at, **options)

    def find(self, state: State, constraint: Blocks, near: int = -1) -> Iterator[Found]:
        plane, surveys = constraint.plane, constraint.surveys(state.known)
        for pocket in _pockets(surveys, near):
            options = [_fitting(surveys, cell, enough=3) for cell in each_bit(pocket)]
            if all(len(fitting) > 2 for fitting, _ in options):
                continue
            cells = [surveys[0].sort.fact[cell] for cell in each_bit(pocket)]
            cites = [state.holding(ONE_VALUE)[fact][0] for fact in cells]
            for own, (fitting, why) in zip(cites, options, strict=True):
                if not fitting:
                    yield Broken(why(), [own, constraint])
                elif len(fitting) == 1:
                    yield Forced(why(), fitting, cites=[own, constraint])
            if [[_value(fact) for fact in fitting] for fitting, _ in options] == [["1", "2"]] * 2:
                because = [fact for _, why in options for fact in why()]
                because += surveys[1].sort.stated(0, plane.grown(pocket) & surveys[1].outside)
                if not plane.grown(pocket) & surveys[1].inside:
                    twos = [fitting[1] for fitting, _ in options]
                    yield Forced(because, twos, cites=[*cites, constraint])

    def _near(self, state: State, fact: Fact | None) -> list[Finding]:
        if not fact:
            return []
        if fact[0] == "-" and state.known.true(state.holding(ONE_VALUE)[opposite(fact)][0].facts):
            return []
        (cell,), asked = cells_in(fact), state.asked[self]
        if asked.get(cell) == state.known.version:
            return []
        (blocks,), asked[cell] = state.of(*self.at), state.known.version
        near = blocks.plane.grown(blocks.plane.bit[cell])
        return list(self._findings(state, self.find(state, blocks, near), blocks))

    def describe(self, use: Use) -> Mapping[str, object]:
        value = _value(use.gives[0]) if use.gives else ""
        case = "pair" if len(use.cites) > 2 else value
        return {"value": value, "case": case, **super().describe(use)}


class NoRoom(Technique):
    """The values that have too little room anywhere in a pocket, all in one step."""

    def __init__(self, name: str, at: str, **options: Any) -> None:  # noqa: ANN401
        super().__init__(name, {at: 1}, at, quick=False, **options)

    def find(self, state: State, constraint: Blocks) -> Iterator[Found]:
        plane, surveys = constraint.plane, constraint.surveys(state.known)
        for pocket in _pockets(surveys):
            because, gives = [], []
            for each in surveys:
                for room in plane.parts(pocket & each.open, each.open | each.inside):
                    if not room & each.inside and room.bit_count() < each.sort.low:
                        because += each.sort.stated(0, plane.grown(room) & ~room)
                        gives += each.sort.stated(0, room)
            yield Forced(because, gives)


class DeadEnd(Technique):
    """A cell has no room for any block without its one empty neighbour, so the two are equal.

    Its sentence has the `cell`, its neighbour `next`, and the `values` that both have left.
    """

    def __init__(self, name: str, at: str, **options: Any) -> None:  # noqa: ANN401
        super().__init__(name, {at: 1, ONE_VALUE: 1}, at, quick=False, **options)

    def find(self, state: State, constraint: Blocks) -> Iterator[Found]:
        plane, surveys = constraint.plane, constraint.surveys(state.known)
        empty = _empty(surveys)
        for cell in each_bit(empty):
            if (way := plane.grown(cell) & empty ^ cell).bit_count() != 1:
                continue
            alone, why_not_alone = _fitting(surveys, cell, way)
            if not alone:
                fitting, why = _fitting(surveys, cell)
                gone = [s.sort.fact[way] for s in surveys if s.sort.fact[cell] not in fitting]
                own = state.holding(ONE_VALUE)[surveys[0].sort.fact[cell]][0]
                yield Forced(why_not_alone() + why(), [*map(opposite, gone)], "", [own, constraint])

    def describe(self, use: Use) -> Mapping[str, object]:
        own, blocks = use.cites
        (cell,) = cells_in(own.facts[0])
        fitting, _ = _fitting(blocks.surveys(blocks.restated(use.because)), blocks.plane.bit[cell])
        words = {"next": cells_in((use.gives or use.because)[-1])[0], "n": len(fitting)}
        return {**words, "values": list(map(_value, fitting)), **super().describe(use)}


class Crowding(Technique):
    """A value in a cell would leave a block of that value only ways out that make it too large.

    Its sentence has the `value`.
    """

    def __init__(self, name: str, at: str, **options: Any) -> None:  # noqa: ANN401
        super().__init__(name, {at: 1}, at, quick=False, **options)

    def find(self, state: State, constraint: Blocks) -> Iterator[Found]:
        grown = constraint.plane.grown
        for now in constraint.surveys(state.known):
            for cell in each_bit(grown(grown(now.inside)) & now.open if now.sort.low > 1 else 0):
                then = Survey(constraint, now.sort, now.inside | cell, now.outside)
                for group in now.plane.parts(grown(grown(cell)), then.inside):
                    if why := _crowded(then, group):
                        because = now.sort.stated(why[0] & ~cell, why[1])
                        yield Forced(because, now.sort.stated(0, cell))
                        break

    def describe(self, use: Use) -> Mapping[str, object]:
        return {"value": _value(use.gives[0]) if use.gives else "", **super().describe(use)}


def _empty(surveys: Sequence[Survey]) -> int:
    return surveys[0].plane.whole & ~sum(each.inside for each in surveys)


def _pockets(surveys: Sequence[Survey], near: int = -1) -> list[int]:
    areas = surveys[0].plane.parts(near, _empty(surveys))
    return [area for area in areas if area.bit_count() <= _LARGEST_POCKET]


def _crowded(survey: Survey, group: int) -> tuple[int, int] | None:
    """Why a group has too little room, once the joins that are too large are left out."""
    plane, inside, barred = survey.plane, group, 0
    for cell in each_bit(plane.grown(group) & plane.grown(survey.inside & ~group) & survey.open):
        if (joined := plane.flood(group | cell, survey.inside)).bit_count() > survey.sort.high:
            inside, barred = inside | joined ^ cell, barred | cell
    room = plane.flood(group, (survey.inside | survey.open) & ~barred, survey.sort.low)
    if barred and room.bit_count() < survey.sort.low:
        return inside, plane.grown(room) & survey.outside
    return None


def _value(fact: Fact) -> str:
    return fact.partition("=")[2]


def _fitting(
    surveys: Sequence[Survey], cell: int, gate: int = 0, enough: int = ANY
) -> tuple[list[Fact], Callable[[], list[Fact]]]:
    """The values that have room in a cell with the gate shut, and why the others have none.

    It looks no further once it has `enough`.
    """
    plane, fitting, walls = surveys[0].plane, [], []
    for each in surveys:
        low = each.sort.low
        if cell & each.outside:
            walls.append((each.sort, cell))
        elif (room := plane.flood(cell, (each.inside | each.open) & ~gate, low)).bit_count() < low:
            walls.append((each.sort, plane.grown(room) & ~room & ~gate))
        else:
            fitting.append(each.sort.fact[cell])
            if len(fitting) == enough:
                break
    return fitting, lambda: [fact for sort, wall in walls for fact in sort.stated(0, wall)]
