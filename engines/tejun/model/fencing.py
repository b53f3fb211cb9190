"""What follows from a loop beyond its own rule: lines that would close it, and even crossings."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from typing import Any

from tejun.grid.board import Area, groups
from tejun.model.choosing import OneOf
from tejun.model.constraint import Broken, Constraint, Forced, Found
from tejun.model.facts import Facts
from tejun.model.looping import Edges, Loop
from tejun.model.state import State
from tejun.model.techniques import MOST_CITED, Technique, names
from tejun.proof import constraints
from tejun.proof.trace import Fact, opposite


class Fences(Edges):
    """A loop crosses every fence an even number of times. Declare it beside the `Loop`.

    Where a fence has one gap left, it forces a line (`odd`) or a cross (`even`).
    """

    is_redundant = True

    def watched(self) -> Sequence[Fact]:
        return ()

    def forces(self, known: Facts) -> Iterator[Found]:
        undecided = set(known.open(self.facts))
        entered: dict[Hashable, int] = {}
        sides = [
            side
            for root in self.at
            if root not in entered
            for side in self._sides(known, undecided, root, entered)
        ]
        breaches = [each for each in sides if not each[1]]
        for side, gap, is_odd in sorted(breaches or sides, key=lambda each: len(each[0])):
            fence = self._fence(side, gap) if known.needs_reasons else []
            because = [*known.true(fence), *known.false(fence)]
            if gap:
                given = gap if is_odd else opposite(gap)
                yield Forced(because, [given], "odd" if is_odd else "even")
            else:
                yield Broken(because)

    def _sides(
        self, known: Facts, undecided: set[Fact], root: Hashable, entered: dict[Hashable, int]
    ) -> Iterator[tuple[list[Hashable], Fact, bool]]:
        """Of the points that open edges join to `root`, each part that hangs by one of them."""
        order, low, ends, entered[root] = [root], {root: 0}, dict[Hashable, int](), 0
        stack, hanging = [(root, "", iter(self.at[root]))], []
        while stack:
            point, by, onward = stack[-1]
            for fact, other in onward:
                if fact not in undecided:
                    ends[point] = ends.get(point, 0) + (fact in known)
                elif other not in entered:
                    entered[other] = low[other] = len(order)
                    order.append(other)
                    stack.append((other, fact, iter(self.at[other])))
                    break
                elif fact != by:
                    low[point] = min(low[point], entered[other])
            else:
                stack.pop()
                if stack:
                    parent = stack[-1][0]
                    low[parent] = min(low[parent], low[point])
                    ends[parent] = ends.get(parent, 0) + ends.get(point, 0)
                    if low[point] == entered[point]:
                        hanging.append((entered[point], len(order), by, ends.get(point, 0) % 2))
        if ends.get(root, 0) % 2:
            yield order, "", True
            return
        for start, stop, gap, count in hanging:
            yield min(order[start:stop], order[:start] + order[stop:], key=len), gap, bool(count)

    def _fence(self, side: Sequence[Hashable], gap: Fact) -> list[Fact]:
        """Round the outside of some points. Any holes in them are left out if there is a gap."""
        outside = self.at.keys() - side
        if gap:
            far = [point for point in self.edges[gap] if point in outside]
            outside = set(groups([*far, *outside], lambda p: (to for _, to in self.at[p]))[0])
        return [
            f for f, (one, other) in self.edges.items() if (one in outside) != (other in outside)
        ]

    def test(self) -> constraints.Constraint:
        from tejun.proof.loops import EvenCrossings

        return EvenCrossings({fact[1:]: ends for fact, ends in self.edges.items()})

    def area(self, because: Sequence[Fact], gives: Sequence[Fact]) -> Area:
        return super().area(["-" + fact[1:] for fact in (*because, *gives)], ())

    def describe(self, because: Sequence[Fact], gives: Sequence[Fact]) -> Mapping[str, object]:
        count = sum(fact[0] == "+" for fact in because)
        return {"case": "odd" if count % 2 else "even" if count else "none", "n": count}


class _Closing(Technique):
    def __init__(self, name: str, at: str | Sequence[str], loop: str, **options: Any) -> None:  # noqa: ANN401
        super().__init__(name, {**dict.fromkeys(names(at), MOST_CITED), loop: 1}, at, **options)
        self._loop = loop


class Corridor(_Closing):
    """A line into a corridor could only come out at the other end of its own path.

    `at` is the rule that gives a point no lines or two, and `loop` that of the `Loop`.
    """

    def find(self, state: State, constraint: Constraint) -> Iterator[Found]:
        known, holding = state.known, state.holding(*self.at)
        loop: Loop = state.of(self._loop)[0]

        def passage(point: Constraint) -> list[Fact]:
            edges = [f for f in point.facts if f in loop.edges and opposite(f) not in known]
            return edges if len(edges) == 2 and known.isdisjoint(edges) else []

        lines, cited = passage(constraint), [constraint]
        for edge in lines:
            for point in holding[edge]:
                if point not in cited and (onward := passage(point)):
                    cited.append(point)
                    lines += [fact for fact in onward if fact not in lines]
        if lines and (because := loop.closed_by(known, lines)):
            walls = known.false(f for point in cited for f in point.facts if f in loop.edges)
            yield Forced([*because, *walls], list(map(opposite, lines)), cites=[*cited, loop])


class ShortCircuit(_Closing):
    """One way of a `OneOf`, of the rules `at`, would close the loop too soon."""

    def find(self, state: State, constraint: OneOf) -> Iterator[Found]:
        known, (loop,) = state.known, state.of(self._loop)
        ways = constraint.left(known)
        for way in ways if len(ways) == 2 else ():
            lines = [fact for fact in way if fact in loop.edges and fact not in known]
            if lines and (because := loop.closed_by(known, lines)):
                (other,) = (each for each in ways if each is not way)
                because += constraint.why_not(known, ways)
                yield Forced(because, other, cites=[constraint, loop])
