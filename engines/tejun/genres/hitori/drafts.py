"""New Hitori boards: a Latin square, with repeats written into the cells that are to be shaded."""

from collections.abc import Iterator

from tejun.author import Board, Cell, Fact, Workshop, cells_of, closed_chain, shaded

_MENDINGS = 12


def drafts(shop: Workshop) -> Iterator[Board]:
    while True:
        blank = shop.board()
        dark = _shading(shop, blank)
        kept = _without_repeats(shop, blank, [cell for cell in blank.cells if cell not in dark])
        numbers, wrong = dict(kept), dark
        for _ in range(_MENDINGS):
            numbers |= {cell: _repeat(shop, kept, cell) for cell in wrong}
            board = shop.board(clues=dict(sorted(numbers.items())))
            undecided = cells_of(shop.undecided(board))
            if not undecided:
                yield board
                break
            wrong = shop.shuffled(cell for cell in dark if cell in undecided)
            wrong = wrong[: len(wrong) // 2 + 1]


def _shading(shop: Workshop, board: Board) -> list[Cell]:
    """So full that no cell can be added, as a unique solution must be."""
    known: set[Fact] = set()
    for cell in shop.shuffled(board.cells):
        is_alone = known.isdisjoint(map(shaded, board.neighbours(cell)))
        if is_alone and not closed_chain(board, known, cell):
            known.add(shaded(cell))
    return [cell for cell in board.cells if shaded(cell) in known]


def _without_repeats(shop: Workshop, board: Board, cells: list[Cell]) -> dict[Cell, int]:
    side = range(max(board.rows, board.columns))
    rows, columns, names = shop.shuffled(side), shop.shuffled(side), shop.shuffled(side)
    numbers = {(r, c): names[(rows[r - 1] + columns[c - 1]) % len(side)] + 1 for r, c in cells}
    # The gaps leave room to stir the square, so that its rows are no shifts of one another.
    for cell in shop.shuffled(cells * 3):
        del numbers[cell]
        seen = {numbers.get(c) for c in board.row(cell[0]).cells + board.column(cell[1]).cells}
        numbers[cell] = shop.rng.choice([n + 1 for n in side if n + 1 not in seen])
    return numbers


def _repeat(shop: Workshop, kept: dict[Cell, int], cell: Cell) -> int:
    """Easy boards need twins that lie close together, to start from."""
    twins = [other for other in kept if other[0] == cell[0] or other[1] == cell[1]]
    near = 4 if shop.grade == "easy" else 1.5
    weights = [near if abs(r - cell[0]) + abs(c - cell[1]) <= 2 else 1 for r, c in twins]
    return kept[shop.rng.choices(twins, weights)[0]]
