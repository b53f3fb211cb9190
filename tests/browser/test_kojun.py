from random import Random

from playwright.sync_api import expect

import tejun
from tejun.genres.kojun.kind import KIND
from tejun.kinds.kind import Request
from tests.browser.driving import PHONE, idle


def test_a_bank_puzzle_is_played_with_hints_on_a_phone(visit):
    page = visit("kojun-solve/", **PHONE)
    play = page.locator('[data-widget="play"]')
    play.locator('[name="bank_grade"]').select_option("neigh")
    play.get_by_role("button", name="Open this puzzle").tap()
    puzzle = KIND.write(KIND.generate(Random("bank-neigh/0"), "5", "neigh", Request()))
    expect(play.locator("a", has_text="puzz.link")).to_have_attribute("href", puzzle)
    solution = tejun.solve("kojun", puzzle)["solution"]
    empty = play.locator("[data-cell]:not([data-given])").evaluate_all(
        "cells => cells.map(cell => [cell.dataset.cell, +cell.dataset.largest])"
    )

    def answer(code):
        return solution[int(code[1]) - 1][int(code[3]) - 1]

    def write(code, number):
        play.locator(f'[data-cell="{code}"] .tj-target').tap()
        play.locator(f'[data-digit="{number}"]').tap()

    code, largest = max(empty, key=lambda each: each[1])
    write(code, answer(code) % largest + 1)
    play.get_by_role("button", name="Where?").tap()
    expect(play).to_contain_text(f"The first wrong mark is at row {code[1]}, column {code[3]}")
    for code, _ in empty:
        write(code, answer(code))
    expect(play.locator('[data-slot="verdict"]')).to_contain_text("Solved!")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_the_lab_follows_its_sliders_and_a_drawn_region(visit):
    lab = visit("ja/kojun-shapes/").locator('[data-widget="lab"]')
    report = lab.locator('[data-slot="report"]')
    expect(report).to_contain_text("この形は埋められます")
    for name in "least", "most":
        lab.locator(f'[name="{name}"]').press("Home")
    expect(report).to_contain_text("どちらも1です")
    expect(lab.locator('[name="most"]')).to_be_focused()

    lab.locator('[name="most"]').press("End")
    lab.get_by_role("button", name="埋められる形を探す").click()
    expect(report).to_contain_text("この形は埋められます")
    idle(lab)
    for row in 1, 2, 3:
        lab.get_by_role("button", name=f"{row}行1列").press("Enter")
        expect(report).to_contain_text(f"{row}マスのブロックを描いています")
    expect(lab.locator("path.drawn")).to_be_visible()
