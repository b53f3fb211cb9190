"""How soon a served site follows a save, a full build, and the weight of a large walk-through."""

import gzip
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import tejun
from benchmarks.harness import print_table, timed
from tejun_site import cli

ROOT = Path(__file__).parents[1]
ARTICLES = "nim-xor", "akari", "hints-othello-chess"
"""A usual one, a lesson, and the heaviest."""
SAVES, BUILDS = 5, 3
SECONDS_BETWEEN_SAVES = 2


def seconds_after_saves(site: Path, slug: str, saves: int) -> list[float]:
    """By the clock, from writing an explainer until the server says that its page is ready."""
    command = [sys.executable, "-m", "tejun_site", "serve", "--port", "0", "--only", slug]
    with subprocess.Popen(command, cwd=site, stderr=subprocess.PIPE, text=True) as server:

        def wait_for(start: str) -> None:
            if not any(line.startswith(start) for line in server.stderr or ()):
                sys.exit("the server ended")

        try:
            wait_for("Serving on")
            source, seconds = site / "explainers" / slug / "en.md", []
            for number in range(saves):
                time.sleep(SECONDS_BETWEEN_SAVES)
                began = time.monotonic()
                source.write_text(f"{source.read_text('utf-8')}\nSave {number}.\n", "utf-8")
                wait_for(f"Rebuilt {slug}")
                seconds.append(time.monotonic() - began)
            return seconds
        finally:
            server.terminate()


def loops(scratch: Path) -> None:
    subprocess.run(
        [sys.executable, "-m", "tejun_site", "new", scratch / "new"], capture_output=True
    )
    for name in "docs", "explainers":
        shutil.copytree(ROOT / name, scratch / "ours" / name)
    for config in ROOT.glob("mkdocs*.yml"):
        shutil.copy(config, scratch / "ours")
    header, rows = ["Site", "Article", "CPU s", "Clock s, median", "Clock s, slowest"], []
    ours = (("This site", "ours", slug) for slug in ARTICLES)
    for name, folder, slug in ("A new site", "new", "index"), *ours:
        spent = []
        # The first run fills the caches, and the second is the cost of starting and stopping.
        for saves in 0, 0, SAVES:
            seconds = seconds_after_saves(scratch / folder, slug, saves)
            spent.append(os.times().children_user + os.times().children_system)
        cpu = (spent[2] - spent[1] - (spent[1] - spent[0])) / SAVES
        rows.append([name, slug, cpu, statistics.median(seconds), max(seconds)])
    print_table("From a save to its page", header, rows)


def full_build(site: Path) -> None:
    seconds = []
    for _ in range(BUILDS):
        began = time.monotonic()
        command = [sys.executable, "-m", "tejun_site", "build"]
        subprocess.run(command, cwd=site, check=True, capture_output=True)
        seconds.append(time.monotonic() - began)
    row = [statistics.median(seconds), max(seconds)]
    print_table("A full build of this site", ["Clock s, median", "Clock s, slowest"], [row])


def large_page(scratch: Path) -> None:
    [puzzle] = tejun.generate("slitherlink", seed=1, size=20, grade="medium")
    _, seconds = timed(lambda: cli.main(["explain", "slitherlink", puzzle, "--out", str(scratch)]))
    files = [scratch / "index.html", *filter(Path.is_file, scratch.glob("assets/tejun-*/**/*"))]
    kilobytes = sum(len(gzip.compress(path.read_bytes())) for path in files) // 1000
    steps = len(tejun.explain("slitherlink", puzzle)["steps"])
    header = ["Steps", "CPU s to write", "kB gzipped, with every script and style"]
    print_table("The walk-through of a 20×20 Slitherlink", header, [[steps, seconds, kilobytes]])


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        loops(Path(scratch))
        full_build(Path(scratch, "ours"))
        large_page(Path(scratch, "page"))


if __name__ == "__main__":
    main()
