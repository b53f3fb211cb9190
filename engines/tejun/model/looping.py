"""The constraint that the lines make one loop."""

from collections import defaultdict
from collections.abc import Container, Hashable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any

from tejun.grid.board import Area, groups
from tejun.model.constraint import Broken, Constraint, Forced, Found
from tejun.model.facts import Facts, cells_in
from tejun.proof import constraints
from tejun.proof.trace import Fact, opposite


class Edges(Constraint):
    """A constraint on all the lines of a board. `at` has each point's edges and their far ends."""

    is_wide = True

    def __init__(
        self,
        rule: str,
        edges: Mapping[Fact, tuple[Hashable, Hashable]],
        /,
        **words: Any,  # noqa: ANN401
    ) -> None:
        super().__init__(rule, edges, **words)
        self.edges = edges
        self.at: dict[Hashable, list[tuple[Fact, Hashable]]] = defaultdict(list)
        for fact, (one, other) in edges.items():
            self.at[one].append((fact, other))
            self.at[other].append((fact, one))

    def _parts(self, known: Container[Fact]) -> list[list[Hashable]]:
        """The points that crosses leave joined, smallest group first."""

        def near(point: Hashable) -> Iterator[Hashable]:
            return (to for fact, to in self.at[point] if opposite(fact) not in known)

        return sorted(groups(self.at, near), key=len)

    def area(self, because: Sequence[Fact], gives: Sequence[Fact]) -> Area:
        """The part that a fence of crosses cuts off, if the step has one."""
        parts = self._parts(set(because))
        points = parts[0] if parts[1:] else []
        return tuple(point for point in points if isinstance(point, tuple))


class Loop(Edges):
    """The `edges` that hold make a single loop; each is a `+` fact with its two ends.

    Declare beside it that every point has no lines or two. It forces in three cases: `early`
    (an edge would close a loop and leave a line out), `closed` and `unreachable`.
    It breaks as `early`, `apart` or `empty`.
    """

    def watched(self) -> Sequence[Fact]:
        return self.facts

    def path(self, known: Facts, fact: Fact) -> tuple[list[Fact], Hashable, Hashable]:
        """The run of lines through one, and its two ends, which are the same if it is closed."""
        ends, run = list(self.edges[fact]), {fact: None}
        for side in 0, 1:
            while ends[0] != ends[1]:
                for onward, point in self.at[ends[side]]:
                    if onward in known and onward not in run:
                        run[onward], ends[side] = None, point
                        break
                else:
                    break
        return list(run), ends[0], ends[1]

    def line_outside(self, known: Facts, run: Sequence[Fact]) -> Fact | None:
        """The oldest line that is not in a run."""
        own = set(run)
        return next((f for f in filter(self.edges.__contains__, known.age) if f not in own), None)

    def closed_by(self, known: Facts, lines: Sequence[Fact]) -> list[Fact]:
        """The known lines that these open ones would make into a loop, and one left out of it."""
        known.update(lines)
        run, start, end = self.path(known, lines[0])
        known.difference_update(lines)
        other = start == end and self.line_outside(known, run)
        return [*known.true(run), other] if other else []

    def forces_near(self, known: Facts, fact: Fact) -> Sequence[Found]:
        return self._along(known, *self.path(known, fact))

    def _along(self, known: Facts, run: list[Fact], start: Hashable, end: Hashable) -> list[Found]:
        closing = known.open(edge for edge, point in self.at[start] if point == end)
        if start != end and not closing:
            return []
        other = self.line_outside(known, run)
        if start != end:
            return [Forced([*run, other], [opposite(closing[0])], "early")] if other else []
        if other:
            return [Broken([*run, other])]
        return [Forced(run, list(map(opposite, known.open(self.facts))), "closed")]

    def forces(self, known: Facts) -> Iterator[Found]:
        lines, walked = known.true(self.facts), set[Fact]()
        for fact in lines:
            if fact not in walked:
                run, start, end = self.path(known, fact)
                walked.update(run)
                yield from self._along(known, run, start, end)
        if not lines:
            if len(crosses := known.false(self.facts)) == len(self.facts):
                yield Broken(crosses)
            return
        if not self._is_in_one_piece(known, self.edges[lines[0]][0]):
            yield from self._cut_off(known, lines)

    @cached_property
    def _crosses_at(self) -> dict[Hashable, list[tuple[Fact, Hashable]]]:
        return {point: [(opposite(f), to) for f, to in near] for point, near in self.at.items()}

    def _is_in_one_piece(self, known: Facts, start: Hashable) -> bool:
        """Whether every edge that is not crossed can be reached from a point."""
        reached, frontier, ends, around = {start}, [start], 0, self._crosses_at
        for point in frontier:
            for cross, to in around[point]:
                if cross not in known:
                    ends += 1
                    if to not in reached:
                        reached.add(to)
                        frontier.append(to)
        return ends == 2 * (len(self.facts) - len(known.intersection(map(opposite, self.facts))))

    def _cut_off(self, known: Facts, lines: Sequence[Fact]) -> Iterator[Found]:
        for part in self._parts(known)[:-1]:
            inside = set(part)
            touching = list(dict.fromkeys(f for point in part for f, _ in self.at[point]))
            within = [fact for fact in touching if inside.issuperset(self.edges[fact])]
            own, undecided = known.true(within), known.open(within)
            if not (own or undecided):
                continue
            fence = known.false(fact for fact in touching if fact not in within)
            other = next((fact for fact in lines if self.edges[fact][0] not in inside), None)
            if own and other:
                yield Broken([own[0], other, *fence])
            elif other:
                yield Forced([other, *fence], list(map(opposite, undecided)), "unreachable")

    def test(self) -> constraints.Constraint:
        return constraints.SingleLoop({fact[1:]: ends for fact, ends in self.edges.items()})

    def describe(self, because: Sequence[Fact], gives: Sequence[Fact]) -> Mapping[str, object]:
        lines = [fact for fact in because if fact[0] == "+"]
        case = "empty" if not lines else "apart" if len(lines) < len(because) else "early"
        corner = (self.area(because, gives) or cells_in(because[0]) if because else ((1, 1),))[0]
        return {"case": case, "corner": corner, "n": len(lines)}
