"""Othello and chess hints in Chromium, once Python is loaded. Run `tejun build` first.

The clock on the wall is what a reader feels, but other work on the machine slows it. The CPU time
of the page's process, with its worker, is given too.
"""

from importlib import import_module
from pathlib import Path
from random import Random
from statistics import median
from typing import NamedTuple

from playwright.sync_api import CDPSession, Locator

from benchmarks.harness import percentile, print_table
from tejun import catalog
from tejun.games.duel.kind import DuelKind
from tejun.kinds.kind import Request

GAMES = 3

_PRESS = """(widget, selector) => new Promise((resolve) => {
  const start = performance.now();
  let [last, pause] = [start, 0];
  const tick = () => {
    pause = Math.max(pause, performance.now() - last);
    last = performance.now();
  };
  const timer = setInterval(tick, 20);
  widget.addEventListener("tejun:reply", () => {
    tick();
    clearInterval(timer);
    resolve([last - start, pause]);
  }, {once: true});
  widget.querySelector(selector).click();
})"""


class Timing(NamedTuple):
    """In milliseconds."""

    wall: float
    longest_pause: float
    cpu: float


def press(widget: Locator, session: CDPSession, selector: str) -> Timing:
    def cpu() -> float:
        processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
        return 1000 * float(
            sum(each["cpuTime"] for each in processes if each["type"] == "renderer")
        )

    before = cpu()
    wall, pause = widget.evaluate(_PRESS, selector)
    return Timing(wall, pause, cpu() - before)


def positions(name: str) -> list[str]:
    """Every fifth position of quick games, after a few random moves."""
    kind, found = catalog.find(name), []
    assert isinstance(kind, DuelKind)
    for seed in range(GAMES):
        rng, game, position = Random(seed), kind.game, kind.game.start
        for ply in range(58):
            if game.ending(position):
                break
            if ply % 5 == 2:
                found.append(game.write(position))
            quick = kind.coach(position, Request(max_nodes=500))
            position = game.play(
                position, rng.choice(game.legal(position)) if ply < 4 else quick.move
            )
    return found


def main() -> None:
    driving, rows = import_module("tests.browser.driving"), []
    with driving.Server(Path("site")) as server, driving.chromium() as browser:
        page = driving.Visit(browser, server).open("hints-othello-chess/")
        session = browser.new_browser_cdp_session()
        for name in ("othello", "chess"):
            widget = page.locator(f'.tj-widget[data-kind="{name}"][data-awake]').last
            press(widget, session, '[data-hint="1"]')
            boards, hints = [], []
            for puzzle in positions(name):
                widget.locator("textarea").evaluate("(area, text) => area.value = text", puzzle)
                boards.append(press(widget, session, '[data-event*="paste"]'))
                hints.append(press(widget, session, '[data-hint="3"]'))
            for work, runs in ("hint", hints), ("new board", boards):
                walls, pauses, cpus = zip(*runs, strict=True)
                times = median(cpus), percentile(cpus, 95), median(walls), max(pauses)
                rows.append([f"{name} {work}", len(runs), *map(round, times)])
    header = ["work", "n", "median CPU", "95th percentile CPU", "median wall", "longest pause"]
    print_table("In Chromium, in milliseconds", header, rows)


if __name__ == "__main__":
    main()
