"""A sliding board, its one test of legality, and the parity that no move changes."""

from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from tejun.base.words import Words

WORDS = Words("tejun.games.sliding")
SHORTEST_SIDE, LONGEST_SIDE = 2, 10
GAP = 0
GOALS = ("last", "first")


@cache
def neighbours(rows: int, columns: int) -> tuple[tuple[int, ...], ...]:
    """The cells from which a tile may slide into each cell: above, below, left, right."""
    return tuple(
        tuple(
            r * columns + c
            for r, c in ((row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1))
            if 0 <= r < rows and 0 <= c < columns
        )
        for row in range(rows)
        for column in range(columns)
    )


@cache
def goal_tiles(cells: int, goal: str) -> tuple[int, ...]:
    return (*range(1, cells), GAP) if goal == "last" else tuple(range(cells))


class Inversions(NamedTuple):
    wrong_pairs: int
    """Pairs of tiles whose larger number comes first in reading order."""
    gap_rows: int
    """How many rows the gap is from its home. It counts only on an even width."""

    @property
    def is_even(self) -> bool:
        return (self.wrong_pairs + self.gap_rows) % 2 == 0


@dataclass(frozen=True)
class Board:
    rows: int
    columns: int
    tiles: tuple[int, ...]
    goal: str = "last"
    """Where the gap is when the tiles are in order."""

    @property
    def gap(self) -> int:
        return self.tiles.index(GAP)

    @property
    def target(self) -> tuple[int, ...]:
        return goal_tiles(len(self.tiles), self.goal)

    @property
    def is_solved(self) -> bool:
        return self.tiles == self.target

    @property
    def parity(self) -> Inversions:
        wrong_pairs = seen = 0
        for tile in filter(None, self.tiles):
            wrong_pairs += (seen >> tile).bit_count()
            seen |= 1 << tile
        row = self.gap // self.columns
        from_home = self.rows - 1 - row if self.goal == "last" else row
        return Inversions(wrong_pairs, 0 if self.columns % 2 else from_home)

    def with_tiles(self, tiles: tuple[int, ...]) -> "Board":
        return Board(self.rows, self.columns, tiles, self.goal)

    def movable(self) -> list[int]:
        """The tiles that may slide, in the order that breaks ties."""
        return [self.tiles[cell] for cell in neighbours(self.rows, self.columns)[self.gap]]

    def slide(self, tile: int) -> "Board":
        if tile not in self.movable():
            raise WORDS.error("cannot-slide", tile=tile)
        swap = {tile: GAP, GAP: tile}
        return self.with_tiles(tuple(swap.get(each, each) for each in self.tiles))

    def direction(self, tile: int) -> str:
        """The way in which a tile beside the gap slides."""
        step = self.gap - self.tiles.index(tile)
        return {-self.columns: "up", self.columns: "down", -1: "left", 1: "right"}[step]


def check_size(rows: int, columns: int, line: int | None = None) -> None:
    if min(rows, columns) < SHORTEST_SIDE or max(rows, columns) > LONGEST_SIDE:
        raise WORDS.error(
            "size", line, rows=rows, columns=columns, least=SHORTEST_SIDE, most=LONGEST_SIDE
        )
