"""Which changes make a stored result stale, on a small stand-in for the engines."""

import json
import shutil

import pytest

from tejun_site.experiments import results
from tejun_site.experiments.fingerprint import Fingerprint
from tejun_site.experiments.results import Experiment
from tests.release.sites import HERE
from tests.site.authors import edit, write

PRIVATE = "from tejun.dice import throw\nfrom tejun.coins import toss\n"
FILES = {
    "engines/tejun/__init__.py": 'KINDS = ["tejun.dice"]\n',
    "engines/tejun/dice.py": "from tejun.sides import N\nfrom .coins import toss\nthrow = N\n",
    "engines/tejun/coins.py": "toss = N = 2\n",
    "engines/tejun/sides.py": "N = 6\n",
    "engines/tejun/unused.py": "N = 0\n",
    "engines/library.py": "N = 1\n",
}


@pytest.fixture
def key(tmp_path):
    write(tmp_path, FILES)

    def of(study, **options):
        write(tmp_path, {"study/study.py": study})
        return Fingerprint(tmp_path / "study/study.py", tmp_path / "engines", **options)

    return of


@pytest.mark.parametrize(
    ("study", "options", "is_noticed"),
    [
        ("import tejun, library", {}, False),
        ("from tejun import solve, author\nfrom tejun.author.svg import box", {}, False),
        ("import tejun", {"watches_engines": True}, True),
        ("from tejun import dice", {}, True),
        ("def trial():\n    import tejun.dice", {}, True),
        (PRIVATE, {}, True),
    ],
)
def test_an_engine_counts_where_no_promise_covers_it(tmp_path, key, study, options, is_noticed):
    stored = key(study, **options).digests()
    for name in "tejun/sides.py", "tejun/unused.py", "library.py":
        edit(tmp_path / "engines" / name, "N = ", "N = 1 + ")
    assert key(study, **options).changes_since(stored) == ["tejun/sides.py"] * is_noticed


def test_moving_engine_files_changes_nothing(tmp_path, key):
    stored, package = key(f"import tejun\n{PRIVATE}").digests(), tmp_path / "engines/tejun"
    (package / "games").mkdir()
    (package / "sides.py").rename(package / "games/faces.py")
    (package / "dice.py").unlink()
    moved = "from tejun.coins import toss\nfrom .faces import N\nthrow = N\n"
    write(package, {"games/die.py": moved, "__init__.py": 'KINDS = ["tejun.games.die"]\n'})
    study = "import tejun\nfrom tejun.coins import toss\nfrom tejun.games.die import throw\n"
    assert key(study).changes_since(stored) == []


def test_taking_a_name_from_another_module_is_a_change(tmp_path, key):
    study = f"{PRIVATE}import tejun.sides"
    stored = key(study).digests()
    edit(tmp_path / "engines/tejun/dice.py", "tejun.sides", "tejun.coins")
    assert key(study).changes_since(stored) == ["what is imported from where"]


def test_a_first_format_result_still_notices_the_authors_own_changes(tmp_path, monkeypatch):
    folder = shutil.copytree(HERE / "author_site/explainers/study", tmp_path / "explainers/study")
    assert json.loads((folder / "results/heaps.json").read_text())["format"] == 1

    def fault():
        cases = [{"count": 2}, {"count": 3}]
        return Experiment(folder, "heaps", "study.py:heaps", cases, 20, "heaps").stored()[1]

    monkeypatch.setattr(results, "_ENGINES", write(tmp_path, FILES) / "engines")
    assert fault().startswith("tejun/"), "engines kept beside the explainers are watched"
    monkeypatch.setattr(results, "_ENGINES", write(tmp_path / "lib", FILES) / "engines")
    assert fault() == ""
    edit(folder / "sizes.py", "7", "8")
    assert fault() == "sizes.py changed"
    (folder / "sizes.py").unlink()
    assert fault() == "sizes.py changed"
