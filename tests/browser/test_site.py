import gzip
import re
from itertools import groupby

import pytest
from playwright.sync_api import expect

from tests.browser.driving import PHONE


def addresses(site):
    pages = (path.parent.relative_to(site).as_posix() for path in site.rglob("index.html"))
    return sorted("" if page == "." else f"{page}/" for page in pages)


def test_every_page_fits_a_phone_and_loads_no_python(visit, site):
    page, requested = visit("", **PHONE), []
    page.on("request", lambda request: requested.append(request.url))
    both = sorted(addresses(site), key=lambda each: (each.removeprefix("ja/"), each[:3] == "ja/"))
    pages = [list(pair) for _, pair in groupby(both, lambda each: each.removeprefix("ja/"))]
    # Each page in one of its languages, by turns: all of them would take two minutes.
    for address in (pair[number % len(pair)] for number, pair in enumerate(pages)):
        page.goto(page.home + address)
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, address
        assert not page.locator("[data-tejun-include], img[src*='figures/']").count(), address
    assert not [url for url in requested if re.search("pyodide|engines|search_index", url)]


def test_every_page_is_light(site):
    def packed(path):
        return len(gzip.compress(path.read_bytes(), 6))

    home = (site / "index.html").read_text("utf-8")
    linked = {site / name for name in re.findall(r'"(assets/[^"]+\.(?:css|js))"', home)}
    shared = sum(map(packed, linked | set(site.glob("assets/tejun-*/**/*.js"))))
    for address in addresses(site):
        assert shared + packed(site / address / "index.html") <= 250_000, address


def test_the_language_switch_keeps_the_page(visit):
    page = visit("slitherlink-advanced/")
    page.get_by_role("link", name="日本語").click()
    expect(page.locator("h1")).to_contain_text("上級")
    page.get_by_role("link", name="English").click()
    expect(page.locator("h1")).to_contain_text("Advanced")


@pytest.mark.parametrize(("home", "query"), [("", "diagonal"), ("ja/", "定石")])
def test_search_finds_articles_in_its_own_language(visit, home, query):
    page = visit(home, search=True)
    page.locator(".md-search__input").press_sequentially(query)
    found = page.locator(f'.md-search-result__link[href*="where/{home}slitherlink-patterns/"]')
    expect(found.first).to_be_attached()


def test_figures_follow_the_colour_scheme(visit):
    def ink(scheme):
        line = visit("slitherlink-beginner/", color_scheme=scheme).locator("figure .dot").first
        return int(re.findall(r"\d+", line.evaluate("e => getComputedStyle(e).fill"))[0])

    assert ink("light") < 80 and ink("dark") > 180


def test_an_article_reads_in_full_without_javascript(visit):
    page = visit("slitherlink-intermediate/", java_script_enabled=False)
    stepper = page.locator(".tj-frames").first
    expect(stepper.locator("svg")).to_be_visible()
    expect(stepper.locator(".tj-captions > li").last).to_be_visible()
    expect(stepper.locator("button").first).to_be_hidden()


def test_two_widgets_with_the_same_radio_buttons_look_right_before_they_wake(visit):
    page = visit("sudoku-singles/", java_script_enabled=False)
    groups = page.locator(".tj-radios").count()
    assert page.locator('[data-name="tab"][value="marks"]').count() > 1
    expect(page.locator(".tj-radios :checked")).to_have_count(groups)
