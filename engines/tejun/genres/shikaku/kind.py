"""Shikaku: cut the board into rectangles, each with one number, its area."""

from collections.abc import Iterator

from tejun.author import Board, Borders, Constraint, Genre, Workshop, cells_of, words

from .forms import FORMS
from .rectangles import Box, Claims, Covered, Number, boxes
from .techniques import TECHNIQUES

_WORDS = words(__name__)
_MOST_CELLS_IN_ALL_BOXES = 600_000
_MENDINGS = 12


def _tiling(shop: Workshop) -> list[Box]:
    """Rectangles laid in reading order, with no single cells."""
    cells, most = shop.board().cells, max(6, (shop.rows + shop.columns) * 2 // 3)
    free, laid = set(cells), list[Box]()
    for top, left in cells:
        if (top, left) in free:
            sizes = [(h, w) for h in range(1, most) for w in range(1, min(most // h, 8) + 1)]
            fitting = [Box(top, left, top + h - 1, left + w - 1) for h, w in sizes]
            fitting = [b for b in fitting if b[2:] in free and free.issuperset(b.cells)]
            weights = [
                len(b.cells) ** 0.5 * (3 if b[0] < b[2] and b[1] < b[3] else 1) for b in fitting
            ]
            (box,) = shop.rng.choices(fitting[1:] or fitting, weights[1:] or weights)
            free.difference_update(box.cells)
            laid.append(box)
    return laid


class Shikaku(Genre):
    forms = FORMS
    rules = ("area", "cover")
    sizes = ("7", "10", "14")
    techniques = TECHNIQUES

    def variables(self, board: Board) -> Iterator[Borders]:
        yield Borders(board.edges)

    def constraints(self, board: Board) -> Iterator[Constraint]:
        total, is_told = sum(board.numbers.values()), len(board.numbers) == len(board.clues)
        if total > len(board.cells) or (is_told and total < len(board.cells)):
            raise _WORDS.error("total", total=total, cells=len(board.cells))
        numbers, room = [], _MOST_CELLS_IN_ALL_BOXES
        for cell in sorted(board.clues):
            found = []
            for box in boxes(board, cell):
                found.append(box)
                room -= (box.bottom - box.top + 1) * (box.right - box.left + 1)
                if room < 0:
                    raise _WORDS.error("too-open", row=cell[0], cell_column=cell[1])
            numbers.append(Number(board, cell, found))
        yield from numbers
        claims = Claims(numbers)
        for cell in board.cells:
            yield Covered(cell, claims).redundant() if is_told else Covered(cell, claims)

    def drafts(self, shop: Workshop) -> Iterator[Board]:
        """Where a draft stalls, one of the numbers there moves within its rectangle."""
        while True:
            tiles = [box.cells for box in _tiling(shop)]
            if sum(len(tile) == 1 for tile in tiles) > len(tiles) // 20:
                continue
            places = list(map(shop.rng.choice, tiles))
            for _ in range(_MENDINGS):
                clues = sorted(zip(places, map(len, tiles), strict=True))
                board = shop.board(clues=dict(clues))
                if not (doubtful := set(cells_of(shop.undecided(board)))):
                    yield board
                moving = [n for n, tile in enumerate(tiles) if doubtful.intersection(tile)]
                for n in shop.shuffled(moving or range(len(tiles)))[: 2 if moving else 4]:
                    places[n] = shop.rng.choice(tiles[n])


KIND = Shikaku()
