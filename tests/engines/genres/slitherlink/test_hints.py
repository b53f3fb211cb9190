import pytest

import tejun
from tests.engines.genres.slitherlink import brute_force

BOARD = "..2./301./..3."
((LOOP, _),) = brute_force.solutions(BOARD)


def hint(level, marks=(), board=BOARD):
    return tejun.hint("slitherlink", board, level=level, state=" ".join(marks) or None)


def test_each_level_reveals_only_its_own_fields():
    fields = [set(hint(level)) - {"level", "text"} for level in (1, 2, 3, 4)]
    assert fields[0] == {"status", "guarantee"}
    assert fields[1] - fields[0] == {"distance", "where", "technique"}
    assert fields[2] - fields[1] == {"move", "reason", "leading"}
    assert fields[3] - fields[2] == {"path"}
    assert hint(4)["distance"] == len(hint(4)["path"])


@pytest.mark.parametrize("board", [BOARD, ".2.2/2.../.3.3"])
def test_following_hints_solves_the_puzzle(board):
    ((loop, _),) = brute_force.solutions(board)
    marks = []
    while (told := hint(3, marks, board))["status"] == "solvable":
        new = [fact for fact in told["move"]["gives"] if fact[1] in "hv"]
        assert new and not set(new) & set(marks)
        marks += new
    assert told["status"] == "solved"
    assert {fact[1:] for fact in marks if fact[0] == "+"} == loop


def test_a_mistake_is_pointed_out_and_never_reasoned_from():
    marks = ["+h1,2", "+h1,4", "+h1,3", "-v2,1"]
    assert "h1,4" not in LOOP
    assert hint(1, marks) | {"text": ""} == {
        "status": "mistake", "guarantee": "checked", "level": 1, "text": ""
    }  # fmt: skip
    assert (hint(2, marks)["where"], hint(2, marks)["good_marks"]) == ("h1,4", 1)
    assert "-h1,4" in hint(3, marks)["move"]["gives"]
    for fact in (fact for step in hint(4, marks)["path"] for fact in step["gives"]):
        assert fact[1] not in "hv" or (fact[1:] in LOOP) == (fact[0] == "+")


def test_two_loops_are_called_two_loops():
    lines = brute_force.outline({(1, 1), (2, 1), (2, 3)})
    told = hint(1, ["+" + edge for edge in sorted(lines)], "3.1/.2.")
    assert told["status"] == "mistake" and "two loops" in told["text"]


def test_an_unsolvable_board_has_a_reason_and_no_move():
    told = hint(4, board="4.4")
    assert told["status"] == "unsolvable" and told["reason"] and "move" not in told


def test_an_ambiguous_board_is_open_once_nothing_is_forced():
    assert hint(3, board="../..")["status"] == "open"
    assert hint(1, ["+" + e for e in brute_force.outline({(1, 1)})], "../..")["status"] == "solved"
