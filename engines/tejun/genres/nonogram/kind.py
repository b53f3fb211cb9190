"""Nonogram: the clues give the lengths of the shaded runs of each line."""

from collections.abc import Iterator, Set
from itertools import groupby

from tejun.author import Board, Constraint, Genre, Runs, Shading, Workshop, shaded, words
from tejun.author.forms import Cell

from .forms import FORMS
from .techniques import TECHNIQUES

_WORDS = words(__name__)


def _figure(shop: Workshop, board: Board) -> set[Cell]:
    """Noise smoothed into blobs, and often mirrored. Rougher figures make harder puzzles."""
    rng, is_mirrored = shop.rng, shop.rng.random() < 0.5
    level = {cell: rng.random() for cell in board.cells}
    for _ in range(2 if shop.grade == "easy" else 1):
        near = {cell: [cell, cell, *board.neighbours(cell)] for cell in level}
        level = {cell: sum(map(level.__getitem__, n)) / len(n) for cell, n in near.items()}
    if is_mirrored:
        level = {(r, c): level[r, min(c, shop.columns + 1 - c)] for r, c in level}
    share = rng.uniform(0.42, 0.52) if shop.grade == "hard" else rng.uniform(0.5, 0.62)
    chosen = set(sorted(level, key=level.__getitem__)[: round(share * len(level))])
    return {cell for cell in chosen if not chosen.isdisjoint(board.neighbours(cell, True))}


def _clued(board: Board, figure: Set[Cell]) -> Board:
    outside = {}
    for line in board.lines:
        parts = groupby(line.cells, figure.__contains__)
        outside[line.sides[0], line.number] = tuple(len(list(run)) for on, run in parts if on)
    return board.changed(outside=outside)


class Nonogram(Genre):
    forms = FORMS
    rules = ("runs",)
    sizes = ("10", "5", "15", "20")
    techniques = TECHNIQUES

    def variables(self, board: Board) -> Iterator[Shading]:
        yield Shading(board.cells)

    def constraints(self, board: Board) -> Iterator[Constraint]:
        totals = {"row": 0, "column": 0}
        for line in board.lines:
            runs = board.outside.get((line.sides[0], line.number), ())
            totals[line.axis] += sum(runs)
            clue = " ".join(map(str, runs or (0,)))
            yield Runs("runs", runs, map(shaded, line.cells), line=line, clue=clue)
        if totals["row"] != totals["column"]:
            raise _WORDS.error("totals", across=totals["row"], down=totals["column"])

    def drafts(self, shop: Workshop) -> Iterator[Board]:
        while True:
            board = shop.board()
            draft = _clued(board, _figure(shop, board))
            if sum(not runs for runs in draft.outside.values()) <= len(board.lines) // 10:
                yield draft


KIND = Nonogram()
