"""Clues are added one by one, each where the board is still open, until nothing is."""

from collections.abc import Iterator

from tejun.author import DIRECTIONS, UNKNOWN, Board, Cell, Workshop, cells_of, shaded

from .forms import Arrow

_MOST_CLUES = 0.2
"""As a share of the cells."""
_TRIES_FOR_A_CLUE = 4


def drafts(shop: Workshop) -> Iterator[Board]:
    while True:
        board: Board | None = shop.board()
        undecided = list(shop.board().cells)
        while board and len(board.clues) < _MOST_CLUES * len(board.cells):
            board = _with_a_clue(shop, board, undecided)
            if board and not (undecided := list(cells_of(shop.undecided(board)))):
                yield board
                break


def _with_a_clue(shop: Workshop, board: Board, undecided: list[Cell]) -> Board | None:
    def crowding(cell: Cell) -> int:
        return sum(other in board.clues for other in board.neighbours(cell))

    for cell in sorted(shop.shuffled(undecided), key=crowding)[:_TRIES_FOR_A_CLUE]:
        if solution := shop.fill(board.changed(clues={**board.clues, cell: UNKNOWN}), share=0.4):
            choices = []
            for way in shop.shuffled(DIRECTIONS):
                seen = list(board.ray(cell, way))
                count = sum(shaded(each) in solution for each in seen)
                worth = sum(each in undecided for each in seen) * (1 + count)
                choices.append(((worth, bool(seen)), Arrow(count, way)))
            return board.changed(clues={**board.clues, cell: max(choices, key=lambda c: c[0])[1]})
    return None
