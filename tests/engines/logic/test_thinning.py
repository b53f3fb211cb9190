from random import Random

import pytest

from tejun.logic.thinning import thinned


@pytest.mark.parametrize("count", [0, 1, 2, 7, 40])
def test_it_asks_what_trying_the_clues_one_by_one_would(count):
    clues, asked, expected = Random(count).sample(range(100), count), [], []

    def can_go(clue, others):
        asked.append((clue, others))
        return (clue + sum(others)) % 3 > 0

    left = list(clues)
    for clue in clues:
        expected.append((clue, others := set(left) - {clue}))
        if (clue + sum(others)) % 3:
            left.remove(clue)
    assert thinned(clues, can_go) == left
    assert asked == expected
