"""An author's site under the second builder, compared with the first and played in a browser."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from tejun_site.cli import main
from tests.browser.driving import PHONE, Server, Visit, awake
from tests.site.authors import snapshot, write

CONFIG = """site_name: Mine
theme: {name: material, font: false, features: [navigation.footer]}
plugins: [search, tejun: {navigation: true}]
markdown_extensions:
  - admonition
  - toc: {slugify: !!python/object/apply:pymdownx.slugs.slugify {kwds: {case: lower}}}
"""
BOARD = '{% set start = puzzle("slitherlink", "33") %}\n'
FILES = {
    "mkdocs.yml": CONFIG,
    "mkdocs.ja.yml": "INHERIT: mkdocs.yml\ndocs_dir: ja\ntheme: {language: ja}\n",
    "explainers/index/en.md": "# Home\n\n[On](../zebra/en.md#more)",
    "explainers/apple/en.md": "---\norder: 2\nsection: A <b>part\n---\n# Apple",
    "explainers/zebra/dot.svg": '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>',
    "explainers/zebra/ja.md": "---\norder: 1\n---\n# しまうま\n" + BOARD + "{{ start.play() }}",
    "explainers/zebra/en.md": "---\norder: 1\n---\n# Zebra\n"
    + BOARD
    + '![dot](dot.svg) <img alt="dot" src="dot.svg">\n\n## More\n\n'
    + '!!! note\n    {{ start.figure("A *board*") }}\n\n'
    + "{{ start.finish().stepper() }}\n\n{{ start.play() }}",
}


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = write(tmp_path_factory.mktemp("zensical"), FILES)
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        assert main(["build"]) == 0
        shutil.copytree("site", "first")
        sources = snapshot(folder / "docs")
        assert main(["build", "--builder", "zensical"]) == 0
        assert snapshot(folder / "docs") == sources
    return folder


def test_both_builders_give_the_same_addresses_and_navigation(built):
    def addresses(site):
        names = (path.relative_to(built / site).as_posix() for path in snapshot(built / site))
        return {name for name in names if re.search(r"\.html$|attached/|figures/|\.bin$", name)}

    def navigation(site):
        page = (built / site / "index.html").read_text("utf-8")
        labels = re.findall(r'(?s)"md-ellipsis">\s*(.*?)\s*<', page.partition("--primary")[2])
        return list(dict.fromkeys(labels))

    assert 'content="zensical' in (built / "site/index.html").read_text("utf-8")
    assert addresses("site") == addresses("first") > {"ja/embed/zebra/play-1.html"}
    assert navigation("site") == navigation("first")
    assert navigation("site")[-3:] == ["Zebra", "A &lt;b&gt;part", "Apple"]


def test_the_links_of_a_post_lead_to_what_is_published(built, tmp_path, monkeypatch):
    monkeypatch.chdir(built)
    assert main(["export", "zebra", "--url", "https://a.test", "--out", str(tmp_path)]) == 0
    links = re.findall(r"\(https://a.test/(.*?)\)", (tmp_path / "zebra.md").read_text("utf-8"))
    assert [(built / "site" / link).is_file() for link in links] == [True, True]


def test_figures_widgets_embeds_and_language_links_work(browser, built):
    with Server(built / "site") as server:
        visit = Visit(browser, server, **PHONE)
        page = visit.open("")
        page.get_by_role("link", name="On", exact=True).click()
        expect(page.locator(".admonition figure svg.tj-fig")).to_be_visible()
        assert page.locator('img[alt="dot"]').count() == 2
        awake(page)
        page.get_by_role("button", name="Next ›").click()
        expect(page.locator(".tj-count").first).to_contain_text("2 / ")
        embed = page.get_by_role("link", name="Embed").first.evaluate("link => link.href")
        page.locator("a.tj-language").click()
        expect(page.locator("h1")).to_have_text("しまうま")
        expect(page.locator(".tj-widget")).to_have_attribute("data-awake", "")
        page.locator(".tj-widget").get_by_role("button", name="確認").click()
        expect(page.locator('[data-slot="hint"]')).not_to_be_empty()
        page.goto(embed)
        expect(page.get_by_role("link", name="From “Zebra”")).to_be_visible()
        assert not visit.close()


def test_a_broken_link_stops_the_build_and_keeps_the_site(tmp_path, monkeypatch, run):
    files = {"mkdocs.yml": CONFIG, "docs/index.md": "[a](gone.md)", "site/sitemap.xml": "old"}
    monkeypatch.chdir(write(tmp_path, files))
    status, _, said = run("build", "--builder", "zensical")
    assert status == 2 and "index.md:1" in said and "gone.md" in said and "Traceback" not in said
    assert list(snapshot(tmp_path / "site").values()) == [b"old"]
