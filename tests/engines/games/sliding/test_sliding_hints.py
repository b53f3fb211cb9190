import copy
import json
import subprocess
import sys
from itertools import pairwise, permutations
from random import Random

import pytest

import tejun
from benchmarks.sliding import follow, game_id, is_wrong, plain_distances, slides

HARDEST = "3x3:8,6,7,2,5,4,3,0,1"
FIFTEEN = "4x4:13,5,2,10,9,8,11,14,1,6,3,12,15,4,0,7"


def goal_of(cells, goal):
    return (*range(1, cells), 0) if goal == "last" else tuple(range(cells))


def tiles_of(board):
    return tuple(map(int, board.partition(":")[2].split(",")))


def test_reference_boards():
    assert tejun.hint("sliding", "3x2:5,1,4,2,0,3")["distance"] == 13
    assert tejun.hint("sliding", HARDEST)["distance"] == 31
    assert tejun.hint("sliding", "2x2:1,0,3,2", level=4)["path"] == [2]
    assert tejun.hint("sliding", "1 2 3 0", level=4)["status"] == "solved"


def test_each_level_reveals_only_its_own_fields():
    fields = [set(tejun.hint("sliding", HARDEST, level=n)) - {"level", "text"} for n in range(1, 5)]
    assert fields[0] == {"status", "guarantee"}
    added = [after - before for before, after in pairwise(fields)]
    assert added == [{"distance"}, {"move", "reason", "aim"}, {"path"}]


@pytest.mark.parametrize("goal", ["last", "first"])
@pytest.mark.parametrize(("width", "cells"), [(2, 4), (3, 6), (2, 6)])
def test_every_small_board_is_optimal_or_unsolvable(width, cells, goal):
    truth = plain_distances(goal_of(cells, goal), width)
    for tiles in permutations(range(cells)):
        board = game_id(tiles, width)
        tejun.verify(tejun.explain("sliding", board, goal=goal))
        if tiles in truth:
            assert not is_wrong(tiles, width, truth, goal)
        else:
            hint = tejun.hint("sliding", board, level=4, goal=goal)
            assert hint["status"] == "unsolvable" and "parity" in hint["reason"]
            assert "move" not in hint


@pytest.mark.parametrize(
    ("width", "cells", "goal"), [(3, 9, "last"), (4, 8, "first"), (2, 8, "last")]
)
def test_a_sample_of_the_largest_exact_boards_is_optimal(width, cells, goal):
    truth = plain_distances(goal_of(cells, goal), width)
    sample = Random(0).sample(list(truth), 1500) + list(truth)[-20:]
    assert not any(is_wrong(tiles, width, truth, goal) for tiles in sample)


@pytest.mark.parametrize("goal", ["last", "first"])
@pytest.mark.parametrize("size", ["4", "5x2", "2x7", "3x4", "4x3", "5", "7x6"])
def test_following_hints_reaches_the_goal_in_the_moves_promised(size, goal):
    (board,) = tejun.generate("sliding", seed=size, size=size, goal=goal)
    hint, width = tejun.hint("sliding", board, level=4, goal=goal), int(size[0])
    assert hint["guarantee"] == "progress" and "may not be the shortest" in hint["text"]
    tiles = tiles_of(board)
    for asked, move in zip(follow(tiles, width, goal), hint["path"], strict=True):
        assert asked == tiles
        tiles = slides(tiles, width)[move]
    assert tiles == goal_of(len(tiles), goal)
    tejun.verify(tejun.explain("sliding", board, goal=goal))


def test_a_large_board_near_the_goal_gets_the_shortest_way():
    near = {goal_of(16, "last"): 0}
    for distance in range(1, 12):
        for tiles in [tiles for tiles in near if near[tiles] == distance - 1]:
            for after in slides(tiles, 4).values():
                near.setdefault(after, distance)
    for tiles in Random(0).sample(list(near), 300):
        assert tejun.solve("sliding", game_id(tiles, 4))["distance"] == near[tiles]


@pytest.mark.parametrize("size", ["4", "3x4", "5"])
def test_the_promise_holds_where_stages_and_the_direct_search_meet(size):
    for board in tejun.generate("sliding", seed=2, size=size, grade="medium", count=12):
        record = tejun.explain("sliding", board)
        tejun.verify(record)
        assert len(follow(tiles_of(board), int(size[0]), "last")) == record["distance"]


