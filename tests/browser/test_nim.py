from playwright.sync_api import expect

from tests.browser.driving import PHONE, idle


def press(widget, name, touch=False):
    button = widget.get_by_role("button", name=name, exact=True).first
    (button.tap if touch else button.click)()
    idle(widget)


def test_a_game_on_a_phone(visit):
    page = visit("nim-xor/", **PHONE)
    game = page.locator('[data-widget="play"]').first
    total = game.locator(".tj-binary tfoot .decimal")
    expect(total).to_have_text(["= 1"])
    press(game, "take 3 from heap 1, leaving 4", touch=True)
    expect(total).to_have_text(["= 2", "= 0"])
    press(game, "What would have won?", touch=True)
    expect(game.locator(".tj-message")).to_contain_text("take 1 from heap 1, leaving 6")
    press(game, "Go back there", touch=True)
    while game.locator(".tj-target").count():
        press(game, "Next move", touch=True)
        advice = game.locator(".tj-message").inner_text().splitlines()[2].split(".")[0]
        press(game, advice[0].lower() + advice[1:], touch=True)
    expect(game.locator(".tj-announce")).to_contain_text("You win!")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    assert page.locator("math").count() > 20


def test_the_lab_and_a_splitting_game_by_keyboard(visit):
    page = visit("ja/nim-rules/")
    lab = page.locator('[data-widget="lab"]')
    lab.get_by_label("ルール").fill("ｏｃｔａｌ：０．０７")
    page.keyboard.press("Enter")
    expect(lab).to_contain_text("53個の山から先は、値が周期34で繰り返します")
    lab.locator(".tj-board").focus()
    for key in ("ArrowRight", "ArrowRight", "ArrowDown", "Enter"):
        page.keyboard.press(key)
    expect(lab.locator(".tj-announce")).to_contain_text("G(11) = 3")
    lab.get_by_label("ルール").fill("<i>x</i>")
    page.keyboard.press("Enter")
    expect(lab.locator(".tj-status")).to_contain_text("「<i>x</i>」というルールはありません")

    kayles = page.locator('[data-widget="play"]').last
    kayles.get_by_role("radio", name="1").focus()
    page.keyboard.press("ArrowRight")
    idle(kayles)
    kayles.locator(".tj-board").focus()
    for key in ("ArrowRight", "ArrowRight", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect(kayles.locator(".tj-announce")).to_contain_text("山1から2個取って2と7に分ける")
