"""New Heyawake boards: rectangular rooms, the same when the board is turned half way round."""

from collections.abc import Iterator
from itertools import product

from tejun.author import Area, Board, Cell, Fact, Workshop, cells_of, opposite, shaded

_SIDES = (1, 2, 3, 4)
_WEIGHTS = (2, 5, 5, 1)
_MENDINGS = 8


def drafts(shop: Workshop) -> Iterator[Board]:
    while True:
        bare = shop.board(regions=_rooms(shop))
        if sum(len(room) == 1 for room in bare.regions) > len(bare.regions) // 5:
            continue
        kept: list[Fact] = []
        for _ in range(_MENDINGS):
            if not (dark := shop.fill(bare, kept, share=0.9)):
                break
            counts = {room[0]: len(dark.intersection(map(shaded, room))) for room in bare.regions}
            board = bare.changed(clues=counts)
            undecided = cells_of(shop.undecided(board))
            if not undecided:
                yield board
                break
            loose = {near for cell in undecided for near in (cell, *bare.neighbours(cell))}
            settled = (shaded(cell) for cell in bare.cells if cell not in loose)
            kept = [fact if fact in dark else opposite(fact) for fact in settled]


def _rooms(shop: Workshop) -> tuple[Area, ...]:
    cells = shop.board().cells
    free, rooms = set(cells), list[Area]()

    def turned(room: list[Cell]) -> list[Cell]:
        return sorted((shop.rows + 1 - row, shop.columns + 1 - column) for row, column in room)

    for top, left in cells:
        while (top, left) in free:
            height, width = shop.rng.choices(_SIDES, _WEIGHTS, k=2)
            room = list(product(range(top, top + height), range(left, left + width)))
            twin = turned(room)
            if free.issuperset(room) and (twin == room or set(twin).isdisjoint(room)):
                rooms += dict.fromkeys([tuple(room), tuple(twin)])
                free.difference_update(room, twin)
    return tuple(sorted(rooms))
