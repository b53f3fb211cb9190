import pytest

from tejun_site.cli import main

ARTICLE = """\
# Title {#top}
{% set start = puzzle("slitherlink", "board.txt", rules="basic") %}
{% set key = start.settle().refute("+h5,1") %}
{{ key.decided }} decided.

{{ key.told() }}
{{ key.settle().stepper() }}
{{ start.play() }}
{{ claim(key.settle().solved, "it is solved") }}
"""


@pytest.fixture
def site(tmp_path, monkeypatch):
    (tmp_path / "mkdocs.yml").write_text("site_name: Test\n")
    (tmp_path / "explainers/one").mkdir(parents=True)
    (tmp_path / "explainers/one/en.md").write_text(ARTICLE)
    (tmp_path / "explainers/one/board.txt").write_text("...2./11.../.23../2202./..33.")
    monkeypatch.chdir(tmp_path)
    assert build() == 0
    return tmp_path


def build():
    return main(["build", "--no-site"])


def docs(site):
    return {path: path.read_bytes() for path in (site / "docs").rglob("*") if path.is_file()}


def edit(path, old, new):
    path.write_text(path.read_text().replace(old, new))


def test_figures_are_computed_and_two_builds_are_identical(site):
    first = docs(site)
    article = (site / "docs/one.md").read_text()
    assert "30 decided." in article and "{#top}" in article and "<svg" not in article
    for path in first:
        path.unlink()
    assert build() == 0 and docs(site) == first


@pytest.mark.parametrize(
    ("old", "new", "status", "said"),
    [
        ("claim(key", "claim(not key", 1, "en.md:9: this claim is false: it is solved"),
        ("+h5,1", "-h5,1", 1, "en.md:3: this claim is false"),
        ("key.decided", "key.decidd", 2, "en.md:4:"),
        ("key.told()", "key.told", 2, "en.md:6:"),
        ("{{ start.play() }}", "{% if %}", 2, "en.md:8:"),
        ("board.txt", "gone.txt", 2, "en.md:2: there is no file gone.txt"),
    ],
)
def test_a_failed_build_names_the_line_and_keeps_the_last_good_files(
    site, capsys, old, new, status, said
):
    before = docs(site)
    edit(site / "explainers/one/en.md", old, new)
    assert build() == status
    assert f"explainers/one/{said}" in capsys.readouterr().err
    assert docs(site) == before


def test_hand_written_files_are_never_overwritten_or_removed(site, capsys):
    mine = [site / "docs/one.md", site / "docs/notes.md", site / "docs/figures/one/photo.svg"]
    for path in mine:
        path.write_text("# Mine")
    assert build() == 2 and "docs/one.md was not generated" in capsys.readouterr().err
    (site / "explainers/one").rename(site / "explainers/two")
    assert build() == 0
    assert [path.read_text() for path in mine] == ["# Mine"] * 3
    assert list((site / "docs/figures/one").iterdir()) == mine[2:]


def test_check_writes_nothing_and_reports_changed_missing_and_orphaned(site, capsys):
    assert main(["check"]) == 0
    edit(site / "explainers/one/en.md", "decided.", "known.")
    figure = next((site / "docs/figures/one").glob("*.svg"))
    figure.rename(figure.with_name("old.svg"))
    before = docs(site)
    assert main(["check"]) == 1 and docs(site) == before
    report = capsys.readouterr().out
    for said in (
        "-30 decided.",
        "+30 known.",
        f"missing: docs/figures/one/{figure.name}",
        "orphaned",
    ):
        assert said in report
    assert build() == 0 and main(["check"]) == 0
