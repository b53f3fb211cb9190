"""Random loops that wind over the whole board."""

from random import Random

from tejun.genres.slitherlink.board import Board, Cell, grid_of

_RING = ((-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1))


def all_clues(rng: Random, rows: int, columns: int) -> Board:
    """A new loop, as the board that has a clue in every cell."""
    grid = grid_of(rows, columns)
    loop = grid.outline(_winding_area(rng, rows, columns))
    return Board(rows, columns, tuple(sum(e in loop for e in grid.sides[c]) for c in grid.cells))


def _winding_area(rng: Random, rows: int, columns: int) -> set[Cell]:
    """Cells with one outline. Flips that lengthen it are favoured, so it fills the board."""
    cells = grid_of(rows, columns).cells
    inside = {rng.choice(cells)}
    for _ in range(30 * len(cells)):
        r, c = cell = rng.choice(cells)
        differs = [((r + down, c + right) in inside) != (cell in inside) for down, right in _RING]
        changes = sum(differs[turn] != differs[turn - 1] for turn in range(8))
        lines = sum(differs[::2])
        # Two changes round the ring: the flip neither splits an area nor pinches one.
        if changes == 2 and lines and rng.randrange(100) < (0, 100, 40, 6, 0)[lines]:
            inside ^= {cell}
    return inside
