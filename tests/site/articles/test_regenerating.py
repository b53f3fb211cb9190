"""The fast loop, `check` after a change of engine, and the safety of an author's files."""

import json
import os
import re
import socket
import sys
from pathlib import Path

import pytest

from tejun.base.errors import InputError
from tejun_site.articles.render import render
from tejun_site.base import generated
from tejun_site.base.project import Project
from tejun_site.cli import main
from tejun_site.commands import publish
from tejun_site.functions.page import Settings
from tests.site.authors import TEJUN, edit, run, serving, snapshot, with_engines_copied, write

CONFIG = "site_name: Mine\nplugins:\n  - search\n  - tejun\n"
LOOP = """# The loop
{% set end = puzzle("slitherlink", "board.txt", rules="patterns").settle() %}
{{ claim(end.solved, "the patterns finish it") }}
{{ claim(end.steps[0].rule == "clue-zero", "it starts at the 0") }}
{{ end.each()[0].figure("The first step") }}
{{ end.stepper() }}
{{ end.each()[0].listed() }}
"""
HEAPS = '# Heaps\nThe value is {{ solve("nim", "heaps.txt").grundy }}.\n'


@pytest.fixture
def site(tmp_path, monkeypatch):
    files = {
        "mkdocs.yml": CONFIG,
        "docs/index.md": "# Written by hand\n",
        "explainers/loop/en.md": LOOP,
        "explainers/loop/board.txt": ".33.\n.02.\n.1..\n.32.\n",
        "explainers/heaps/en.md": HEAPS,
        "explainers/heaps/heaps.txt": "7 5 3",
    }
    monkeypatch.chdir(write(tmp_path / "mine", files))
    return tmp_path / "mine"


def put_patterns_first(engines):
    rules, rung = (
        engines / "tejun/genres/slitherlink/rules.py",
        '    LocalRule("pattern", patterns.pattern_rule),\n',
    )
    edit(rules, rung, "")
    edit(rules, '    LocalRule("point",', rung + '    LocalRule("point",')


def test_check_says_what_a_changed_rule_moved_and_writes_nothing(site, tmp_path):
    assert main(["build", "--no-site"]) == main(["check"]) == 0
    changed, before = with_engines_copied(tmp_path / "engines"), snapshot(site)
    put_patterns_first(tmp_path / "engines")
    report, _, diff = run(site, *TEJUN, "check", status=1, env=changed).stdout.partition(
        "\nmissing"
    )
    assert "heaps" not in report + diff
    assert "claims: 1 still true, 1 now false" in report
    assert "explainers/loop/en.md:4: this claim is false: it starts at the 0" in report
    assert "figures: 1 moved, of 1\n    1 changed: The first step" in report
    assert "steps: " in report and "The 0 in row 2, column 2" in report
    assert "+++ docs/loop.md (regenerated)" in diff
    assert "+++ the steps of docs/loop.md" in diff and "\n-The 0 in row 2, column 2" in diff
    assert snapshot(site) == before


def test_a_server_rebuilds_only_what_a_save_touches_and_outlives_errors(site, tmp_path):
    environment = with_engines_copied(tmp_path / "engines")
    with serving(site, *TEJUN, "serve", "--port", "0", env=environment) as served:
        edit(site / "explainers/heaps/heaps.txt", "7 5 3", "7 5 4")
        assert served.wait_for("Rebuilt (.*) in")[1] == "heaps"
        page = served.get("heaps/").decode()
        assert "The value is 6." in page and ">The loop<" in page
        found = json.loads(served.get("search/search_index.json"))["docs"]
        assert {each["title"] for each in found} == {"Written by hand", "The loop", "Heaps"}

        edit(site / "explainers/heaps/en.md", "solve(", "slove(")
        served.wait_for(r"explainers/heaps/en.md:2: 'slove' is undefined; did you mean solve\?")
        page = served.get("heaps/").decode()
        assert "The value is 6." in page and "did you mean solve?" in page

        write(site, {"explainers/heaps/en.md": HEAPS.replace("# Heaps", "# Piles")})
        assert served.wait_for("Rebuilt (.*) in")[1] == "heaps"
        page = served.get("loop/").decode()
        assert ">Piles<" in page and "tejun-error" not in page

        edit(
            tmp_path / "engines/tejun/genres/slitherlink/en.toml",
            "takes no lines",
            "wants no lines",
        )
        assert served.wait_for("Rebuilt (.*) in")[1] == "loop"
        assert b"wants no lines" in served.get("loop/")


