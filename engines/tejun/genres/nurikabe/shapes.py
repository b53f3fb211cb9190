"""What the shape of an island, not yet known, would do to the sea."""

from collections.abc import Iterator

from tejun.author import (
    Broken,
    Contested,
    Forced,
    Found,
    Shapes,
    State,
    Way,
    breaking,
)


def _undrained(state: State, _: Way) -> Iterator[Found]:
    """A 2×2 square is all sea or out of every island's reach."""
    known, (islands,) = state.known, state.of("island")
    lost = {
        fact: found
        for found in islands.forces(known)
        if isinstance(found, Forced) and found.case == "unreachable"
        for fact in found.gives
    }
    for pool in state.of("pool"):
        if all(fact in known or fact in lost for fact in pool.facts):
            why = [each for fact in pool.facts if fact in lost for each in lost[fact].because]
            yield Broken([*pool.facts, *why], [pool])


PICTURING = (
    Shapes("dam", "island", breaking("sea"), ["sea"], grade="hard"),
    Shapes("flood", "island", _undrained, ["pool"], grade="hard"),
    Contested("channel", ("sea", "island"), most=2, grade="hard"),
    Contested("causeway", ("island", "sea"), grade="hard"),
)
