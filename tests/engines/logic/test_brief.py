"""The short explanation."""

import json
import re

import pytest

import tejun
from tejun import catalog
from tejun.kinds.kind import Request
from tejun.logic.brief import Brief
from tejun_site.cli import main

AKARI = "3 3/- - -/- 4 -/- - -"


def brief_of(name, grade, lang="en", seed=1):
    kind = catalog.find(name)
    board = kind.read(tejun.generate(name, seed=seed, grade=grade)[0])
    return Brief(kind, kind.view(board, lang), kind.explanation(board, Request()))


@pytest.mark.parametrize("lang", ["en", "ja"])
@pytest.mark.parametrize(
    ("name", "grade"),
    [("akari", "hard"), ("sudoku", "hard"), ("slitherlink", "hard"), ("kojun", "probe")],
)
def test_its_lines_cover_each_step_once_and_keep_the_hardest(name, grade, lang):
    brief = brief_of(name, grade, lang)
    covered = [n for start, end, _ in brief.stretches for n in range(start, end)]
    assert covered == list(range(len(brief.steps)))
    turns = [each for each in brief.stretches if each.key is not None]
    assert 1 <= len(turns) <= 3
    assert brief.ideas[0] in turns
    assert len(" ".join(brief.lines()).split()) < 400
    assert brief.html().count("<svg") == len(turns)


def test_a_corner_carried_over_several_steps_is_one_idea():
    brief = brief_of("slitherlink", "hard")
    carried = [idea for idea in brief.ideas if idea.end - idea.start > 1]
    assert carried
    for start, end, _ in carried:
        marks = [any(re.fullmatch(r".[hv]\d+,\d+", f) for f in s.gives) for s in brief.steps]
        assert marks[start:end] == [False] * (end - start - 1) + [True]


def test_the_terminal_gets_the_board_and_the_grade(capsys):
    assert main(["explain", "akari", AKARI, "--brief"]) == 0
    board, overview, *_ = capsys.readouterr().out.split("\n\n")
    assert board.splitlines() == ["┌─────┐", "│· · ·│", "│· 4 ·│", "│· · ·│", "└─────┘"]
    assert "Grade: easy." in overview


def test_the_json_is_the_whole_trace(capsys):
    main(["explain", "akari", AKARI, "--brief", "--json"])
    assert json.loads(capsys.readouterr().out) == tejun.explain("akari", AKARI)


@pytest.mark.parametrize(
    ("puzzle", "said"), [("2 2/- -/- -", "more than one"), ("2 2/2 -/- 0", "Contradiction")]
)
def test_a_broken_puzzle_is_told_too(capsys, puzzle, said):
    main(["explain", "akari", puzzle, "--brief"])
    assert said in capsys.readouterr().out
