"""The page's budgets, in Chromium over loopback. Run `tejun build` first.

The clock on the wall is what a reader feels, but other work on the machine slows it. So the CPU
time of the page's process, with its worker and its compiler threads, is given too.
"""

import gzip
import json
import os
import re
import shutil
import tempfile
import zipfile
from collections.abc import Callable, Iterator
from functools import cache
from html import escape, unescape
from importlib import import_module
from operator import truediv
from pathlib import Path
from statistics import median
from typing import Any

from playwright.sync_api import Browser, Locator, Page

from benchmarks.harness import percentile, print_table
from tejun_site.runtime import pyodide
from tejun_site.runtime.bundles import engine_files
from tejun_site.runtime.library import page_modules
from tejun_site.runtime.page_engines import INDEX

driving = import_module("tests.browser.driving")

SITE = Path("site")
STARTS, MOVES = 7, 12
FIRST_ANSWERS = {"slitherlink": "slitherlink-play/", "sudoku": "sudoku-workbench/"}
PLAYS = {
    "slitherlink": "slitherlink-play/",
    "sudoku": "sudoku-workbench/",
    "kojun": "kojun-solve/",
    "lightup": "own-puzzle/",
    "nim": "nim-xor/",
    "maze": "hints-one-step/",
    "mirrors": "hints-one-step/",
    "sliding": "hints-sliding/",
    "othello": "hints-othello-chess/",
    "chess": "hints-othello-chess/",
}

# Each widget's height, and where its pictures are in it, before any of our scripts has run.
_WATCH_WAKING = """
window.boxes = () => [...document.querySelectorAll(".tj-widget, .tj-widget svg")].map((each) => {
  const {top, height} = each.getBoundingClientRect();
  return [top - each.closest(".tj-widget").getBoundingClientRect().top, height];
}).flat();
document.addEventListener("readystatechange", () => (window.asleep ??= boxes()));
"""
_MOVED = "Math.max(0, ...boxes().map((value, index) => Math.abs(value - asleep[index])))"
_STEP = """async (scope) => {
  const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const forward = scope.querySelector('[data-move="forward"]');
  const count = scope.querySelectorAll(".tj-captions > li").length;
  const controls = forward ? Array(count - 1).fill(forward) : scope.querySelectorAll("[data-go]");
  const times = [];
  for (const control of [...controls].slice(0, 12)) {
    await frame();
    const start = performance.now();
    control.dispatchEvent(new MouseEvent("click", {bubbles: true}));
    await frame();
    times.push(performance.now() - start);
  }
  return times;
}"""
_PLAY = f"""(widget, turn) => new Promise((resolve) => {{
  const presses = ({driving.MOVE})(widget, turn);
  if (!presses.length) return resolve(null);
  const start = performance.now();
  for (const control of presses) control.dispatchEvent(new MouseEvent("click", {{bubbles: true}}));
  const drawn = performance.now() - start;
  const answered = () => resolve([drawn, performance.now() - start]);
  widget.addEventListener("tejun:reply", answered, {{once: true}});
  setInterval(() => "busy" in widget.dataset || resolve(null), 2000);
}})"""


class Rig:
    def __init__(self, browser: Browser, server: object) -> None:
        self.browser, self.server = browser, server
        self._session = browser.new_browser_cdp_session()

    def visit(self, **options: object) -> Any:  # noqa: ANN401
        return driving.Visit(self.browser, self.server, **options)

    def cpu(self) -> float:
        """In milliseconds."""
        processes = self._session.send("SystemInfo.getProcessInfo")["processInfo"]
        return 1000 * float(sum(p["cpuTime"] for p in processes if p["type"] == "renderer"))

    def move(self, widget: Locator, turn: int) -> tuple[float, float, float] | None:
        """Milliseconds until the page has handled it, until Python has answered, and of CPU."""
        before = self.cpu()
        times = widget.evaluate(_PLAY, turn)
        return (times[0], times[1], self.cpu() - before) if times else None


def articles() -> list[str]:
    pages = sorted(SITE.rglob("index.html"))
    return [page.relative_to(SITE).as_posix().removesuffix("index.html") for page in pages]


@cache
def gzipped(address: str) -> int:
    path = SITE / address
    return len(gzip.compress((path / "index.html" if path.is_dir() else path).read_bytes(), 6))


def opened(visit: Any, address: str) -> Page:  # noqa: ANN401
    page: Page = visit.open(address)
    driving.awake(page)
    return page


def play_widget(page: Page, kind: str) -> Locator:
    widgets = page.locator(f'[data-kind="{kind}"][data-widget="play"]')
    return widgets.last if kind in ("chess", "sliding") else widgets.first


def before_python(rig: Rig) -> None:
    """Weight, layout shift and stepping, on a phone, for every page."""
    visit, requested = rig.visit(**driving.PHONE), set[str]()
    driving.without_search(visit.context)
    visit.context.add_init_script(_WATCH_WAKING)
    visit.context.on("request", lambda request: requested.add(request.url))
    weights, shifts, steps, step_cpus = {}, {}, list[float](), list[float]()
    for address in articles():
        requested.clear()
        with opened(visit, address) as page:
            shifts[address] = page.evaluate(_MOVED)
            if not address.startswith("ja/"):
                for scope in page.locator(".tj-frames:visible").all()[:2]:
                    scope.scroll_into_view_if_needed()
                    before, times = rig.cpu(), scope.evaluate(_STEP)
                    steps += times
                    step_cpus += [(rig.cpu() - before) / len(times)] if times else []
            own = (url.removeprefix(visit.url) for url in requested if url.startswith(visit.url))
            weights[address] = sum(map(gzipped, own)) / 1000
    heaviest, shiftiest = (max(each, key=each.__getitem__) for each in (weights, shifts))
    rows = [
        ["Median page, kB gzipped", round(median(weights.values())), 250],
        [f"Heaviest page (`{heaviest}`), kB gzipped", round(weights[heaviest]), 250],
        ["Largest shift on waking, px", _shift(shifts[shiftiest], shiftiest), 0],
        [
            f"Click to next painted frame, median of {len(steps)} steps, ms",
            round(median(steps)),
            50,
        ],
        ["The same, 95th percentile", round(percentile(steps, 95)), 50],
        ["CPU for a step, median stepper, ms", round(median(step_cpus)), 50],
        ["CPU for a step, slowest stepper, ms", round(max(step_cpus)), 50],
        ["Outside requests, failed requests and console errors", len(visit.close()), 0],
    ]
    print_table(f"Before Python, on {len(weights)} pages", ["what", "measured", "budget"], rows)


