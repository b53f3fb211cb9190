"""Yajilin's ladder."""

from collections.abc import Iterator

from tejun.author import (
    DOWN,
    LEFT,
    RIGHT,
    UP,
    Area,
    Basic,
    Constraint,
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
from tejun.author.loops import Corridor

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


@technique("past-two", _FOR_A_DOMINO, at=_COUNTS)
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
    Overlap("facing", "arrow", "arrow"),
    _third_way,
    Corridor("corridor", "path", "loop"),
    Basic("fence", grade="hard"),
)
