"""What a chain's words and shapes claim, judged by plain arithmetic on rows and columns."""

import json
import re
from html import unescape
from pathlib import Path

import pytest

from tejun.genres.sudoku.kind import KIND
from tejun.logic import story
from tejun.logic.digits import parts
from tejun.logic.offers import uses
from tejun.logic.view import Scene
from tests.engines.genres.sudoku.test_workbench import HOUSES, KITE, Page

EXAMPLES = Path(__file__).parents[4] / "explainers/sudoku-techniques/examples.txt"
CELL = r"r(\d)c(\d)"


def example(rule):
    board = KIND.read(EXAMPLES.read_text("utf-8").split(f"# {rule}\n")[1].splitlines()[0])
    return KIND.view(board, "en"), next(uses(KIND, KIND.position(board), rule))


def cells_in(text):
    return [(int(row), int(column)) for row, column in re.findall(CELL, text)]


@pytest.mark.parametrize(
    "rule", ["skyscraper", "empty-rectangle", "w-wing", "xy-chain", "als-xz", "house-forcing-chain"]
)
def test_each_case_says_which_house_removes_each_candidate(rule):
    view, step = example(rule)
    _, *cases = re.split(r"Suppose|Otherwise", story.paragraph(view, [step]))
    assert len(cases) == len(step.branches)
    for case in cases:
        removed = set(cells_in(" ".join(re.findall(r"With \d in it, (\S+)", case))))
        for sources, groups in re.findall(r"The \d in ([^.]*) rules \d out of ([^.]*)", case):
            for victims, house in re.findall(r"([^()]*)\(same (\w+)\)", groups):
                for victim in cells_in(victims):
                    assert len({HOUSES[house](*c) for c in [victim, *cells_in(sources)]}) == 1
                    removed.add(victim)
        assert removed == {parts(fact)[0] for fact in step.gives}


@pytest.mark.parametrize("rule", ["xy-wing", "xyz-wing"])
def test_a_wing_names_its_pivot_and_tips(rule):
    view, step = example(rule)
    text, known = story.paragraph(view, [step]), KIND.position(view.board)

    def candidates(cell):
        return {digit for digit in "123456789" if known.is_open(f"{cell}={digit}")}

    pivot, options = re.search(r"The pivot, (\w+), is ([^.]*)", text).groups()
    assert candidates(pivot) == set(re.findall(r"\d", options))
    tips = re.findall(r"the tip (\w+) loses its (\d) and is (\d)", text)
    assert [candidates(tip) for tip, *_ in tips] == [set(digits) for _, *digits in tips]
    assert len(tips) == 2


@pytest.mark.parametrize("rule", ["xy-wing", "w-wing", "cell-forcing-chain", "house-forcing-chain"])
def test_only_what_is_true_in_the_first_case_is_circled(rule):
    view, step = example(rule)
    first = step.branches[0]
    true = [fact for fact in (first.assume, *story.facts_of(first.steps)) if fact[0] == "+"]
    marks = view.picture(Scene(step.gives, gives=step.gives, step=step))
    nodes = [path for path in re.findall(r"<path[^>]*>", marks) if 'class="node' in path]
    assert sum(node.count("M") for node in nodes if re.search(r' d="[^"]*a', node)) == len(true)


def test_what_a_test_from_fresh_candidates_proves_joins_the_whole_real_board():
    own = ["-r1c2=7", "-r9c5=2"]
    page = Page(KITE, marks=[], trial=0, extra={"real_marks": own, "target": "r1c2"})
    assert "can be 2, 6 or 7" in page.says("judge")
    page.ask("chain")
    offered = json.loads(unescape(re.search(r'data-game="(.*?)"', page.slots["hint"])[1]))
    assert offered == {"marks": ["-r9c5=2", "+r1c2=7"], "trial": None}
