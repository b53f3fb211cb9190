"""A guess at the final lead in discs, as a sum of terms that each have a name."""

from operator import mul

from tejun.games.othello.rules import ALL, CORNERS, playable

DISC = 100
"""Scores are in hundredths of a disc."""

WEIGHTS = {
    "corners": 400,
    "exposure": -400,
    "stability": 100,
    "mobility": 100,
    "denial": -100,
    "frontier": -70,
}
ONE_SIDED = ("mobility", "denial")
"""These count the moves of one side. The others are one side's count less the other's."""
_WEIGHTS = tuple(WEIGHTS.values())

_NOT_A, _NOT_H = 0xFEFEFEFEFEFEFEFE, 0x7F7F7F7F7F7F7F7F
_SIDES, _ENDS = 0x8181818181818181, 0xFF000000000000FF
_RIM = _SIDES | _ENDS
_EDGES = (0xFF, 0xFF << 56, ALL ^ _NOT_A, ALL ^ _NOT_H)
_X_SQUARES = 0x0042000000004200


def counts(own: int, other: int) -> tuple[int, ...]:
    """What each of `WEIGHTS` multiplies, in that order."""
    taken = own | other
    empty = ALL ^ taken
    beside = empty | empty << 1 & _NOT_A | empty >> 1 & _NOT_H
    frontier = beside | beside << 8 | beside >> 8
    free = CORNERS & empty
    exposed = (free << 9 | free << 7 | free >> 7 | free >> 9) & _X_SQUARES
    corners = stability = 0
    if free != CORNERS:
        corners = (own & CORNERS).bit_count() - (other & CORNERS).bit_count()
        stability = stable(own, taken).bit_count() - stable(other, taken).bit_count()
    return (
        corners,
        (own & exposed).bit_count() - (other & exposed).bit_count(),
        stability,
        playable(own, other).bit_count(),
        playable(other, own).bit_count(),
        (own & frontier).bit_count() - (other & frontier).bit_count(),
    )


def weighed(found: tuple[int, ...]) -> int:
    return sum(map(mul, found, _WEIGHTS))


def stable(discs: int, taken: int) -> int:
    """Discs that can never be flipped: those that a corner or a full edge holds. Not all such."""
    held = discs & CORNERS
    for edge in _EDGES:
        if taken & edge == edge:
            held |= discs & edge
    while held:
        grown = held | (
            discs
            & (held << 1 | held >> 1 | _SIDES)
            & (held << 8 | held >> 8 | _ENDS)
            & (held << 7 | held >> 7 | _RIM)
            & (held << 9 | held >> 9 | _RIM)
        )
        if grown == held:
            break
        held = grown
    return held
