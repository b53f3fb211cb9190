"""A direct search for boards near the goal, which stages would take the long way round."""

from collections.abc import Sequence
from functools import cache, lru_cache

from tejun.games.sliding.board import GAP, Board, neighbours

REACH = 20


@cache
def costs(target: tuple[int, ...], width: int) -> list[list[int]]:
    """For each tile and cell, the rows and columns between that cell and the tile's home."""
    places = [divmod(cell, width) for cell in range(len(target))]
    homes = [places[target.index(tile)] for tile in range(1, len(target))]
    far = [[abs(r - row) + abs(c - column) for r, c in places] for row, column in homes]
    return [[0] * len(target), *far]


def estimate(board: Board) -> int:
    """The Manhattan distance. A move takes one tile one cell, so no way is shorter."""
    cost = costs(board.target, board.columns)
    return sum(cost[tile][cell] for cell, tile in enumerate(board.tiles))


def cut_short(board: Board, moves: Sequence[int]) -> list[int] | None:
    """`moves` as far as the first board within reach of the goal, then its shortest way."""
    cost, tiles, gap = costs(board.target, board.columns), list(board.tiles), board.gap
    least = estimate(board)
    for done, tile in enumerate(moves):
        if least <= REACH and (way := _shortest(board.with_tiles(tuple(tiles)))):
            return [*moves[:done], *way]
        cell = tiles.index(tile)
        least += cost[tile][gap] - cost[tile][cell]
        tiles[gap], tiles[cell], gap = tile, GAP, cell
    return None


@lru_cache(maxsize=256)
def _shortest(board: Board) -> tuple[int, ...]:
    """Iterative deepening, allowing more and more moves that take a tile away from home."""
    cost, around = costs(board.target, board.columns), neighbours(board.rows, board.columns)
    tiles, least = list(board.tiles), estimate(board)

    def search(gap: int, came_from: int, left: int, detours: int) -> tuple[int, ...]:
        for cell in around[gap]:
            tile = tiles[cell]
            spare = detours - (cost[tile][gap] > cost[tile][cell])
            if cell == came_from or spare < 0:
                continue
            if left == 1:
                return (tile,)
            tiles[gap], tiles[cell] = tile, GAP
            way = search(cell, gap, left - 1, spare)
            tiles[gap], tiles[cell] = GAP, tile
            if way:
                return (tile, *way)
        return ()

    for detours, length in enumerate(range(least, REACH + 1, 2)):
        if way := search(board.gap, -1, length, detours):
            return way
    return ()