def _shift(pixels: float, address: str) -> str:
    return f"{pixels:.1f} (`{address}`)" if pixels else "0"


def add_stock_pages(site: Path) -> None:
    """Beside each page, the same with Pyodide's own library and our engines as source."""
    shutil.copy(pyodide.folder() / "python_stdlib.zip", site / "stock-stdlib.zip")
    ours = page_modules() | {f"tejun_site/runtime/{INDEX}": b""}
    for bundle, members in ("stdlib", ours), ("engines", engine_files()):
        with zipfile.ZipFile(site / f"stock-{bundle}.zip", "a", zipfile.ZIP_DEFLATED) as archive:
            for name, source in members.items():
                archive.writestr(name, source)

    def as_stock(found: re.Match[str]) -> str:
        settings = json.loads(unescape(found[0]))
        ours = settings["runtime"]
        assert "-source" not in ours["engines"], "the site was built without precompiling"
        bundles = ["stock-engines.zip", *ours["bundles"][1:]]
        ours |= {"stdlib": "stock-stdlib.zip", "bundles": bundles, "packages": []}
        return escape(json.dumps(settings))

    for address in FIRST_ANSWERS.values():
        html = (site / address / "index.html").read_text("utf-8")
        stock = re.sub(r'(?<=name="tejun" content=")[^"]*', as_stock, html)
        (site / address / "stock.html").write_text(stock, "utf-8")


def downloads(rig: Rig) -> None:
    """All that is requested from a first move to its answer, as a host that gzips would send it."""
    rows = []
    for kind, address in PLAYS.items():
        visit, requested = rig.visit(), set[str]()
        with opened(visit, address) as page:
            visit.context.on("request", lambda request, seen=requested: seen.add(request.url))
            rig.move(play_widget(page, kind), 0)
        visit.close()
        own = (url.removeprefix(visit.url) for url in requested if url.startswith(visit.url))
        rows.append([kind, sum(map(gzipped, own)) / 1e6])
    print_table("Download for the first answer (budget: 5)", ["widget", "MB gzipped"], rows)


def starts(rig: Rig, kind: str, address: str) -> Iterator[tuple[float, float]]:
    """Wall and CPU seconds from a first move to its answer: with an empty cache, then again."""
    visit = rig.visit()
    for turn in range(2):
        with opened(visit, address) as page:
            _until(lambda: _is_quiet(rig, page))
            _, wall, cpu = rig.move(play_widget(page, kind), turn) or (0, 0, 0)
            yield wall / 1000, cpu / 1000
    visit.close()


def _is_quiet(rig: Rig, page: Page) -> bool:
    before = rig.cpu()
    page.wait_for_timeout(300)
    return rig.cpu() - before <= 10


def _until(condition: Callable[[], bool]) -> None:
    any(condition() for _ in range(30))


def first_answer(rig: Rig) -> None:
    """A ratio is the median over pairs of neighbouring starts, since the machine's speed drifts."""
    rows = []
    for kind, address in FIRST_ANSWERS.items():
        runs = [
            [list(starts(rig, kind, address + page)) for page in ("", "stock.html")]
            for _ in range(STARTS)
        ]
        for visit, name in enumerate(("first", "second")):
            row: list[object] = [kind, name]
            for clock in range(2):
                ours, stock = ([run[side][visit][clock] for run in runs] for side in (0, 1))
                row += [median(ours), median(stock), median(map(truediv, stock, ours))]
            rows.append(row)
    header = ["widget", "visit", "wall", "stock wall", "ratio", "CPU", "stock CPU", "ratio"]
    print_table(f"First answer, in seconds: medians of {STARTS} (budget: ratio 4)", header, rows)


def moves(rig: Rig) -> None:
    rows, visit = [], rig.visit()
    driving.without_search(visit.context)
    for kind, address in PLAYS.items():
        with opened(visit, address) as page:
            widget, timings = play_widget(page, kind), []
            widget.scroll_into_view_if_needed()
            for turn in range(MOVES + 1):
                timings.append(rig.move(widget, turn))
                driving.idle(widget)
                if not turn:
                    _until(lambda: _is_quiet(rig, page))
            drawn, walls, cpus = zip(*filter(None, timings[1:]), strict=True)
            figures = median(drawn), median(walls), max(walls), median(cpus)
            rows.append([kind, len(walls), *map(round, figures)])
    header = ["play widget", "moves", "page's own work", "answer", "slowest answer", "CPU"]
    print_table("A move once Python is loaded, in ms: medians (budget: 100)", header, rows)


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        site = Path(shutil.copytree(SITE, Path(scratch, "site")))
        add_stock_pages(site)
        with driving.Server(site) as server, driving.chromium() as browser:
            rig = Rig(browser, server)
            for measure in before_python, downloads, moves, first_answer:
                measure(rig)
                print(f"\nLoad average {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores.")


if __name__ == "__main__":
    main()
