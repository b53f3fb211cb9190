"""The Sudoku workbench, by touch on a phone and by keyboard alone."""

import json
import re
from random import Random

from playwright.sync_api import expect

from tejun import widget
from tests.browser.driving import PHONE, idle

PAGE = "sudoku-workbench/"
KITE = "4...3.....19...4...8....7.5.95..6..17....45..3....1...8...7......7......15.4....8"
INK = """cells => Object.fromEntries(cells.map(cell =>
    [cell.dataset.cell, [...cell.querySelectorAll('text')].map(t => t.textContent).join('')]))"""

SWAP = """async (old, {kind, html, state}) => {
    const element = old.cloneNode(false);
    delete element.dataset.awake;
    Object.assign(element.dataset, {kind, state});
    element.innerHTML = `<div class="tj-body">${html}</div>`;
    old.replaceWith(element);
    const script = document.querySelector('script[src*="tejun.js"]').src;
    new (await import(new URL("widget.js", script))).Widget(element);
}"""


class Bench:
    def __init__(self, page):
        self.page, self.root = page, page.locator('[data-widget="play"]')
        expect(self.root).to_have_attribute("data-awake", "")

    def without_python(self):
        silent = {"content_type": "text/javascript", "body": ""}
        self.page.route("**/worker.js", lambda route: route.fulfill(**silent))

    def swap_for(self, kind, **state):
        """Put another play widget in this one's place, as an article would have it."""
        call = {"kind": kind, "widget": "play", "lang": "en", "event": {"do": "start"}}
        reply = widget.respond(call | {"state": state})
        self.root.evaluate(
            SWAP, {"kind": kind, "html": reply.html, "state": json.dumps(reply.state)}
        )
        expect(self.root).to_have_attribute("data-awake", "")

    def cell(self, code):
        return self.root.locator(f'[data-cell="{code}"]')

    def button(self, name):
        return self.root.locator(f'button:text-is("{name}")')

    def tap(self, *names):
        """Cells by their code, and controls by their text."""
        for name in names:
            control = f':is(button, summary, .tj-radios span):text-is("{name}")'
            is_cell = re.fullmatch(r"r\dc\d", name)
            found = self.root.locator(f'[data-cell="{name}"] .tj-target' if is_cell else control)
            found.tap()

    def keys(self, keys):
        for key in keys.split():
            self.page.keyboard.press(key)

    def ink(self):
        return self.root.locator("[data-cell]").evaluate_all(INK)

    def download(self, name):
        with self.page.expect_download() as saving:
            self.tap(name)
        return saving.value

    def open_file(self, name, content):
        file = {"name": name, "mimeType": "text/plain", "buffer": content}
        self.root.locator('[type="file"]').set_input_files(file)


def test_before_python_has_loaded(visit):
    bench = Bench(visit(PAGE, **PHONE))
    bench.without_python()
    check_marks_are_drawn_as_python_would_draw_them(bench, bench.page)
    check_an_exercise_starts_in_test_mode_and_keeps_its_own_progress(bench)
    check_the_pad_takes_numbers_of_two_figures(bench, bench.page)


def test_with_python(visit):
    bench = Bench(visit(PAGE, **PHONE))
    check_hints_files_and_links_by_touch(bench, bench.page)
    bench.tap("Game", "Back to the givens", "Digit")
    check_test_mode_by_keyboard_leaves_the_real_board_alone(bench)


def check_marks_are_drawn_as_python_would_draw_them(bench, page):
    bench.root.locator(".tj-board").focus()
    bench.keys("ArrowRight ArrowRight 8 ArrowRight Shift+Digit1 Shift+Digit7 Shift+Digit4")
    assert [bench.ink()[code] for code in ("r1c1", "r1c2", "r1c3")] == ["4", "8", "147"]
    bench.keys("ArrowLeft 7")
    assert bench.ink()["r1c3"] == "148", "the 7 hides a note, and the 8 no longer rules itself out"
    bench.keys("Delete Control+z Control+y")
    assert bench.ink()["r1c3"] == "1478"
    bench.keys("ArrowLeft 9 Delete")
    assert bench.ink()["r1c1"] == "4"

    moves = ["ArrowRight", "ArrowDown", "ArrowLeft", "Delete", "n", "n", *"123456789"]
    bench.keys(" ".join(Random(1).choices(moves, [3, 1, 2, *[1] * 12], k=45)))
    drawn = bench.ink()
    page.reload()
    assert Bench(page).ink() == drawn
    stored = page.evaluate("() => ({...localStorage})")
    game = next(json.loads(text)["state"] for key, text in stored.items() if "/game/" in key)
    call = {"kind": "sudoku", "widget": "play", "lang": "en", "event": {"do": "open"}}
    html = widget.respond(call | {"state": game}).html
    cells = re.findall(r'data-cell="(\w+)"(.*?)tj-target', html)
    assert {code: "".join(re.findall(r">(\d)<", ink)) for code, ink in cells} == drawn


