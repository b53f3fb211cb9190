"""Ways to fill a region that break a rule beyond it."""

from collections.abc import Callable, Iterator

from tejun.author import (
    Basic,
    Broken,
    Filling,
    Forced,
    Found,
    Sift,
    State,
    Tally,
    Use,
    cuts_apart,
    holds,
    makes_pool,
    opposite,
    technique,
)

from .counting import Counted


def _starves(state: State, region: Counted, filling: Filling) -> Callable[[], Broken] | None:
    """Its numbers would bar their equals from so many cells that the next region had none left."""
    known, n = state.known, filling.sort
    facing: dict[Counted, dict[str, Tally]] = {}
    for cell in region.mass.cells(filling.cells):
        for pair in state.holding("border").get(own := holds(cell, n), ()):
            (theirs,) = pair.members - {own}
            if opposite(theirs) not in known:
                facing.setdefault(state.holding("count")[theirs][0], {})[theirs] = pair
    for other, barred in facing.items():
        if len(possible := other.possible(known)) == 1 and n in possible:
            left = [cell for cell in possible[n] if holds(cell, n) not in barred]
            if len(left) < n or not set(left).issuperset(other.taken(known)):
                cites = [other, *barred.values()]
                return lambda: Broken(other.why_only(known, ()), cites)
    return None


def _number(use: Use) -> dict[str, object]:
    case = "large" if use.gives and use.gives[0][0] == "-" else ""
    return {**use.cites[0].describe(use.because, use.gives), "case": case, "n": len(use.cites) - 1}


@technique("room", {"count": 1, "pool": 6}, "count", words=_number)
def room(state: State, region: Counted) -> Iterator[Found]:
    """Each of some separate 2×2 blocks costs the region a cell."""
    known, mass = state.known, region.mass
    possible, on = region.possible(known), mass.read(state)[0]
    for n, places in possible.items():
        if not 0 <= (spare := len(places) - n) < 6:
            continue
        free = mass.bits(places) & ~on
        corners = mass.cells(mass.blocks(free | on) & ~mass.blocks(on))
        pools = [mass.pools[mass.bits([corner])] for corner in corners]
        chosen, used = list[Tally](), set[str]()
        for pool in sorted(pools, key=lambda each: len(known.open(each.facts))):
            if used.isdisjoint(undecided := known.open(pool.facts)) and len(chosen) <= spare:
                chosen.append(pool)
                used.update(undecided)
        because = [fact for pool in chosen for fact in known.true(pool.facts)]
        because += region.why_only(known, ()) if len(chosen) >= spare else ()
        if len(chosen) > spare:
            gives = [opposite(holds(cell, n)) for cell in places]
            yield Forced(because, gives, cites=[region, *chosen])
        elif chosen and len(chosen) == spare and len(possible) == 1:
            gives = [holds(cell, n) for cell in places if mass.facts[cell] not in used]
            yield Forced(because, gives, cites=[region, *chosen])


def _whether_blank(use: Use) -> dict[str, object]:
    return {"case": "blank"} if use.gives[:1] == (holds(use.cites[0].words["cell"], 0),) else {}


TECHNIQUES = (
    Basic("full-region", "count", "full"),
    Basic("just-enough", "count", "needed"),
    Basic("pool"),
    Basic("border"),
    Basic("same-number", "count", "same"),
    Basic("cell", words=_whether_blank),
    Basic("way-out", "connected", "way-out"),
    Basic("wrong-number", "count", "size"),
    room,
    Basic("bottleneck", "connected", ("cut", "unreachable"), grade="medium"),
    Sift("pool-ahead", "count", [makes_pool], ["pool"]),
    Sift("must-link", "count", [makes_pool, cuts_apart], ["connected"], ["pool"]),
    Sift("next-region", "count", [makes_pool, _starves], ["border"], ["pool"], grade="hard"),
)
