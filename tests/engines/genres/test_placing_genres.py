"""Shikaku, Nonogram, LITS and Nanro against brute force, on boards with any number of solutions."""

from itertools import combinations, groupby, product
from random import Random

import pytest

import tejun
from tejun.author import InputError
from tests.every_kind.sentences import assert_whole

SEEDS = range(12)


def cells_of(rows, columns):
    return list(product(range(rows), range(columns)))


def sides(cell):
    return [(cell[0] + r, cell[1] + c) for r, c in ((0, 1), (1, 0), (0, -1), (-1, 0))]


def is_joined(cells):
    reached = list(cells)[:1]
    for cell in reached:
        reached += [other for other in sides(cell) if other in cells and other not in reached]
    return len(reached) == len(cells)


def is_mass(cells):
    pools = ({(r, c + 1), (r + 1, c), (r + 1, c + 1)} <= set(cells) for r, c in cells)
    return not any(pools) and is_joined(cells)


def grid(rows, columns, values):
    return "/".join(
        " ".join(str(values.get((r, c), "-")) for c in range(columns)) for r in range(rows)
    )


def random_regions(rng, rows, columns, count):
    cells = cells_of(rows, columns)
    labels = {cell: n for n, cell in enumerate(rng.sample(cells, count), 1)}
    while len(labels) < len(cells):
        cell = rng.choice(list(labels))
        if (other := rng.choice(sides(cell))) in cells:
            labels.setdefault(other, labels[cell])
    return labels, [[c for c in cells if labels[c] == n] for n in range(1, count + 1)]


def assert_agrees(kind, puzzle, count):
    trace = tejun.explain(kind, puzzle)
    tejun.verify(trace)
    assert trace["status"] == ("none", "unique", "multiple")[min(count, 2)], puzzle
    assert_whole(kind, [puzzle])


@pytest.mark.parametrize("seed", SEEDS)
def test_shikaku_with_unknown_clues(seed):
    rng, cells = Random(seed), cells_of(3, 4)
    clues = {cell: rng.choice(["?", 2, 3, 4]) for cell in rng.sample(cells, 3)}
    clues[rng.choice([cell for cell in cells if cell not in clues])] = "?"

    def tilings(free):
        if not free:
            return 1
        (top, left), count = min(free), 0
        for bottom, right in free:
            box = set(product(range(top, bottom + 1), range(left, right + 1)))
            if box <= free and [clues[c] for c in box if c in clues] in (["?"], [len(box)]):
                count += tilings(free - box)
        return count

    assert_agrees("shikaku", f"3 4/{grid(3, 4, clues)}", tilings(set(cells)))


@pytest.mark.parametrize("seed", SEEDS)
def test_nonogram_with_shuffled_columns(seed):
    def runs(line):
        return [len(list(run)) for mark, run in groupby(line) if mark] or [0]

    rng = Random(seed)
    picture = [[rng.random() < 0.5 for _ in range(5)] for _ in range(4)]
    across, down = list(map(runs, picture)), list(map(runs, zip(*picture, strict=True)))
    down[: seed % 3 + 1] = reversed(down[: seed % 3 + 1])
    rows = [[line for line in product((0, 1), repeat=5) if runs(line) == clue] for clue in across]
    count = sum(list(map(runs, zip(*way, strict=True))) == down for way in product(*rows))
    clues = "/".join(" ".join(map(str, clue)) for clue in down + across)
    assert_agrees("nonogram", f"4 5/{clues}", count)


@pytest.mark.parametrize("seed", SEEDS)
def test_lits_on_random_regions(seed):
    def shape(cells):
        return sorted((a - c) ** 2 + (b - d) ** 2 for (a, b), (c, d) in combinations(cells, 2))

    def are_twins(one, other):
        return shape(one) == shape(other) and is_joined(one + other)

    rng, regions = Random(seed), [[]]
    while min(map(len, regions)) < 4:
        labels, regions = random_regions(rng, 4, 5, 3)
    ways = product(*(filter(is_joined, combinations(region, 4)) for region in regions))
    masses = (way for way in ways if is_mass(sum(way, ())))
    count = sum(not any(are_twins(*pair) for pair in combinations(way, 2)) for way in masses)
    assert_agrees("lits", f"4 5/{grid(4, 5, labels)}", count)


@pytest.mark.parametrize("seed", SEEDS)
def test_nanro_on_random_regions(seed):
    rng, cells = Random(seed), cells_of(3, 4)
    labels, regions = random_regions(rng, 3, 4, 3)
    clues = {cell: rng.choice(["?", "?", 2, 3]) for cell in rng.sample(cells, 3)}
    parts = ([p for n in range(len(r)) for p in combinations(r, n + 1)] for r in regions)
    count = 0
    for way in product(*parts):
        held = {cell: len(part) for part in way for cell in part}
        count += (
            all(cell in held and clue in ("?", held[cell]) for cell, clue in clues.items())
            and not any(
                held.get(n) == held[c] and labels[n] != labels[c] for c in held for n in sides(c)
            )
            and is_mass(held)
        )
    assert_agrees("nanro", f"3 4/{grid(3, 4, clues)}/{grid(3, 4, labels)}", count)


@pytest.mark.parametrize(
    ("kind", "puzzle", "cause"),
    [
        ("shikaku", "2 2/3 -/- -", "add up to 3, but the board has 4"),
        ("shikaku", f"60 60/{grid(60, 60, {(30, 30): '?'})}", "row 31, column 31"),
        ("nonogram", "2 2/1/1/1/2", "add up to 3"),
        ("lits", "13 13/" + "/".join(["1 " * 13] * 13), "more than 150 cells"),
        ("nanro", f"8 8/{grid(8, 8, {})}/" + "/".join(["1 " * 8] * 8), "no number"),
    ],
    ids=lambda value: value[:8],
)
def test_a_board_of_no_use_is_refused_with_its_cause(kind, puzzle, cause):
    with pytest.raises(InputError, match=cause):
        tejun.solve(kind, puzzle)