def test_korfs_boards(public_data):
    lengths, least = [], []
    for line in public_data("fifteen-korf100.txt"):
        _, optimal, listed = line.split()
        lengths.append(tejun.solve("sliding", listed, goal="first")["distance"])
        least.append(int(optimal))
    assert all(
        ours >= best and (ours - best) % 2 == 0 for ours, best in zip(lengths, least, strict=True)
    )
    assert max(lengths) <= 100 and sum(lengths) <= 1.5 * sum(least)


def test_a_separate_command_gives_the_same_hints():
    boards = [game_id(tiles, 4) for tiles in follow(tiles_of(FIFTEEN), 4, "last")][::-1]
    command = [sys.executable, "-m", "tejun_site", "hint", "sliding", "-", "--json"]
    done = subprocess.run(command, input="\n".join(boards), text=True, capture_output=True)
    theirs = [json.loads(line) for line in done.stdout.splitlines()]
    assert theirs == [tejun.hint("sliding", board) for board in boards]


def test_the_reason_names_the_aim():
    assert "row 1 (1, 2, 3, 4)" in tejun.hint("sliding", FIFTEEN)["reason"]
    assert "1行目" in tejun.hint("sliding", FIFTEEN, lang="ja")["reason"]
    hint = tejun.hint("sliding", "1 2 3 4/5 15 14 8/9 12 11 10/0 13 6 7")
    assert hint["reason"] == "Slide 13 left. That finishes column 1 (5, 9, 13)."
    (board,) = tejun.generate("sliding", seed=1, size=4, goal="first")
    assert tejun.hint("sliding", board, goal="first")["aim"] == [12, 13, 14, 15]


def test_the_other_goal_is_offered_only_when_it_can_be_reached():
    assert "--goal first" in tejun.hint("sliding", "2x2:0,1,2,3")["reason"]
    assert "--goal last" in tejun.hint("sliding", "2x2:1,2,3,0", goal="first")["reason"]
    assert "--goal" not in tejun.hint("sliding", "3x2:2,1,3,4,5,0")["reason"]


def test_the_state_is_the_board_as_it_now_stands():
    assert tejun.hint("sliding", HARDEST, state="123456708")["move"] == 8
    with pytest.raises(tejun.InputError, match="different puzzle"):
        tejun.hint("sliding", HARDEST, state="1 2 3 0")


def test_generated_boards_repeat_and_grow_harder_by_grade():
    totals = []
    for grade in "easy", "medium", "hard":
        boards = tejun.generate("sliding", seed=5, grade=grade, count=20)
        assert boards == tejun.generate("sliding", seed=5, grade=grade, count=20)
        totals.append(sum(tejun.solve("sliding", board)["distance"] for board in boards))
    assert totals == sorted(set(totals))
    for board in tejun.generate("sliding", seed=1, size=2, count=30):
        assert tejun.solve("sliding", board)["status"] == "solvable"


def _detour(record):
    first = record["path"][0]
    record["steps"][0]["moves"][:0] = [first, first]
    record.update(path=[first, first, *record["path"]], distance=record["distance"] + 2)


@pytest.mark.parametrize(
    ("board", "change", "message"),
    [
        (HARDEST, _detour, "31 moves are enough"),
        (HARDEST, lambda r: r["steps"][0]["moves"].insert(0, 8), "step 1: move 1"),
        (HARDEST, lambda r: r["steps"].pop(), "the end"),
        (HARDEST, lambda r: r.update(distance=30), "distance: it should be 31"),
        (HARDEST, lambda r: r.update(status="unsolvable"), "parity allows"),
        (
            FIFTEEN,
            lambda r: r["steps"][0]["aim"].extend(range(5, 16)),
            "step 1: the tiles of its aim",
        ),
        (FIFTEEN, lambda r: r.update(guarantee="optimal"), "cannot be checked"),
        (FIFTEEN, lambda r: r.update(goal="first"), "step 1"),
    ],
)
def test_a_false_walk_through_is_rejected(board, change, message):
    record = tejun.explain("sliding", board)
    tejun.verify(record)
    change(record)
    with pytest.raises(tejun.BadTrace, match=message):
        tejun.verify(record)


def test_any_damaged_field_is_rejected_without_a_crash():
    good = tejun.explain("sliding", "3x2:5,1,4,2,0,3")
    for junk in None, True, -1, 10**30, 1.5, "", "x", [None], [[]], {}:
        for key in [*good.keys() - {"format", "kind"}, *good["steps"][0]]:
            record = copy.deepcopy(good)
            (record if key in good else record["steps"][0])[key] = junk
            with pytest.raises(tejun.BadTrace):
                tejun.verify(record)
