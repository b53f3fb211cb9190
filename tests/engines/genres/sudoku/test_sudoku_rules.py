from itertools import islice
from pathlib import Path
from random import Random

import pytest

import tejun
from benchmarks.sudoku import TECHNIQUES, hodoku_case, rank_correlation
from tejun.base.budget import Budget
from tejun.base.errors import BadTrace
from tejun.genres.sudoku import nested
from tejun.genres.sudoku.driver import easy_explanation
from tejun.genres.sudoku.kind import KIND
from tejun.genres.sudoku.rating import step_rating
from tejun.genres.sudoku.spec import SudokuSpec
from tejun.genres.sudoku.target import shortest_chain
from tejun.kinds.kind import Request
from tejun.logic import story
from tejun.logic.offers import uses
from tejun.logic.view import Scene
from tejun.proof.check import Spec, check_names, check_steps
from tejun.proof.trace import depth, length, walk
from tejun.reason.deduce import LocalRule, offers, settle

KITE = "4...3.....19...4...8....7.5.95..6..17....45..3....1...8...7......7......15.4....8"
STALLED = """r1c4 159 r1c6 59 r1c8 169 r1c9 69 r2c8 23 r2c9 23 r3c4 129 r3c6 29 r3c8 19 r5c5 29
r5c9 29 r6c4 29 r6c7 269 r6c8 269 r7c2 23 r7c4 2569 r7c6 259 r7c8 23569 r7c9 2369 r8c2 23 r8c4 256
r8c7 26 r8c8 2356 r9c5 29 r9c7 29"""
_LINES = (Path(__file__).parents[4] / "explainers/sudoku-techniques/examples.txt").read_text()
EXAMPLES = dict(block.removeprefix("# ").splitlines() for block in _LINES.strip().split("\n\n"))


def found_by(rule, known, most):
    found = rule.find(known, None) if isinstance(rule, LocalRule) else rule.find(known)
    return list(islice(found, most))


def first_by_name(known, name):
    return next(uses(KIND, known, name), None)


def stalled_kite():
    known = KIND.position(KIND.read(KITE))
    steps = list(settle(known, KIND.ladder("basic")))
    return known, story.facts_of(steps)


@pytest.mark.parametrize("name", EXAMPLES)
def test_every_rule_is_sound_and_can_be_told_on_every_example(name):
    board = KIND.read(EXAMPLES[name])
    known, spec, seen = KIND.position(board), KIND.spec(board), set()
    (solution,) = KIND.count(board, Budget()).solutions
    for rule in KIND.rules[: None if name == "nested-assumption" else -1]:
        for step in found_by(rule, known, 2):
            check_steps(spec, [step])
            check_names(spec, [step])
            assert all((fact[1:] in solution) == (fact[0] == "+") for fact in step.gives)
            assert known.news(step) == step
            assert 1 <= step_rating(step) <= 11.9
            if step.rule not in seen:
                seen.add(step.rule)
                for view in (KIND.view(board, "en"), KIND.view(board, "ja")):
                    assert "=" not in story.paragraph(view, [step]) + view.technique(step.rule)
                assert "<svg" in view.picture(list(story.beats(view, Scene(), [step]))[-1].scene)
    check_steps(spec, [first_by_name(known, name)])


@pytest.mark.parametrize("size", [4, 6])
def test_every_rule_is_sound_on_small_boards(size):
    checked = 0
    for puzzle in tejun.generate("sudoku", seed=1, size=size, grade="easy", count=2):
        board = KIND.read(puzzle)
        for rule in KIND.rules[:-1]:
            for step in found_by(rule, KIND.position(board), 3):
                checked += bool(check_steps(KIND.spec(board), [step]))
    assert checked > 60


def test_the_short_cut_takes_the_steps_of_the_ladder():
    for puzzle in tejun.generate("sudoku", seed=5, grade="hard", count=2):
        board = KIND.read(puzzle)
        driver = KIND.driver(board, KIND.count(board, Budget()), KIND.ladder(), Budget())
        driver.run()
        known = KIND.position(board)
        for step in driver.steps:
            assert step == next(s for rule in KIND.ladder() for s in found_by(rule, known, 1))
            known.add(step.gives)


def test_the_reference_board_stalls_where_it_should():
    known, _ = stalled_kite()
    words = STALLED.split()
    expected = {f"{cell}={d}" for cell, ds in zip(words[::2], words[1::2], strict=True) for d in ds}
    assert set(known.open_atoms()) == expected


def test_the_reference_chain_is_told_with_both_halves_and_drawn():
    known, facts = stalled_kite()
    (rule,) = KIND.ladder(["two-string-kite"])
    kite = next(step for step in offers(known, rule) if step.gives == ("-r9c5=9",))
    view = KIND.view(KIND.read(KITE), "en")
    (beat,) = story.beats(view, Scene(facts), [kite])
    assert beat.sentences[0] == (
        "Two-string kite. Suppose r9c7 is not 9. Then r6c7 is 9, the only place left in column 7. "
        "Then r5c9 is not 9, so r5c5 is 9, the only place left in row 5. "
        "The 9 in r5c5 rules 9 out of r9c5 (same column). Otherwise r9c7 is 9. "
        "The 9 in r9c7 rules 9 out of r9c5 (same row). Either way, r9c5 cannot be 9."
    )
    styles = [mark.markup.split('"')[1] for mark in view.marks(beat.scene)]
    assert [styles.count(f"link {sort}") for sort in ("strong", "weak", "weak last")] == [2, 1, 2]


