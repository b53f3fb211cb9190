from itertools import groupby, product
from random import Random

import pytest

from tejun.author import Runs, Shading, Strip, shaded
from tests.engines.model.proving import assert_sound


def runs_of(marks):
    return tuple(len(list(run)) for is_marked, run in groupby(marks) if is_marked)


@pytest.mark.parametrize("runs", [(), (1,), (7,), (2, 1), (1, 1, 1), (3, 3), (4, 3), (1, 2, 1)])
def test_runs_are_sound(runs):
    cells = [(1, column) for column in range(1, 8)]
    facts = list(map(shaded, cells))
    stated = Runs("runs", runs, facts)
    assert_sound(stated, [Shading(cells)], lambda way: runs_of(f in way for f in facts) == runs)


def test_a_strip_settles_all_that_its_placements_share():
    rng, lines = Random(1), {}
    for marks in product((0, 1), repeat=10):
        lines.setdefault(runs_of(marks), []).append(sum(m << at for at, m in enumerate(marks)))
    for _ in range(1500):
        runs = rng.choice(list(lines))
        marked = rng.getrandbits(10) & rng.getrandbits(10) & rng.getrandbits(10)
        empty = rng.getrandbits(10) & rng.getrandbits(10) & ~marked
        fitting = [line for line in lines[runs] if not (marked & ~line or empty & line)]
        strip = Strip(runs, 10, marked, empty)
        assert (strip.starts() is None) == (not fitting)
        if fitting:
            seen = [{line >> at & 1 for line in fitting} for at in range(10)]
            shared = [sum(1 << at for at in range(10) if seen[at] == {v}) for v in (1, 0)]
            assert list(strip.settled()) == shared
