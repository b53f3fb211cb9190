"""A site in a language that we do not ship, and with one English sentence of its own."""

from playwright.sync_api import expect

from tests.browser.driving import DESKTOP, Server, Visit, awake
from tests.site.authors import TEJUN, edit, run, write

PAGE = """
{{ puzzle("slitherlink", "2../.../..2").sandbox() }}
"""
SITE = {
    "mkdocs.de.yml": "INHERIT: mkdocs.yml\ndocs_dir: docs/de\ntheme:\n  language: de\n",
    "explainers/index/en.md": "# Loops\n" + PAGE,
    "explainers/index/de.md": "# Rundwege\n\nÜber größere Gitter.\n" + PAGE,
    "explainers/words.en.toml": 'common.story.suppose = "What if {statement}?"\n',
    "explainers/words.de.toml": """
common.page.language = "Deutsch"
common.story.suppose = "Angenommen, {statement}."
slitherlink.edges.line = "{names} gehört zum Rundweg"
""",
}


def test_widgets_links_and_search_work_in_german(browser, tmp_path):
    run(tmp_path, *TEJUN, "new", "mine")
    site = write(tmp_path / "mine", SITE)
    edit(site / "mkdocs.yml", "navigation: true", "navigation: true\n      languages: [en, de]")
    assert "`tejun words de` lists them" in run(site, *TEJUN, "build").stderr
    with Server(site / "site") as server:
        visit = Visit(browser, server, **DESKTOP)
        page = visit.open("")
        awake(page)
        page.locator(".tj-target").first.click()
        expect(page.locator(".tj-widget")).to_contain_text("What if the top side")

        page.get_by_role("link", name="Deutsch").click()
        expect(page.locator("h1")).to_contain_text("Rundwege")
        expect(page.locator("a.tj-language")).to_have_text("English")
        expect(page.locator(".tj-widget")).to_contain_text("Angenommen, the top side")
        expect(page.locator(".tj-widget")).to_contain_text("gehört zum Rundweg.")

        page.get_by_placeholder("Suche").press_sequentially("GRÖßERE")
        expect(page.locator(".md-search-result__item mark").first).to_have_text("größere")
        assert not visit.close()