def test_one_line_gives_an_existing_site_explainers(site):
    write(site, {"mkdocs.yml": CONFIG + "theme: readthedocs\nnav:\n  - Start: index.md\n"})
    linked = (
        "{# A remark #}\n[The board](board.txt) and [heaps](../heaps/en.md), `[a](board.txt)`\n"
    )
    write(site, {"explainers/loop/en.md": LOOP + "\n" + linked})
    run(site, sys.executable, "-m", "mkdocs", "build", "--strict")
    page = (site / "site/loop/index.html").read_text("utf-8")
    assert '"../heaps/">heaps' in page and "[a](board.txt)" in page and "remark" not in page
    assert (site / "site/loop" / re.search(r'"([^"]*)">The board', page)[1]).is_file()
    assert '<svg class="tj-fig' in page
    assert ">The loop<" in (site / "site/index.html").read_text("utf-8")
    with socket.create_server(("127.0.0.1", 0)) as spare:
        address = f"127.0.0.1:{spare.getsockname()[1]}"
    with serving(site, sys.executable, "-m", "mkdocs", "serve", "-a", address) as served:
        edit(site / "explainers/heaps/heaps.txt", "7 5 3", "7 5 4")
        while b"The value is 6." not in (page := served.get("heaps/")):
            assert b"The value is 1." in page
            served.wait_for("Reloading browsers")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("{% set mine = 1 %}{{ mien }}", "did you mean mine?"),
        ('{{ puzzle("slitherlink", "33").setle() }}', "did you mean settle?"),
        ('{{ solve("nim", "1").grundi }}', "did you mean grundy?"),
        ('{{ read("heap.txt") }}', "did you mean heaps.txt?"),
        ('{{ solve("slitherlink", "heaps.txt") }}', "explainers/heaps/heaps.txt: line 1"),
        ('{{ claim(true, txt="a") }}', "write claim(holds, text="),
        (r"$\frac{{\alpha}}{2}$", "{% raw %}"),
        ('{{ claim(false, "it is so") }}', "this claim is false: it is so"),
    ],
)
def test_an_error_names_its_line_and_the_fix(site, line, message):
    write(site, {"explainers/heaps/en.md": f"# Heaps\n\n{line}\n"})
    [failure] = map(str, render(Project.at(site), Settings(), "heaps").failures)
    assert failure.startswith("explainers/heaps/en.md:3: ")
    assert message in failure and line in failure


def test_a_missing_translation_falls_back_unless_the_page_says_not_to(site):
    files = {
        "mkdocs.ja.yml": "INHERIT: mkdocs.yml\ndocs_dir: docs-ja\n",
        "explainers/only/en.md": "---\nfallback: false\n---\n# Only\n",
    }
    project = Project.at(write(site, files))
    assert "まだ日本語" in render(project, Settings(), "heaps").files[site / "docs-ja/heaps.md"]
    assert list(render(project, Settings(), "only").files) == [site / "docs/only.md"]


def test_an_authors_files_survive_a_build(site, capsys):
    assert main(["build", "--no-site"]) == 0
    copied = (site / "docs/heaps.md").read_text("utf-8") + "My own words.\n"
    mine = {"docs/copy.md": copied, "docs/figures/loop/photo.svg": "<svg/>", "docs/loop.md": "Mine"}
    write(site, mine | {"site/notes.txt": "Not a site"})
    assert main(["build"]) == 2
    assert "not a built site" in capsys.readouterr().err
    assert main(["build", "--no-site"]) == 2
    assert "docs/loop.md was not generated" in capsys.readouterr().err
    (site / "explainers/loop/en.md").unlink()
    assert main(["build", "--no-site"]) == 0
    assert {name: (site / name).read_text("utf-8") for name in mine} == mine
    assert [path.name for path in (site / "docs/figures/loop").iterdir()] == ["photo.svg"]


@pytest.mark.parametrize("folder", [".", "docs", "docs/out", "explainers", ".."])
def test_a_site_dir_over_the_sources_is_refused(site, folder):
    with pytest.raises(InputError, match="overlaps"):
        publish.expect_own_folder(Project.at(write(site, {"mkdocs.yml": f"site_dir: {folder}"})))


def killed_at(moment, work):
    """Run `work` in a process that dies, with no cleaning up, at its nth change to the disk."""
    if child := os.fork():
        return os.waitpid(child, 0)[1] != 0
    changes = iter(range(moment))

    def count(event, _):
        if event in ("os.rename", "os.remove", "os.rmdir") and next(changes, None) is None:
            os._exit(9)

    sys.addaudithook(count)
    try:
        work()
    finally:
        os._exit(0)


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_a_build_killed_at_any_moment_loses_nothing(site, monkeypatch):
    project, docs = Project.at(site), site / "docs"
    monkeypatch.setattr(publish, "build_tree", lambda _, to: write(to, {"sitemap.xml": "whole"}))

    def build(version):
        files = {
            docs / "loop.md": f"figures/loop/{version}.svg",
            docs / f"figures/loop/{version}.svg": "",
        }
        marked = {path: generated.marked(text) for path, text in files.items()}
        generated.write(project, marked, generated.existing(project, None))
        publish.publish(project, "mkdocs")

    write(site, {"site/.git/HEAD": "kept"})
    build("old")
    clean, moment = snapshot(site), 0
    while killed_at(moment, lambda: build("new")):
        assert (docs / (docs / "loop.md").read_text().splitlines()[-1]).is_file()
        assert any(Path(name, "sitemap.xml").is_file() for name in ("site", ".site.old"))
        for partial in docs.rglob("*.partial"):
            os.utime(partial, (0, 0))
        build("old")
        assert snapshot(site) == clean
        moment += 1
    assert moment > 6
