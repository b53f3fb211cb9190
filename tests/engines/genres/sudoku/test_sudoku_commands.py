import copy
import random
from itertools import islice

import pytest

import tejun
from tejun.base.errors import BadTrace, InputError
from tejun.genres.sudoku.rating import GRADES

P = "...3.482....62.7.9.7...9.3..4.....8..928..6.5..6.4.9.......8..386.2.............."
S = "659374821438621759271589436145962387792813645386745912517498263863257194924136578"
KITE = "4...3.....19...4...8....7.5.95..6..17....45..3....1...8...7......7......15.4....8"
FOUR_OPEN = "".join("." if at in (7, 8, 52, 53) else digit for at, digit in enumerate(S))


def by_brute_force(puzzle):
    """Every solution, by backtracking that shares nothing with the engine."""
    cells = list(puzzle.replace("/", ""))
    size = {16: 4, 36: 6, 81: 9}[len(cells)]
    high, wide = {4: (2, 2), 6: (2, 3), 9: (3, 3)}[size]
    keys = [(r, c, (r // high, c // wide)) for r in range(size) for c in range(size)]
    peers = [
        [j for j, b in enumerate(keys) if j != i and any(x == y for x, y in zip(a, b, strict=True))]
        for i, a in enumerate(keys)
    ]

    def fill():
        free = {
            i: set("123456789"[:size]) - {cells[j] for j in peers[i]}
            for i, digit in enumerate(cells)
            if digit == "."
        }
        if not free:
            yield "".join(cells)
            return
        i = min(free, key=lambda i: len(free[i]))
        for digit in sorted(free[i]):
            cells[i] = digit
            yield from fill()
        cells[i] = "."

    clash = any(d != "." and d == cells[j] for i, d in enumerate(cells) for j in peers[i])
    return iter(()) if clash else fill()


def test_solve_and_explain_agree_with_brute_force():
    rng, statuses = random.Random(4), set()
    for size in (4, 6, 6, 9) * 8:
        (puzzle,) = tejun.generate("sudoku", seed=rng.random(), size=size, grade="easy")
        cells = list(puzzle)
        at = rng.choice([at for at, cell in enumerate(cells) if cell != "/"])
        cells[at] = rng.choice("....123456789"[: 4 + size])
        puzzle = "".join(cells)
        expected = list(islice(by_brute_force(puzzle), 40))
        status = ("none", "unique", "multiple")[min(2, len(expected))]
        statuses.add(status)
        told = tejun.explain("sudoku", puzzle)
        tejun.verify(told)
        assert tejun.solve("sudoku", puzzle)["status"] == told["status"] == status
        if 0 < len(expected) < 40:
            assert {told["solution"], told.get("other", expected[0])} <= set(expected)
            forced = sum(len(set(digits)) == 1 for digits in zip(*expected, strict=True))
            placed = sum(step["gives"][0][0] == "+" for step in told["steps"])
            assert placed + sum(map(str.isdigit, puzzle)) == forced
    assert len(statuses) == 3


def test_several_solutions_show_the_four_cells():
    told = tejun.solve("sudoku", FOUR_OPEN)
    pairs = enumerate(zip(told["solution"], told["other"], strict=True))
    assert [at for at, (one, other) in pairs if one != other] == [7, 8, 52, 53]
    assert tejun.hint("sudoku", FOUR_OPEN)["status"] == "open"


def test_clashing_givens_are_named_at_once():
    puzzle = "." * 79 + "77"
    assert tejun.solve("sudoku", puzzle, max_nodes=1)["status"] == "none"
    assert "Row 9 has 7 twice" in tejun.hint("sudoku", puzzle)["reason"]
    tejun.verify(tejun.explain("sudoku", puzzle, max_nodes=5))


@pytest.mark.parametrize("puzzle", ["." * 72 + "987654321", "." * 81])
def test_a_sparse_grid_is_multiple_at_once(puzzle):
    assert tejun.solve("sudoku", puzzle, max_nodes=200)["status"] == "multiple"
    tejun.verify(tejun.explain("sudoku", puzzle))


def test_a_deep_contradiction_is_explained():
    told = tejun.explain("sudoku", KITE[:76] + "9" + KITE[77:])
    assert told["status"] == "none"
    tejun.verify(told)


def test_a_small_budget_is_undecided():
    told = tejun.explain("sudoku", KITE, max_nodes=20)
    assert told["status"] == "undecided"
    tejun.verify(told)


def test_the_reference_board_needs_one_two_link_chain():
    told = tejun.explain("sudoku", KITE)
    assert told["summary"]["depth"] == 1
    assert told["summary"]["longest"] == 3
    assert 4.0 <= told["summary"]["rating"] <= 4.2


@pytest.mark.parametrize("rules", ["singles", "basic", "chains"])
def test_any_choice_of_rules_finishes(rules):
    told = tejun.explain("sudoku", KITE, rules=rules)
    assert told["status"] == "unique"
    tejun.verify(told)


def test_every_removal_is_needed():
    (puzzle,) = tejun.generate("sudoku", seed=3, grade="expert")
    told = tejun.explain("sudoku", puzzle)
    removals = [at for at, step in enumerate(told["steps"]) if step["gives"][0][0] == "-"]
    assert removals
    for at in removals:
        with pytest.raises(BadTrace):
            tejun.verify(told | {"steps": told["steps"][:at] + told["steps"][at + 1 :]})


def test_half_a_chain_is_refused():
    told = tejun.explain("sudoku", KITE)
    at = next(at for at, step in enumerate(told["steps"]) if "branches" in step)
    for damage in (
        lambda b: b.pop(),
        lambda b: b[0]["steps"].pop(),
        lambda b: b[0]["steps"].pop(0),
    ):
        forged = copy.deepcopy(told)
        damage(forged["steps"][at]["branches"])
        with pytest.raises(BadTrace, match=f"step {at + 1}"):
            tejun.verify(forged)


@pytest.mark.parametrize(
    "change",
    [
        {"because": []},
        {"gives": ["+r1c1=1"]},
        {"rule": "naked-single"},
        {"cites": ["row 1 digit 1", "row 2 digit 1"]},
        {"rule": "locked-set", "cites": ["cells r1c1 r5c5"], "because": []},
        {"rule": "locked-set", "cites": ["cells r1c4 r1c4"]},
        {"gives": ["+r1c1|r1c2=1"]},
    ],
)
def test_a_forged_step_is_refused(change):
    told = tejun.explain("sudoku", P)
    told["steps"][0] |= change
    with pytest.raises(BadTrace, match="step 1:"):
        tejun.verify(told)


def test_a_wrong_entry_is_found_and_its_digit_kept_back():
    first, second = (tejun.hint("sudoku", P, state="1" + P[1:], level=n) for n in (1, 2))
    assert first["status"] == "mistake"
    assert "where" not in first
    assert second["where"] == "r1c1"
    assert "6" not in second["text"]
    assert tejun.hint("sudoku", P, state="1" + P[1:])["move"]["gives"] == ["-r1c1=1"]


@pytest.mark.parametrize("state", ["-r1c1=6", "+r1c1=3", "+r1c1=6 -r1c1=6", "+r1c1=6 +r1c1=5"])
def test_a_true_candidate_struck_out_or_a_clash_is_a_mistake(state):
    hint = tejun.hint("sudoku", P, state=state, level=4)
    assert (hint["status"], hint["where"]) == ("mistake", "r1c1")
    assert hint["reason"]


def test_following_hints_solves_the_puzzle():
    marks, rules = [], set()
    while (hint := tejun.hint("sudoku", KITE, state=" ".join(marks)))["status"] == "solvable":
        marks += hint["move"]["gives"]
        rules.add(hint["technique"])
    assert hint["status"] == "solved"
    assert any(mark[0] == "-" for mark in marks)
    assert rules & {"skyscraper", "two-string-kite"}


@pytest.mark.parametrize("grade", GRADES)
def test_generated_puzzles_are_unique_and_of_their_grade(grade):
    (puzzle,) = tejun.generate("sudoku", seed=2, grade=grade)
    assert len(puzzle) == 81
    assert len(list(islice(by_brute_force(puzzle), 2))) == 1
    assert tejun.explain("sudoku", puzzle)["summary"]["grade"] == grade


def test_generating_is_seeded():
    one, other = tejun.generate("sudoku", seed=7, count=2)
    assert one != other
    assert tejun.generate("sudoku", seed=7) == [one]


@pytest.mark.parametrize("options", [{"size": 16}, {"grade": "evil"}, {"size": 4, "grade": "hard"}])
def test_what_cannot_be_generated_is_refused(options):
    with pytest.raises(InputError):
        tejun.generate("sudoku", seed=1, **options)
