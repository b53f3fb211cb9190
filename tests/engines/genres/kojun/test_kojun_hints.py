import pytest

import tejun
from tejun.genres.kojun.kind import KIND
from tejun.proof.check import check_steps
from tejun.proof.trace_json import steps_from_json
from tests.engines.genres.kojun.oracle import EXAMPLE

BARE_ROW = "1 3/- - -/a a a"


def test_each_level_adds_only_its_own_fields():
    one, two, three, four = (tejun.hint("kojun", EXAMPLE, level=n) for n in (1, 2, 3, 4))
    assert one["status"] == "solvable" and "where" not in one
    assert (two["where"], two["technique"]) == ("r2c1", "order-stack") and "move" not in two
    assert three["move"]["gives"] == ["+r2c1=1"] and "path" not in three
    assert len(four["path"]) == two["distance"]


def test_following_the_hints_solves_a_hard_puzzle():
    (puzzle,) = tejun.generate("kojun", seed=1, size=5, grade="probe")
    spec, marks, techniques = KIND.spec(KIND.read(puzzle)), [], set()
    while (hint := tejun.hint("kojun", puzzle, state=" ".join(marks)))["status"] == "solvable":
        check_steps(spec, steps_from_json([*hint["leading"], hint["move"]]), start=marks)
        marks += hint["move"]["gives"]
        techniques.add(hint["technique"])
    assert hint["status"] == "solved" and techniques & {"assume", "split"}


@pytest.mark.parametrize(
    ("state", "where"),
    [
        ("2 - - -/- - - -/4 - 1 -", "r3c3"),
        ("2 - - -/- - - -/4 - 9 -", "r3c3"),
        ("+r2c1=1 -r1c4=3", "r1c4"),
        ("2,3,3,0/0,0,0,0/4,0,0,0", "r1c3"),
        (EXAMPLE.replace("4 - - -", "4 - - 2"), "r3c4"),
        (
            "pzprv3/cojun/3/4/0 1 0/1 1 1/0 0 1/0 1 0 1/1 0 1 0/2 . . ./. . . ./4 . . ./"
            ". 3 . ./. .[1,3,,] . ./. . . .",
            "r2c2",
        ),
    ],
)
@pytest.mark.parametrize("lang", ["en", "ja"])
def test_a_mistake_is_found_and_shown(state, where, lang):
    hint = tejun.hint("kojun", EXAMPLE, state=state, lang=lang)
    assert (hint["status"], hint["where"]) == ("mistake", where)
    assert hint["move"]["gives"][0][1:].startswith(where)


def test_other_states():
    assert tejun.hint("kojun", EXAMPLE, state="2323/1212/4131")["status"] == "solved"
    assert tejun.hint("kojun", BARE_ROW)["status"] == "open"
    assert "both 1" in tejun.hint("kojun", "1 2/- -/a b")["reason"]


@pytest.mark.parametrize(
    ("state", "message"),
    [
        ("3 - - -/- - - -/4 - - -", "changes the given 2 in row 1, column 1"),
        ("+r9c1=1", "not a mark on this board"),
        ("+r2c2=1 +r2c2=2", "row 2, column 2 has two marks"),
        (BARE_ROW, "different puzzle"),
        ("2 - - -/- q - -/4 - - -", "“q” in row 2, column 2"),
    ],
)
def test_a_state_that_does_not_fit_is_refused(state, message):
    with pytest.raises(tejun.InputError, match=message):
        tejun.hint("kojun", EXAMPLE, state=state)
