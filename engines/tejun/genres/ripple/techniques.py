"""How far a number reaches, and what that does to the regions nearby."""

from collections.abc import Iterator

from tejun.author import (
    Fact,
    Forced,
    Smother,
    State,
    Tally,
    Use,
    cells_of,
    hidden_single,
    holds,
    naked_single,
    technique,
)


def _filled_with(state: State, place: Fact) -> list[Fact]:
    return state.known.true(state.holding("cell")[place][0].facts)


def _only_place(state: State, region: Tally) -> list[Fact]:
    places = state.known.open(region.facts) if region.need(state.known) == 1 else []
    return places if len(places) == 1 else []


def _whether_alone(use: Use) -> dict[str, object]:
    return {"case": "alone"} if len(use.cites[0].facts) == 1 else {}


@technique("last-number", {"region": 1}, "region", "easy", words=_whether_alone)
def last_number(state: State, region: Tally) -> Iterator[Forced]:
    for place in _only_place(state, region):
        filled = [_filled_with(state, other) for other in region.facts if other != place]
        if all(filled):
            yield Forced([facts[0] for facts in filled], [place])


def _sources(use: Use) -> dict[str, object]:
    value = use.cites[0].words["value"]
    sources = [cell for cell in cells_of(use.because) if holds(cell, value) in use.because]
    return {"sources": sources, "n": len(sources)}


@technique("reach", {"region": 1, "spacing": 11}, "region", "easy", words=_sources)
def reach(state: State, region: Tally) -> Iterator[Forced]:
    """Every other cell of a region is filled, or within the reach of an equal number."""
    known = state.known
    for place in _only_place(state, region):
        because, cites = [], [region]
        for other in (fact for fact in region.facts if fact != place):
            if filled := _filled_with(state, other):
                because += filled
                continue
            stretches = state.holding("spacing").get(other, ())
            source = {fact: each for each in stretches for fact in known.true(each.facts)}
            if not source:
                return
            because += known.oldest(source, 1)
            cites.append(source[because[-1]])
        if cites[1:]:
            yield Forced(because, [place], cites=list(dict.fromkeys(cites)))


TECHNIQUES = (
    last_number,
    reach,
    naked_single(),
    hidden_single("region"),
    Smother("in-reach", "region", by="spacing"),
)
