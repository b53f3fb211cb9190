"""Where each piece can go on an empty board. Square 0 is a8 and square 63 is h1, as in FEN."""

from collections.abc import Iterable

NAMES = [file + rank for rank in "87654321" for file in "abcdefgh"]
NUMBERS = {name: square for square, name in enumerate(NAMES)}

_STRAIGHT = ((-1, 0), (0, -1), (0, 1), (1, 0))
_DIAGONAL = ((-1, -1), (-1, 1), (1, -1), (1, 1))
_LEAPS = ((-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1))

Squares = tuple[int, ...]


def _reached(square: int, offsets: Iterable[tuple[int, int]]) -> Squares:
    row, file = divmod(square, 8)
    places = ((row + down, file + right) for down, right in offsets)
    return tuple(8 * r + f for r, f in places if 0 <= r < 8 and 0 <= f < 8)


def _rays(square: int, ways: Iterable[tuple[int, int]]) -> tuple[Squares, ...]:
    rays = (_reached(square, ((down * n, right * n) for n in range(1, 8))) for down, right in ways)
    return tuple(filter(None, rays))


KNIGHT_STEPS = [_reached(square, _LEAPS) for square in range(64)]
KING_STEPS = [_reached(square, _STRAIGHT + _DIAGONAL) for square in range(64)]
UPWARD_CAPTURES = [_reached(square, _DIAGONAL[:2]) for square in range(64)]
DOWNWARD_CAPTURES = [_reached(square, _DIAGONAL[2:]) for square in range(64)]
ROOK_RAYS = [_rays(square, _STRAIGHT) for square in range(64)]
BISHOP_RAYS = [_rays(square, _DIAGONAL) for square in range(64)]
QUEEN_RAYS = [rook + bishop for rook, bishop in zip(ROOK_RAYS, BISHOP_RAYS, strict=True)]


def is_light(square: int) -> bool:
    return (square // 8 + square) % 2 == 0
