"""Search, the link to the other language, and a frame that fits."""

import html
import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.driving import PHONE, Server, Visit
from tests.site.authors import TEJUN, run, write

FOUND = """async (query) => {
  const input = document.querySelector(".md-search__input");
  const list = document.querySelector(".md-search-result__list");
  const enter = (value) => Object.assign(input, { value }).dispatchEvent(new Event("input"));
  const until = async (holds) => {
    for (let n = 0; n < 500 && !holds(); n++) await new Promise((go) => setTimeout(go, 10));
  };
  enter("");
  await until(() => !list.children.length);
  enter(query);
  await until(() => list.children.length);
  return [...list.children].map((item) => item.querySelector("a").href);
}"""


def searching(visit, home):
    page = visit(home, search=True)
    page.locator(".md-search__input").fill("1")
    expect(page.locator(".md-search-result__item").first).to_be_visible()
    return lambda query: [a.removeprefix(page.home + home) for a in page.evaluate(FOUND, query)]


@pytest.mark.parametrize("home", ["", "ja/"])
def test_every_page_is_among_the_first_three_for_its_title(visit, site, home):
    found = searching(visit, home)
    sections = json.loads((site / home / "search/search_index.json").read_bytes())["docs"]
    pages = {each["location"]: each["title"] for each in sections if "#" not in each["location"]}
    assert len(pages) > 20
    for address, title in pages.items():
        assert address in found(html.unescape(re.sub("<[^>]*>", "", title)))[:3], title


def test_japanese_is_found_however_it_is_typed(visit):
    found = searching(visit, "ja/")
    for query in "グランディ数", "ぐらんでぃ数", "ｸﾞﾗﾝﾃﾞｨ", "グランディ数とはなにか":
        assert "nim-grundy/" in found(query)[:3], query
    assert "slitherlink-size/" in found("難しさ")[:3]
    assert "slitherlink-advanced/" in found("仮定の入れ子")[:3]
    assert "nim-xor/" not in found("数独　候補")


@pytest.mark.parametrize("features", ["[]", "[navigation.instant]"])
def test_the_other_language_opens_at_the_same_section(browser, tmp_path, features):
    def article(word):
        return "# Long\n\n" + "".join(f"## {word} {n}\n\n" + "Text.\n\n" * 30 for n in range(5))

    with Server(tmp_path / "site") as server:
        files = {
            "mkdocs.yml": f"site_name: Mine\nsite_url: {server.url}\nplugins: [search, tejun]\n"
            f"theme: {{name: material, font: false, features: {features}}}\n",
            "mkdocs.ja.yml": "INHERIT: mkdocs.yml\ndocs_dir: ja\ntheme: {language: ja}\n",
            "explainers/index/en.md": "# Home\n\n[Onward](long.md)",
            "explainers/long/en.md": article("Part"),
            "explainers/long/ja.md": article("その"),
        }
        run(write(tmp_path, files), *TEJUN, "build")
        visit = Visit(browser, server, **PHONE)
        page = visit.open("")
        page.wait_for_load_state("networkidle")
        page.evaluate("window.isFirstLoad = true")
        page.get_by_role("link", name="Onward").tap()
        # Only our script makes this link whole, so it has then run on the page that is shown.
        link = page.get_by_role("link", name="日本語")
        expect(link).to_have_attribute("href", f"{server.url}ja/long/")
        page.get_by_role("heading", name="Part 3").evaluate("h => h.scrollIntoView()")
        assert page.evaluate("'isFirstLoad' in window") == ("instant" in features)
        page.evaluate("history.replaceState(null, '', '#play=abc')")
        for language, heading, tree in ("日本語", "その 3", "ja/"), ("English", "Part 3", ""):
            page.get_by_role("link", name=language).tap()
            expect(page).to_have_url(f"{server.url}{tree}long/#play=abc")
            page.wait_for_load_state("networkidle")
            expect(page.get_by_role("heading", name=heading)).to_be_in_viewport()
        assert not visit.close()


def test_an_embedded_frame_fits_its_content_on_a_phone(visit):
    page = visit("sudoku-singles/")
    for link in page.get_by_role("link", name="Embed").all():
        link.click()
    snippets = [each.input_value() for each in page.locator(".tj-embed textarea").all()]
    blog = visit("404.html", **PHONE)
    blog.set_content('<meta name="viewport" content="width=device-width">' + "".join(snippets))
    fits = "Math.abs(innerHeight - document.documentElement.offsetHeight) <= 2"
    assert len(snippets) > 1
    for element in blog.locator("iframe").all():
        element.scroll_into_view_if_needed()
        expect(element.content_frame.locator(".tj-widget")).to_have_attribute("data-awake", "")
        frame = element.element_handle().content_frame()
        for text in "", "Many more words. " * 99, "":
            frame.locator(".tj-credit").evaluate("(p, text) => p.textContent = text", text)
            frame.wait_for_function(fits)
