import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import tejun
from tejun.base.errors import InputError
from tejun_site.cli import main
from tejun_site.experiments import estimates
from tejun_site.experiments.fingerprint import Fingerprint
from tejun_site.experiments.results import Experiment

ENGINES = Path(tejun.__file__).parent.parent
STUDY = """
from dice import SIDES
from tejun.base.budget import Budget

def throw(rng, most):
    face = rng.randint(1, SIDES)
    Budget(most).spend(face)
    return {"face": face, "six": face == 6} | ({"even": face} if face % 2 == 0 else {})
"""
ARTICLE = """# Dice
{% set throws = experiment("throws", "study.py:throw", every_case(most=[6, 3]), 60) %}
Sixes: {{ throws[0].share("six") }}.
{{ estimate_chart(["a"], {"six": [throws[0].share("six")]}, "Sixes") }}
"""


@pytest.fixture
def folder(tmp_path, monkeypatch):
    (tmp_path / "mkdocs.yml").write_text("site_name: Dice\n")
    folder = tmp_path / "explainers" / "dice"
    folder.mkdir(parents=True)
    for name, text in ("study.py", STUDY), ("dice.py", "SIDES = 6\n"), ("en.md", ARTICLE):
        (folder / name).write_text(text)
    monkeypatch.chdir(tmp_path)
    return folder


def throws(folder, samples=60):
    return Experiment(
        folder, "throws", "study.py:throw", [{"most": 6}, {"most": 3}], samples, "throws"
    )


def test_only_build_experiments_runs_one_and_check_fails_when_it_is_stale(folder, capfd):
    def run(*words):
        return main(list(words)), "".join(capfd.readouterr())

    status, said = run("build", "--no-site")
    assert status == 2 and "en.md:2" in said and "tejun build --experiments" in said
    status, said = run("build", "--no-site", "--experiments")
    assert status == 0 and "100%" in said
    stored = (folder / "results" / "throws.json").read_bytes()
    assert "100%" not in run("build", "--no-site", "--experiments")[1]

    (folder / "dice.py").write_text('"""A die."""\r\nSIDES = (6)  # As usual.\r\n')
    assert run("check")[0] == 0
    (folder / "dice.py").write_text("SIDES = 8\n")
    status, said = run("build", "--no-site")
    assert status == 0 and "stale: dice.py changed" in said
    assert run("check")[0] == 1
    assert (folder / "results" / "throws.json").read_bytes() == stored


def test_trials_are_seeded_and_a_spent_budget_is_undecided(folder):
    whole, limited = samples = throws(folder).run()
    assert set(whole.values("face")) == {1, 2, 3, 4, 5, 6} and whole.undecided == 0
    assert whole.mean("even").n == sum(face % 2 == 0 for face in whole.values("face"))
    assert limited.n == 60 and limited.share("six").n == 60 - limited.undecided < 50
    assert throws(folder).stored() == (samples, "")
    assert throws(folder, 61).stored() == (samples, "its settings have changed")
    assert throws(folder, 7).run()[0].values("face") == whole.values("face")[:7]

    path = folder / "results" / "throws.json"
    record = json.loads(path.read_text())
    record["results"][0]["columns"]["face"][0] += 1
    path.write_text(json.dumps(record))
    assert "edited" in throws(folder, 7).stored()[1]
    for damaged in "<<<<<<< HEAD", "[]", '{"format": 1, "results": [3]}':
        path.write_text(damaged)
        assert throws(folder).stored() == (None, "its stored result is damaged")
    path.write_text('{"format": 3}')
    with pytest.raises(InputError, match="upgrade"):
        throws(folder).stored()


@pytest.mark.parametrize(
    ("code", "message"),
    [
        ("def throw(rng, most):\n    return {'x': 1 / 0}", r"study.py:2: ZeroDivisionError"),
        ("def throw(rng, most):\n    return 3", "must return a dict"),
        ("import os\nos._exit(3)", "ended abruptly"),
        ("def other(): pass", "has no function throw"),
        ("def throw(:", "study.py:1"),
    ],
)
def test_a_failing_trial_is_named_and_stores_nothing(folder, code, message):
    (folder / "study.py").write_text(code)
    with pytest.raises(InputError, match=message):
        throws(folder, 1).run()
    assert not (folder / "results").exists()


def test_a_name_cannot_leave_the_results_folder(folder):
    with pytest.raises(InputError, match="cannot name an experiment"):
        Experiment(folder, "../throws", "study.py:throw", [{}], 1, 0)


def test_the_key_is_the_same_under_another_python():
    other = os.environ.get("TEJUN_PYTHON314")
    if not other or sys.version_info[:2] == (3, 14):
        pytest.skip("set TEJUN_PYTHON314, and run the tests under an older Python")
    source = ENGINES / "tejun" / "kojun" / "kind.py"
    script = (
        "import json, pathlib, sys; sys.path += sys.argv[2:];"
        "from tejun_site.experiments.fingerprint import Fingerprint;"
        "print(json.dumps(Fingerprint(*map(pathlib.Path, sys.argv[1:3])).digests()))"
    )
    command = [other, "-c", script, source, ENGINES, Path(estimates.__file__).parents[2]]
    assert json.loads(subprocess.check_output(command)) == Fingerprint(source, ENGINES).digests()


def test_intervals_match_textbook_values():
    assert str(estimates.share_of([True] * 81 + [False] * 182)) == "30.8% (25.5–36.6)"
    assert str(estimates.share_of([False] * 20)) == "0.0% (0.0–16.1)"
    assert str(estimates.mean_of(range(1, 11), digits=2)) == "5.50 (3.33–7.67)"
    assert str(estimates.mean_of([-1, 0, 1], digits=2)) == "0.00 (-2.48–2.48)"
    assert str(estimates.median_of(range(1, 101))) == "50.5 (40.0–61.0)"
    assert str(estimates.median_of([1, 2, 3])) == "2"
    assert str(estimates.share_of([])) == "–"
    share = estimates.share_of([False] * 20)
    assert share.excludes(17) and not share.excludes(0)
