"""`tejun patterns`."""

import json

from tejun import catalog
from tejun.author import Picture
from tejun.genres.masyu.kind import Masyu
from tejun.kinds.kind import Request
from tejun.model.kind import GenreKind

TWO_BLACKS = "7 7/- - - - b - -/- - - - - - w/- w w - w - -/- - - - - - -/- - b b - - w/- - - - - - -/b - - - - w -"  # noqa: E501


def masyu_with(techniques):
    return GenreKind(
        "masyu", "tejun.genres.masyu", type("Own", (Masyu,), {"techniques": techniques})()
    )


def assumptions(kind):
    steps = kind.explanation(kind.read(TWO_BLACKS), Request()).steps
    return sum(step.rule == "assume" for step in steps)


def test_what_it_prints_can_be_pasted_and_takes_an_assumption_away(run, monkeypatch):
    bare = masyu_with(())
    monkeypatch.setattr(catalog, "find", lambda name: bare)
    status, printed, _ = run("patterns", "masyu", TWO_BLACKS, "--top", "2")
    assert status == 0
    pasted = eval(f"[\n{printed}]", {"Picture": Picture})
    assert assumptions(masyu_with(pasted)) < assumptions(bare)


def test_it_generates_boards_when_given_none(run):
    status, printed, _ = run("patterns", "masyu", "--count=2", "--size=6", "--top=1", "--json")
    found = json.loads(printed)
    assert (status, found["boards"]) == (0, 2)
    assert found["assumptions"] >= sum(each["uses"] for each in found["patterns"])


def test_a_kind_that_is_not_declared_is_refused(run):
    status, _, said = run("patterns", "sudoku")
    assert status == 2
    assert "not a declared genre" in said
