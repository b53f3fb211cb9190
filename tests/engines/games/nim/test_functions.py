"""Rules given as Python functions."""

import pytest

import tejun
from tejun.games.nim import table


def wythoff(a, b):
    yield from ((left, b) for left in range(a))
    yield from ((a, left) for left in range(b))
    yield from ((a - take, b - take) for take in range(1, min(a, b) + 1))


def cold_pairs(upto):
    rows = table(wythoff, upto=upto)["values"]
    return [(a, b) for a in range(upto + 1) for b in range(a, upto + 1) if rows[a][b] == 0]


def test_wythoffs_losses_follow_the_golden_ratio():
    golden = (1 + 5**0.5) / 2
    assert cold_pairs(20) == [(int(n * golden), int(n * golden) + n) for n in range(9)]


def test_wythoffs_published_losses(public_data):
    published = [tuple(map(int, line.split())) for line in public_data("wythoff-cold.txt")]
    assert cold_pairs(60) == [pair for pair in published if pair[1] <= 60]


def test_a_sum_of_two_wythoff_games():
    assert tejun.solve("nim", "3 5 1 2", rule=wythoff)["outcome"] == "loss"
    assert tejun.solve("nim", "3 5 0 1", rule=wythoff)["winning_moves"][-1] == [3, 5, 0, 0]
    assert tejun.hint("nim", "4 6", rule=wythoff)["move"] == [3, 5]


@pytest.mark.parametrize("misere", [False, True])
def test_a_function_that_splits_plays_like_its_octal_code(misere):
    def kayles(row):
        return [(a, row - take - a) for take in (1, 2) for a in range(row - take + 1)]

    for heaps in ("7", "4 6", "1 1 5", "9 3"):
        own, named = (tejun.solve("nim", heaps, rule=r, misere=misere) for r in (kayles, "kayles"))
        assert (own["grundy"], own["outcome"]) == (named["grundy"], named["outcome"])
        assert len(own["winning_moves"]) == len(named["winning_moves"])


def test_a_long_game_meets_no_recursion_limit():
    assert tejun.solve("nim", "20001", rule=lambda n: [n - 1] if n else [])["grundy"] == 1


@pytest.mark.parametrize(
    ("rule", "heaps", "cause"),
    [
        (lambda n: [(n + 1) % 3], "1", "come round again"),
        (lambda n: [n + 1], "1", "limit of 5,000"),
        (lambda n: range(n), "10^18", "limit of 5,000"),
        (lambda n: [n - 2], "1", r"\(1\) gave -1"),
        (lambda: [0], "1", "one parameter"),
        (wythoff, "1 2 3", "multiple of 2"),
    ],
)
def test_a_faulty_function_is_named(rule, heaps, cause):
    with pytest.raises(tejun.InputError, match=cause):
        tejun.solve("nim", heaps, rule=rule, max_nodes=5000)


def test_a_function_cannot_be_stored_in_a_trace():
    with pytest.raises(tejun.InputError, match="named rule"):
        tejun.explain("nim", "1 2", rule=wythoff)
