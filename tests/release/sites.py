"""The author's site, as the installed tejun builds it."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).parent
FIXTURES = HERE / "fixtures"


def fixture(name):
    return json.loads((FIXTURES / name).read_text("utf-8"))


def python(folder, *words):
    done = subprocess.run(
        [sys.executable, *map(str, words)], cwd=folder, capture_output=True, encoding="utf-8"
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done


def tejun(folder, *words):
    return python(folder, "-m", "tejun_site", *words)


def copied(folder):
    return Path(shutil.copytree(HERE / "author_site", folder / "released"))


def built(folder):
    site = copied(folder)
    tejun(site, "build")
    return site


def observed(folder):
    site = copied(folder)
    trace = json.loads((FIXTURES / "traces.jsonl").read_text("utf-8").splitlines()[0])
    (site / "trace.json").write_text(json.dumps(trace))
    (site / "bad-trace.json").write_text(json.dumps(trace | {"steps": trace["steps"][:1]}))
    return json.loads(python(site, HERE / "observing.py").stdout)


def pinned_lines(site):
    articles = sorted((site / "docs/en").glob("*.md"))
    return [line for each in articles for line in re.findall("PIN (.*)", each.read_text("utf-8"))]


def addresses(folder):
    """Each page, and for an embedded widget, what it is."""
    found = {}
    for path in sorted(folder.rglob("*.html")):
        address = path.relative_to(folder).as_posix()
        if "embed/" in address:
            kind = re.search(r'data-kind="([\w-]+)"', path.read_text("utf-8"))
            found[address] = kind[1] if kind else ""
        elif "figures/" not in address:
            found[address] = ""
    return found
