"""Hashi and Yajilin on small boards, against enumerations that share no code with them."""

from collections import Counter
from itertools import combinations, product
from random import Random

import pytest

import tejun
from tejun import catalog
from tejun.logic.walk import Walk


def is_joined(points, pairs):
    reached = {min(points)}
    for _ in points:
        reached |= {end for pair in pairs if reached & set(pair) for end in pair}
    return reached == set(points)


def lattice(rows, columns):
    cells = list(product(range(rows), range(columns)))
    pairs = [(a, b) for a, b in combinations(cells, 2) if abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1]
    return cells, pairs


def text(rows, columns, clues):
    lines = (" ".join(str(clues.get((r, c), "-")) for c in range(columns)) for r in range(rows))
    return "/".join([f"{rows} {columns}", *lines])


def assert_explained(kind, puzzle, count):
    trace = tejun.explain(kind, puzzle)
    tejun.verify(trace)
    assert trace["status"] == ("none", "unique", "multiple")[min(count, 2)], puzzle


def test_hashi_has_the_solutions_that_enumeration_finds():
    cells, pairs = lattice(2, 3)
    solutions = Counter()
    for strands in product(range(3), repeat=len(pairs)):
        built = [pair for pair, n in zip(pairs, strands, strict=True) for _ in range(n)]
        numbers = tuple(sum(cell in pair for pair in built) for cell in cells)
        if all(numbers):
            solutions[numbers] += is_joined(cells, built)
    for numbers in Random(1).sample(sorted(solutions), 60):
        clues = {(2 * r, 2 * c): n for (r, c), n in zip(cells, numbers, strict=True)}
        assert_explained("hashi", text(3, 5, clues), solutions[numbers])


def loops_through(path, free):
    """Each loop once in either direction."""
    row, column = path[-1]
    for cell in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
        if cell in free:
            yield from loops_through([*path, cell], free - {cell})
        elif cell == path[0] and not free and len(path) > 2:
            yield path


@pytest.mark.parametrize("clue", [(1, 1), (0, 3), (2, 0)])
def test_yajilin_has_the_solutions_that_enumeration_finds(clue):
    cells, pairs = lattice(4, 4)
    free, fillings = set(cells) - {clue}, []
    for size in range(9):
        for shaded in map(set, combinations(sorted(free), size)):
            if not any(shaded.issuperset(pair) for pair in pairs):
                start, *rest = sorted(free - shaded)
                fillings += [shaded] * (len(list(loops_through([start], set(rest)))) // 2)
    for n, (way, down, across) in product(range(3), [("e", 0, 1), ("s", 1, 0), ("w", 0, -1)]):
        seen = {(clue[0] + k * down, clue[1] + k * across) for k in range(1, 4)}
        count = sum(len(shaded & seen) == n for shaded in fillings)
        assert_explained("yajilin", text(4, 4, {clue: f"{n}{way}"}), count)


def test_a_hashi_step_is_told_from_its_island_and_marks_no_others():
    kind = catalog.find("hashi")
    board = kind.read("3 5/1 - 3 - 1/- - - - -/1 - 4 - 2")
    start, view = Walk.begin(kind, board, None), kind.view(board, "en")
    told = [view.sentence(each.steps[0]) for each in start.offers("each-way")]
    assert any("4 in row 3, column 3" in each and "going up and right" in each for each in told)
    step = start.offers("closed-pair")[0].steps[0]
    assert step.gives == ("-r1c1-r3c1",)
    assert not kind.network(board).named[step.cites[-1]].area(step.because, step.gives)