def check_hints_files_and_links_by_touch(bench, page):
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert bench.cell("r1c2").locator(".tj-target").bounding_box()["width"] >= 35
    bench.tap("r1c2", "7", "Fill in", "Hints", "Where?")
    expect(bench.root).to_contain_text("The digit in row 1, column 2 is wrong")
    bench.tap("Go back to just before it")
    assert bench.ink()["r1c2"] == "78"
    bench.tap("Note", "8", "Next step")
    expect(bench.root).to_contain_text("The notes in row 1, column 2 leave out its true digit")
    bench.tap("Put that note back", "Next step", "Mark it for me")
    assert bench.ink()["r3c1"] == "9"

    bench.tap("Colour", "Colour the cell", "Pink", "8", "Note", "7", "Open, save, share")
    before, saved = bench.ink(), bench.download("Save everything").path().read_bytes()
    assert json.loads(saved)["format"] == 1
    rows = bench.download("Save with my digits (.num)")
    assert rows.suggested_filename == "sudoku.num"
    assert rows.path().read_text().split()[:3] == ["4.....6..", "36.1.5...", "95...4.8."]
    bench.tap("Copy a link")
    link = bench.root.locator("[data-link]").input_value()

    def expect_restored():
        expect(bench.cell("r1c2").locator(".tint.whole.c1")).to_be_attached()
        expect(bench.cell("r1c2").locator("circle.c4")).to_be_attached()
        assert bench.ink() == before

    bench.open_file("kite.num", "\r\n".join(re.findall(".{9}", KITE)).encode("utf-16"))
    expect(bench.cell("r1c5")).to_have_attribute("data-given", "3")
    bench.open_file("sudoku.json", saved.replace(b'"format":1', b'"format":2'))
    expect(bench.root).to_contain_text("newer version")
    bench.open_file("sudoku.json", saved)
    expect_restored()
    bench.tap("Game", "Back to the givens")
    assert bench.ink()["r3c1"] == ""
    page.goto(link)
    expect_restored()


def check_test_mode_by_keyboard_leaves_the_real_board_alone(bench):
    bench.root.locator('label:has([value="solve"]) input').press("Space")
    bench.button("Singles only").press("Enter")
    expect(bench.root).to_contain_text("No single is left")
    bench.root.locator(".tj-board").focus()
    bench.keys("ArrowRight ArrowRight ArrowRight")
    real, verdict = bench.ink(), bench.root.locator('[data-slot="verdict"]')
    bench.keys("t")
    expect(verdict).to_contain_text("The target is r1c3, which can be 1 or 2")
    bench.keys("c Space d 2 f")
    expect(verdict).to_contain_text("Contradiction")
    bench.keys("t")
    assert bench.ink() == real
    expect(bench.root.locator(".tint")).to_have_count(0)
    bench.keys("Control+z")
    idle(bench.root)
    bench.button("Mark it on my real board").press("Enter")
    assert bench.ink() == real | {"r1c3": "1"}
    bench.button("Singles only").press("Enter")
    expect(verdict).to_contain_text("Solved!")


def check_an_exercise_starts_in_test_mode_and_keeps_its_own_progress(bench):
    bench.swap_for("sudoku", puzzle=KITE)
    bench.tap("r1c2", "7")
    bench.swap_for("sudoku", puzzle=KITE, target="r9c5")
    start = bench.ink()
    assert start["r1c2"] == "267"
    expect(bench.cell("r9c5").locator(".watched")).to_be_attached()
    bench.tap("r9c7", "9", "Try the opposite")
    expect(bench.cell("r9c7").locator(".strike")).to_have_count(1)
    bench.tap("Leave test mode", "Open, save, share", "Back to this page's puzzle")
    expect(bench.button("Follow")).to_be_visible()
    assert bench.ink() == start
    bench.swap_for("sudoku", puzzle=KITE)
    expect(bench.cell("r1c2")).to_have_text("7")


def check_the_pad_takes_numbers_of_two_figures(bench, page):
    page.clock.set_fixed_time(0)
    bench.swap_for("kojun", puzzle="1 14/" + "- " * 14 + "/" + "a " * 13 + "b")
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    bench.tap("r1c1", "13", "r1c2")
    bench.keys("1 2 ArrowRight 1 0 ArrowRight 1 4 ArrowRight Shift+Digit1 Shift+Digit1")
    assert list(bench.ink().values())[:5] == ["13", "12", "10", "4", "11"]
    bench.keys("Control+z")
    assert bench.ink()["r1c5"] == ""
