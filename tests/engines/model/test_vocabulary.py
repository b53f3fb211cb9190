"""Each constraint's propagator, encoding and test, against brute force."""

from random import Random

import pytest

from tejun.author import (
    Board,
    Connected,
    Facts,
    Lines,
    Loop,
    OneOf,
    Shading,
    Tally,
    Values,
    holds,
    line,
    opposite,
    shaded,
    table,
)
from tests.engines.model.proving import assert_sound


def signed(rng, cells):
    return [rng.choice([shaded(cell), opposite(shaded(cell))]) for cell in cells]


def is_one_piece(nodes, are_joined):
    piece = set(list(nodes)[:1])
    for _ in nodes:
        piece |= {a for a in nodes for b in piece if are_joined(a, b)}
    return len(piece) == len(nodes)


@pytest.mark.parametrize("seed", range(30))
def test_tally(seed):
    rng = Random(seed)
    cells = Board(1, rng.randint(1, 8)).cells
    facts, allowed = signed(rng, cells), rng.sample(range(9), rng.randint(1, 4))
    tally = Tally("count", allowed, facts)
    assert_sound(tally, [Shading(cells)], lambda way: len(way & set(facts)) in allowed)


@pytest.mark.parametrize("seed", range(20))
def test_one_of(seed):
    rng, cells = Random(seed), Board(2, 3).cells
    ways = [signed(rng, rng.sample(cells, rng.randint(2, 6))) for _ in range(rng.randint(1, 6))]
    assert_sound(OneOf("way", ways), [Shading(cells)], lambda way: any(map(way.issuperset, ways)))


def test_a_fact_with_no_variable_is_false():
    cells = Board(1, 2).cells
    one, two, off = shaded((1, 1)), shaded((1, 2)), shaded((1, 3))
    ways = OneOf("way", [[one, off], [two, opposite(off)]])
    assert_sound(ways, [Shading(cells)], lambda way: two in way)
    tally = Tally("count", [2], [one, two, off, opposite(shaded((1, 4)))])
    assert_sound(tally, [Shading(cells)], lambda way: (one in way) != (two in way))


def test_table():
    digits = Values(dict.fromkeys(Board(1, 3).cells, range(1, 5)))
    rising = table("rise", digits.choices.values(), lambda a, b, c: a < b < c)

    def rises(way):
        held = [n for cell in digits.choices for n in range(1, 5) if holds(cell, n) in way]
        return held == sorted(set(held))

    assert_sound(rising, [digits], rises)


@pytest.mark.parametrize("size", [(1, 5), (2, 4), (3, 3), (2, 5)])
def test_connected(size):
    board = Board(*size)

    def hangs_together(way):
        cells = [cell for cell in board.cells if shaded(cell) in way]
        return is_one_piece(cells, lambda a, b: abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1)

    joined = Connected("joined", {cell: shaded(cell) for cell in board.cells}, board.neighbours)
    assert_sound(joined, [Shading(board.cells)], hangs_together, positions=300)


@pytest.mark.parametrize("size", [(2, 3), (3, 3), (2, 5)])
def test_loop(size):
    board = Board(*size)

    def is_a_loop(way):
        drawn = [pair for pair in board.edges if line(*pair) in way]
        ends = [cell for pair in drawn for cell in pair]
        is_closed = bool(ends) and all(ends.count(cell) == 2 for cell in ends)
        return is_closed and is_one_piece(drawn, lambda a, b: set(a) & set(b))

    degrees = [
        Tally("path", (0, 2), [line(cell, other) for other in board.neighbours(cell)])
        for cell in board.cells
    ]
    loop = Loop("loop", {line(*pair): pair for pair in board.edges})
    assert_sound(loop, [Lines(board.edges)], is_a_loop, degrees, positions=300)


def test_reasons_are_least():
    a, b, c, d = map(shaded, Board(1, 4).cells)
    (full,) = Tally("count", (0, 1), [a, b, c, d]).forces(Facts([opposite(a), b]))
    assert list(full.because) == [b]
    (shared,) = OneOf("way", [[a, b, c], [d]]).forces(Facts(map(opposite, [b, a, c])))
    assert (list(shared.because), list(shared.gives)) == ([opposite(b)], [d])
