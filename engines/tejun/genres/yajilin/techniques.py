"""Yajilin's ladder."""

from collections.abc import Iterator
from itertools import pairwise, product

from tejun.author import (
    DOWN,
    LEFT,
    RIGHT,
    UP,
    Area,
    Basic,
    Constraint,
    Corridor,
    Forced,
    Found,
    Overlap,
    Packed,
    State,
    Tally,
    Use,
    cells_in,
    cells_of,
    line,
    moved,
    opposite,
    shaded,
    technique,
    unshaded,
)

from .visiting import Visit

_COUNTS = ("arrow", "between")


@technique("two-ways", {"path": 1, "apart": 2}, at="path")
def _two_ways(state: State, visit: Visit) -> Iterator[Found]:
    """To shade either neighbour would put the cell on the loop, and leave it one way."""
    known, cell = state.known, visit.words["cell"]
    ways = [side for side in visit.sides if opposite(side) not in known]
    if len(ways) == 2 and known.open([shaded(cell)]):
        ends = [end for side in ways for end in cells_in(side) if end != cell]
        ends = [end for end in ends if unshaded(end) not in known]
        pairs = state.holding("apart")[shaded(cell)]
        cited = [pair for pair in pairs if any(shaded(end) in pair.facts for end in ends)]
        yield Forced(known.false(visit.sides), list(map(unshaded, ends)), cites=[visit, *cited])


@technique("third-way", {"path": 1, "loop": 1}, at="path")
def _third_way(state: State, visit: Visit) -> Iterator[Found]:
    """Two of a cell's three ways are the ends of one path, so it takes the third."""
    known, passed = state.known, unshaded(visit.words["cell"])
    ways = known.open(visit.sides) if passed in known and known.isdisjoint(visit.sides) else []
    for third in ways if len(ways) == 3 else ():
        (loop,) = state.of("loop")
        if because := loop.closed_by(known, [way for way in ways if way != third]):
            yield Forced(
                [*because, passed, *known.false(visit.sides)], [third], cites=[visit, loop]
            )


def _dominoes(state: State, count: Tally) -> Iterator[tuple[Area, list[Constraint]]]:
    """Two cells of which a count needs one, because its open cells pair off; and what shows it."""
    left, need = state.known.open(count.facts), count.need(state.known)
    pairs, singles = [], 0
    while 0 < len(left) <= 2 * need:
        beside = state.holding("apart").get(left.pop(0), ())
        if pair := next((each for each in beside if left and left[0] in each.facts), None):
            pairs.append(pair)
            del left[0]
        else:
            singles += 1
    for pair in pairs if len(pairs) + singles == need else ():
        yield cells_of(pair.facts), [count, *(other for other in pairs if other is not pair)]


_FOR_A_DOMINO = dict.fromkeys(_COUNTS, 1) | {"apart": 10, "path": 2}


@technique("one-of-two", _FOR_A_DOMINO, at=_COUNTS)
def _one_of_two(state: State, count: Tally) -> Iterator[Found]:
    for (one, other), cited in _dominoes(state, count):
        cited += state.holding("path")[shaded(one)]
        yield Forced(state.known.false(count.facts), [opposite(line(one, other))], cites=cited)


def _whether_barred(use: Use) -> dict[str, str]:
    return {"case": "end"} if use.gives[0][0] == "-" else {}


@technique("past-two", _FOR_A_DOMINO | {"path": 4}, at=_COUNTS, words=_whether_barred)
def _past_two(state: State, count: Tally) -> Iterator[Found]:
    """Whichever cell of the two is shaded, the one beside it has two ways, and they share one."""
    known, visits = state.known, state.holding("path")
    for (one, other), cited in _dominoes(state, count):
        for way in (LEFT, RIGHT) if one[1] == other[1] else (UP, DOWN):
            beside = moved(one, way), moved(other, way)
            tight = [visit for cell in beside for visit in visits.get(shaded(cell), ())]
            used = line(one, beside[0]), line(*beside), line(other, beside[1])
            ways = [len(each.sides) - len(known.false(each.sides)) for each in tight]
            if ways == [3, 3] and not known.false(used):
                steps = [{shaded(c), shaded(moved(c, way))} for c in (one, other)]
                near = (p for cell in beside for p in state.holding("apart")[shaded(cell)])
                apart = [pair for pair in near if pair.members in steps]
                crosses = known.false(side for each in tight for side in each.sides)
                because = [*known.false(count.facts), *crosses]
                yield Forced(because, [line(*beside)], cites=[*cited, *tight, *apart])
    yield from _saved_end(state, count)


