"""New boards. Random regions can seldom be filled, so each is laid down with its numbers."""

from collections.abc import Iterator
from itertools import permutations

from tejun.author import DIRECTIONS, Area, Board, Cell, Workshop, holds, moved

_SIZES = (1, 2, 2, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5)
_TRIES = 12


def drafts(shop: Workshop) -> Iterator[Board]:
    while True:
        regions, numbers = _laid_out(shop)
        board = shop.board(regions=regions)
        while undecided := set(shop.undecided(board)):
            cells = [cell for cell in board.cells if holds(cell, numbers[cell]) in undecided]
            given = shop.shuffled(cells or board.cells)[: 1 + len(cells) // 12]
            board = board.changed(clues={**board.clues, **{cell: numbers[cell] for cell in given}})
        yield board


def _laid_out(shop: Workshop) -> tuple[tuple[Area, ...], dict[Cell, int]]:
    board, numbers, region_of = shop.board(), dict[Cell, int](), dict[Cell, Area]()
    while free := [cell for cell in board.cells if cell not in numbers]:
        tries = (_numbered(shop, board, free[0], numbers) for _ in range(_TRIES))
        if found := next(filter(None, tries), None):
            numbers |= found
            region_of |= dict.fromkeys(found, tuple(sorted(found)))
            continue
        near = [cell for cell in board.neighbours(free[0], diagonal=True) if cell in numbers]
        for cell in region_of[shop.rng.choice(near)] if near else ():
            del numbers[cell], region_of[cell]
    return tuple(sorted(set(region_of.values()))), numbers


def _numbered(
    shop: Workshop, board: Board, start: Cell, numbers: dict[Cell, int]
) -> dict[Cell, int]:
    """A random region from a cell on, with numbers that keep their distance; or nothing."""
    cells = [start]
    for _ in range(shop.rng.choice(_SIZES) - 1):
        beside = (other for cell in cells for other in board.neighbours(cell))
        cells += shop.shuffled(c for c in beside if c not in numbers and c not in cells)[:1]
    values = range(1, len(cells) + 1)
    allowed = {
        (cell, n)
        for cell in cells
        for n in values
        if all(
            numbers.get(moved(cell, way, far + 1)) != n for way in DIRECTIONS for far in range(n)
        )
    }
    ways = (dict(zip(cells, order, strict=True)) for order in permutations(shop.shuffled(values)))
    return next((way for way in ways if allowed.issuperset(way.items())), {})
