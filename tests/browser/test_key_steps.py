"""Finding a stepper's key step, and asking what can be done in play."""

from playwright.sync_api import expect

from tests.browser.driving import PHONE, Server, Visit, idle
from tests.site.authors import ROOT, TEJUN, run

PUZZLE = ROOT / "explainers/akari/board.txt"


def test_the_reader_finds_a_key_step_and_picks_a_step_on_offer(browser, tmp_path):
    run(tmp_path, *TEJUN, "explain", "akari", str(PUZZLE), "--out", ".")
    with Server(tmp_path) as server:
        visit = Visit(browser, server, **PHONE)
        page = visit.open("")
        stepper = page.locator(".tj-frames").first
        stepper.get_by_role("button", name="Find a key step").tap()
        expect(stepper.locator(".tj-pause:visible")).to_contain_text("Your turn")
        at = stepper.locator(".tj-count").inner_text()
        guesses = stepper.locator(".tj-guess:visible path")
        guesses.first.tap(position={"x": 2, "y": 2})
        expect(stepper.locator(".tj-guessed")).to_contain_text("not there")
        expect(stepper.locator(".tj-count")).to_have_text(at)
        guesses.last.tap()
        expect(stepper.locator(".tj-guessed")).to_contain_text("Yes")
        expect(stepper.locator(".tj-count")).not_to_have_text(at)

        play = page.locator('[data-widget="play"]')
        play.get_by_role("button", name="What can I do here?").tap()
        play.locator(".tj-choices button").last.tap()
        play.get_by_role("button", name="Mark it for me").tap()
        expect(play.get_by_role("button", name="Undo")).to_have_attribute("aria-disabled", "false")
        idle(play)
        assert not visit.close()
