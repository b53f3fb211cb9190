"""From a press to the next drill in Chromium, once Python is loaded. Run `tejun build` first.

"Next" follows a pause for thought, in which the page has the drill made. "Another lesson" is cold.
"""

import sys
from importlib import import_module
from pathlib import Path
from statistics import median

from benchmarks.harness import percentile, print_table

PAGES = ("slitherlink-patterns/", "sudoku-techniques/", "kojun-solve/", "killer/", "yajilin/")
_LESSONS = 8
_THOUGHT_MS = 700

_TIME = """(widget, lesson) => new Promise((resolve) => {
  const start = performance.now();
  const painted = () => requestAnimationFrame(() => resolve(performance.now() - start));
  widget.addEventListener("tejun:reply", painted, {once: true});
  if (lesson) location.hash = `#practise=${lesson}`;
  else widget.querySelector('[data-course="next"]').click();
})"""


def main(site: str = "site", *pages: str) -> None:
    driving, rows = import_module("tests.browser.driving"), []
    with driving.Server(Path(site)) as server, driving.chromium() as browser:
        visit = driving.Visit(browser, server)
        driving.without_search(visit.context)
        for address in pages or PAGES:
            page = visit.open(address)
            widget = page.locator('[data-widget="course"][data-awake]')
            widget.evaluate(_TIME, None)
            lessons = widget.locator("option").evaluate_all("(all) => all.map((o) => o.value)")
            cold, warm = list[float](), list[float]()
            for lesson in lessons[:: -max(1, len(lessons) // _LESSONS)]:
                for times, wanted in (cold, lesson), (warm, None):
                    page.wait_for_timeout(_THOUGHT_MS)
                    times.append(widget.evaluate(_TIME, wanted))
            figures = median(warm), max(warm), median(cold), percentile(cold, 90)
            rows.append([address, len(warm), *map(round, figures)])
            page.close()
    header = ["page", "n", "next: median", "slowest", "another lesson: median", "90th percentile"]
    print_table("On the wall clock, in milliseconds", header, rows)


if __name__ == "__main__":
    main(*sys.argv[1:])
