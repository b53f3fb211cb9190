from playwright.sync_api import expect

from tests.browser.driving import idle


def test_a_double_click_takes_one_pin_and_a_crossed_pin_plays_the_hint(visit):
    page = visit("nim-rules/")
    kayles = page.locator('[data-widget="play"]').last
    for _ in "while Python loads", "once it answers at once":
        kayles.locator(".tj-target").first.dblclick(delay=60)
        idle(kayles)
        expect(kayles).to_contain_text("Your moves: 1")
        expect(kayles.locator(".tj-status.bad")).to_have_count(0)
        kayles.get_by_role("button", name="Undo").click()
        expect(kayles).to_contain_text("Your moves: 0")
    kayles.get_by_role("button", name="Next move").click()
    expect(kayles.get_by_role("radio", name="2")).to_be_checked()
    crossed = kayles.locator(".strike").last.bounding_box()
    page.mouse.click(crossed["x"] + crossed["width"] - 2, crossed["y"] + 2)
    expect(kayles.locator(".tj-message")).to_contain_text("You: take 2")
    expect(kayles.get_by_role("button", name="What would have won?")).to_have_count(0)
