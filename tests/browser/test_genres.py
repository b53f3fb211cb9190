"""Declared genres in the page: their pens, the page that takes any puzzle, and Python there."""

import json
import shutil
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

import tejun
from tejun import catalog
from tests.browser.auditing import findings
from tests.browser.driving import PHONE, Server, Visit, awake, idle, without_search
from tests.browser.pens import Finger, Keys, answer
from tests.site.authors import ROOT, TEJUN, run, write

ONE_FOR_EACH_PEN = {
    "akari": "3 3/- - -/- 4 -/- - -",
    "masyu": "3 3/b - -/- - w/- - -",
    "shikaku": "3 3/3 - -/- 4 -/- - 2",
    "skyscrapers": "3 3 3/3 - -/- - -/3 - -/- - -/- - -/- - -/- - -",
    "hashi": "3 3/2 - 3/- - -/- - 1",
    "yajilin": "3 3/- - -/- 0n -/- - -",
    "magnets": "2 2/1 0/0 1/1 0/1 0/1 1/2 2",
    "binairo": "4 4/- 2 - -/2 - - 2/- - - -/- 2 - 2",
}
BOARDS = """# Boards

{{ widget("akari", "play", puzzle="17 17" + ("/" + "- " * 17) * 17) }}
{{ widget("skyscrapers", "play", puzzle="12 12 12" + ("/" + "- " * 12) * 16) }}
"""
ASK = """async (request) => {
  const script = document.querySelector('script[src$="/tejun.js"]').src;
  const python = await import(new URL("python.js", script));
  return python.ask({ lang: "en", ...request }, null, () => {});
}"""


@pytest.fixture(scope="module")
def small_site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("genres")
    run(folder, *TEJUN, "new", "mine")
    site = write(folder / "mine", {"explainers/index/en.md": BOARDS})
    (site / "explainers/explain").mkdir()
    shutil.copy(ROOT / "explainers/explain/en.md", site / "explainers/explain")
    run(site, *TEJUN, "build")
    with Server(site / "site") as server:
        yield server


@pytest.fixture(scope="module")
def phone(browser, small_site):
    """One visit for all these tests, so that Python is loaded once."""
    visit = Visit(browser, small_site, **PHONE)
    without_search(visit.context)
    yield visit.open("explain/")
    visit.close()


@pytest.fixture
def page(phone):
    awake(phone)
    yield phone
    problems = [*phone.problems]
    phone.problems.clear()
    assert not problems


def desk_of(page):
    return page.locator('[data-kind="auto"]')


def opened(page, name, puzzle):
    page.evaluate("localStorage.clear()")
    page.evaluate("(hash) => (location.hash = hash)", urlencode({"kind": name, "puzzle": puzzle}))
    page.wait_for_timeout(20)
    return playing(page, name)


def playing(page, name):
    idle(desk_of(page))
    widget = page.locator(f'[data-widget="play"][data-kind="{name}"]')
    expect(widget).to_have_attribute("data-awake", "")
    return widget


def facts_on(widget):
    return widget.locator("[data-fact]").evaluate_all(
        "(all) => [...new Set(all.map((each) => each.dataset.fact))].sort()"
    )


def verdict(widget):
    return widget.locator('[data-slot="verdict"]')


@pytest.mark.parametrize("hand", [Finger, Keys])
@pytest.mark.parametrize("name", [name for name in ONE_FOR_EACH_PEN if name in catalog.genres()])
def test_each_pen_solves_a_board(page, name, hand):
    widget = opened(page, name, ONE_FOR_EACH_PEN[name])
    player = hand(widget)
    for mark in answer(catalog.find(name), ONE_FOR_EACH_PEN[name]):
        player.make(*mark)
    expect(verdict(widget)).to_have_text("Solved!")


def test_a_drag_is_one_undo_and_a_broken_rule_is_told(page):
    widget = opened(page, "akari", "3 3/- - -/- x -/- - -")
    finger = Finger(widget)
    finger.drag((1, 1), (1, 3))
    assert facts_on(widget) == ["+r1c1", "+r1c2", "+r1c3"]
    expect(verdict(widget)).to_contain_text("may not shine on another bulb")
    expect(widget.locator(".in-breach")).to_be_visible()
    widget.get_by_role("button", name="Undo").tap()
    for _ in range(2):
        finger.tap((3, 1))
    finger.tap((3, 2))
    finger.drag((3, 1), (3, 3))
    assert facts_on(widget) == ["+r3c2", "-r3c1", "-r3c3"]
    expect(widget.get_by_role("button", name="row 3, column 2 holds a bulb")).to_be_attached()
    assert not findings(page, ".tj-widget")


def test_a_tap_crosses_a_line_and_a_drag_from_the_middle_joins_cells(page):
    widget = opened(page, "masyu", ONE_FOR_EACH_PEN["masyu"])
    for _ in range(2):
        Finger(widget).tap((2, 1.5))
    assert facts_on(widget) == ["-r2c1-r2c2"]
    widget = opened(page, "shikaku", ONE_FOR_EACH_PEN["shikaku"])
    Finger(widget).drag((1, 1), (3, 1))
    assert facts_on(widget) == ["-r1c1|r2c1", "-r2c1|r3c1"]


