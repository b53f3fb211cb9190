"""Games of moves outlive the page."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.driving import awake, idle
from tests.browser.test_saves import FILL_STORAGE

FIRST_MOVES = {
    "othello": '[data-square="f5"]',
    "nim": '[data-event*="move"]',
    "maze": '[data-event*="right"]',
    "sliding": '.tj-target[aria-label$=" 2"]',
}


def widget_in(page, kind):
    awake(page)
    return page.locator(f'.tj-widget[data-kind="{kind}"][data-widget="play"]').first


def picture(widget):
    return widget.locator(".tj-board").first.get_attribute("aria-label"), count(widget)


def count(widget):
    return widget.locator(".tj-count").first.inner_text()


def press(widget, target):
    target.click()
    idle(widget)
    idle(widget)


def offer(widget):
    return widget.get_by_role("button", name="Continue it")


def test_each_game_is_offered_back_and_a_hint_does_not_cost_it(visit):
    page, left = visit("widgets/"), {}
    for kind, move in FIRST_MOVES.items():
        widget = widget_in(page, kind)
        before = picture(widget)
        press(widget, widget.locator(move).first)
        left[kind] = picture(widget)
        assert left[kind] != before and not offer(widget).count()
    page.reload()
    for kind in FIRST_MOVES:
        widget = widget_in(page, kind)
        press(widget, widget.locator('[data-hint="1"]'))
        press(widget, offer(widget))
        assert picture(widget) == left[kind]
        expect(offer(widget)).to_be_hidden()


def test_another_tab_is_offered_the_game_and_a_restart_forgets_it(visit):
    page = visit("widgets/")
    other = page.context.new_page()
    other.goto(page.url)
    here, there = widget_in(page, "maze"), widget_in(other, "maze")
    press(here, here.locator(FIRST_MOVES["maze"]))
    expect(offer(there)).to_be_visible()
    press(here, here.locator('[data-event*="reset"]'))
    expect(offer(there)).to_be_hidden()
    assert not page.evaluate("Object.keys(localStorage).filter((key) => key.startsWith('tejun'))")


@pytest.mark.parametrize(
    "damage", [{"format": 2}, {"state": None}, {"state": {"moves": ["sideways"]}}]
)
def test_a_damaged_game_is_reported_and_set_aside(visit, damage):
    page = visit("widgets/")
    maze = widget_in(page, "maze")
    before = picture(maze)
    key = "tejun:maze:moves:" + json.loads(maze.get_attribute("data-state"))["puzzle"]
    text = json.dumps({"format": 1, "kind": "maze", "state": {}} | damage)
    page.evaluate("(items) => Object.assign(localStorage, items)", {key: text})
    page.reload()
    maze = widget_in(page, "maze")
    if damage.get("state"):
        press(maze, offer(maze))
    expect(maze.locator(".tj-status.bad")).to_contain_text("damaged")
    assert picture(maze) == before
    kept = page.evaluate("({...localStorage})")
    assert key not in kept and kept[f"{key}:unreadable"] == text


def test_full_storage_is_reported(visit):
    page = visit("widgets/")
    page.evaluate(FILL_STORAGE)
    maze = widget_in(page, "maze")
    press(maze, maze.locator(FIRST_MOVES["maze"]))
    expect(maze.locator(".tj-status.bad")).to_contain_text("would not store")
