"""New Fillomino boards: single cells are merged until no two blocks of one size touch."""

from collections.abc import Iterator

from tejun.author import Board, Workshop

_LARGEST = {"easy": 6, "medium": 8, "hard": 9}


def drafts(shop: Workshop) -> Iterator[Board]:
    while True:
        board = shop.board()
        block = {cell: [cell] for cell in board.cells}
        edges = shop.shuffled(board.edges)
        while clash := next(
            (a for a, b in edges if block[a] is not block[b] and len(block[a]) == len(block[b])),
            None,
        ):
            own = block[clash]
            beside = [block[c] for cell in own for c in board.neighbours(cell) if c not in own]
            fitting = [other for other in beside if len(own + other) <= _LARGEST[shop.grade]]
            if fitting:
                merged = own + shop.rng.choice(fitting)
                block |= dict.fromkeys(merged, merged)
            else:
                block |= {cell: [cell] for cell in own + shop.rng.choice(beside)}
        yield board.changed(clues={cell: len(cells) for cell, cells in block.items()})
