"""The maze, mirrors and sliding-puzzle widgets, and the hint policy."""

from playwright.sync_api import expect

from tests.browser.driving import PHONE, idle


def widgets(page, kind, name="play"):
    return page.locator(f'.tj-widget[data-kind="{kind}"][data-widget="{name}"]')


def press(widget, name):
    widget.get_by_role("button", name=name, exact=True).click()


def choose(widget, name):
    widget.get_by_text(name, exact=True).click()
    idle(widget)


def said(widget):
    return widget.locator(".tj-message").last


def test_mazes_and_mirrors(visit):
    page = visit("hints-one-step/")
    walk_by_keyboard(page, widgets(page, "maze").first)
    edit_the_maze(widgets(page, "maze", "lab").first)
    obey_the_policy(page, widgets(page, "maze").nth(1))
    turn_mirrors(widgets(page, "mirrors"))


def walk_by_keyboard(page, maze):
    maze.locator(".tj-board").focus()
    # These are pressed before Python has loaded, and none may be lost.
    for key in "Right", "Right", "Right", "Down":
        page.keyboard.press(f"Arrow{key}")
    expect(said(maze)).to_contain_text("You are at row 2, column 3")
    expect(maze.locator(".tj-board")).to_be_focused()
    press(maze, "Undo")
    expect(maze).to_contain_text("Moves: 2")
    press(maze, "How far?")
    expect(said(maze)).to_contain_text("13 moves are left")
    expect(maze.locator(".arrow")).to_have_count(0)
    press(maze, "Next move")
    expect(maze.locator(".tj-announce")).to_contain_text("Go down.")
    for row, column in (3, 3), (3, 5), (1, 5), (1, 8), (5, 8):
        press(maze, f"row {row}, column {column}")
        idle(maze)
    expect(said(maze)).to_contain_text("15: the fewest possible")


def edit_the_maze(lab):
    choose(lab, "Wall")
    press(lab, "row 5, column 7: wall")
    expect(said(lab)).to_have_text("Go down.")
    choose(lab, "With reason")
    expect(said(lab)).to_contain_text("That leaves 10 moves. Going right would leave 12.")
    choose(lab, "Move goal")
    press(lab, "row 1, column 3")
    idle(lab)
    choose(lab, "Distance")
    expect(said(lab)).to_contain_text("2 moves are left")
    press(lab, "Watch it spread")
    expect(lab.locator(".ring").first).to_have_css("animation-name", "tj-appear")
    lab.page.emulate_media(reduced_motion="reduce")
    expect(lab.locator(".ring").first).to_have_css("animation-name", "none")


def obey_the_policy(page, maze):
    page.clock.install()
    button = maze.get_by_role("button", name="How far?")
    expect(maze.locator("[data-hint]")).to_have_count(3)
    for left in 2, 1, 0:
        button.click()
        expect(maze.locator("[data-hints-left]")).to_contain_text(f"{left} left")
        expect(button).to_have_attribute("aria-disabled", "true")
        maze.get_by_role("button", name="Next move").dispatch_event("click")
        idle(maze)
        expect(maze.locator(".arrow")).to_have_count(0)
        page.clock.fast_forward(5_100)
        expect(button).to_have_attribute("aria-disabled", "false" if left else "true")
    press(maze, "down")
    press(maze, "Undo")
    expect(maze).to_contain_text("Moves: 2")
    expect(button).to_have_attribute("aria-disabled", "true")
    press(maze, "Start again")
    expect(maze.locator("[data-hints-left]")).to_have_text("3 left")


def turn_mirrors(mirrors):
    for _ in range(5):
        press(mirrors, "Next move")
        expect(said(mirrors)).to_contain_text("Turn the mirror at")
        place = said(mirrors).inner_text().split("Turn the mirror at ")[1].split(".")[0]
        mirrors.get_by_role("button", name=f"Mirror at {place}").click()
        idle(mirrors)
    expect(said(mirrors)).to_contain_text("turn count of 5. The fewest possible is 5.")


def test_sliding_by_touch_in_japanese(visit):
    page = visit("ja/hints-sliding/", **PHONE)
    eight, swapped, fifteen = widgets(page, "sliding").all()
    eight.get_by_role("button", name="駒1", exact=True).tap()
    expect(eight).to_contain_text("手数：2")
    eight.locator('[data-hint="2"]').tap()
    expect(said(eight)).to_contain_text("これが最短です")

    swapped.get_by_role("button", name="駒12", exact=True).tap()
    expect(swapped).to_contain_text("手数：1")
    expect(swapped).to_contain_text("奇数なので解けません")
    press(swapped, "14と15を外して入れ替える")
    expect(swapped).to_contain_text("偶数なので解けます")

    fifteen.locator('[data-hint="4"]').tap()
    expect(said(fifteen)).to_contain_text("最短とは限りません")
    expect(fifteen.locator(".tile.aim")).to_have_count(4)
    while fifteen.locator(".tj-primary").count():
        fifteen.locator(".tj-primary").tap()
        idle(fifteen)
    expect(said(fifteen)).to_contain_text("68手で完成しました")

    fifteen.locator("summary").tap()
    fifteen.locator("textarea").fill("1 1\n3 0")
    press(fifteen, "この盤面を使う")
    expect(fifteen.locator(".tj-status")).to_contain_text("駒1が2つあり")
    expect(fifteen.locator(".tile.home")).to_have_count(15)
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
