"""New Nurikabe boards: islands are raised until no pool is left, and again where they are unsure."""

from collections.abc import Iterator

from tejun.author import Board, Cell, Workshop, cells_of, groups

_MENDINGS = 15
_LARGEST = {"easy": 5, "medium": 7, "hard": 8}


def drafts(shop: Workshop) -> Iterator[Board]:
    while True:
        blank, land, numbered = shop.board(), list[Cell](), set[Cell]()
        for _ in range(_MENDINGS):
            if not _drain(shop, blank, land):
                break
            islands = groups(land, blank.neighbours)
            clues = {
                next(filter(numbered.__contains__, cells), shop.rng.choice(cells)): len(cells)
                for cells in islands
            }
            board = shop.board(clues=dict(sorted(clues.items())))
            undecided = cells_of(shop.undecided(board))
            if not undecided:
                if 3 * list(clues.values()).count(1) <= len(clues):
                    yield board
                break
            loose = {near for cell in undecided for near in blank.neighbours(cell)}
            unsure = [cells for cells in islands if not loose.isdisjoint(cells)]
            sunk = shop.shuffled(unsure)[: len(unsure) // 3 + 1]
            land = [cell for cells in islands if cells not in sunk for cell in cells]
            numbered = set(clues).intersection(land)


def _drain(shop: Workshop, board: Board, land: list[Cell]) -> bool:
    """Adds land to every pool, by choice next to an island. False if some pool can take none."""
    near = {cell: board.neighbours(cell) for cell in board.cells}

    def raise_one(cells: list[Cell]) -> bool:
        for cell in cells:
            island = groups([cell, *land], near.__getitem__)[0]
            if cell not in land and len(island) <= _LARGEST[shop.grade]:
                sea = set(board.cells).difference(land, [cell])
                if len(groups(sea, near.__getitem__)) == 1:
                    land.append(cell)
                    return True
        return False

    for block in shop.shuffled(board.blocks(2, 2)):
        if set(block).isdisjoint(land):
            cells = sorted(shop.shuffled(block), key=lambda c: set(near[c]).isdisjoint(land))
            if not raise_one(cells):
                return False
            if set(near[land[-1]]).isdisjoint(land) and shop.rng.random() < 0.85:
                raise_one(shop.shuffled(near[land[-1]]))
    return True
