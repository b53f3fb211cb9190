"""The main widgets, by real clicks and keys, in the engines that are not Chromium's."""

import pytest
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

import tejun
from tests.browser.driving import TIMEOUT_MS
from tests.browser.other_browsers import firefox, webkit


class Reader:
    def __init__(self, browser, home):
        self.browser, self.home = browser, home

    def open(self, name):
        self.browser.get(f"{self.home}embed/widgets/{name}.html")
        self.find(".tj-widget[data-awake]")

    def reload(self):
        self.browser.refresh()
        self.find(".tj-widget[data-awake]")

    def all(self, selector):
        return self.browser.find_elements(By.CSS_SELECTOR, selector)

    def until(self, test, what):
        wait = WebDriverWait(self.browser, TIMEOUT_MS / 1000, 0.1, [StaleElementReferenceException])
        return wait.until(lambda _: test(), f"never saw {what}")

    def find(self, selector):
        return self.until(lambda: self.all(selector), selector)[0]

    def click(self, selector):
        target = self.find(selector)
        self.browser.execute_script("arguments[0].scrollIntoView({block: 'center'})", target)
        ActionChains(self.browser, duration=0).click(target).perform()

    def reads(self, selector, text):
        def shown():
            words = (each.get_property("innerText").split() for each in self.all(selector))
            return any(" ".join(text.split()) in " ".join(each) for each in words)

        self.until(shown, f"{text!r} in {selector}")


@pytest.fixture(scope="module", params=[firefox, webkit])
def reader(request, server):
    with request.param() as browser:
        browser.set_window_size(1200, 1000)
        yield Reader(browser, server.url)


def test_a_stepper_steps(reader):
    reader.open("steps-1")
    first = reader.find(".tj-captions > .tj-current").text
    reader.click('[data-move="forward"]')
    reader.reads(".tj-count", "2 / ")
    assert reader.find(".tj-captions > .tj-current").text not in ("", first)


def test_a_line_outlives_a_reload_and_python_judges_it(reader):
    reader.open("play-1")
    reader.click('[data-atom="h1,1"] .tj-target')
    reader.find('[data-atom="h1,1"][data-sign="+"]')
    reader.reload()
    reader.find('[data-atom="h1,1"][data-sign="+"]')
    reader.click('[data-hint="2"]')
    hint = tejun.hint("slitherlink", "3.1/.2.", level=2, state="+h1,1")
    reader.reads('[data-slot="hint"]', hint["text"])


def test_a_typed_digit_outlives_a_reload(reader):
    reader.open("play-2")
    cell = "[data-cell]:not([data-given])"
    reader.click(f"{cell} .tj-target")
    ActionChains(reader.browser).send_keys("3").perform()
    reader.reload()
    assert reader.find(f"{cell} .digit").get_property("textContent") == "3"


def test_a_pasted_puzzle_is_explained(reader):
    reader.open("explain-1")
    reader.find("textarea").clear()
    reader.find("textarea").send_keys("33")
    reader.click("button[data-event]")
    reader.find('.tj-frames svg[aria-label$=" 33"]')
    reader.click('[data-move="forward"]')
    reader.reads(".tj-count", "2 / ")


def test_the_computer_answers_a_move_of_othello(reader):
    reader.open("play-7")
    reader.click('[data-square="f5"]')
    board = reader.find('.tj-duel-board[data-ply="2"] .tj-board')
    assert tejun.solve("othello", "f5")["move"] in board.get_attribute("aria-label")
