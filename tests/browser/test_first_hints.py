"""An article's first hints need no Python, which starts only when a reader turns to the board."""

from playwright.sync_api import expect

from tests.browser.driving import Server, Visit, awake, idle
from tests.site.authors import TEJUN, run


def test_the_builds_hints_are_pythons_and_end_with_the_first_mark(browser, tmp_path):
    run(tmp_path, *TEJUN, "explain", "slitherlink", "3.1/.2.", "--out", ".")
    with Server(tmp_path) as server:
        visit, fetched = Visit(browser, server), []
        visit.context.on("request", lambda request: fetched.append(request.url))
        awake(page := visit.open(""))
        widget = page.locator('[data-widget="play"]')

        def hints():
            for level in 1, 2, 3:
                widget.locator(f'[data-hint="{level}"]').click()
                idle(widget)
                yield widget.locator('[data-slot="hint"]').inner_html()

        built = list(hints())
        assert len(set(built)) == 3
        assert not [address for address in fetched if "pyodide" in address]

        widget.locator(".tj-board").hover()
        widget.locator(".tj-board").hover(position={"x": 30, "y": 30})
        expect(widget).to_have_attribute("data-loading", "")
        widget.evaluate("widget => (widget.first = widget.dataset.firstHints)")
        widget.evaluate("widget => delete widget.dataset.firstHints")
        assert list(hints()) == built
        expect(widget).not_to_have_attribute("data-loading", "")

        widget.evaluate("widget => (widget.dataset.firstHints = widget.first)")
        widget.locator('[data-hint="all"]').click()
        expect(widget.locator(".tj-choices")).to_be_visible()
        assert list(hints()) == built
        widget.locator('[data-play="apply"]').click()
        assert list(hints())[2] != built[2]
        assert not [address for address in fetched if "-rest." in address]
        assert not visit.close()
