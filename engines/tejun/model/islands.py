"""Groups that each hold one number, their size."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property, partial

from tejun.grid.bits import each_bit
from tejun.grid.board import Board, Cell
from tejun.model.constraint import Forced, Found
from tejun.model.facts import Facts
from tejun.model.sizing import ANY, Sight, Sized, Survey, found_of
from tejun.proof.trace import Fact


class _Reach(Survey):
    """A group with no number is a stray: some number must grow as far as to take it in."""

    @cached_property
    def _rings(self) -> dict[int, list[int]]:
        """For each numbered group that may grow, what it reaches with one more cell, two..."""
        groups = self.plane.parts(self.numbered, self.inside)
        rings = self.plane.rings
        return {
            g: [g] if g & self.closed else rings(g, self.space(g), self._spare(g)) for g in groups
        }

    def _spare(self, group: int) -> int:
        return self.limits(group)[1] - group.bit_count()

    def near(self, cells: int) -> Iterator[Sight]:
        around = self.plane.grown(cells)
        wider = self.plane.grown(around)
        for group, rings in self._rings.items():
            if rings[-1] & wider and not group & self.closed:
                yield from self.at(group)
        for stray in self.plane.parts(around, self.inside & ~self.owned):
            yield from self.at(stray)
        yield from self.beyond_reach

    @cached_property
    def beyond_reach(self) -> list[Sight]:
        plane, reached, found = self.plane, self.plane.grown(self.owned), list[Sight]()
        for group, rings in self._rings.items():
            if (group & self.numbered).bit_count() > 1:
                return []
            reached |= rings[-1]
        for stray in plane.parts(plane.whole, self.inside & ~self.owned):
            found += self.linking(stray, stray.bit_count() - 1)
        lost = self.open & ~reached
        for patch in plane.parts(lost, lost):
            why = partial(self._why_not, patch, 0)
            found.append(Sight("unreachable", patch, why, barred=patch))
        return found

    def _look_at(self, group: int) -> Iterator[Sight]:
        found = list(super()._look_at(group))
        yield from found
        low, plane = self.limits(group)[0], self.plane
        if (found and not self.is_thorough) or not group.bit_count() < low < ANY:
            return
        space, others = self.space(group), self.owned & ~group
        suspects = plane.grown(others) & self.open & plane.grown(plane.flood(group, space, low))
        for cell in each_bit(suspects & ~plane.grown(group)):
            beside = plane.grown(cell)
            if (rest := plane.flood(group, space & ~beside, low)).bit_count() < low:
                walls = plane.grown(rest) & ~rest & ~beside | cell
                yield Sight("squeeze", group, partial(self.walls, group, walls), barred=cell)

    def linking(self, goal: int, extra: int) -> Iterator[Sight]:
        """Some number must reach one of these cells, with `extra` cells in hand."""
        plane, stray = self.plane, goal & self.inside
        able = [
            (group, steps)
            for group, rings in self._rings.items()
            if rings[-1] & goal
            and (steps := self._spare(group) - extra) > 0
            and rings[min(steps, len(rings) - 1)] & goal
        ]
        if not able:
            yield Sight("unreachable", goal, partial(self._why_not, goal, extra))
        elif len(able) == 1:
            ((group, steps),) = able
            space = self.space(group)
            for gate in each_bit(plane.path(group, goal, space) & self.open):
                if not plane.rings(group, space & ~gate, steps)[-1] & goal:
                    why = partial(self._why_not, goal, extra, gate)
                    yield Sight("link", group | stray, why, taken=gate)

    def _why_not(self, goal: int, extra: int, gate: int = 0) -> tuple[int, int]:
        """What stops each number short of the goal, with `extra` cells in hand, but for the gate.

        A wall is cited only if a path through it could have got there in time.
        """
        plane, inside, outside = self.plane, goal & self.inside, 0
        around = plane.rings(goal, plane.whole, ANY)
        last = len(around) - 1
        for group in self._rings:
            steps = self._spare(group) - extra
            alone = steps + group.bit_count() - 1
            if alone < 0 or not around[min(alone, last)] & group & self.numbered:
                continue
            space, stops = self.space(group) & ~gate, 0
            for step, ring in enumerate(plane.rings(group, space, steps - 1)[: max(steps, 0)], 1):
                stops |= plane.grown(ring) & ~space & around[min(steps - step, last)]
            members, walls = self.walls(group, stops & ~gate)
            inside, outside = inside | members | group, outside | walls
        return inside, outside


class Islands(Sized):
    """Each group of cells whose facts hold has just one of the `numbers`, and is of that size.

    A number's cell always belongs, and a clue that is no number allows any size. Its further cases
    are `apart` (a cell between two numbers), `unreachable`, `corner` (beside both places for a last
    cell), `squeeze` (growing there leaves another too little room),
    `stray` (the only way out for cells with no number) and `link` (the only way to them).
    """

    _survey_type = _Reach

    def __init__(
        self, rule: str, board: Board, fact: Callable[[Cell], Fact], numbers: Mapping[Cell, object]
    ) -> None:
        facts = {cell: fact(cell) for cell in board.cells if cell not in numbers}
        limits = {c: (n, n) if isinstance(n, int) else (1, ANY) for c, n in numbers.items()}
        super().__init__(rule, board, [(facts, ANY, ANY)], limits)

    def reaching(self, known: Facts, cells: Iterable[Cell]) -> Iterator[Found]:
        """What follows if at least one of these open cells belongs to a group."""
        (sort,) = self._sorts
        survey, goal = self.survey(sort, known), sum(map(self.plane.bit.__getitem__, cells))
        assert isinstance(survey, _Reach)
        return (found_of(sort, s, known) for s in survey.linking(goal, 0) if s.taken)

    def orphaning(self, known: Facts) -> Iterator[Found]:
        """Each cell that, in a group, would leave some cells out of every number's reach."""
        (sort,) = self._sorts
        now = self.survey(sort, known)
        for cell in each_bit(now.open if now.inside & ~now.owned else 0):
            then = _Reach(self, sort, now.inside | cell, now.outside)
            for sight in then.beyond_reach:
                if not sight.taken | sight.barred:
                    inside, outside = sight.why()
                    yield Forced(sort.stated(inside & ~cell, outside), sort.stated(0, cell))
                    break
