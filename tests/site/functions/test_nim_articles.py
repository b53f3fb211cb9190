import pytest

from tejun_site.cli import main


@pytest.fixture
def build(tmp_path, monkeypatch, capsys):
    """Builds a site of one article. Gives the exit status, and the article or the complaint."""

    def run(text, **files):
        folder = tmp_path / "explainers" / "game"
        folder.mkdir(parents=True)
        (tmp_path / "mkdocs.yml").write_text("site_name: test\n")
        (folder / "en.md").write_text(text)
        for name, content in files.items():
            (folder / f"{name}.py").write_text(content)
        monkeypatch.chdir(tmp_path)
        status = main(["build", "--no-site"])
        return status, capsys.readouterr().err if status else (
            tmp_path / "docs/game.md"
        ).read_text()

    return run


MATHS = "---\nmaths: true\n---\n# Game\n\n"


def test_the_engine_fills_in_a_formula(build):
    _, article = build(MATHS + '{% set p = nim(6, "take:1,3") %}$G{{ p }} = {{ p.grundy }}$')
    assert '<mn>6</mn><mo stretchy="false">)</mo><mo>=</mo><mn>0</mn>' in article


def test_dollar_signs_mean_nothing_unless_asked_for(build):
    assert "$a$" in build("# Game\n\n$a$")[1]


def test_an_unknown_command_fails_the_build_at_its_line(build):
    status, complaint = build(MATHS + r"$1 \xor {{ 1 + 1 }}$")
    assert status == 2
    assert "en.md: line 6" in complaint and r"\xor is unknown" in complaint


def test_an_authors_own_rule(build):
    text = '{% set r = nim_rule("own.py:halve") %}{{ r.values(6) }} {{ nim("4 6", r).wins }}'
    _, article = build(text, own="def halve(n):\n    return range((n + 1) // 2, n)\n")
    assert "[0, 0, 1, 0, 2, 1, 3] True" in article


def test_a_fault_in_that_rule_names_its_line(build):
    status, complaint = build('{{ nim(3, "own.py:bad").wins }}', own="def bad(n):\n    n / 0\n")
    assert status == 2 and "own.py:2" in complaint


def test_a_graph_too_large_to_read_is_refused(build):
    assert "more than 40 positions" in build('{{ nim("7 5 3").graph() }}')[1]
