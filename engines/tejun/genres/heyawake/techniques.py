"""Heyawake's patterns in which a room or a run meets a diagonal chain."""

from collections.abc import Iterator, Sequence

from tejun.author import (
    Area,
    BlockedEitherWay,
    Fact,
    Forced,
    Found,
    OneOf,
    State,
    Tally,
    cells_of,
    closed_chain,
    opposite,
    shaded,
    technique,
    unshaded,
)

_FEW = 6
"""The most choices that a person holds in mind at once."""


def _to_shade(state: State, way: Sequence[Fact]) -> Area:
    return cells_of(fact for fact in way if fact[0] == "+" and fact not in state.known)


def _choices(state: State, at: Tally | OneOf) -> Iterator[tuple[list[Area], list[Fact]]]:
    known = state.known
    if isinstance(at, OneOf):
        if 1 < len(ways := at.left(known)) <= _FEW:
            yield [_to_shade(state, way) for way in ways], at.why_not(known, ways)
    elif at.need(known) == 1 and 1 < len(cells := cells_of(known.open(at.facts))) <= _FEW:
        yield [(cell,) for cell in cells], known.false(at.facts)


either_way = BlockedEitherWay(
    "either-way", ("run", "room", "filling"), "connected", "touch", _choices, grade="hard"
)


def _cut_by(state: State, area: Area) -> list[Fact]:
    """The rest of a chain that shading an area would close, and a cell on each side of it."""
    for count, cell in enumerate(area):
        chain = closed_chain(state.board, state.known, cell, area[:count]) or []
        old = [link for link in chain if link not in area]
        for row, column in old:
            for other in (cell, *chain):
                if abs(other[0] - row) == abs(other[1] - column) == 1:
                    sides = unshaded((row, other[1])), unshaded((other[0], column))
                    return [*map(shaded, old), *sides]
    return []


@technique("cutting-filling", {"filling": 1, "connected": 1}, "filling", quick=False)
def cutting_filling(state: State, room: OneOf) -> Iterator[Found]:
    ways = room.left(state.known)
    if not 1 < len(ways) <= 2 * _FEW:
        return
    cuts = {way: _cut_by(state, _to_shade(state, way)) for way in ways}
    kept = [set(way) for way in ways if not cuts[way]]
    if kept and (gives := [f for f in state.known.open(room.facts) if all(f in k for k in kept)]):
        against = set(map(opposite, gives))
        chains = [fact for way in ways if not against.isdisjoint(way) for fact in cuts[way]]
        because = [*room.why_not(state.known, ways), *chains]
        yield Forced(because, gives, cites=[room, *state.of("connected")])
