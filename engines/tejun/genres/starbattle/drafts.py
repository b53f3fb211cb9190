"""New boards: regions grow round a solution, and then trade cells until it is the only one."""

from collections.abc import Iterable, Iterator, Set

from tejun.author import Area, Board, Cell, Workshop, cells_of, groups

_TRADES_A_LINE = 6


def drafts(shop: Workshop) -> Iterator[Board]:
    side = shop.rows
    n = 1 if side < 9 else 2 if side < 14 else 3
    while side == shop.columns:
        bare = shop.board(settings={"stars": n})
        stars = sorted(cells_of(shop.fill(bare, share=0.3) or ()))
        regions = _merged(shop, bare, shop.regions([star] for star in stars), n) if stars else ()
        if regions and min(map(len, regions)) >= 2 * n:
            yield _mended(shop, bare.changed(regions=regions), set(stars))


def _merged(shop: Workshop, board: Board, parts: tuple[Area, ...], n: int) -> tuple[Area, ...]:
    """Neighbouring parts joined in groups of `n`; nothing if one is left stranded."""
    part_of = board.changed(regions=parts).region_of
    near = {p: {part_of[b] for a in p for b in board.neighbours(a)} - {p} for p in parts}
    left, regions = shop.shuffled(parts), []
    while left:
        group: list[Area] = []
        while len(group) < n:
            free = [part for part in left if not group or not near[part].isdisjoint(group)]
            if not free:
                return ()
            group.append(min(free, key=lambda part: len(near[part].intersection(left))))
            left.remove(group[-1])
        regions.append(tuple(sorted(cell for part in group for cell in part)))
    return tuple(sorted(regions))


def _mended(shop: Workshop, board: Board, stars: Set[Cell]) -> Board:
    """Undecided cells go from the regions that have fewest of them, which tightens those."""
    n = board.settings["stars"]
    for _ in range(_TRADES_A_LINE * n * shop.rows):
        if not (undecided := cells_of(shop.undecided(board))):
            return _hardened(shop, board, stars)
        doubt = {r: len(set(undecided).intersection(r)) for r in board.regions}
        cells = [cell for cell in undecided if cell not in stars]
        cells.sort(key=lambda cell: doubt[board.region_of[cell]] * shop.rng.uniform(1, 2))
        trades = (
            (cell, other) for cell in cells for other in shop.shuffled(board.neighbours(cell))
        )
        if not (traded := next(_traded(board, trades), None)):
            break
        board = traded
    return board


def _hardened(shop: Workshop, board: Board, stars: Set[Cell]) -> Board:
    """Small regions are where a solver starts, so they grow until the grade below fails."""
    if not (below := {"medium": "easy", "hard": "medium"}.get(shop.grade)):
        return board
    for _ in range(_TRADES_A_LINE * shop.rows):
        if shop.undecided(board, below):
            break
        trades = [(a, b) for a in board.cells if a not in stars for b in board.neighbours(a)]
        trades.sort(key=lambda pair: len(board.region_of[pair[1]]) * shop.rng.uniform(1, 4))
        grown = (new for new in _traded(board, trades) if len(shop.solutions(new)) == 1)
        if not (traded := next((new for new in grown if not shop.undecided(new)), None)):
            break
        board = traded
    return board


def _traded(board: Board, trades: Iterable[tuple[Cell, Cell]]) -> Iterator[Board]:
    """Each first cell given to the second's region, if its own stays whole and not trivial."""
    for cell, other in trades:
        own, taker = board.region_of[cell], board.region_of[other]
        if own is not taker and len(own) > 2 * board.settings["stars"]:
            rest = tuple(each for each in own if each != cell)
            if len(groups(rest, board.neighbours)) == 1:
                kept = [region for region in board.regions if region not in (own, taker)]
                yield board.changed(
                    regions=tuple(sorted([*kept, rest, tuple(sorted([*taker, cell]))]))
                )
