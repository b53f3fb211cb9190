"""Test mode never costs the real board anything."""

from playwright.sync_api import expect

from tests.browser.driving import PHONE, idle
from tests.browser.test_workbench import PAGE, Bench


def centre(control):
    control.scroll_into_view_if_needed()
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_the_real_board_keeps_its_notes_and_colours(visit):
    bench = Bench(visit(PAGE, **PHONE))
    bench.without_python()
    bench.tap("Fill in", "r1c2", "Note", "7", "Fill in")
    assert bench.ink()["r1c2"] == "8"

    bench.tap("Colour", "Colour the cell", "Test mode", "r1c3", "Colour the cell")
    expect(bench.root.locator(".tint")).to_have_count(2)
    bench.tap("Clear colours")
    expect(bench.root.locator(".tint")).to_have_count(1)
    bench.tap("Leave test mode", "Digit")
    expect(bench.cell("r1c2").locator(".tint")).to_be_attached()

    real = bench.ink()
    for name, in_test in ("Test mode", 1), ("Leave test mode", 0):
        bench.page.wait_for_timeout(600)
        bench.page.mouse.dblclick(*centre(bench.button(name)))
        expect(bench.root.locator(".tj-testing")).to_have_count(in_test)
    assert bench.ink() == real
    bench.tap("↶")
    expect(bench.button("Follow")).to_be_visible()


def test_a_test_can_start_from_fresh_candidates(visit):
    bench = Bench(visit(PAGE, **PHONE))
    bench.tap("r1c2", "Note", "7")
    real, verdict = bench.ink(), bench.root.locator('[data-slot="verdict"]')
    assert real["r1c2"] == "7", "which leaves out the cell's true digit"
    bench.tap("Hints", "Fresh candidates", "Test mode")
    expect(verdict).to_contain_text("The target is r1c2, which can be 7 or 8")
    assert bench.ink()["r1c2"] == "78"
    bench.page.reload()
    bench = Bench(bench.page)
    expect(bench.button("Leave test mode")).to_be_visible()
    bench.tap("Leave test mode")
    idle(bench.root)
    assert bench.ink() == real
