"""A sentence points at cells that are what it says they are."""

import re

import tejun
from tejun import catalog
from tejun.kinds.kind import Request
from tejun.logic.walk import Walk

BOARD = "6 6/1 1 1 2 2 2/3 3 1 2 4 4/3 1 1 1 4 1/3 1 1 4 4 1/3 1 1 1 4 1/3 3 1 1 1 1"


def test_a_shaded_group_is_named_by_a_shaded_cell():
    lits = catalog.find("lits")
    board, solution = lits.read(BOARD), tejun.solve("lits", BOARD)["solution"]
    said = map(lits.view(board, "en").sentence, Walk.begin(lits, board, "all").settle().steps)
    named = re.findall(r"The (?:shaded group|shading) at row (\d), column (\d)", " ".join(said))
    assert named
    assert {solution[int(row) - 1][int(column) - 1] for row, column in named} == {"#"}


def test_an_island_is_named_by_its_own_number():
    nurikabe = catalog.find("nurikabe")
    for puzzle, expected in (
        ("5 5/- 5 - - -/- - 2 - -/- - - - -/- - 1 - -/- - - 3 -", "the 1 in row 4, column 3 is"),
        (
            "6 6/- - - - - 2/2 - - 4 - -/- - - - - -/2 - - - - 4/- - - - - -/- - - - 3 -",
            "leave the 4 in row 4, column 6 too little room",
        ),
    ):
        board = nurikabe.read(puzzle)
        steps = (s for s in nurikabe.explanation(board, Request()).steps if s.rule != "assume")
        assert expected in " ".join(map(nurikabe.view(board, "en").sentence, steps))
