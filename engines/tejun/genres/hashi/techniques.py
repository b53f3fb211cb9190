"""Hashi's ladder."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tejun.author import (
    DIRECTIONS,
    Basic,
    Broken,
    Fact,
    Forced,
    Found,
    State,
    Tally,
    Technique,
    Use,
    cells_in,
    opposite,
    technique,
)
from tejun.author import way as called


class _Way(NamedTuple):
    """From an island to a neighbour, whose number is None if it is not told."""

    strands: Sequence[Fact]
    free: list[Fact]
    neighbour: Tally | None
    room: int
    """How many more bridges can go this way, and be taken at the other end."""


def _ways(state: State, island: Tally) -> Iterator[_Way]:
    known, holding = state.known, state.holding("number")
    for strands in zip(island.facts[::2], island.facts[1::2], strict=True):
        ends = holding[strands[0]]
        other = ends[ends[0] is island] if ends[1:] else None
        free = known.open(strands)
        room = min(len(free), max(0, other.room(known))) if other and free else len(free)
        yield _Way(strands, free, other, room)


def _directions(use: Use) -> dict[str, object]:
    """Of a step's bridges, as the island that it is about sees them."""
    island = use.cites[0].words["island"]
    ends = [end for fact in use.gives for end in cells_in(fact) if end != island]
    found = [d for d in DIRECTIONS if not set(ends).isdisjoint(use.board.ray(island, d))]
    return {"ways": list(map(called, found))}


class _Counting(Technique):
    """What an island's other neighbours cannot take must go this way."""

    def __init__(self, name: str, spare: int) -> None:
        super().__init__(name, {"number": 5}, "number", "easy")
        self._spare = spare

    def find(self, state: State, constraint: Tally) -> Iterator[Found]:
        yield from self._at(state, constraint)
        if constraint.room(state.known) == 1:
            for way in _ways(state, constraint):
                if way.neighbour and len(way.free) == 2:
                    yield from self._at(state, way.neighbour)

    def _at(self, state: State, island: Tally) -> Iterator[Found]:
        known = state.known
        if (need := island.need(known)) <= 0:
            return
        ways = list(_ways(state, island))
        if need == 1 and sum(bool(way.free) for way in ways) == 1:
            ways = [way._replace(room=min(1, way.room)) for way in ways]
        spare = sum(way.room for way in ways) - need
        gives = [fact for way in ways for fact in way.free[: max(0, way.room - spare)]]
        if spare > self._spare or not (gives or spare < 0):
            return
        because, cites = known.false(island.facts), [island]
        for way in ways:
            if way.neighbour and way.free and way.neighbour.room(known) < len(way.free):
                cites.append(way.neighbour)
                because += known.true(f for f in way.neighbour.facts if f not in way.strands)
        if spare == self._spare:
            yield Forced(because, gives, cites=cites)
        elif not self._spare:
            yield Broken(because, cites)

    def describe(self, use: Use) -> dict[str, object]:
        island = use.cites[0]
        is_sole = sum(opposite(fact) not in use.because for fact in island.facts[::2]) == 1
        case = "limited" if use.cites[1:] else "sole" if is_sole else ""
        return {"case": case, **_directions(use)}


def _fence(state: State, full: Sequence[Tally]) -> list[Fact] | None:
    """The crosses that would seal a group off once these islands were full, if any would."""
    known, holding = state.known, state.holding("number")
    group, fence = list(full), []
    for island in group:
        for fact in island.facts[::2]:
            ends = holding[fact]
            if opposite(fact) in known:
                fence.append(fact)
            elif fact in known and ends[1:]:
                group += [end for end in ends if end not in group]
            elif fact in known or island not in full:
                return None
    if len(group) == len(state.board.clues):
        return None
    outward = [f for f in fence if sum(end in group for end in holding[f]) == 1]
    return [*known.true(fact for each in full for fact in each.facts), *known.false(outward)]


def _by_size(use: Use) -> dict[str, object]:
    one, other, _ = use.cites
    is_alone = set(one.facts).intersection(other.facts) >= {f for f in use.because if f[0] == "+"}
    last = "double" if "=" in use.gives[0] else "single"
    return {"case": last + "-alone" * is_alone, "other": other}


@technique("closed-pair", {"number": 2, "joined": 1}, at="number", words=_by_size)
def _closed_pair(state: State, island: Tally) -> Iterator[Found]:
    """Two islands would use each other up, and their group would be cut off."""
    need = island.need(state.known)
    for way in _ways(state, island) if 0 < need <= 2 else ():
        if way.neighbour and way.room == need == way.neighbour.need(state.known):
            pair = [island, way.neighbour]
            if (because := _fence(state, pair)) is not None:
                gives = [opposite(way.free[need - 1])]
                yield Forced(because, gives, cites=[*pair, *state.of("joined")])


@technique(
    "closed-group",
    {"number": 4, "joined": 1},
    at="number",
    grade="hard",
    words=lambda use: {"rest": list(use.cites[1:-1]), **_directions(use)},
)
def _closed_group(state: State, island: Tally) -> Iterator[Found]:
    """With no new bridge one way, an island and its other neighbours would use each other up."""
    known = state.known
    ways = [way for way in _ways(state, island) if way.free] if island.need(known) > 1 else []
    for spared in ways if len(ways) > 2 else ():
        rest = [way for way in ways if way is not spared]
        full = [w.neighbour for w in rest if w.neighbour and w.neighbour.need(known) == w.room]
        is_exact = len(full) == len(rest) and sum(way.room for way in rest) == island.need(known)
        if is_exact and (because := _fence(state, [island, *full])) is not None:
            because += known.false(island.facts)
            yield Forced(because, spared.free[:1], cites=[island, *full, *state.of("joined")])


TECHNIQUES = (
    Basic("finished", "number", "full"),
    _Counting("just-enough", 0),
    _Counting("each-way", 1),
    Basic("only-link", "joined", grade="medium"),
    _closed_pair,
    _closed_group,
)
