"""The committed articles. `tejun check` sees to it that they are what the explainers give."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[3]
SLUGS = sorted(path.parent.name for path in ROOT.glob("explainers/*/ja.md"))
CLOSINGS = {
    "en": ("Check it yourself", "What this does not show"),
    "ja": ("自分で確かめる", "ここで示していないこと"),
}


def closing_commands(slug, lang):
    text = (ROOT / "docs" / lang / f"{slug}.md").read_text("utf-8")
    check, limits = CLOSINGS[lang]
    found = re.search(rf"^## {check}.*?```sh\n(.*?)```.*^## {limits}", text, re.DOTALL | re.M)
    return found[1].replace("\\\n", "").splitlines() if found else []


def is_a_tool(slug):
    """Or a page of the manual. The tutorial's commands have a test of their own."""
    pages = "index", "explain", "courses", "own-puzzle"
    return slug in pages or slug.endswith(("-play", "-explain", "-workbench"))


@pytest.mark.parametrize("slug", [slug for slug in SLUGS if not is_a_tool(slug)])
def test_each_article_ends_with_commands_that_run(slug):
    english, japanese = (closing_commands(slug, lang) for lang in CLOSINGS)
    assert english and japanese
    plain = (re.sub(r" --lang ja|\s+#.*", "", command) for command in english + japanese)
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    for command in dict.fromkeys(plain):
        shell = ["bash", "-o", "pipefail", "-c", command]
        done = subprocess.run(shell, cwd=ROOT, env=os.environ | {"PATH": path}, capture_output=True)
        assert done.returncode == 0, (command, done.stderr)


def test_the_advanced_article_narrates_all_seven_contradictions():
    for lang, node in ("en", r"\*\*Node \d+:"), ("ja", r"\*\*ノード\d+："):
        text = (ROOT / "docs" / lang / "slitherlink-advanced.md").read_text("utf-8")
        assert len(re.findall(node, text)) == 7