def test_marks_need_no_python_and_a_large_board_stays_usable(browser, small_site):
    visit = Visit(browser, small_site, **PHONE)
    without_search(visit.context)
    visit.context.route("**/*.wasm", lambda route: route.abort())
    page = visit.open("")
    awake(page)
    akari, towers = page.locator(".tj-widget").all()
    finger, cell = Finger(akari), akari.locator('[data-cell="r1c1"]')
    finger.tap((1, 1))
    before = cell.bounding_box()
    finger.drag((9, 2), (3, 2))
    assert cell.bounding_box() == before and len(facts_on(akari)) == 8
    akari.get_by_role("button", name="Zoom").tap()
    assert cell.bounding_box()["width"] >= 35
    assert page.evaluate("document.documentElement.scrollWidth") == 360

    keys = Keys(towers)
    page.keyboard.type("12")
    keys.go_to((1, 2))
    for key in "Shift+Digit3", "Shift+Digit5":
        page.keyboard.press(key)
    page.reload()
    awake(page)
    assert facts_on(towers) == ["+r1c1=12"] and len(facts_on(akari)) == 8
    assert towers.locator(".note").all_text_contents() == ["3", "5"]
    visit.close()


def test_a_pasted_link_is_explained_and_a_genre_that_we_lack_is_named(page):
    desk = desk_of(page)
    desk.locator("textarea").fill("https://puzz.link/p?slither/4/3/h730bgd")
    desk.get_by_role("button", name="Explain it").first.tap()
    expect(desk.locator('[data-slot="result"]')).to_contain_text("Slitherlink")
    assert "kind=slitherlink&view=steps" in page.url
    desk.get_by_role("button", name="Next ›").tap()
    expect(desk.locator(".tj-current").first).not_to_contain_text("Press Next")
    desk.locator("textarea").fill("https://puzz.link/p?yinyang/4/4/000000")
    desk.get_by_role("button", name="Play it").first.tap()
    expect(desk.locator(".tj-status.bad")).to_contain_text("“yinyang”")


def test_a_puzzle_from_paper_is_entered_played_and_shared(page):
    desk = desk_of(page)
    desk.locator("textarea").fill("")
    desk.get_by_label("Genre").select_option("kojun")
    desk.get_by_role("button", name="by hand").tap()
    for side, count in ("Rows", "2"), ("Columns", "3"):
        desk.get_by_role("combobox", name=side).select_option(count)
        idle(desk)
    finger = Finger(desk, '[data-place="1.1"]')
    finger.drag((1.5, 0.5), (1.5, 3.5))
    finger.tap((1, 2))
    desk.locator('[data-type="3"]').tap()
    idle(desk)
    assert not findings(page, ".tj-widget")
    address = page.url
    desk.get_by_role("button", name="Clear").tap()
    idle(desk)
    page.goto(address)
    expect(desk.locator(".clue")).to_have_text("3")
    desk.locator('[data-slot="editor"]').get_by_role("button", name="Play it").tap()
    state = json.loads(playing(page, "kojun").get_attribute("data-state"))
    wanted = tejun.convert("kojun", "2 3/- 3 -/- - -/1 1 1/2 2 2", to="link")["puzzle"]
    assert state["puzzle"] == wanted

    widget = opened(page, "akari", ONE_FOR_EACH_PEN["akari"])
    Finger(widget).tap((1, 2))
    widget.get_by_text("New puzzle, share, save").tap()
    widget.get_by_role("button", name="Copy a link").tap()
    link = widget.locator("[data-link]").input_value()
    opened(page, "masyu", ONE_FOR_EACH_PEN["masyu"])
    page.goto(link)
    expect(playing(page, "akari").locator('[data-fact="+r1c2"]')).to_be_visible()
    page.wait_for_url("**/#v=1&kind=akari**")


@pytest.mark.parametrize("name", catalog.genres())
def test_the_page_makes_and_explains_the_same_puzzle_as_the_command_line(page, name):
    kind = catalog.find(name)
    size = min(kind.genre.sizes, key=lambda each: [int(side) for side in each.split("x")])
    grade = "easy" if name in ("killer", "heyawake") else "medium"  # Theirs are slow to set.
    (puzzle,) = tejun.generate(name, seed=7, size=size, grade=grade)
    game = {"puzzle": kind.genre.forms.example}
    event = {
        "do": "generate",
        "seed": "7/0" + "/easy" * (grade == "easy"),
        "size": size,
        "grade": grade,
    }
    made = page.evaluate(ASK, {"kind": name, "widget": "play", "state": game, "event": event})
    assert made["data"]["opened"]["game"]["puzzle"] == puzzle
    event = {"do": "explain", "text": puzzle}
    told = page.evaluate(ASK, {"kind": name, "widget": "explain", "state": {}, "event": event})
    assert told["data"]["trace"] == tejun.explain(name, puzzle)


def test_the_editor_inspects_as_it_goes_and_a_repair_can_be_undone(page):
    desk = desk_of(page)
    report = desk.locator('[data-slot="report"]')
    desk.locator('[name="text"]').fill("3 3/- - -/- x -/- - x")
    desk.locator('[name="genre"]').select_option("akari")
    desk.get_by_role("button", name="Enter or edit it by hand").tap()
    idle(desk)
    desk.get_by_text("Inspect as I edit").tap()
    report.get_by_role("button", name="Add this clue").first.tap()
    expect(report).to_contain_text("exactly one solution")
    desk.get_by_role("button", name="Undo").tap()
    expect(report).to_contain_text("more than one solution")
    desk.get_by_text("Inspect as I edit").tap()
    expect(report).to_be_empty()
