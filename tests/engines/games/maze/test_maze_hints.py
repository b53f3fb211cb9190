import copy
from itertools import pairwise
from random import Random

import pytest

import tejun
from benchmarks.maze import disagreements, plain_search
from tejun.games.maze.distances import distance_map

MAZE = "S..#..../.#.#.##./.#...#../.####.#./......#G"
ROUND = "G..S.G......G"


def scatter(seed, goals):
    """Walls at random, so that ties and cut-off goals are common."""
    rng = Random(seed)
    cells = [rng.choice("...#") for _ in range(30)]
    for cell, sign in zip(rng.sample(range(30), goals + 1), "S" + "G" * goals, strict=True):
        cells[cell] = sign
    return "/".join("".join(cells[at : at + 6]) for at in range(0, 30, 6))


def test_the_reference_maze():
    hint = tejun.hint("maze", MAZE)
    assert (hint["distance"], hint["move"], hint["guarantee"]) == (15, "right", "optimal")
    assert hint["reason"] == "Go right. That leaves 14 moves. Going down would leave 16."


def test_each_level_reveals_only_its_own_fields():
    fields = [set(tejun.hint("maze", MAZE, level=n)) - {"level", "text"} for n in (1, 2, 3, 4)]
    assert fields[0] == {"status", "guarantee"}
    added = [after - before for before, after in pairwise(fields)]
    assert added == [{"distance"}, {"move", "reason"}, {"path"}]


@pytest.mark.parametrize("goals", [1, 2, 3])
def test_hints_are_optimal_and_break_ties_in_order_from_every_position(goals):
    wrong = [each for seed in range(12) for each in disagreements(scatter(seed, goals))]
    assert len(wrong) > 200 and not any(wrong)


def test_the_whole_way_is_what_single_hints_give():
    for maze in tejun.generate("maze", seed=3, size="9x7", grade="easy", count=6, goals="5"):
        walked = []
        while "move" in (hint := tejun.hint("maze", maze, state=" ".join(walked))):
            walked.append(hint["move"])
        assert hint["status"] == "solved"
        assert walked == tejun.hint("maze", maze, level=4)["path"]
        assert len(walked) == plain_search(maze)


def test_a_round_passes_up_the_nearest_goal_and_says_why():
    hint = tejun.hint("maze", ROUND)
    assert (hint["move"], hint["distance"]) == ("left", 15)
    assert "row 1, column 6 is nearer" in hint["reason"] and "4 moves longer" in hint["reason"]


def test_a_tie_is_admitted():
    assert "Going right is just as good" in tejun.hint("maze", "S./.G")["reason"]


@pytest.mark.parametrize("lang", ["en", "ja"])
def test_a_goal_that_is_cut_off_gives_a_reason_and_no_move(lang):
    hint = tejun.hint("maze", "SG#../..#.G", level=4, lang=lang)
    assert hint["status"] == "unsolvable" and "4" in hint["reason"]
    assert not {"move", "path", "distance"} & set(hint)


def test_the_map_is_built_again_only_for_new_walls_or_a_new_goal():
    distance_map.cache_clear()
    built = []
    for maze in "S../..G", ".S./..G", "S#./..G", "S../.G.":
        tejun.hint("maze", maze)
        built.append(distance_map.cache_info().misses)
    assert built == [1, 1, 2, 3]


@pytest.mark.parametrize(
    "state",
    ["right right", "RR", '["right", "right"]', "→→", "r1c3", MAZE.replace("S..", "..S")],
)
def test_progress_is_moves_a_cell_or_the_maze_redrawn(state):
    assert tejun.hint("maze", MAZE, state=state)["distance"] == 13


@pytest.mark.parametrize(
    ("state", "message"),
    [
        ("rrr", "move 3, from r1c3"),
        ("up", "move 1"),
        ("right north", "column 7: “north”"),
        ("r1c4", "r1c4 is a wall"),
        ("r9c1", "not a cell"),
        ("S.G", "different puzzle"),
    ],
)
def test_impossible_progress_is_refused(state, message):
    with pytest.raises(tejun.InputError, match=message):
        tejun.hint("maze", MAZE, state=state)


@pytest.mark.parametrize("size", ["3", "4", "3x8", "12x7", "21"])
@pytest.mark.parametrize("grade", ["easy", "medium", "hard"])
def test_generated_mazes_have_the_size_asked_for_and_a_way_through(size, grade):
    mazes = tejun.generate("maze", seed=1, size=size, grade=grade, count=3, goals="2")
    assert mazes == tejun.generate("maze", seed=1, size=size, grade=grade, count=3, goals="2")
    width, height = map(int, (size.split("x") * 2)[:2])
    for maze in mazes:
        assert [len(row) for row in maze.split("/")] == [width] * height
        assert maze.count("G") == 2 and plain_search(maze) == tejun.solve("maze", maze)["distance"]


@pytest.mark.parametrize(
    "given", [{"size": 2}, {"size": 5000}, {"grade": "x"}, {"goals": "0"}, {"goals": "17"}]
)
def test_the_generator_refuses_what_it_cannot_make(given):
    with pytest.raises(tejun.InputError):
        tejun.generate("maze", seed=1, **given)


def test_every_walk_through_verifies():
    records = [tejun.explain("maze", scatter(seed, 1 + seed % 4)) for seed in range(60)]
    assert {record["status"] for record in records} == {"solvable", "unsolvable"}
    for record in records:
        tejun.verify(record)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda r: r["steps"][0].update(count=3), "step 1: it does not go through open cells"),
        (lambda r: r["steps"][1].update(to="r1c1"), "step 2: it ends at r3c3"),
        (lambda r: r["steps"][1].update(left=3), "step 2"),
        (lambda r: r["steps"].pop(), "the end"),
        (lambda r: r["path"].reverse(), "path"),
        (lambda r: r.update(status="unsolvable"), "every goal can be reached"),
        (lambda r: r.update(puzzle=MAZE.replace("S..#", "S...")), "11 moves are enough"),
    ],
)
def test_a_false_walk_through_is_rejected(change, message):
    record = tejun.explain("maze", MAZE)
    change(record)
    with pytest.raises(tejun.BadTrace, match=message):
        tejun.verify(record)


def test_any_damaged_field_is_rejected_without_a_crash():
    good = tejun.explain("maze", ROUND)
    for junk in None, True, -1, 10**30, 1.5, "", "x", [None], {}:
        for key in [*good.keys() - {"format", "kind"}, *good["steps"][0]]:
            record = copy.deepcopy(good)
            (record if key in good else record["steps"][0])[key] = junk
            with pytest.raises(tejun.BadTrace):
                tejun.verify(record)
