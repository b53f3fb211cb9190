"""Picturing the few ways to place the stars of a region or line, and what each would spoil."""

from collections.abc import Iterator
from itertools import combinations

from tejun.author import (
    Broken,
    Forced,
    Found,
    Spaced,
    State,
    Use,
    Way,
    agreed,
    opposite,
    technique,
)

_UNITS = ("region", "row", "column")
_CITES = dict.fromkeys((*_UNITS, "room"), 11)
_MOST_OPEN = 10


def _crowding(state: State, way: Way) -> Iterator[Found]:
    """With the lines and regions that these stars fill, another has no room for its own."""
    known, rooms = state.known, state.holding("room")
    units = dict.fromkeys(unit for fact in way for unit in state.holding(*_UNITS).get(fact, ()))
    filled = {opposite(f): unit for unit in units if not unit.room(known) for f in unit.open(known)}
    state.add(filled)
    for room in dict.fromkeys(r for f in (*way, *filled) for r in rooms.get(opposite(f), ())):
        for found in room.forces(known):
            if isinstance(found, Broken):
                full = dict.fromkeys(filled[fact] for fact in found.because if fact in filled)
                stars = [star for unit in full for star in known.true(unit.facts)]
                yield Broken([*found.because, *stars], [room, *full])


def _crowded(use: Use) -> dict[str, object]:
    return {"crowded": [each.words["unit"] for each in use.cites[2:] if each.rule == "room"]}


@technique("elbow-room", _CITES, "room", "hard", quick=False, words=_crowded)
def elbow_room(state: State, room: Spaced) -> Iterator[Found]:
    known, unit, holding = state.known, room.words["unit"], state.holding(*_UNITS)
    places, need = unit.open(known), unit.need(known)
    if not 0 < need <= 2 or len(places) > _MOST_OPEN:
        return
    ways, cites = [], [unit, room]
    because = [*known.true(unit.facts), *known.false(unit.facts)]
    for stars in combinations(places, need):
        touched = [fact for star in stars for fact in state.implied(star)]
        if opposite(stars[0]) in touched:
            continue
        shared = (each for each in holding[stars[0]] if each in holding[stars[-1]])
        if overfull := next((each for each in shared if each.room(known) < need), None):
            cites.append(overfull)
            because += known.true(overfull.facts)
        else:
            ways.append([*stars, *touched, *(opposite(f) for f in places if f not in stars)])
    for found in agreed(state, ways, _crowding):
        cited = dict.fromkeys([*cites, *found.cites])
        yield Forced([*because, *found.because], found.gives, cites=[*cited])
