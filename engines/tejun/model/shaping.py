"""Arguments that picture the few ways in which something can be finished."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import takewhile
from typing import Any, NamedTuple, TypeAlias

from tejun.grid.bits import each_bit
from tejun.model.constraint import Broken, Constraint, Forced, Found
from tejun.model.sizing import Sized, Survey
from tejun.model.state import State
from tejun.model.techniques import Technique, Use
from tejun.proof import constraints
from tejun.proof.trace import Fact

Way: TypeAlias = Sequence[Fact]
Spoiler: TypeAlias = Callable[[State, Way], Iterable[Found]]
"""Given a state to which a way has been added, it yields any `Broken` that this causes."""

_MOST_SHAPES = 12
_MOST_LACKING = 5
_LARGEST_NEW = 9
_MOST_SPOILT = 4
"""The ways that one step may ask the reader to picture and reject."""


def agreed(state: State, ways: Sequence[Way], spoiler: Spoiler | None = None) -> Iterator[Forced]:
    """What holds in all the ways that are not spoilt. The caller says why there are no others."""
    shared: list[Fact] | None = None
    spoilt: list[tuple[Way, Broken]] = []
    # The first and last ways differ most, and so end a vain search soonest.
    for way in (*ways[-1:], *ways[:-1]):
        if shared is not None and all(fact in way for fact in shared):
            continue
        if spoiler and (breach := tried(state, way, spoiler)):
            spoilt.append((way, breach))
        else:
            shared = state.known.open(way) if shared is None else [f for f in shared if f in way]
        if shared is not None:
            shared = [f for f in shared if sum(f not in w for w, _ in spoilt) <= _MOST_SPOILT]
            if not shared:
                return
    gives: dict[tuple[int, ...], list[Fact]] = {}
    for fact in shared or ():
        against = tuple(n for n, (way, _) in enumerate(spoilt) if fact not in way)
        gives.setdefault(against, []).append(fact)
    for against in sorted(filter(None, gives) if spoiler else gives, key=len):
        breaches = [spoilt[n][1] for n in against]
        cites = dict.fromkeys(each for breach in breaches for each in breach.cites)
        yield Forced([f for each in breaches for f in each.because], gives[against], "", [*cites])


def tried(state: State, way: Way, spoiler: Spoiler) -> Broken | None:
    """The first breach that a way causes. Its reason has only what was known before."""
    mark = len(state.trail)
    state.add(way)
    try:
        found = next((each for each in spoiler(state, way) if isinstance(each, Broken)), None)
        because = list(found.because) if found else []
    finally:
        state.undo(mark)
    return Broken(state.known.true(because), found.cites) if found else None


def breaking(rule: str) -> Spoiler:
    """A way is spoilt if it breaks one constraint of this rule."""

    def spoiler(state: State, _: Way) -> Iterator[Found]:
        for each in state.of(rule):
            for found in each.forces(state.known):
                if isinstance(found, Broken):
                    yield Broken(found.because, [each])

    return spoiler


class Shapes(Technique):
    """A group of the `Islands` or `Blocks` of the rule `at` has few shapes left, and they agree.

    A `spoiler` first drops some of them, citing the rules `cites`. The sentence has the group's
    `size`, and the `cell` of its number or else its first.
    """

    def __init__(
        self,
        name: str,
        at: str,
        spoiler: Spoiler | None = None,
        cites: Iterable[str] = (),
        **options: Any,  # noqa: ANN401
    ) -> None:
        allowed = {**dict.fromkeys(cites, _MOST_SPOILT), at: 1}
        super().__init__(name, allowed, at, quick=False, **options)
        self._spoiler = spoiler

    def find(self, state: State, constraint: Sized) -> Iterator[Found]:
        for group in _pictured(constraint, state.known):
            for found in agreed(state, group.ways, self._spoiler):
                cites = dict.fromkeys([constraint, *found.cites])
                gives = [fact for fact in found.gives if fact in constraint.facts] or found.gives
                yield Forced([*group.because, *found.because], gives, cites=[*cites])

    def describe(self, use: Use) -> Mapping[str, object]:
        """The group is the one that the premises begin with."""

        def fit(group: _Group) -> tuple[bool, bool, int]:
            is_about = any(set(way).issuperset(use.gives) for way in group.ways)
            begun = list(takewhile(set(group.because).__contains__, use.because))
            return is_about, set(group.cells).issubset(begun), len(begun)

        sized = use.cites[0]
        group = max(_pictured(sized, sized.restated(use.because)), key=fit, default=None)
        return {**(group.words if group else {}), **super().describe(use)}

    def tests(
        self, cited: list[constraints.Constraint], restated: Callable[[Fact], Iterable[Fact]]
    ) -> list[constraints.Constraint]:
        from tejun.proof.finishing import Finishable

        return [Finishable(cited, restated)]


class NewShapes(Shapes):
    """A value would start a block that has very few shapes, and the `spoiler` drops them all.

    The sentence has the `value`, and the case `none` if it has no shape in the first place.
    """

    def find(self, state: State, constraint: Sized) -> Iterator[Found]:
        plane = constraint.plane
        for survey in constraint.surveys(state.known):
            if 1 < survey.sort.low == survey.sort.high <= _LARGEST_NEW:
                for cell in each_bit(survey.open & ~plane.grown(survey.inside)):
                    yield from self._ruled_out(state, constraint, survey, cell)

    def _ruled_out(self, state: State, sized: Sized, survey: Survey, cell: int) -> Iterator[Found]:
        if not (found := _shapes(survey, cell, _MOST_SPOILT)):
            return
        (shapes, inside, outside), stated = found, survey.sort.stated
        because, cites = stated(inside, outside), dict[Constraint, None]({sized: None})
        for shape in shapes:
            if not (self._spoiler and (breach := tried(state, _way(survey, shape), self._spoiler))):
                return
            because += breach.because
            cites |= dict.fromkeys(breach.cites)
        yield Forced(because, stated(0, cell), cites=[*cites])

    def describe(self, use: Use) -> Mapping[str, object]:
        value = use.gives[0].partition("=")[2] if use.gives else ""
        return {"value": value, "case": "" if use.cites[1:] else "none"}


class _Group(NamedTuple):
    cells: list[Fact]
    ways: list[Way]
    because: list[Fact]
    words: Mapping[str, object]


def _pictured(sized: Sized, known: set[Fact]) -> Iterator[_Group]:
    """The groups that have few shapes left."""
    for survey, group in _unfinished(sized, known):
        if found := _shapes(survey, group, _MOST_SHAPES):
            (shapes, inside, outside), plane, stated = found, survey.plane, survey.sort.stated
            ways = [_way(survey, shape) for shape in shapes]
            cell, own = plane.cells(group & survey.numbered or group)[0], stated(group, 0)
            words = {"cell": cell, "size": survey.limits(group)[0]}
            yield _Group(own, ways, [*own, *stated(inside & ~group, outside)], words)


def _way(survey: Survey, shape: int) -> Way:
    around = survey.plane.grown(shape) & ~shape
    return survey.sort.stated(shape & survey.open, around & survey.open)


def _unfinished(sized: Sized, known: set[Fact]) -> list[tuple[Survey, int]]:
    """The groups of a known size that lack a few cells, those that lack fewest first."""
    found = []
    for survey in sized.surveys(known):
        for group in sized.plane.parts(sized.plane.whole, survey.inside):
            low, high = survey.limits(group)
            if low == high and 0 < (lacking := low - group.bit_count()) <= _MOST_LACKING:
                found.append((lacking, survey, group))
    return [(survey, group) for _, survey, group in sorted(found, key=lambda each: each[0])]


def _shapes(survey: Survey, group: int, most: int) -> tuple[list[int], int, int] | None:
    """All that it can become, and the cells inside and outside that limit it; None if many."""
    plane, size = survey.plane, survey.limits(group)[0]
    shapes, met, pending = [], group, [(group, 0)]
    while pending:
        shape, barred = pending.pop()
        met |= shape
        if shape.bit_count() == size:
            shapes.append(shape)
            if len(shapes) > most:
                return None
            continue
        met |= (around := plane.grown(shape))
        for cell in each_bit(around & survey.open & ~shape & ~barred):
            joined = plane.flood(shape | cell, survey.inside)
            met |= joined
            if joined.bit_count() <= size and not joined & survey.numbered & ~group:
                pending.append((joined, barred))
            barred |= cell
    return shapes, met & survey.inside, met & survey.outside
