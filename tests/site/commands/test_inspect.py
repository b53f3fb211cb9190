"""`inspect` on the command line and in an article."""

import json

import tejun
from tejun_site.cli import main
from tests.site.authors import write

DRAFT = "33./.../..."


def test_the_command_prints_the_record_or_reads_it_out(capsys):
    assert main(["inspect", "slitherlink", DRAFT, "--json"]) == 0
    record = json.loads(capsys.readouterr().out)
    assert record == tejun.inspect("slitherlink", DRAFT) and record["status"] == "multiple"
    assert main(["inspect", "slitherlink", DRAFT, "--lang", "ja"]) == 0
    said = capsys.readouterr().out
    assert "解が複数" in said and record["repairs"][0]["puzzle"] in said
    assert main(["inspect", "nim", "1 2"]) == 2


def test_an_article_draws_the_report(tmp_path, monkeypatch):
    assert main(["new", str(tmp_path)]) == 0
    text = f'# A\n\n{{% set it = inspect("slitherlink", "{DRAFT}") %}}\n'
    text += '{{ it.report() }}\n{{ it.figure("open", it.status) }}\n'
    monkeypatch.chdir(write(tmp_path, {"explainers/index/en.md": text}))
    assert main(["build", "--no-site"]) == 0
    article = (tmp_path / "docs/en/index.md").read_text("utf-8")
    assert "makes it unique" in article and "multiple" in article and ".svg" in article
