"""The Sudoku articles' widgets, with Python in the page."""

import json

from playwright.sync_api import expect

import tejun
from tests.browser.driving import PHONE, idle

HARD = "..........5..8..4...35..1..76....5.......8..6...2...9.1...25..3.4.1..7..6........"


def test_the_page_gives_the_same_trace_as_the_desktop(visit):
    page = visit("sudoku-techniques/", **PHONE)
    widget = page.locator('[data-widget="explain"]')
    widget.locator("textarea").fill(HARD)
    widget.get_by_role("button", name="Explain").click()
    idle(widget)
    with page.expect_download() as download:
        widget.get_by_role("button", name="Save the trace").click()
    trace = json.loads(download.value.path().read_text())
    assert trace == tejun.explain("sudoku", HARD)
    assert "dynamic-chain" in trace["summary"]["techniques"]


def test_the_exercise_goes_as_the_chains_article_says(visit):
    widget = visit("sudoku-chains/").locator('[data-widget="play"]')
    expect(widget).to_have_attribute("data-awake", "")
    for pen, cell in ("Note", "r9c7"), ("Digit", "r6c7"), ("Digit", "r5c5"):
        widget.get_by_text(pen, exact=True).click()
        widget.locator(f'[data-cell="{cell}"] .tj-target').click()
        widget.locator('[data-digit="9"]').click()
        idle(widget)
    expect(widget).to_contain_text("r9c5 cannot be 9")
    widget.get_by_role("button", name="Try the opposite").click()
    expect(widget).to_contain_text("Both halves agree")


def test_the_menu_offers_only_the_grades_that_a_size_has(visit):
    bench = visit("sudoku-workbench/").locator('[data-widget="play"][data-awake]').first
    bench.locator(".tj-tabs").get_by_text("Game").click()
    bench.locator('[name="grade"]').select_option("hard")
    bench.locator('[name="size"]').select_option("4")
    expect(bench.locator('[name="grade"] option:not([disabled])')).to_have_count(1)
    bench.get_by_role("button", name="New puzzle").click()
    expect(bench.locator(".tj-play [data-cell]")).to_have_count(16)
