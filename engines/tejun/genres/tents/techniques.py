"""The ladder of Tents."""

from collections.abc import Iterator

from tejun.author import (
    Basic,
    Constraint,
    Forced,
    Found,
    Matching,
    State,
    Use,
    cells_in,
    opposite,
    technique,
)

_LINES = ("row", "column")


def _whether_zero(use: Use) -> dict[str, object]:
    return {} if use.cites[0].high else {"case": "none"}


def _whose(use: Use) -> dict[str, object]:
    """The trees that are beside a step's first cell, among those that it is about."""
    matching, near = use.cites[0], use.board.neighbours(cells_in(use.gives[0])[0])
    seekers = matching.short(use.because, use.gives)
    trees = [cell for cell in near if cell in use.board.clues]
    own = [tree for tree in trees if tree in seekers] if matching.rule == "tree" else trees
    is_plain = len(own) == 1 and (matching.rule == "tree" or len(seekers) == 2)
    return {"trees": own, "n": len(own), "case": "plain" if is_plain else "several"}


def _smothered(use: Use) -> dict[str, object]:
    mark = use.gives[0][1:]
    lost = [opposite(fact) for block in use.cites[1:] for fact in block.facts if fact[1:] != mark]
    seekers = use.cites[0].short([*use.because, *lost])
    return {"trees": seekers, "case": "alone" if len(seekers) == 1 else "several"}


@technique("beside-all", {"tree": 1, "touch": 4}, "tree", words=_smothered)
def beside_all(state: State, trees: Constraint) -> Iterator[Found]:
    """A tent would touch every place in which some tree can still have a tent of its own."""
    if not isinstance(trees, Matching):
        return
    known, holding = state.known, state.holding("touch")
    for places, because in trees.choices(known):
        if len(places) == 2:
            one, other = ({f: b for b in holding.get(str(p), ()) for f in b.facts} for p in places)
            for mark in known.open(fact for fact in one if fact in other and fact not in places):
                yield Forced(because, [opposite(mark)], cites=[trees, one[mark], other[mark]])


LADDER = (
    Basic("no-tree", "tent", "full"),
    Basic("full", _LINES, "full", words=_whether_zero),
    Basic("last-places", _LINES, "needed"),
    Basic("one-place", "tree", "needed"),
    Basic("taken", "tent", "enough", words=_whose),
    Basic("own-tent", "tree", "enough", "medium", words=_whose),
    beside_all,
    Basic("room", grade="medium"),
)
