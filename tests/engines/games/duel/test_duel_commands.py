"""What Othello and chess share: the levels, the stored line and its check, and the words."""

from copy import deepcopy
from random import Random
from string import Formatter

import pytest

import tejun
from tejun import BadTrace, InputError, catalog
from tejun.base.words import templates
from tejun.kinds.kind import Request
from tests.fuzzing import fuzz, spoilt

OPENINGS = {"othello": "f5d6c3", "chess": "1. e4 e5 2. Nf3"}
both = pytest.mark.parametrize("name", OPENINGS)


def random_match(name, seed, plies):
    game, rng = catalog.find(name).game, Random(seed)
    position, moves = game.start, []
    while len(moves) < plies and not game.ending(position):
        move = rng.choice(game.legal(position))
        position = game.play(position, move)
        moves.append(game.code(move))
    return " ".join(["start", *moves])


def stored(name, puzzle, moves, **claims):
    """A trace whose steps are all true, so that only its claims can be wrong."""
    kind = catalog.find(name)
    start = kind.read(puzzle)
    line = kind.continued(start, moves).moves[len(start.moves) :]
    steps = [kind.step(*turn) for turn in kind.game.walk(start.position, line)]
    path = [step["move"] for step in steps]
    trace = {"format": 1, "kind": name, "puzzle": puzzle, "status": "playing", "steps": steps}
    return trace | {"move": path[0], "path": path, "guarantee": "optimal"} | claims


@both
def test_each_level_reveals_only_its_own_fields(name):
    hints = [tejun.hint(name, OPENINGS[name], level=n, max_nodes=600) for n in (1, 2, 3, 4)]
    added = [set(b) - set(a) for a, b in zip([{"level", "text"}, *hints], hints, strict=False)]
    assert added == [
        {"status", "guarantee"},
        {"score", "depth"},
        {"move", "reason", "grounds"},
        {"path"},
    ]
    assert hints[3]["path"][0] == hints[2]["move"]
    assert hints[2]["move"][-2:] not in hints[1]["text"]
    assert hints[0]["guarantee"] == "estimate"


@both
def test_state_is_the_moves_played_since(name):
    asked = tejun.hint(name, "start", state=OPENINGS[name], max_nodes=300)
    assert asked == tejun.hint(name, OPENINGS[name], max_nodes=300)


@both
def test_a_larger_budget_looks_further(name):
    depths = [tejun.solve(name, OPENINGS[name], max_nodes=n)["depth"] for n in (1, 300, 9_000)]
    assert 0 == depths[0] < depths[1] < depths[2]


@both
def test_any_position_is_explained_in_both_languages_and_verifies(name):
    kind = catalog.find(name)
    for seed in range(36):
        match = kind.read(random_match(name, seed, seed * (2 if name == "othello" else 8)))
        answer = kind.explain(match, Request(("en", "ja")[seed % 2], max_nodes=1 + 40 * seed))
        tejun.verify(answer.record)
        assert answer.record["reason"] in answer.text()


@both
@pytest.mark.parametrize(
    ("spoil", "place"),
    [
        (lambda t: t["steps"][1].update(move="a1"), "step 2"),
        (lambda t: t["steps"][0].update(position=t["steps"][1]["position"]), "step 1"),
        (lambda t: t["steps"][0].update(flips=9, check=True), "step 1"),
        (lambda t: t["steps"].pop(0), "step 1"),
        (lambda t: t["steps"].pop(), "path"),
        (lambda t: t.update(steps=[], path=[], move=None), "steps"),
        (lambda t: t.update(move=t["path"][1]), "move"),
        (lambda t: t.update(status="over"), "status"),
        (lambda t: t.update(guarantee="optimal"), "guarantee|the end"),
        (lambda t: t.update(puzzle="?"), "puzzle"),
    ],
)
def test_a_spoiled_trace_is_rejected_at_its_place(name, spoil, place):
    trace = tejun.explain(name, OPENINGS[name], max_nodes=900)
    spoil(trace)
    with pytest.raises(BadTrace, match=f"^({place}):"):
        tejun.verify(trace)


def test_a_true_line_to_the_end_is_not_exact_unless_it_is_best():
    kind, whole = catalog.find("othello"), random_match("othello", 1, 99).split()
    puzzle, rest = " ".join(whole[:-8]), " ".join(whole[-8:])
    played = tejun.solve("othello", " ".join(whole))["score"]
    assert played != tejun.solve("othello", puzzle)["score"]
    assert len(kind.read(" ".join(whole)).moves) - len(kind.read(puzzle).moves) == 8
    with pytest.raises(BadTrace, match="can do better"):
        tejun.verify(stored("othello", puzzle, rest, score=played))
    with pytest.raises(BadTrace, match="`score` must be"):
        tejun.verify(tejun.explain("othello", puzzle) | {"score": played})


def test_a_line_that_ends_in_mate_does_not_prove_it_forced_or_shortest():
    with pytest.raises(BadTrace, match="not forced"):
        tejun.verify(stored("chess", "1. f3", "e5 g4 Qh4", mate=2, score=99_997))
    slow = stored("chess", "7k/R7/8/8/8/8/8/KR6 w - - 0 1", "Rc1 Kg8 Rc8", mate=2, score=99_997)
    with pytest.raises(BadTrace, match="fewer than 2"):
        tejun.verify(slow)
    tejun.verify(slow | {"guarantee": "estimate"})


@both
def test_damaged_input_gives_an_answer_or_a_clear_error(name):
    kind, outcomes = catalog.find(name), set()

    @fuzz(150, spoilt(OPENINGS[name], kind.write(kind.read(random_match(name, 0, 9)))))
    def reads(text):
        for found in kind.read_all(text, Request()):
            outcomes.add(isinstance(found, InputError))
            assert found.text("ja") if isinstance(found, InputError) else kind.write(found)

    assert outcomes == {True, False}


@both
def test_a_field_of_the_wrong_type_is_rejected_cleanly(name):
    trace = tejun.explain(name, OPENINGS[name], max_nodes=300)
    for field in ("puzzle", "status", "guarantee", "score", "move", "path", "steps"):
        for value in (None, True, 1.5, [[]], {"a": 1}):
            with pytest.raises(BadTrace):
                tejun.verify(deepcopy(trace) | {field: value})


@pytest.mark.parametrize("package", ["duel", "othello", "chess"])
def test_both_languages_have_the_same_sentences_and_blanks(package):
    def blanks(lang):
        found = templates(f"tejun.games.{package}", lang)
        return {
            key: {part[1] for part in Formatter().parse(text)} - {None}
            for key, text in found.items()
        }

    assert blanks("en") == blanks("ja")
