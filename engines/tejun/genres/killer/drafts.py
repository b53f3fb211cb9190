"""New boards: cages are drawn on a filled grid, and drawn again wherever the solver is stuck."""

from collections.abc import Iterator, Mapping

from tejun.author import Area, Board, Cell, Workshop, cells_of, holds, words

from .forms import BOXES

_SIZES = {"easy": (2, 2, 2, 2, 3), "medium": (2, 2, 2, 3, 3, 4), "hard": (2, 3, 3, 4, 4)}
_GRADE_BELOW = {"medium": "easy", "hard": "medium"}
_LARGEST = 6
_MENDS = 8


def drafts(shop: Workshop) -> Iterator[Board]:
    if shop.rows not in BOXES or shop.columns != shop.rows:
        raise words(__name__).error("generated-side")
    blank, values = shop.board(), range(1, shop.rows + 1)
    while True:
        true = shop.fill(blank, share=1 / shop.rows) or frozenset()
        digit = {cell: n for cell in blank.cells for n in values if holds(cell, n) in true}
        cages: list[Area] = []
        for _ in range(_MENDS):
            cages += _caged(shop, digit, [c for c in digit if not any(c in cage for cage in cages)])
            if not (stuck := cells_of(shop.undecided(_board(shop, digit, cages)))):
                yield _board(shop, digit, _hardened(shop, digit, cages))
                break
            centres = shop.shuffled(stuck)[: 1 + len(stuck) // 20]
            near = {other for cell in centres for other in (cell, *blank.neighbours(cell))}
            cages = [cage for cage in cages if near.isdisjoint(cage)]


def _board(shop: Workshop, digit: Mapping[Cell, int], cages: list[Area]) -> Board:
    sums = {cage[0]: sum(map(digit.__getitem__, cage)) for cage in sorted(cages)}
    return shop.board(regions=tuple(sorted(cages)), clues=sums)


def _hardened(shop: Workshop, digit: Mapping[Cell, int], cages: list[Area]) -> list[Area]:
    """With cages joined, for as long as the grade below can solve the board."""
    below = _GRADE_BELOW.get(shop.grade)
    if not below or shop.undecided(_board(shop, digit, cages), below):
        return cages
    for edge in shop.shuffled(shop.board().edges):
        pair = [cage for cage in cages if edge[0] in cage or edge[1] in cage]
        joined = tuple(sorted(cell for cage in pair for cell in cage))
        if pair[1:] and len(set(map(digit.get, joined))) == len(joined) <= _LARGEST:
            fewer = [joined, *(cage for cage in cages if cage not in pair)]
            if not shop.undecided(board := _board(shop, digit, fewer)):
                cages = fewer
                if shop.undecided(board, below):
                    break
    return cages


def _caged(shop: Workshop, digit: Mapping[Cell, int], cells: list[Cell]) -> list[Area]:
    """The most hemmed-in cell starts each cage, so that few are left on their own."""
    board, free, cages = shop.board(), shop.shuffled(cells), list[list[Cell]]()
    while free:
        cage = [min(free, key=lambda cell: sum(near in free for near in board.neighbours(cell)))]
        for _ in range(shop.rng.choice(_SIZES[shop.grade]) - 1):
            used = {digit[cell] for cell in cage}
            beside = (near for cell in cage for near in board.neighbours(cell) if near in free)
            cage += shop.shuffled(near for near in beside if digit[near] not in used)[:1]
        free = [cell for cell in free if cell not in cage]
        hosts = [
            other
            for other in (cages if len(cage) == 1 and shop.grade != "easy" else ())
            if set(other) & set(board.neighbours(cage[0]))
            and digit[cage[0]] not in map(digit.get, other)
        ]
        if hosts:
            min(hosts, key=len).extend(cage)
        else:
            cages.append(cage)
    return [tuple(sorted(cage)) for cage in cages]
