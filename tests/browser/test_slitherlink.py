import json
import subprocess
import sys

from playwright.sync_api import expect

import tejun
from tests.browser.driving import PHONE, idle
from tests.engines.genres.slitherlink import brute_force

SLOW_BOARD = "/".join(["2" + "." * 58 + "2", *["." * 60] * 58, "3" + "." * 58 + "3"])


def shown_marks(scope):
    return scope.locator("[data-frames]:not([display])").evaluate_all(
        "marks => marks.map(mark => mark.innerHTML)"
    )


def test_the_stepper_and_the_tree_need_no_python(visit, server):
    page = visit("slitherlink-advanced/", **PHONE)
    tree, stepper = page.locator(".tj-frames").nth(0), page.locator(".tj-frames").nth(1)
    tree.get_by_role("button", name="Node 7.").tap()
    expect(tree.locator(".tj-current")).to_contain_text("row 6, column 3 has too few sides")
    assert "broken" in "".join(shown_marks(tree)) and "ring" in "".join(shown_marks(tree))
    tree.get_by_role("button", name="Node 1.").focus()
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(tree.locator(".tj-current")).not_to_contain_text("Node 7.")

    start = shown_marks(stepper)
    stepper.get_by_role("button", name="Next ›").tap()
    expect(stepper.locator(".tj-current")).to_contain_text("Suppose")
    expect(stepper.locator("xpath=../../*[@role='status']")).to_contain_text("Suppose")
    assert shown_marks(stepper) != start
    stepper.get_by_role("button", name="Next ›").press("ArrowLeft")
    assert shown_marks(stepper) == start
    assert not [worker for worker in page.workers if worker.url.endswith("worker.js")]


def test_a_pasted_board_gives_the_command_line_s_trace_and_can_be_cancelled(visit):
    page = visit("slitherlink-advanced/")
    widget = page.locator('[data-widget="explain"]')

    def explain(text):
        widget.locator("textarea").fill(text)
        widget.get_by_role("button", name="Explain").click()

    for text, rules in (
        ("3122\n2..2\n2.22\n....", "basic"),
        (".3...23/2...22./2..3..2/2..1122/.3..2.2/.1..22./3.31...", "all"),
    ):
        widget.locator("select").select_option(rules)
        explain(text)
        idle(widget)
        with page.expect_download() as download:
            widget.get_by_role("button", name="Save the trace").click()
        command = ["-m", "tejun_site", "explain", "slitherlink", text, "--rules", rules, "--json"]
        printed = subprocess.run([sys.executable, *command], capture_output=True, check=True).stdout
        assert json.loads(download.value.path().read_text()) == json.loads(printed)
    widget.get_by_text("Compare with plain search").click()
    widget.get_by_role("button", name="Node 2.").click()
    expect(widget.locator("details .tj-current")).to_contain_text("Node 2. Suppose")

    explain("<img src=x>3/..")
    expect(widget.locator(".tj-status")).to_contain_text("<img src=x>")
    expect(widget.locator('[data-slot="result"]')).to_be_empty()
    explain(SLOW_BOARD)
    expect(widget.locator("progress")).to_be_visible()
    widget.get_by_role("button", name="Cancel").click()
    expect(widget.locator(".tj-status")).to_contain_text("Cancelled")
    explain("4.4")
    expect(widget.locator(".tj-message")).to_contain_text("no solution")


def test_the_sandbox_by_touch_and_keyboard_after_a_failed_load(visit, server):
    page = visit("slitherlink-intermediate/", **PHONE)
    widget = page.locator('[data-widget="sandbox"]')
    first = next(
        s
        for s in tejun.explain(
            "slitherlink", json.loads(widget.get_attribute("data-state"))["puzzle"], rules="basic"
        )["steps"]
        if "assume" in s
    )
    sign, atom = first["assume"][0], first["assume"][1:]
    server.missing.append(".wasm")
    try:
        widget.get_by_text("Line" if sign == "+" else "Cross", exact=True).tap()
        widget.locator(f"[data-event*='\"{atom}\"']").tap()
        expect(widget.locator(".tj-status")).to_contain_text("could not be loaded")
    finally:
        server.missing.clear()
    widget.get_by_role("button", name="Try again").tap()
    expect(widget.locator(".tj-message")).to_contain_text("Contradiction")
    page.problems.clear()
    widget.get_by_role("button", name="Conclude the opposite").press("Enter")
    expect(widget.locator(".tj-message")).to_contain_text("The assumption was wrong")
    widget.locator(".tj-board").focus()
    for key in ("ArrowRight", "ArrowDown", "Enter"):
        page.keyboard.press(key)
    expect(widget.locator(".tj-message")).to_contain_text("Suppose")
    assert widget.evaluate("widget => widget.contains(document.activeElement)")


