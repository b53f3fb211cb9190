"""Islands that grow out from one another, and then gain more bridges to make rings."""

from collections.abc import Iterator
from itertools import takewhile

from tejun.author import DIRECTIONS, Board, Cell, Workshop

_RINGS = {"easy": 0.4, "medium": 0.6, "hard": 0.8}
"""The chance of a bridge between islands that are joined already."""


def drafts(shop: Workshop) -> Iterator[Board]:
    while True:
        board, rng = shop.board(), shop.rng
        counts, spanned = {rng.choice(board.cells): 0}, set[Cell]()
        for _ in range(4 * len(board.cells)):
            start = rng.choice(list(counts))
            ray = board.ray(start, rng.choice(DIRECTIONS))
            reach = list(takewhile(lambda cell: cell not in spanned, ray))  # noqa: B023
            met = next((n for n, cell in enumerate(reach) if cell in counts), None)
            lengths = [
                n
                for n, cell in enumerate(reach[:met][:4])
                if n and counts.keys().isdisjoint(board.neighbours(cell))
            ]
            if lengths:
                length = lengths[0] if rng.random() < 0.6 else rng.choice(lengths)
            elif met and rng.random() < _RINGS[shop.grade] / 4:
                length = met
            else:
                continue
            strands = rng.choice((1, 1, 2))
            spanned.update(reach[:length])
            for island in start, reach[length]:
                counts[island] = counts.get(island, 0) + strands
        rows, columns = zip(*counts, strict=True)
        if (max(rows) - min(rows), max(columns) - min(columns)) == (
            shop.rows - 1,
            shop.columns - 1,
        ):
            yield board.changed(clues=dict(sorted(counts.items())))
