import tracemalloc
from itertools import pairwise, product
from random import Random

import pytest

import tejun

RULES = [
    *("nim", "max:1", "max:3", "take:1,3,4", "take:2,4,7", "take:3", "primes", "squares"),
    *("octal:0.77", "octal:0.07", "octal:0.137", "octal:0.6", "octal:4.3", "octal:0.51"),
]


def spelled(heaps):
    return " ".join(map(str, heaps))


def positions(seed, count):
    rng = Random(seed)
    return [tuple(rng.randint(0, 8) for _ in range(rng.randint(1, 3))) for _ in range(count)]


def test_the_lesson():
    assert tejun.solve("nim", "7 5 3") == {
        "grundy": 1,
        "outcome": "win",
        "winning_moves": [[6, 5, 3], [7, 4, 3], [7, 5, 2]],
        "truncated": False,
    }
    assert tejun.solve("nim", "2 2")["grundy"] == 0
    assert tejun.solve("nim", "6", rule="take:1,3")["grundy"] == 0


def test_misere_play_has_its_own_endgame():
    assert tejun.solve("nim", "1 1 3")["winning_moves"] == [[1, 1, 0]]
    assert tejun.solve("nim", "1 1 3", misere=True)["winning_moves"] == [[1, 1, 1]]


@pytest.mark.parametrize("misere", [False, True])
@pytest.mark.parametrize("rule", RULES)
def test_answers_agree_with_brute_force(brute, rule, misere):
    for heaps in [(0,), (1, 1), (1, 1, 1), *positions(rule, 40)]:
        found = tejun.explain("nim", spelled(heaps), rule=rule, misere=misere)
        good = [list(f) for f in brute.followers(rule, heaps) if not brute.wins(rule, f, misere)]
        assert found["winning_moves"] == good, heaps
        assert (found["outcome"] == "win") == brute.wins(rule, heaps, misere)
        assert found["grundy"] == (None if misere else brute.grundy(rule, heaps))


def test_every_small_misere_nim_position(brute):
    for heaps in product(range(4), repeat=4):
        good = [list(f) for f in brute.followers("nim", heaps) if not brute.wins("nim", f, True)]
        assert tejun.explain("nim", spelled(heaps), misere=True)["winning_moves"] == good


@pytest.mark.parametrize("rule", ["octal:0.77", "octal:0.07", "octal:4.3", "octal:0.4"])
def test_splits_found_through_a_period_are_all_the_splits(brute, rule):
    values = brute.table(rule, 520)
    for heap, other in product(range(480, 520), (0, 3, 27)):
        good = [
            [*after, other]
            for after in brute.followers(rule, (heap,))
            if values[after[0]] ^ (values[after[1]] if after[1:] else 0) == values[other]
        ]
        ask = tejun.explain if heap % 20 == 0 else tejun.solve
        found = ask("nim", f"{heap} {other}", rule=rule)["winning_moves"]
        assert [after for after in found if after[0] != heap] == good[:100]


@pytest.mark.parametrize(
    ("rule", "value"),
    [("nim", 10**18), ("max:6", 1), ("take:1,3,4", 1), ("octal:0.77", 1), ("max:10^18", 10**18)],
)
def test_a_huge_heap(rule, value):
    assert tejun.explain("nim", "10^18", rule=rule)["grundy"] == value


def test_at_most_100_moves_are_listed():
    for text, listed, truncated in [("1 " * 101, 100, True), ("1 " * 99, 99, False)]:
        found = tejun.explain("nim", text)
        assert (len(found["winning_moves"]), found["truncated"]) == (listed, truncated)
    exactly = tejun.explain("nim", "1 " * 100, misere=True)
    assert (len(exactly["winning_moves"]), exactly["truncated"]) == (100, False)
    assert tejun.explain("nim", f"{10**18 + 1}", rule="octal:0.77")["truncated"]


def test_a_deep_search_does_not_copy_the_primes_at_each_level():
    tracemalloc.start()
    with pytest.raises(tejun.InputError, match="nodes"):
        tejun.solve("nim", "100000", rule="primes", misere=True, max_nodes=20_000)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 20_000_000


def test_a_deep_search_meets_no_recursion_limit():
    assert tejun.explain("nim", "4001", rule="max:3", misere=True)["outcome"] == "loss"


@pytest.mark.parametrize(
    ("heaps", "options", "limit"),
    [
        ("10^18", {"rule": "primes"}, "500,000"),
        ("500001", {"rule": "squares"}, "500,000"),
        ("10^18", {"rule": "octal:0.6"}, "50,000"),
        ("10^18", {"rule": "max:3", "misere": True}, "100,000"),
        ("90 80", {"rule": "octal:0.77", "misere": True, "max_nodes": 5000}, "5,000"),
    ],
)
def test_a_refusal_names_the_limit(heaps, options, limit):
    with pytest.raises(tejun.InputError, match=limit):
        tejun.solve("nim", heaps, **options)


@pytest.mark.parametrize("misere", [False, True])
@pytest.mark.parametrize("rule", ["nim", "take:2,4,7", "octal:0.77"])
def test_hints_lead_to_a_win(brute, rule, misere):
    for heaps in positions(rule, 25):
        hint = tejun.hint("nim", spelled(heaps), level=4, rule=rule, misere=misere)
        if not brute.wins(rule, heaps, misere):
            assert hint["status"] == "unsolvable" and hint["reason"] and "move" not in hint
        elif not brute.followers(rule, heaps):
            assert hint["status"] == "solved"
        else:
            line = [heaps, *map(tuple, hint["path"])]
            assert hint["move"] == hint["path"][0]
            assert hint["distance"] == len(hint["path"])
            assert hint["distance"] % 2 == (0 if misere else 1)
            assert all(b in brute.followers(rule, a) for a, b in pairwise(line))
            assert not any(brute.wins(rule, after, misere) for after in line[1::2])
            assert not brute.followers(rule, line[-1])


def test_each_level_reveals_only_its_own_fields():
    fields = [set(tejun.hint("nim", "7 5 3", level=level)) for level in (1, 2, 3, 4)]
    assert fields[0] == {"status", "guarantee", "level", "text"}
    added = [later - earlier for earlier, later in pairwise(fields)]
    assert added == [{"distance", "where"}, {"move", "reason"}, {"path", "truncated"}]


def test_the_line_from_a_huge_position_is_cut():
    hint = tejun.hint("nim", "10^18 10^17", level=4)
    assert (hint["distance"], len(hint["path"]), hint["truncated"]) == (2 * 10**17 + 1, 100, True)


@pytest.mark.parametrize("grade", ["easy", "medium", "hard"])
@pytest.mark.parametrize("options", [{}, {"misere": True}, {"rule": "primes"}])
def test_generated_positions_can_be_won(grade, options):
    made = tejun.generate("nim", seed=1, size=5, grade=grade, count=5, **options)
    assert made == tejun.generate("nim", seed=1, size=5, grade=grade, count=5, **options)
    for puzzle in made:
        found = tejun.solve("nim", puzzle)
        assert found == tejun.solve("nim", puzzle, **options)
        assert len(found["winning_moves"][0]) == 5
        assert grade != "hard" or len(found["winning_moves"]) == 1
