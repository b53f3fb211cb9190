"""The rules of Othello, on sets of squares held as bits: bit 0 is a1, bit 7 is h1, bit 63 is h8."""

from collections.abc import Iterator
from typing import NamedTuple

PASS = 64
"""A move is the number of a square, or this."""

ALL = (1 << 64) - 1
CORNERS = 0x8100000000000081
_INNER_COLUMNS = 0x7E7E7E7E7E7E7E7E


class Position(NamedTuple):
    own: int
    """The discs of the side to move."""
    other: int
    black_to_move: bool

    @property
    def empties(self) -> int:
        return 64 - (self.own | self.other).bit_count()

    @property
    def black(self) -> int:
        return self.own if self.black_to_move else self.other

    @property
    def white(self) -> int:
        return self.other if self.black_to_move else self.own


START = Position(1 << 28 | 1 << 35, 1 << 27 | 1 << 36, True)


def _rays(square: int, sign: int) -> tuple[tuple[int, int], ...]:
    """For each direction with room for a flip: the next square, and all the squares that way."""
    row, column = divmod(square, 8)
    rays = []
    for down, right in (0, 1), (1, -1), (1, 0), (1, 1):
        way = ((row + sign * down * n, column + sign * right * n) for n in range(1, 8))
        bits = [1 << 8 * r + c for r, c in way if 0 <= r < 8 and 0 <= c < 8]
        if len(bits) > 1:
            rays.append((bits[0], sum(bits)))
    return tuple(rays)


_RISING = [_rays(square, 1) for square in range(64)]
_FALLING = [_rays(square, -1) for square in range(64)]


def squares(bits: int) -> Iterator[int]:
    while bits:
        lowest = bits & -bits
        yield lowest.bit_length() - 1
        bits ^= lowest


def playable(own: int, other: int) -> int:
    """The empty squares from which `own` would flip something."""
    inner, found = other & _INNER_COLUMNS, 0
    for step, through in (1, inner), (7, inner), (8, other), (9, inner):
        run = own << step & through
        while run:
            run <<= step
            found |= run
            run &= through
        run = own >> step & through
        while run:
            run >>= step
            found |= run
            run &= through
    return found & (ALL ^ own ^ other)


def flips(own: int, other: int, square: int) -> int:
    flipped = 0
    for neighbour, ray in _RISING[square]:
        if neighbour & other:
            stops = ray ^ ray & other
            if end := stops & -stops & own:
                flipped |= ray & end - 1
    for neighbour, ray in _FALLING[square]:
        if neighbour & other:
            beyond = (ray ^ ray & other).bit_length()
            if beyond and own >> beyond - 1 & 1:
                flipped |= ray >> beyond << beyond
    return flipped


def legal_moves(position: Position) -> list[int]:
    """A side with no square to play passes. When neither has one, the game is over."""
    own, other, _ = position
    if found := playable(own, other):
        return list(squares(found))
    return [PASS] if playable(other, own) else []


def play(position: Position, move: int) -> Position:
    own, other, black_to_move = position
    if move == PASS:
        return Position(other, own, not black_to_move)
    flipped = flips(own, other, move)
    return Position(other ^ flipped, own | flipped | 1 << move, not black_to_move)


def final_lead(own: int, other: int) -> int:
    """The result in discs. As in tournaments, the empty squares go to the winner."""
    mine, theirs = own.bit_count(), other.bit_count()
    return 0 if mine == theirs else 64 - 2 * theirs if mine > theirs else 2 * mine - 64
