"""Tetrominoes that fit their region, but not what lies round it."""

from collections.abc import Callable

from tejun.author import Basic, Broken, Filling, Sift, State, cuts_apart, makes_pool

from .tetrominoes import Tetromino, Twins


def _blocked(state: State, region: Tetromino, filling: Filling, by_pools: bool) -> Twins | None:
    """The pair whose other region this filling would leave with nothing."""
    for pair in region.pairs:
        clashes = pair.clashes(region, filling, by_pools)
        if clashes and (alive := pair.beyond[region].alive(state.known)) and not alive & ~clashes:
            return pair
    return None


def _has_twin(state: State, region: Tetromino, filling: Filling) -> Callable[[], Broken] | None:
    if not (pair := _blocked(state, region, filling, False)):
        return None
    other, twins = pair.beyond[region], pair.clashes(region, filling)
    return lambda: Broken(other.why_gone(state.known, other.everything & ~twins), [pair])


def _spoils_next(state: State, region: Tetromino, filling: Filling) -> Callable[[], Broken] | None:
    if not (pair := _blocked(state, region, filling, True)):
        return None

    def why() -> Broken:
        mass, other, alive = (
            region.mass,
            pair.beyond[region],
            pair.beyond[region].alive(state.known),
        )
        twins = pair.clashes(region, filling) & alive
        corners = (mass.blocks(filling.cells | each.cells) for each in other.each(alive & ~twins))
        cites = [other, *[pair] * bool(twins), *(mass.pools[bits & -bits] for bits in corners)]
        return Broken(other.why_gone(state.known, other.everything & ~alive), cites)

    return why


_PLAIN = makes_pool, _has_twin

TECHNIQUES = (
    Basic("only-tetromino", "tetromino", "only"),
    Basic("common-cells", "tetromino", "shared"),
    Basic("pool"),
    Basic("twins"),
    Basic("way-out", "connected", "way-out"),
    Sift("pool-ahead", "tetromino", [makes_pool], ["pool"], grade="easy"),
    Basic("bottleneck", "connected", ("cut", "unreachable"), grade="medium"),
    Sift("twins-and-pools", "tetromino", _PLAIN, ["twins"], ["pool"]),
    Sift("must-link", "tetromino", [*_PLAIN, cuts_apart], ["connected"], ["pool", "twins"]),
    Sift("next-region", "tetromino", [*_PLAIN, _spoils_next], ["pool", "twins"], grade="hard"),
)
