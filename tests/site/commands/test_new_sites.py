"""`tejun new`, and the tutorial followed to the letter in such a site."""

import json
import shlex
import sys
from importlib import metadata
from types import SimpleNamespace

import pytest

from tejun_site.cli import main
from tests.site.authors import TEJUN, edit, run, snapshot, tutorial, write


def test_the_tutorial_works_as_printed(tmp_path):
    files, commands = tutorial()
    assert main(["new", str(tmp_path)]) == 0
    said = ""
    for command in commands:
        typed = command.replace("tejun", shlex.join(TEJUN), 1)
        typed = typed.replace("pytest", shlex.join([sys.executable, "-m", "pytest"]))
        said += run(tmp_path, typed, shell=True).stdout
        write(tmp_path, files)
    assert "exactly one solution" in said and "trace 1: verified" in said and "1 passed" in said
    for name, words in ("kurodoko", "Shading a corner of the 2"), ("lightup", "Light Up"):
        page = (tmp_path / f"site/{name}/index.html").read_text("utf-8")
        assert f'data-kind="{name}"' in page and words in page

    edit(tmp_path / "explainers/lightup/kind.py", "grid.neighbours(", "grid.neighbors(")
    failed = run(tmp_path, *TEJUN, "solve", "lightup", "1.", status=2).stderr
    assert "lightup/kind.py:" in failed and "did you mean neighbours?" in failed


def test_a_new_genre_passes_its_tests_and_has_a_page_in_the_sites_languages(tmp_path):
    assert main(["new", str(tmp_path), "--lang", "ja"]) == 0
    write(tmp_path, {"explainers/index/en.md": "# Home"})
    run(tmp_path / "explainers", *TEJUN, "new", "--kind", "my-mines")
    assert "1 passed" in run(tmp_path, sys.executable, "-m", "pytest", "explainers").stdout
    run(tmp_path, *TEJUN, "build", "--no-site", "--only", "my-mines")
    assert "数字のまわりを数える" in (tmp_path / "docs/ja/my-mines.md").read_text("utf-8")
    assert 'name = "My Mines"' in (tmp_path / "explainers/my-mines/en.toml").read_text("utf-8")


@pytest.mark.parametrize(
    ("name", "cause"),
    [("../up", "cannot name"), ("", "cannot name"), ("takuzu", "has a kind"), ("index", "there")],
)
def test_a_new_genre_needs_a_free_name(tmp_path, capsys, name, cause):
    assert main(["new", str(tmp_path)]) == 0
    before = snapshot(tmp_path)
    assert main(["new", str(tmp_path), "--kind", name]) == 2
    assert cause in capsys.readouterr().err and snapshot(tmp_path) == before


def test_a_japanese_site_builds_under_any_name(tmp_path, monkeypatch):
    folder = tmp_path / "私の: #1 LANGUAGE"
    assert main(["new", str(folder), "--lang", "ja"]) == 0
    monkeypatch.chdir(folder)
    assert main(["build", "--no-site"]) == 0
    assert "最初の一手" in (folder / "docs/ja/index.md").read_text("utf-8")
    assert f'site_name: "{folder.name}"' in (folder / "mkdocs.yml").read_text("utf-8")


def test_new_overwrites_nothing(tmp_path, capsys):
    before = snapshot(write(tmp_path, {"mkdocs.yml": "site_name: Mine"}))
    assert main(["new", str(tmp_path)]) == 2
    assert "under `plugins:`" in capsys.readouterr().err and snapshot(tmp_path) == before


@pytest.mark.parametrize(
    ("url", "line"),
    [
        ("https://me:secret@code.test/t.git", "tejun @ git+https://code.test/t.git@abc\n"),
        ("file:///here", "# Say where"),
    ],
)
def test_the_workflow_installs_from_where_this_copy_came(tmp_path, monkeypatch, url, line):
    origin = json.dumps({"url": url, "vcs_info": {"vcs": "git", "commit_id": "abc"}})
    installed = SimpleNamespace(read_text=lambda _: origin)
    monkeypatch.setattr(metadata, "distribution", lambda _: installed)
    assert main(["new", str(tmp_path)]) == 0
    assert (tmp_path / "requirements.txt").read_text().startswith(line)