class Player:
    def __init__(self, page):
        self.page, self.widget = page, page.locator('[data-widget="play"][data-awake]')
        self.puzzle = json.loads(self.widget.get_attribute("data-state"))["puzzle"]

    @property
    def marks(self):
        signs = "edges => edges.map(e => (e.dataset.sign ?? '') && e.dataset.sign + e.dataset.atom)"
        return set(filter(None, self.widget.locator(".tj-play [data-atom]").evaluate_all(signs)))

    def edge(self, atom):
        return self.widget.locator(f'[data-atom="{atom}"] .tj-target')

    def press(self, name):
        self.widget.get_by_role("button", name=name, exact=True).click()
        idle(self.widget)

    def drag(self, *dots):
        board = self.widget.locator(".tj-play svg")
        board.scroll_into_view_if_needed()
        to_screen = """(svg, [r, c]) => {
            const dot = new DOMPoint(40 * c - 10, 40 * r - 10).matrixTransform(svg.getScreenCTM());
            return [dot.x, dot.y];
        }"""
        self.page.mouse.move(*board.evaluate(to_screen, dots[0]))
        self.page.mouse.down()
        for dot in dots[1:]:
            self.page.mouse.move(*board.evaluate(to_screen, dot), steps=4)
        self.page.mouse.up()


def test_marks_are_drawn_undone_and_kept_without_python(visit, server):
    server.missing.append("pyodide")
    try:
        player = Player(visit("slitherlink-play/", **PHONE))
        player.drag([1, 1], [1, 3], [2, 3])
        assert player.marks == {"+h1,1", "+h1,2", "+v1,3"}
        player.edge("h3,3").tap()
        player.edge("h3,3").tap()
        player.edge("v4,4").press("Enter")
        assert player.marks == {"+h1,1", "+h1,2", "+v1,3", "-h3,3", "+v4,4"}
        for _ in range(4):
            player.page.keyboard.press("Control+z")
        assert player.marks == set()
        player.press("Redo")
        player.page.reload()
        expect(player.widget.locator('[data-sign="+"]')).to_have_count(3)
        other_tab = player.page.context.new_page()
        other_tab.goto(player.page.url)
        Player(other_tab).edge("h5,5").click()
        expect(player.widget.locator('[data-sign="+"]')).to_have_count(4)
        player.page.context.close()
        player.page.problems.clear()
    finally:
        server.missing.clear()


def test_hints_mistakes_the_sandbox_and_links(visit):
    player = Player(visit("slitherlink-beginner/"))
    widget, page = player.widget, player.page
    loop = brute_force.edges_of(tejun.solve("slitherlink", player.puzzle)["solution"])
    right, wrong = min(loop), next(f"h3,{c}" for c in range(1, 6) if f"h3,{c}" not in loop)
    for atom in (right, wrong, max(loop)):
        player.edge(atom).click()
    player.press("Next step")
    expect(widget.locator('[data-slot="hint"]')).to_contain_text("The first wrong mark")
    expect(widget.locator('[data-slot="pointer"] path')).to_have_count(1)
    player.press("Go back to just before it")
    assert player.marks == {"+" + right}

    player.press("Try an assumption")
    player.edge(wrong).click()
    player.press("Do the obvious")
    player.press("Conclude the opposite")
    assert player.marks == {"+" + right, "-" + wrong}
    player.press("Next step")
    player.press("Mark it for me")
    position = player.marks
    assert len(position) > 2

    widget.get_by_text("New puzzle, share, save").click()
    player.press("Copy a link")
    link = widget.locator("[data-link]").input_value()
    assert (
        tejun.solve("slitherlink", widget.locator("a").get_attribute("href"))["status"] == "unique"
    )
    player.press("Do the obvious")
    expect(widget.locator('[data-slot="verdict"]')).to_contain_text("Solved")
    solved = player.marks
    page.goto(link[:-9])
    expect(widget.locator(".tj-status")).to_contain_text("link is damaged")
    assert player.marks == solved
    page.goto(link)
    expect(widget.locator(".tj-play [data-sign]:not([data-sign=''])")).to_have_count(len(position))
    player.press("Back to it")
    assert player.marks == solved
    page.reload()
    expect(widget.locator('[data-slot="verdict"]')).to_contain_text("Solved")

    widget.get_by_text("New puzzle, share, save").click()
    widget.locator('[name="size"]').select_option("5")
    widget.locator('[name="grade"]').select_option("hard")
    widget.get_by_role("button", name="New puzzle").evaluate(
        """button => button.dataset.event = '{"do": "generate", "seed": "9/0/hard"}'"""
    )
    player.press("New puzzle")
    (expected,) = tejun.generate("slitherlink", seed=9, size=5, grade="hard")
    assert expected.replace("/", " / ") in widget.locator(".tj-play svg").get_attribute(
        "aria-label"
    )
