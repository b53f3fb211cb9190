"""New Nurikabe boards: islands are raised until no pool is left, and again where unsure."""

from collections.abc import Iterator

from tejun.author import Area, Board, Cell, Workshop, cells_of, groups

_MENDINGS = 60
_LEFT_TO_ASSUME = range(7, 25)
_LARGEST = {"easy": 5, "medium": 7, "hard": 7}


def drafts(shop: Workshop) -> Iterator[Board]:
    """A hard draft is one that the medium techniques nearly finish, as that is quick to tell."""
    is_hard = shop.grade == "hard"
    while True:
        blank = shop.board()
        islands: dict[Cell, list[Cell]] = {}
        undecided = blank.cells
        for _ in range(_MENDINGS):
            if not (changed := _changed(shop, blank, islands, undecided or blank.cells)):
                continue
            board = shop.board(clues={cell: len(changed[cell]) for cell in sorted(changed)})
            left = cells_of(shop.undecided(board, "medium" if is_hard else shop.grade))
            if len(left) in (_LEFT_TO_ASSUME if is_hard else [0]):
                yield board
            if len(left) <= len(undecided):
                islands, undecided = changed, left


def _changed(
    shop: Workshop, board: Board, islands: dict[Cell, list[Cell]], undecided: Area
) -> dict[Cell, list[Cell]]:
    """The islands by their numbers' cells, with one or two near undecided cells made anew."""
    loose = {near for cell in undecided for near in board.neighbours(cell)}
    unsure = shop.shuffled(cell for cell, own in islands.items() if not loose.isdisjoint(own))
    moved, sunk = unsure[:2], unsure[: shop.rng.randrange(3)]
    land = [cell for number, own in islands.items() if number not in sunk for cell in own]
    if not _drain(shop, board, land):
        return {}
    raised, kept = groups(land, board.neighbours), islands.keys() - moved
    if 3 * sum(len(own) == 1 for own in raised) > len(raised):
        return {}
    return {next(filter(kept.__contains__, own), shop.rng.choice(own)): own for own in raised}


def _drain(shop: Workshop, board: Board, land: list[Cell]) -> bool:
    """Adds land to every pool, by choice next to an island. False if some pool can take none."""
    near = {cell: board.neighbours(cell) for cell in board.cells}

    def raise_one(cells: list[Cell]) -> bool:
        for cell in cells:
            island = [cell]
            for member in island:
                island += [other for other in near[member] if other in land and other not in island]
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
