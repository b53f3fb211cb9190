"""Killer's ladder, and what a cage does to the houses that it lies in."""

from collections.abc import Iterator

from tejun.author import (
    Candidates,
    Forced,
    Narrow,
    State,
    Sum,
    Use,
    by_candidates,
    hidden_single,
    hidden_subset,
    holds,
    intersection,
    naked_single,
    naked_subset,
    numbers_in,
    opposite,
    sum_techniques,
    technique,
)

from .leftovers import LeftOver

HOUSES = ("box", "row", "column")


def _must_hold(use: Use) -> dict[str, object]:
    house = use.cites[1]
    return by_candidates(use) | {"value": house.words["value"], "house": house}


@technique("cage-claim", {"sum": 1} | dict.fromkeys(HOUSES, 1), "sum", words=_must_hold)
def cage_claim(state: State, cage: Sum) -> Iterator[Forced]:
    """A digit that a cage must have, in cells that all lie in one house."""
    known = state.known
    candidates = cage.candidates(known)
    for digit in numbers_in(cage.required(candidates)):
        bit, own = 1 << digit - 1, [holds(cell, digit) for cell in cage.cells]
        places = [fact for fact, bits in zip(own, candidates, strict=True) if bits & bit]
        for house in state.holding(*HOUSES)[places[0]]:
            others = known.open(fact for fact in house.facts if fact not in own)
            if others and house.members.issuperset(places):
                beyond = [at for at, fact in enumerate(own) if fact not in house.members]

                def suffice(left: Candidates, bit: int = bit, beyond: list[int] = beyond) -> bool:
                    return bool(cage.required(left) & bit) and not any(
                        left[at] & bit for at in beyond
                    )

                gives = list(map(opposite, others))
                yield Forced(cage.why(known, suffice), gives, cites=[cage, house])


_SUMS = sum_techniques("sum")
TECHNIQUES = (
    # A house's total serves the rule of 45 alone: singles and subsets say the rest more plainly.
    Narrow("row", "total", lambda house, candidates: candidates, quick=False),
    _SUMS.pop("last-cell"),
    hidden_single(*HOUSES, "cage"),
    naked_single(),
    LeftOver("rule-of-45", range(1, 2), grade="easy"),
    LeftOver("hidden-cage", range(2, 3), grade="hard"),
    *_SUMS.values(),
    cage_claim,
    intersection("box"),
    naked_subset(2, (*HOUSES, "cage")),
    hidden_subset(2, HOUSES),
    LeftOver("innie-outie", range(2, 4), mixed=True, grade="hard"),
    LeftOver("large-hidden-cage", range(3, 5), grade="hard"),
)
