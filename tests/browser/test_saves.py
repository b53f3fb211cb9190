"""Nothing lost and nothing injected: damaged and hostile saves and links, and full storage."""

import base64
import json

from playwright.sync_api import expect

from tests.browser.driving import awake, idle, without_script

SLITHERLINK, SUDOKU = "embed/widgets/play-1.html", "embed/widgets/play-2.html"
HOSTILE = '"\'></textarea></svg><img src=x onerror="window.injected=1">'
FILL_STORAGE = """() => {
    for (let size = 2 ** 22, count = 0; size >= 1; ) {
        try { localStorage.setItem(`filler${count++}`, "x".repeat(size)) } catch { size >>= 1 }
    }
}"""


class Game:
    def __init__(self, page):
        awake(page)
        self.page, self.widget = page, page.locator(".tj-widget")
        self.status = self.widget.locator(".tj-status").first
        self.kind = self.widget.get_attribute("data-kind")
        self.puzzle = json.loads(self.widget.get_attribute("data-state"))["puzzle"]
        self.key = self.key_of(self.puzzle)
        self.lines = self.widget.locator('.tj-play [data-sign="+"]')

    def key_of(self, puzzle):
        return f"tejun:{self.kind}:game:{puzzle}"

    def saved(self, **parts):
        game = {"format": 1, "kind": self.kind, "puzzle": self.puzzle, "marks": []}
        return json.dumps(game | parts)

    def link(self, **parts):
        code = base64.urlsafe_b64encode(self.saved(**parts).encode()).decode().rstrip("=")
        return f"{self.page.url.partition('#')[0]}#play={code}"

    def reload_with(self, stored):
        self.page.evaluate(
            "(items) => { localStorage.clear(); Object.assign(localStorage, items) }", stored
        )
        self.page.reload()
        awake(self.page)

    def stored(self):
        return self.page.evaluate("({...localStorage})")

    def shelved(self):
        texts = (text for key, text in self.stored().items() if key.startswith("tejun/game/"))
        return [json.loads(text)["state"]["marks"] for text in texts]

    def draw(self, edge):
        self.widget.locator(f'[data-atom="{edge}"] .tj-target').click()

    def open_file(self, content):
        file = {"name": "game.json", "mimeType": "application/json", "buffer": content}
        self.widget.locator('[type="file"]').set_input_files(file)


def without_python(visit, address):
    game = Game(visit(address))
    without_script(game.page.context, "**/worker.js")
    return game


def test_a_damaged_autosave_of_format_1_is_reported_once_and_kept(visit):
    game = without_python(visit, SLITHERLINK)
    misfits = [{"puzzle": "33"}, {"format": 2}, {"trial": 5}]
    for text in [game.saved()[:-5], "null", *(game.saved(**parts) for parts in misfits)]:
        game.reload_with({game.key: text})
        expect(game.status).to_contain_text("A saved game is damaged")
        assert game.stored() == {f"{game.key}:unreadable": text}
    game.page.reload()
    awake(game.page)
    expect(game.status).to_be_hidden()


def test_a_game_that_python_refuses_is_reported_and_stays_on_the_shelf(visit):
    game = Game(visit(SLITHERLINK))
    game.reload_with({game.key: game.saved(marks=[HOSTILE])})
    expect(game.status).to_contain_text("A saved game is damaged")
    game.draw("v1,1")
    assert sorted(game.shelved()) == [[HOSTILE], ["+v1,1"]]


def test_the_board_is_locked_until_the_saved_game_is_on_it(visit):
    game = without_python(visit, SLITHERLINK)
    other = {f"tejun:slitherlink:latest:{game.puzzle}": "33"}
    other[game.key_of("33")] = game.saved(puzzle="33", marks=["+v1,2"])
    game.reload_with({game.key: game.saved(marks=["+h1,1"])} | other)
    expect(game.widget.locator(".tj-opening")).to_be_visible()
    game.widget.locator('[data-atom="v1,1"] .tj-target').click(force=True)
    assert sorted(game.shelved()) == [["+h1,1"], ["+v1,2"]]
    game.widget.get_by_role("button", name="s puzzle").click()
    game.draw("v1,1")
    assert sorted(game.shelved()) == [["+h1,1", "+v1,1"], ["+v1,2"]]


def test_full_storage_is_reported_until_a_save_succeeds(visit):
    game = without_python(visit, SLITHERLINK)
    game.page.evaluate(FILL_STORAGE)
    game.draw("h1,1")
    expect(game.page.get_by_role("alert")).to_contain_text("would not store your progress")
    game.widget.locator("summary").click()
    with game.page.expect_download() as saving:
        game.widget.locator('[data-play="save"]').click()
    assert json.loads(saving.value.path().read_text())["marks"] == ["+h1,1"]
    game.page.evaluate("localStorage.clear()")
    game.draw("v1,1")
    expect(game.page.get_by_role("alert")).to_have_count(0)
    assert game.shelved() == [["+h1,1", "+v1,1"]]


def test_a_link_outlives_a_failed_load_and_hostile_text_stays_text(visit, server):
    game = Game(visit(SLITHERLINK))
    page = game.page
    server.missing.append(".wasm")
    try:
        game.draw("h1,1")
        expect(game.status).to_contain_text("could not be loaded")
        page.goto(game.link(puzzle="33", marks=["+v1,1", "+v1,2"]))
        idle(game.widget)
        expect(game.status).to_contain_text("could not be loaded")
    finally:
        server.missing.clear()
    assert "#play=" in page.url
    game.widget.locator(".tj-board").focus()
    page.get_by_role("button", name="Try again").press("Enter")
    expect(game.lines).to_have_count(2)
    expect(game.status).to_contain_text("Your last game is kept")
    assert "#" not in page.url and game.widget.evaluate("(e) => e.matches(':focus-within')")
    page.problems.clear()
    page.get_by_role("button", name="Back to it").click()
    expect(game.lines).to_have_count(1)

    for parts in {"puzzle": HOSTILE}, {"marks": [HOSTILE]}, {"kind": HOSTILE}:
        page.goto(game.link(**parts))
        expect(game.status).to_contain_text("link is damaged")
        game.open_file(game.saved(**parts).encode())
        expect(game.status).to_contain_text("A saved game is damaged")
        expect(game.lines).to_have_count(1)
    game.open_file(game.saved(marks=["+h1,1", "+h1,2", "+h1,3"]).encode("utf-16"))
    expect(game.lines).to_have_count(3)
    assert not page.evaluate("window.injected || document.images.length")


def test_hostile_text_in_what_a_pen_keeps_stays_text(visit):
    game = Game(visit(SUDOKU))
    colours = {"r1c2": HOSTILE, "r1c2=1": HOSTILE, HOSTILE: 1}
    kept = {"colours": colours, "test_colours": colours, "noted": ["r1c2", HOSTILE]}
    for count, extra in enumerate([kept, {"target": HOSTILE}, {"half": [HOSTILE]}], 1):
        marks = ["-r1c2=1", "-r2c1=1", "-r2c2=1"][:count]
        game.page.goto(game.link(marks=marks, trial=0, extra=extra))
        game.page.wait_for_function("!location.hash")
        idle(game.widget)
        game.widget.locator(".tj-board").first.press("f")
        idle(game.widget)
        assert not game.page.evaluate("window.injected || document.images.length")
    game.widget.locator(".tj-board").first.press("t")
    expect(game.widget.locator(".tj-testing")).to_have_count(0)
