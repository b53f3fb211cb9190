"""An author's site in two languages, kept by a reader, and then a server that stops or moves on."""

import shutil
import time

import pytest
from playwright.sync_api import expect

from tejun_site.publishing.offline import WORKER, make_keepable
from tests.browser.driving import PHONE, Server, Visit, awake
from tests.site.authors import ROOT, TEJUN, edit, run, write

KIND = "explainers/index/countdown"
JAPANESE = "INHERIT: mkdocs.yml\ndocs_dir: docs/ja\ntheme: {language: ja}\n"
PLAY = '\n\n{{ widget("countdown", "play", puzzle="6") }}\n'
UNUSUAL_IMPORTS = """
import asyncio, statistics, xml.dom.minidom
assert asyncio.Future and statistics.mean([1, 3]) == 2 and "手".encode("cp932") == b"\\x8e\\xe8"
"""
STORED = """async () => {
  const names = await caches.keys();
  return [names.length, (await navigator.serviceWorker.getRegistrations()).length];
}"""


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("offline")
    run(folder, *TEJUN, "new", "mine")
    mine = folder / "mine"
    shutil.copytree(ROOT / "tests/engines/author/kinds/countdown", mine / KIND)
    edit(mine / KIND / "kind.py", "\nKIND =", f"{UNUSUAL_IMPORTS}\nKIND =")
    pages = {
        "mkdocs.ja.yml": JAPANESE,
        "explainers/index/en.md": f"# First release{PLAY}",
        "explainers/index/ja.md": f"# 初版{PLAY}",
        "docs/en/手順 100%.md": "# Notes\n\nOn zugzwang.",
        "docs/en/note.txt": "First",
        "docs/en/CNAME": "",
    }
    run(write(mine, pages), *TEJUN, "build")
    return mine / "site"


@pytest.fixture
def visit(browser, built, tmp_path):
    """Opens the site less some of its files. Gives a page, the folder served, and its server."""
    with Server(tmp_path / "live") as server:
        server.missing.append("CNAME")
        reader = Visit(browser, server, **PHONE)

        def open_without(*patterns):
            ignored = shutil.ignore_patterns(*patterns)
            make_keepable(live := shutil.copytree(built, tmp_path / "live", ignore=ignored))
            return reader.open(""), live, server

        yield open_without
        reader.close()


def release(live, before, now):
    """The server tells files apart by the second in which they were written."""
    time.sleep(1)
    edit(live / "index.html", f"{before} release", f"{now} release")
    make_keepable(write(live, {"note.txt": now}))


def press(page, then):
    page.locator(".tj-offline button").click()
    expect(page.locator(".tj-offline")).to_have_attribute("data-state", then)


def note(page):
    return page.evaluate("async (at) => (await fetch(at)).text()", f"{page.home}note.txt")


def update(page):
    """As the browser does after each navigation, but at once. Gives how the new worker ended."""
    return page.evaluate("""async () => {
      const copy = await (await navigator.serviceWorker.getRegistration()).update();
      const worker = copy.installing ?? copy.waiting;
      for (let n = 0; n < 1200 && worker.state === "installing"; n++) {
        await new Promise((done) => setTimeout(done, 50));
      }
      return worker.state;
    }""")


def test_a_kept_site_works_when_its_server_has_stopped(visit, built):
    assert (built / WORKER).is_file()
    page, live, server = visit("lunr")
    awake(page)
    assert page.evaluate(STORED) == [0, 0]
    edit(live / "ja/index.html", "</body>", "<!-- What a host adds --></body>")
    press(page, "kept")
    server.__exit__()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")

    page.goto(f"{page.home}ja?from=elsewhere")
    expect(page.locator(".tj-offline")).to_contain_text("保存済み")
    page.get_by_role("button", name="-1").tap()
    expect(page.locator(".tj-message")).to_have_text("5")

    page.goto(page.home)
    page.locator('.md-header [for="__search"]').first.tap()
    page.locator(".md-search__input").fill("zugzwang")
    page.locator(".md-search-result__link").first.tap()
    expect(page.locator("h1")).to_contain_text("Notes")
    assert not page.problems
    press(page, "offer")
    assert page.evaluate(STORED) == [0, 0]


def test_a_new_release_comes_whole_or_not_at_all(visit):
    page, live, server = visit("lunr", "pyodide-*", "engines-*")
    server.missing.append("note.txt")
    press(page, "failed")
    server.missing.pop()
    press(page, "kept")
    other = page.context.new_page()
    other.home = page.home

    write(live, {"new/index.html": "<h1>New</h1>"})
    release(live, "First", "Second")
    (live / "note.txt").write_text("First")
    assert update(page) == "redundant"
    page.reload()
    expect(page.locator("h1")).to_contain_text("First")

    other.goto(f"{page.home}ja/")
    (live / "note.txt").write_text("Second")
    server.missing.append("stylesheets")
    # The first may be the browser's own try, begun before the file was there.
    assert "installed" in (update(page), update(page))
    page.reload()
    expect(page.locator(".tj-offline")).to_have_attribute("data-state", "newer")
    expect(page.locator("h1")).to_contain_text("First")
    assert note(page) == "First"
    other.goto(f"{page.home}new/")
    assert note(other) == "Second"

    other.close()
    server.missing.append("/")
    page.reload()
    expect(page.locator("h1")).to_contain_text("Second")
    assert note(page) == "Second"
    assert page.evaluate(STORED) == [1, 1]

    server.missing.clear()
    other = page.context.new_page()
    other.goto(page.home)
    release(live, "Second", "Third")
    update(page)
    expect(other.locator(".tj-offline")).to_have_attribute("data-state", "newer")
    other.get_by_role("button", name="Load it in every tab").tap()
    for tab in page, other:
        expect(tab.locator("h1")).to_contain_text("Third")
