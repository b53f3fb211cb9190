from collections import Counter
from random import Random

import pytest

import tejun
from tejun.base.budget import Budget
from tejun.genres.slitherlink.kind import KIND
from tejun.genres.slitherlink.loops import all_clues
from tejun.genres.slitherlink.spec import SlitherlinkSpec
from tejun.logic import story
from tejun.logic.view import Scene
from tejun.proof.check import check_steps
from tejun.proof.trace import Conflict
from tejun.reason.deduce import offers, settle
from tests.engines.genres.slitherlink import brute_force


def test_the_oracle_counts_the_published_numbers_of_loops():
    assert [len(brute_force.loops(n, n)) for n in (1, 2, 3)] == [1, 13, 213]


@pytest.mark.parametrize("rules", ["all", "basic"])
def test_status_solutions_and_steps_agree_with_brute_force(rules):
    seen = Counter()
    for seed in range(120):
        text = brute_force.random_board(seed)
        expected = brute_force.solutions(text)
        trace = tejun.explain("slitherlink", text, rules=rules)
        tejun.verify(trace)
        seen[trace["status"]] += 1
        assert trace["status"] == ("none", "unique", "multiple")[min(2, len(expected))], text
        for field in ("solution", "other")[: len(expected)]:
            assert brute_force.edges_of(trace[field]) in [edges for edges, _ in expected], text
        given = {fact for step in trace["steps"] for fact in step["gives"]}
        assert all(brute_force.holds(fact, loop) for fact in given for loop in expected), text
        if len(expected) > 1:
            atoms = KIND.read(text).grid.edges
            shared = {a for a in atoms if len({a in edges for edges, _ in expected}) == 1}
            assert shared <= {fact[1:] for fact in given}, text
    assert min(seen[status] for status in ("none", "unique", "multiple")) >= 10


def random_positions(count):
    """Positions with a few marks, true or not, and some of what follows from them."""
    for seed in range(count):
        rng, text = Random(seed), brute_force.random_board(seed)
        board = KIND.read(text)
        position = KIND.position(board)
        truth, _ = rng.choice(
            brute_force.solutions(text) or brute_force.loops(board.rows, board.columns)
        )
        for edge in rng.sample(board.grid.edges, rng.randrange(len(board.grid.edges) * 2 // 3)):
            position.add(["-+"[(edge in truth) != (rng.random() < 0.08)] + edge])
        notes = KIND.ladder(rng.choice(["corner", "shade", "corner,shade", "point"]))
        for _ in zip(range(rng.randrange(12)), settle(position, notes), strict=False):
            pass
        yield text, board, position


def test_every_rule_is_sound_checked_and_worded_in_any_position():
    used = set()
    for text, board, position in random_positions(700):
        spec, loops = KIND.spec(board), brute_force.solutions(text)
        for found in (found for rule in KIND.rules for found in offers(position, rule)[:6]):
            is_conflict = isinstance(found, Conflict)
            steps, conflict = ([], found) if is_conflict else ([found], None)
            check_steps(spec, steps, conflict, position.trail)
            for loop in loops[:25]:
                if all(brute_force.holds(fact, loop) for fact in found.because):
                    assert not is_conflict, (text, found)
                    assert all(brute_force.holds(f, loop) for f in found.gives), (text, found)
            for lang in ("en", "ja") if found.rule not in used or is_conflict else ():
                view = KIND.view(board, lang)
                told = story.conflict_sentence(view, found) if is_conflict else view.sentence(found)
                assert "{" not in told and told.endswith((".", "。"))
                scene = Scene(tuple(position.trail), because=found.because, cites=found.cites)
                assert view.picture(scene).startswith("<svg")
            used.add(found.rule)
    too_rare = {"no-line", "corner-carry", "loop-done", "two-loops"}
    assert set(SlitherlinkSpec.allowances) - used <= too_rare


def test_undoing_restores_the_paths():
    for _, board, position in random_positions(60):
        mark = len(position.trail) // 2
        fresh = KIND.position(board)
        fresh.add(position.trail[:mark])
        position.undo(mark)
        for name in ("other_end", "ends_made", "lines", "loops", "holding", "crosses"):
            assert getattr(position, name) == getattr(fresh, name)


def test_cuts_through_corner_notes_pass_the_checker_on_larger_boards():
    checked = 0
    for seed in range(40):
        rng = Random(seed)
        board = all_clues(rng, 6, 6)
        loop, position = KIND.count(board, Budget()).solutions[0], KIND.position(board)
        position.add("-+"[edge in loop] + edge for edge in rng.sample(board.grid.edges, 18))
        list(zip(range(90), settle(position, KIND.ladder("corner")), strict=False))
        for found in (
            each for rule in KIND.ladder("cut,connect") for each in offers(position, rule)
        ):
            check_steps(KIND.spec(board), [found], start=position.trail)
            checked += any(fact[1] not in "hv" for fact in found.because)
    assert checked > 50
