"""Installed as a user installs it, into an empty environment, and used outside the checkout."""

import html
import json
import os
import re
import shutil
import sys
from pathlib import Path

import yaml

from tejun_site.runtime.packing import unpacked
from tests.site.authors import ROOT, run, serving, write

BIN = "Scripts" if os.name == "nt" else "bin"
PACKAGED = ["pyproject.toml", "README.md", "LICENSE", ".gitignore"]


def expect_a_working_site(folder, tejun, outside):
    run(folder.parent, tejun, "new", folder.name, env=outside)
    with serving(folder, tejun, "serve", "--port", "0", env=outside) as site:
        page = site.get().decode()
        assert 'data-widget="play"' in page and "<svg" in page
        python = json.loads(html.unescape(re.search(r'name="tejun" content="(.*?)"', page)[1]))
        assert site.get(python["runtime"]["pyodide"] + "pyodide.asm.wasm")[:4] == b"\0asm"
        engines = unpacked(site.get(python["runtime"]["engines"] + "slitherlink.bin"))
        assert "tejun/genres/slitherlink/en.toml" in engines
        for script in re.findall(r'src="(assets/tejun-[^"]*)"', page):
            assert site.get(script)
    workflow = yaml.safe_load((folder / ".github/workflows/pages.yml").read_text())
    commands = [step["run"] for step in workflow["jobs"]["publish"]["steps"] if "run" in step]
    assert commands[0] == "pip install -r requirements.txt" and commands[1].endswith("tejun build")


def test_a_wheel_and_a_git_url_each_give_a_working_site(tmp_path):
    outside = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    source, environment = tmp_path / "source", tmp_path / "environment"
    for name in "engines", "build_scripts":
        shutil.copytree(ROOT / name, source / name, ignore=shutil.ignore_patterns("__pycache__"))
    write(source, {name: (ROOT / name).read_text("utf-8") for name in PACKAGED})
    run(tmp_path, sys.executable, "-m", "venv", "--without-pip", environment)
    python, tejun = (str(environment / BIN / name) for name in ("python", "tejun"))

    def pip(*words):
        run(tmp_path, sys.executable, "-m", "pip", "--python", python, "-q", *words, env=outside)

    run(source, sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path / "dist")
    [wheel] = (tmp_path / "dist").iterdir()
    pip("install", "--no-compile", wheel)
    where = run(tmp_path, python, "-c", "import tejun; print(tejun.__file__)", env=outside)
    assert Path(where.stdout.strip()).is_relative_to(environment)
    expect_a_working_site(tmp_path / "from-wheel", tejun, outside)
    needed = (tmp_path / "from-wheel/requirements.txt").read_text().strip()
    assert (tmp_path / "from-wheel" / needed).read_bytes() == wheel.read_bytes()

    pip("uninstall", "-y", "tejun")
    assert not Path(tejun).exists()
    git = ("git", "-c", "user.name=test", "-c", "user.email=test@invalid", "-c", "commit.gpgsign=0")
    for words in ["init", "-q"], ["add", "."], ["commit", "-qm", "Copy the source"]:
        run(source, *git, *words)
    pip("install", "--no-compile", f"git+{source.as_uri()}")
    expect_a_working_site(tmp_path / "from-git", tejun, outside)
