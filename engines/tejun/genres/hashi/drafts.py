"""Islands that grow out from one another, and whose bridges then change until the grade is met."""

from collections.abc import Iterator
from itertools import takewhile

from tejun.author import DIRECTIONS, Board, Cell, Edge, Workshop, cells_in

_RING = 0.03
"""The chance of a bridge between islands that are joined already. Most rings are ambiguous."""
_DOUBLES = {"easy": 0.5, "medium": 0.3, "hard": 0.2}
_BELOW = {"medium": "easy", "hard": "medium"}
_CHANGES = 12


def drafts(shop: Workshop) -> Iterator[Board]:
    while True:
        if bridges := _grown(shop):
            yield from _tuned(shop, bridges)


def _tuned(shop: Workshop, bridges: dict[Edge, int]) -> Iterator[Board]:
    """Swaps singles and doubles: where the board is too open, or anywhere if it is too easy."""
    for _ in range(_CHANGES):
        counts: dict[Cell, int] = {}
        for pair, strands in bridges.items():
            counts |= {island: counts.get(island, 0) + strands for island in pair}
        board = shop.board(clues=dict(sorted(counts.items())))
        places = list(bridges)
        if shop.grade not in _BELOW or shop.undecided(board, _BELOW[shop.grade]):
            if not (undecided := shop.undecided(board)):
                yield board
                return
            islands = {island for fact in undecided for island in cells_in(fact)}
            places = [pair for pair in bridges if islands.issuperset(pair)] or places
        elif doubles := [pair for pair in bridges if bridges[pair] == 2]:
            places = doubles
        else:
            return
        pair = shop.rng.choice(places)
        bridges[pair] = 3 - bridges[pair]


def _grown(shop: Workshop) -> dict[Edge, int]:
    """Bridges that reach all four sides, or none."""
    board, rng = shop.board(), shop.rng
    islands, spanned, bridges = [rng.choice(board.cells)], set[Cell](), dict[Edge, int]()
    for _ in range(6 * len(board.cells)):
        start = rng.choice(islands)
        ray = board.ray(start, rng.choice(DIRECTIONS))
        reach = list(takewhile(lambda cell: cell not in spanned, ray))
        met = next((n for n, cell in enumerate(reach) if cell in islands), None)
        lengths = [
            n
            for n, cell in enumerate(reach[:met][:4])
            if n and not any(other in islands for other in board.neighbours(cell))
        ]
        if lengths:
            length = lengths[0] if rng.random() < 0.6 else rng.choice(lengths)
            islands.append(reach[length])
        elif met and rng.random() < _RING:
            length = met
        else:
            continue
        spanned.update(reach[:length])
        bridges[start, reach[length]] = 1 + (rng.random() < _DOUBLES[shop.grade])
    rows, columns = zip(*islands, strict=True)
    extent = max(rows) - min(rows) + 1, max(columns) - min(columns) + 1
    return bridges if extent == (shop.rows, shop.columns) else {}