def _saved_end(state: State, count: Tally) -> Iterator[Found]:
    """A loose end that entered one cell of the two would be needed beside the other."""
    known, visits = state.known, state.holding("path")
    for pair, cited in _dominoes(state, count):
        ways = (LEFT, RIGHT) if pair[0][1] == pair[1][1] else (UP, DOWN)
        for (one, other), way in product((pair, pair[::-1]), ways):
            end, tight = moved(one, way), moved(other, way)
            used = line(one, end), line(end, tight), line(other, tight)
            near = [visit for cell in (end, tight) for visit in visits.get(shaded(cell), ())]
            if len(near) < 2 or len(known.open(used)) < 3:
                continue
            lines, crosses = known.true(near[0].sides), known.false(near[1].sides)
            if lines and len(near[1].sides) - len(crosses) == 3:
                beside = state.holding("apart")[shaded(other)]
                near += (*visits[shaded(other)], *visits[shaded(one)])
                near += (each for each in beside if shaded(tight) in each.facts)
                because = [*known.false(count.facts), *lines, *crosses]
                yield Forced(because, [opposite(used[0])], cites=[*cited, *near])


@technique("one-spare", dict.fromkeys(_COUNTS, 1) | {"path": 3}, at=_COUNTS)
def _one_spare(state: State, count: Tally) -> Iterator[Found]:
    """A count can spare one cell, so a loop cell between two of them takes its third way."""
    known, visits = state.known, state.holding("path")
    left = cells_of(known.open(count.facts))
    for one, other in pairwise(sorted(left)) if len(left) == count.need(known) + 1 else ():
        cell = (one[0] + other[0]) // 2, (one[1] + other[1]) // 2
        if abs(one[0] - other[0] + one[1] - other[1]) == 2 and unshaded(cell) in known:
            cited = [visit for each in (cell, one, other) for visit in visits[shaded(each)]]
            both = line(one, cell), line(cell, other)
            rest = [f for f in cited[0].sides if f not in both and opposite(f) not in known]
            if len(rest) == 1 and len(known.open(both)) == 2:
                because = [*known.false(count.facts), *known.false(cited[0].sides), unshaded(cell)]
                yield Forced(because, rest, cites=[count, *cited])


def _whether_zero(use: Use) -> dict[str, str]:
    return {} if use.cites[0].words["n"] else {"case": "none"}


def _whether_plain(use: Use) -> dict[str, str]:
    return {} if any(each.rule == "squeeze" for each in use.cites) else {"case": "plain"}


TECHNIQUES = (
    Basic("beside-shaded", "apart"),
    Basic("count-full", "arrow", "full", words=_whether_zero),
    Basic("count-needed", "arrow", "needed"),
    Basic("passed", "path", "passed"),
    Basic("one-way", "path", "one-way"),
    Basic("squeeze"),
    Basic("through", "path", "through"),
    Basic("dead-end", "path", "dead-end"),
    Basic("early-loop", "loop", "early"),
    Packed("room", "arrow", "apart", grade="easy"),
    _two_ways,
    Basic("between", grade="medium"),
    Packed("tight-room", _COUNTS, ("apart", "squeeze"), words=_whether_plain),
    _one_of_two,
    _past_two,
    _one_spare,
    Overlap("facing", "arrow", "arrow"),
    _third_way,
    Corridor("corridor", "path", "loop"),
    Basic("fence", grade="hard"),
)
