"""Makes the fixtures. Run it with a release on PYTHONPATH, never with the code under test.

python -m tests.release.capture BUILT_SITE_OF_THAT_RELEASE
"""

import json
import sys
import tempfile
from pathlib import Path

from tests.browser.driving import MOVE, Server, Visit, awake, chromium, idle, without_search
from tests.release import sites
from tests.release.comparing import without_free_values
from tests.release.seeing import play_widget, seen

TRACES = [
    "slitherlink .22/222/.2. --rules basic",
    "slitherlink .22/222/.2.",
    "slitherlink 3.3./..../.3.0",
    "slitherlink 3122/2..2/2.22/.... --rules basic",
    "slitherlink 2..322/1...../.31.../13.3.3/.....3/3..21.",
    "slitherlink 11/..",
    "slitherlink 2./..",
    "sudoku 31../..../..../..23",
    "sudoku 31../..../..../...3",
    "sudoku 31../...2/..4./....",
    "sudoku ...85...3.739...4......36....21....7196....2..4.............2.9....4.53..8...17..",
    "kojun cojun/4/4/0og3p076g1h4i6j3",
    "pairs ...x.o/xo.x.o/.x..o./x.....",
    "pairs oo../..../..../....",
    "pairs ox.o.o/.x..../....../xo..x./....../o..o..",
    "plots bcb*/**#./.1.a",
    "plots #*.*/c.a./.*.b/..cb",
    "plots #.b./*#a*/..c*/**ac",
    "plots aa/aa",
    "nim 2,4,7",
    "nim 1,1,3 --misere",
    "nim 4,9 --rule take:1,3,4",
]
LOGIC = "slitherlink", "sudoku", "kojun", "pairs", "plots"
MOVES = "nim", "maze", "sliding", "othello", "chess", "frog"
OTHER_PUZZLES = {"slitherlink": "3.3./..../.3.0", "pairs": "..x./..../.xx./o..."}


def store(name, entries):
    lines = (f"{json.dumps(k)}: {json.dumps(v, ensure_ascii=False)}" for k, v in entries.items())
    (sites.FIXTURES / name).write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")


def move(widget, turn):
    targets = widget.evaluate_handle(f"(widget, turn) => ({MOVE})(widget, turn)", turn)
    for target in targets.get_properties().values():
        target.as_element().click()
    idle(widget)
    idle(widget)


def play_logic(widget, kind):
    """Marks of both signs, or digits and notes, and then one more in the sandbox."""
    targets = widget.locator(".tj-play .tj-target")
    if kind in ("sudoku", "kojun"):
        for turn in range(3):
            move(widget, turn)
    else:
        for index in 0, 1, 1, 2:
            targets.nth(index).click()
    if kind == "sudoku":
        widget.locator('[data-cell="r3c1"] .tj-target').click()
        for key in "n", "1", "2", "c", " ", "d", "t", "ArrowDown", "1":
            widget.page.keyboard.press(key)
    else:
        widget.locator('[data-play="try"]').click()
        move(widget, 3) if kind == "kojun" else targets.nth(4).click()
    idle(widget)


def exported(widget):
    widget.locator("details").evaluate_all("(all) => all.forEach((each) => each.open = true)")
    widget.locator('[data-play="share"]').click()
    with widget.page.expect_download() as saving:
        widget.locator('[data-play="save"]').click()
    link = widget.locator("[data-link]").input_value().removeprefix(widget.page.home)
    return {"link": link, "file": saving.value.path().read_text("utf-8")}


def games(folder):
    """Two visits: to the page's own boards, and then to other puzzles pasted over two of them."""
    with Server(folder) as server, chromium() as browser:
        visit = Visit(browser, server)
        without_search(visit.context)
        page, found = visit.open(""), {}
        awake(page)
        for kind in LOGIC + MOVES:
            widget = play_widget(page, kind)
            before = seen(widget)
            if kind in LOGIC:
                play_logic(widget, kind)
            else:
                move(widget, 0)
                move(widget, 2)
            found[kind] = {"seen": seen(widget)} | (exported(widget) if kind in LOGIC else {})
            assert found[kind]["seen"] != before, kind
        found["storage"] = page.evaluate("({...localStorage})")
        store("games.json", found)
        found = {}
        for kind, puzzle in OTHER_PUZZLES.items():
            widget = play_widget(page, kind)
            widget.locator("textarea").fill(puzzle)
            widget.locator('[data-event*="paste"]').click()
            idle(widget)
            idle(widget)
            move(widget, 1)
            move(widget, 2)
            found[kind] = {"seen": seen(widget)} | exported(widget)
        store("other-games.json", found | {"storage": page.evaluate("({...localStorage})")})


def main(own_site, scratch):
    site = sites.built(scratch / "built")
    traces = (sites.tejun(site, "explain", *each.split(), "--json").stdout for each in TRACES)
    (sites.FIXTURES / "traces.jsonl").write_text("".join(traces), "utf-8")
    found = sites.observed(scratch / "observed")
    store("names.json", found["names"])
    store("flags.json", found["flags"])
    store("answers.json", {k: without_free_values(k, v) for k, v in found["answers"].items()})
    store("addresses.json", sites.addresses(own_site))
    pinned = {"lines": sites.pinned_lines(site), "addresses": sites.addresses(site / "site")}
    store("author-site.json", pinned)
    games(site / "site")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(sys.argv[1]), Path(folder))
