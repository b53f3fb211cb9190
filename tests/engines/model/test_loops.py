"""The loop's vocabulary against brute force, and against the tuned Slitherlink engine."""

from itertools import islice
from random import Random

import tejun
from tejun.author import Board, Corridor, Fences, Genre, Lines, Loop, Tally, exactly, line
from tejun.base.budget import Budget
from tejun.kinds.kind import Request
from tejun.model.kind import GenreKind
from tejun.model.techniques import Basic
from tests.engines.model.proving import assert_sound


class Slitherlink(Genre):
    """Its cells are the points. A clue is kept at the top left corner of its square."""

    rules = ("clue", "point", "loop", "fence")
    techniques = (Corridor("corridor", "point", "loop"), Basic("fence", grade="hard"))

    def variables(self, board):
        yield Lines(board.edges)

    def constraints(self, board):
        for (r, c), n in board.numbers.items():
            ring = [(r, c), (r, c + 1), (r + 1, c + 1), (r + 1, c)]
            yield exactly("clue", n, map(line, ring, ring[1:] + ring[:1]), cell=(r, c))
        for cell in board.cells:
            yield Tally("point", (0, 2), [line(cell, n) for n in board.neighbours(cell)], cell=cell)
        edges = {line(*pair): pair for pair in board.edges}
        yield Loop("loop", edges)
        yield Fences("fence", edges)


def boards():
    """Unique ones, each also with a clue gone and with a clue changed."""
    rng = Random(1)
    for puzzle in tejun.generate("slitherlink", seed=1, size=4, count=8):
        rows = puzzle.split("/")
        cells = ((r, c, sign) for r, row in enumerate(rows, 1) for c, sign in enumerate(row, 1))
        clues = {(r, c): int(sign) for r, c, sign in cells if sign != "."}
        chosen = rng.choice(sorted(clues))
        yield clues
        yield {cell: n for cell, n in clues.items() if cell != chosen}
        yield clues | {chosen: (clues[chosen] + 1) % 4}


def test_slitherlink_declared_agrees_with_the_tuned_engine():
    kind, seen = GenreKind("declared", "tejun.model", Slitherlink()), set()
    for clues in boards():
        board = Board(5, 5, clues)
        rows = ("".join(str(clues.get((r, c), ".")) for c in range(1, 5)) for r in range(1, 5))
        tuned = tejun.solve("slitherlink", "/".join(rows))
        told = kind.explanation(board, Request())
        assert told.status == tuned["status"]
        found = islice(kind.solutions(board, [], Budget()), 1000)
        drawn = [kind.solution_to_json(board, each) for each in found]
        assert all(tuned[key] in drawn for key in ("solution", "other") if tuned.get(key))
        seen.add(told.status)
    assert seen == {"unique", "multiple", "none"}


def test_fences_hold_wherever_every_point_has_an_even_number_of_lines():
    board = Board(3, 3)

    def is_even(facts):
        ends = [cell for pair in board.edges if line(*pair) in facts for cell in pair]
        return all(ends.count(cell) % 2 == 0 for cell in ends)

    fences = Fences("fence", {line(*pair): pair for pair in board.edges})
    fences.is_redundant = False
    assert_sound(fences, [Lines(board.edges)], is_even, positions=400)
