"""A course in the page: drills by finger and by keys, progress, and the way to a whole puzzle."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.auditing import findings
from tests.browser.driving import PHONE, Server, Visit, awake, idle, without_search
from tests.site.authors import TEJUN, run, write

KEY = "tejun/course/akari"
ARTICLE = """# Practice

{% set start = puzzle("akari", "3 3/- - -/- 4 -/- - -") %}
{{ start.play() }}

{{ practice("akari", "diagonal") }}
{{ course("akari") }}
{{ nim("3 4 5").play() }}
{{ drill("nim", "two-heaps") }}
"""


@pytest.fixture(scope="module")
def phone(browser, tmp_path_factory):
    """One visit for all these tests. Only those that reload it load Python again."""
    folder = tmp_path_factory.mktemp("course")
    run(folder, *TEJUN, "new", "mine")
    site = write(folder / "mine", {"explainers/index/en.md": ARTICLE})
    run(site, *TEJUN, "build")
    with Server(site / "site") as server:
        visit = Visit(browser, server, **PHONE)
        without_search(visit.context)
        yield visit.open("")
        visit.close()


@pytest.fixture
def page(phone):
    awake(phone)
    phone.evaluate("localStorage.clear()")
    yield phone
    problems = [*phone.problems]
    phone.problems.clear()
    assert not problems


def widget(page, kind, name):
    return page.locator(f'[data-kind="{kind}"][data-widget="{name}"]')


def press(course, name):
    course.get_by_role("button", name=name).tap()
    idle(course)


def practise(page):
    page.get_by_role("link", name="Practise this").tap()
    course = widget(page, "akari", "course")
    idle(course)
    return course


def right_mark(course):
    return course.locator(".tj-stage").get_attribute("data-right").split()[0]


def make(course, mark):
    course.locator(f"[data-choices*='\"{mark}\"']").tap()
    course.locator(f'[data-mark="{mark}"]').tap()


def answer(course, is_right=True):
    mark = right_mark(course)
    make(course, mark if is_right else "+-"[mark[0] == "+"] + mark[1:])
    idle(course)


def kept(page, lesson="diagonal"):
    return json.loads(page.evaluate("(key) => localStorage[key]", KEY))["lessons"][lesson]


def test_the_first_right_answer_needs_no_python(page):
    course = widget(page, "akari", "course")
    page.context.route("**/worker.js", lambda route: None)
    make(course, right_mark(course))
    expect(course.locator(".tj-message.good")).to_have_text("Right.")
    assert len(kept(page, "number-full")["right"]) == 1
    page.context.unroute_all(behavior="ignoreErrors")
    page.reload()
    expect(course.locator(".tj-count")).to_have_text("1 of 3 right")


def test_a_lesson_ends_in_a_puzzle_and_a_missed_drill_can_be_replayed(page):
    course = practise(page)
    expect(course.locator("select")).to_have_value("diagonal")
    answer(course, is_right=False)
    expect(course.locator(".tj-message.bad")).to_contain_text("would shine on")
    answer(course)
    (missed,) = kept(page)["missed"]
    assert not kept(page)["right"]
    for _ in range(3):
        press(course, "Next drill")
        answer(course)
    expect(course.locator("option:checked")).to_contain_text("✓")
    assert not findings(page, '[data-widget="course"]')
    assert page.evaluate("document.documentElement.scrollWidth") == 360

    final = json.loads(course.locator("option:checked").get_attribute("data-final"))
    press(course, "Now a whole puzzle")
    page.wait_for_function(
        "(puzzle) => Object.values(localStorage).some((text) => text.includes(puzzle))",
        arg=final["puzzle"],
    )
    press(course, "Next lesson")
    expect(course.locator(".tj-message")).to_contain_text("An example.")

    press(course, "Replay missed drills (1)")
    answer(course)
    assert missed in kept(page)["right"] and not kept(page)["missed"]


def test_a_drill_by_the_keyboard_alone(page):
    course = practise(page)
    mark = right_mark(course)
    course.locator(".tj-board").focus()
    page.keyboard.press("ArrowRight")
    expect(course.locator(".tj-target:focus")).to_have_count(1)
    course.locator(f"[data-choices*='\"{mark}\"']").focus()
    for key in "Enter", *["Tab"] * (mark[0] == "-"), "Enter":
        page.keyboard.press(key)
    expect(course.locator(".tj-announce")).to_contain_text("Right.")
    expect(course.get_by_role("button", name="Next drill")).to_be_focused()
    page.keyboard.press("Enter")
    expect(course.locator(".tj-announce")).to_contain_text("make one mark")


def test_progress_goes_with_the_shelf_and_a_newer_one_is_left_alone(page):
    course, board = practise(page), widget(page, "akari", "play")
    answer(course)
    before = kept(page)
    board.get_by_role("button", name="My games").tap()
    with page.expect_download() as download:
        board.get_by_role("button", name="Export all").tap()
    page.evaluate("localStorage.clear()")
    with page.expect_file_chooser() as chooser:
        board.get_by_role("button", name="Import").tap()
    chooser.value.set_files(download.value.path())
    expect(board.locator(".tj-status").first).to_contain_text("progress in the courses")
    assert kept(page) == before

    page.evaluate("(key) => (localStorage[key] = '{\"format\": 2}')", KEY)
    press(course, "Next drill")
    answer(course)
    expect(course.locator(".tj-count")).to_have_text("1 of 3 right")
    assert page.evaluate("(key) => localStorage[key]", KEY) == '{"format": 2}'


def test_positions_open_on_the_board_of_their_kind(page):
    page.get_by_role("link", name="Open this position").tap()
    idle(board := widget(page, "akari", "play"))
    expect(board.get_by_role("button", name="holds no bulb").first).to_be_visible()
    course = widget(page, "nim", "course")
    # By mouse: scrolling puts it just where the last tap was, and that would be a double tap.
    course.locator(f'[data-mark="{right_mark(course)}"]').click()
    expect(course.locator(".tj-message.good")).to_contain_text("cannot win")
    course.get_by_role("button", name="Open this position").click()
    expect(widget(page, "nim", "play").locator(".tj-board .size")).to_have_count(2)
