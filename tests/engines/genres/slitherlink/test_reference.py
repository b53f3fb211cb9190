"""Known values for one board, from the advanced tutorial of the web app Loop."""

from collections import Counter

import pytest

import tejun
from tejun.base.budget import Budget
from tejun.genres.slitherlink.kind import KIND
from tejun.logic.walk import Walk
from tests.engines.genres.slitherlink import brute_force

TEXT = "02...0/...0../....0./2...0./2...0./0.221."
INSIDE = ["..##..", ".####.", "######", "######", ".#####", "...###"]
BOARD = KIND.read(TEXT)


def cells(rows):
    return {(r, c) for r, row in enumerate(rows, 1) for c, x in enumerate(row, 1) if x == "#"}


def stalled(rules="plain"):
    return Walk.begin(KIND, BOARD, rules).settle()


def single_assumptions(walk):
    tried = (walk.refute(sign + atom) for atom in walk.position().open_atoms() for sign in "+-")
    return [found.settle() for found in tried if found]


def test_the_solution_is_a_loop_of_24_edges():
    lines = brute_force.edges_of(tejun.solve("slitherlink", TEXT)["solution"])
    assert lines == brute_force.outline(cells(INSIDE))
    assert len(lines) == 24


def test_two_rules_decide_63_edges_and_leave_21():
    walk = stalled("clue,point")
    assert (len(walk.facts), len(walk.position().open_atoms())) == (63, 21)


def test_the_first_open_edge_gives_two_crosses_and_stalls():
    trial = stalled().suppose("-h3,3").settle()
    assert sorted(trial.end.trials[0][1:]) == ["-v3,3", "-v3,4"]
    assert not trial.conflict


def test_plain_search():
    root = KIND.search_tree(BOARD, 100, Budget())
    counts = {"nodes": 15, "contradictions": 7, "solutions": 1, "depth": 4, "complete": True}
    assert root.counts() == counts == tejun.solve("slitherlink", TEXT, tree=True)["tree"]
    blamed = Counter(node.conflict.cites for node in root.walk() if node.conflict)
    assert blamed == {("clue r6c4",): 1, ("clue r6c3",): 3, ("loop",): 3}
    outcomes = {node.assumptions: node.outcome for node in root.walk()}
    assert outcomes["-h3,3", "-h4,3", "-h5,3", "-h6,3"] == "conflict"
    assert outcomes["-h3,3", "-h4,3", "-h5,3", "+h6,3"] == "solution"
    assert KIND.search_tree(BOARD, 100, Budget(), "clue,point").counts()["nodes"] == 23


def test_a_search_that_is_cut_short_says_so():
    counts = KIND.search_tree(BOARD, 6, Budget()).counts()
    assert (counts["nodes"], counts["complete"]) == (6, False)


def test_one_branch_runs_through_three_points_to_a_clue_and_a_point():
    nodes = KIND.search_tree(BOARD, 100, Budget()).walk()
    node = next(n for n in nodes if n.assumptions == ("-h3,3", "-h4,3", "+h5,3"))
    cited = [name for step in node.steps for name in step.cites]
    assert cited == ["point 5,3", "point 5,4", "point 6,3", "point 7,3"]
    assert node.conflict.cites == ("clue r6c3",)


def test_three_assumptions_suffice_and_no_two_do():
    walk = stalled()
    for fact in ("+h6,4", "+h3,3", "+h4,3"):
        walk = walk.refute(fact).settle()
    assert not walk.position().open_atoms()
    after_two = [b for a in single_assumptions(stalled()) for b in single_assumptions(a)]
    assert after_two and all(each.position().open_atoms() for each in after_two)


def test_without_the_loop_test_single_assumptions_stall_at_77():
    walk = stalled("clue,point")
    while further := single_assumptions(walk):
        walk = further[0]
    assert len(walk.facts) == 77


@pytest.mark.parametrize(("text", "depth"), [(TEXT, 1), ("3122/2..2/2.22/....", 2)])
def test_assumptions_nest_only_when_they_must(text, depth):
    assert tejun.explain("slitherlink", text, rules="basic")["summary"]["depth"] == depth


@pytest.mark.parametrize(
    ("text", "status", "inside"),
    [
        ("0", "none", None),
        ("4.4", "none", None),
        ("4", "unique", ["#"]),
        ("33", "unique", ["##"]),
        ("3.1/.2.", "unique", ["#..", "###"]),
        ("..2./301./..3.", "unique", [".##.", "####", ".#.#"]),
        ("3./..", "multiple", None),
    ],
)
def test_tiny_boards(text, status, inside):
    trace = tejun.explain("slitherlink", text)
    tejun.verify(trace)
    assert trace["status"] == tejun.solve("slitherlink", text)["status"] == status
    if inside:
        assert brute_force.edges_of(trace["solution"]) == brute_force.outline(cells(inside))


def test_a_small_budget_gives_undecided_with_steps_that_still_verify():
    trace = tejun.explain("slitherlink", "3122/2..2/2.22/....", rules="basic", max_nodes=2500)
    assert trace["status"] == "undecided" and trace["steps"]
    tejun.verify(trace)


def test_public_puzzles_are_solved_and_a_sample_is_explained(public_data):
    records = [line.split() for line in public_data("slitherlink-janko.txt")]
    small = [record for record in records if int(record[1]) * int(record[2]) <= 100]
    for index, (_, _, _, clues, solution) in enumerate(small):
        answer = (tejun.explain if index % 11 == 0 and index > 54 else tejun.solve)(
            "slitherlink", clues
        )
        assert answer["status"] == "unique"
        assert brute_force.edges_of(answer["solution"]) == brute_force.outline(
            cells(solution.split("/"))
        )
        if "steps" in answer:
            tejun.verify(answer)