def test_the_shortest_chain_for_each_target():
    known, facts = stalled_kite()
    before = set(known.known)
    for code in STALLED.split()[::2]:
        step = shortest_chain(known, (int(code[1]), int(code[3])))
        assert any(fact[1:5] == code for fact in step.gives)
        check_steps(KIND.spec(KIND.read(KITE)), [step], start=facts)
    assert shortest_chain(known, (9, 5)).rule == "two-string-kite"
    assert shortest_chain(known, (1, 1)) is None
    assert known.known == before


def test_chains_come_shortest_first():
    (rule,) = KIND.ladder(["chain"])
    lengths = [length(step) for step in rule.find(stalled_kite()[0]) if step.rule != "nice-loop"]
    assert lengths == sorted(lengths)
    assert lengths[0] < lengths[-1]


def test_assumptions_nest_only_as_deep_as_they_must():
    board = KIND.read(EXAMPLES["nested-assumption"])
    known = KIND.position(board)
    assert first_by_name(known, "dynamic-chain") is None
    step = first_by_name(known, "nested-assumption")
    assert depth([step]) == 2
    check_steps(KIND.spec(board), [step])


def test_a_third_level_is_sound(monkeypatch):
    """No puzzle of ours needs one, so the outermost assumption is denied its quick sweep."""
    board = KIND.read(EXAMPLES["nested-assumption"])
    known, sweep = KIND.position(board), nested._Trial.sweep

    def only_inside(trial):
        return trial.events[0].tally != known.tally and sweep(trial)

    monkeypatch.setattr(nested._Trial, "sweep", only_inside)
    step = first_by_name(known, "nested-assumption")
    assert depth([step]) == 3
    check_steps(KIND.spec(board), [step])


def test_hodoku_cases(public_data):
    cases = [line for line in public_data("hodoku-reglib.txt") if line[1:5] in TECHNIQUES]
    cases = [line for line in cases if line[5] in ":-"]
    assert [line for line in cases[::6] if hodoku_case(line) == "missed"] == []


def test_ratings_follow_the_published_ones(public_data):
    cases = [line.split() for line in public_data("sudoku-rated.txt")[:380:16]]
    told = [tejun.explain("sudoku", case[0]) for case in cases]
    assert [each["solution"] for each in told] == [case[1] for case in cases]
    ours = [each["summary"]["rating"] for each in told]
    assert rank_correlation(ours, [float(case[2]) for case in cases]) > 0.9


def test_an_extreme_puzzle_is_explained_with_progress(public_data):
    puzzle, solution, *_ = public_data("sudoku-extreme.txt")[0].split()
    shares = []
    told = KIND.explanation(KIND.read(puzzle), Request(progress=lambda s, _: shares.append(s)))
    assert KIND.solution_to_json(KIND.read(puzzle), told.solutions[0]) == solution
    assert "nested-assumption" in {step.rule for step in walk(told.steps)}
    assert len(set(shares)) > 3


def test_effort_bounds_the_search_for_a_shorter_nested_step():
    board, spent, lengths = KIND.read(EXAMPLES["nested-assumption"]), [], []
    for effort in ("quick", "normal"):
        known = KIND.position(board)
        known.budget = Budget(effort=effort)
        step = first_by_name(known, "nested-assumption")
        check_steps(KIND.spec(board), [step])
        spent.append(known.budget.spent)
        lengths.append(length(step))
    assert spent[0] < spent[1] / 2
    assert lengths[0] >= lengths[1]


def test_the_checker_passes_the_same_steps_without_its_short_cuts():
    class Plain(SudokuSpec):
        is_evident, together = Spec.is_evident, Spec.together

    def passes(spec, step):
        spec.proved = None
        try:
            return bool(check_steps(spec, [step], start=step.because))
        except BadTrace:
            return False

    rng, verdicts = Random(1), []
    for name in (
        "full-house",
        "hidden-single",
        "naked-single",
        "pointing",
        "hidden-pair",
        "x-wing",
    ):
        board = KIND.read(EXAMPLES[name])
        sound, spec = first_by_name(KIND.position(board), name), SudokuSpec(board)
        atoms = [atom for cite in sound.cites for atom in spec.constraint(cite).atoms]
        for _ in range(40):
            fact = rng.choice("+-") + rng.choice(atoms)
            spoilt = {
                "because": (*rng.sample(sound.because, len(sound.because))[1:], fact),
                "gives": (fact,),
                "cites": tuple(rng.choices(sound.cites, k=len(sound.cites))),
                "rule": rng.choice(["hidden-single", "naked-single", "pointing"]),
            }
            step = sound._replace(**dict(rng.sample(sorted(spoilt.items()), rng.randint(1, 2))))
            verdicts.append(passes(spec, step))
            assert verdicts[-1] == passes(Plain(board), step), step
    assert 20 < sum(verdicts) < 200


def test_an_easy_puzzle_is_told_the_same_without_being_counted():
    for grade in ("easy", "medium"):
        for puzzle in tejun.generate("sudoku", seed=2, grade=grade, count=3):
            assert easy_explanation(KIND.read(puzzle))
            assert tejun.explain("sudoku", puzzle) == tejun.explain("sudoku", puzzle, rules="all")
    for unsound in ("31../..../..../....", "33../..../..../..23", "1234/3412/2143/4312"):
        assert easy_explanation(KIND.read(unsound)) is None
