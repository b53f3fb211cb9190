"""What is peculiar to Hitori, Heyawake, Nurikabe and Fillomino."""

import pytest

import tejun
from tejun.author import InputError


def blank(rows, columns):
    return f"{rows} {columns}/" + "/".join([" ".join("-" * columns)] * rows)


@pytest.mark.parametrize(
    ("name", "puzzle", "solution"),
    [
        ("nurikabe", "2 3/? - 1/- - -", None),
        ("nurikabe", "1 3/? - 1", [".#."]),
        ("hitori", "1 3/1 1 ?", None),
        ("heyawake", "1 3/? 0 1/1 2 3", None),
        ("fillomino", "1 3/2 ? 1", [[2, 2, 1]]),
    ],
)
def test_a_clue_may_be_unknown(name, puzzle, solution):
    trace = tejun.explain(name, puzzle)
    tejun.verify(trace)
    assert trace["status"] == ("unique" if solution else "multiple")
    assert solution is None or trace["solution"] == solution


def test_a_block_may_be_larger_than_every_given():
    answer = tejun.solve("fillomino", "3 5/1 - 1 - 1/- - - - -/- 1 - 1 -")
    assert answer["status"] == "multiple"
    kind = tejun.catalog.find("fillomino")
    board = kind.read(blank(3, 4))
    whole = [[12] * 4] * 3
    assert kind.solution_to_json(board, kind.solution_from_json(board, whole)) == whole


@pytest.mark.parametrize(
    ("name", "puzzle"),
    [
        ("nurikabe", "2 2/9 -/- -"),
        ("nurikabe", "2 2/1 2/- -"),
        ("nurikabe", blank(2, 2)),
        ("heyawake", "2 2/3 -/- -/1 1/1 1"),
        ("hitori", "1 4/1 1 1 1"),
        ("fillomino", "2 2/1 1/- -"),
    ],
)
def test_an_impossible_board_ends_in_a_contradiction(name, puzzle):
    trace = tejun.explain(name, puzzle)
    tejun.verify(trace)
    assert trace["status"] == "none"


def test_a_block_larger_than_the_board_is_refused_by_its_place():
    with pytest.raises(InputError, match="the 7 in row 2, column 1"):
        tejun.solve("fillomino", "2 2/- -/7 -")
