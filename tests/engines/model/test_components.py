"""Sizes of groups, and diagonal chains, held to brute force."""

from itertools import product
from random import Random

import pytest

from tejun.author import (
    Blocks,
    Board,
    Islands,
    Shading,
    Values,
    closed_chain,
    holds,
    shaded,
    unshaded,
)
from tests.engines.model.proving import assert_sound


def pieces(cells):
    found = []
    for r, c in cells:
        met = [p for p in found if p & {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)}]
        found = [p for p in found if p not in met] + [{(r, c)}.union(*met)]
    return found


@pytest.mark.parametrize(
    "clues",
    [
        {(1, 1): 3, (3, 4): 2},
        {(1, 2): 5, (3, 3): 3},
        {(2, 2): 2, (1, 4): "?"},
        {(1, 1): 1, (3, 1): 4, (2, 4): 3},
        {(1, 1): 7},
    ],
)
def test_islands(clues):
    board = Board(3, 4, clues)
    free = [cell for cell in board.cells if cell not in clues]

    def is_solution(way):
        land = pieces([*clues, *(cell for cell in free if unshaded(cell) in way)])
        return all([clues[c] for c in p if c in clues] in ([len(p)], ["?"]) for p in land)

    islands = Islands("island", board, unshaded, clues)
    assert_sound(islands, [Shading(free)], is_solution, positions=150)


@pytest.mark.parametrize(("size", "values"), [((2, 3), [1, 2, 3, "4+"]), ((1, 5), [1, 2, 3, 4])])
def test_blocks(size, values):
    board = Board(*size)

    def is_solution(way):
        return all(
            len(piece) >= 4 if value == "4+" else len(piece) == value
            for value in values
            for piece in pieces(cell for cell in board.cells if holds(cell, value) in way)
        )

    variables = [Values(dict.fromkeys(board.cells, values))]
    assert_sound(Blocks("block", board, values), variables, is_solution, positions=150)


@pytest.mark.parametrize(("rows", "columns"), list(product((2, 3, 6), (2, 7))))
def test_a_chain_closes_just_when_the_board_is_cut(rows, columns):
    board, rng = Board(rows, columns), Random(rows)
    for _ in range(10):
        dark = set()
        for cell in rng.sample(board.cells, len(board.cells)):
            if dark.isdisjoint(board.neighbours(cell)):
                chain = closed_chain(board, set(map(shaded, dark)), cell)
                gone = {cell, *(dark if chain is None else chain)}
                is_cut = len(pieces(c for c in board.cells if c not in gone)) > 1
                assert is_cut == (chain is not None)
                dark |= set() if is_cut else {cell}
