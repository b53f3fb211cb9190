"""`explain --out FILE.html`, opened from disk."""

import json

import pytest
from playwright.sync_api import expect

from tejun_site.cli import main
from tests.browser.driving import PHONE

SMALL = ".33./.02./.1../.32."
LARGE = "/".join(["2" + "1" * 14 + "2", *["1" + "0" * 14 + "1"] * 14, "2" + "1" * 14 + "2"])


@pytest.mark.parametrize(("puzzle", "is_packed"), [(SMALL, False), (LARGE, True)], ids=["4", "16"])
def test_it_steps_with_no_other_file(browser, tmp_path, puzzle, is_packed):
    path, title = tmp_path / "my puzzle.html", "</script>#1"
    assert main(["explain", "slitherlink", puzzle, "--out", str(path), "--title", title]) == 0
    assert list(tmp_path.iterdir()) == [path] and path.stat().st_size < 300_000
    assert ('<p data-packed="' in path.read_text("utf-8")) == is_packed
    page, seen = browser.new_page(**PHONE), []
    page.on("request", lambda request: seen.append(request.url))
    page.on("pageerror", seen.append)
    page.goto(path.as_uri())
    expect(page.locator("h1")).to_have_text(title)
    stepper = page.locator(".tj-widget[data-awake]").first
    shown = stepper.locator('[data-frames][display="none"]')
    stepper.get_by_role("button", name="Next ›").tap()
    expect(stepper.locator(".tj-count")).to_contain_text("2 / ")
    assert shown.count() and not page.locator("[data-kind]").count()
    page.get_by_text("Show the solution").tap()
    expect(page.locator("details[open] svg").last).to_be_visible()
    assert seen == [path.as_uri()]
    page.close()


@pytest.mark.parametrize("kind", ["hitori", "killer"])
def test_the_genres_with_the_heaviest_pictures_stay_light(kind, public_data, tmp_path):
    rows = map(json.loads, public_data(f"genres/{kind}.jsonl"))
    row = max(
        (r for r in rows if r["rows"] * r["cols"] <= 100), key=lambda r: r["rows"] * r["cols"]
    )
    path = tmp_path / "a.html"
    assert main(["explain", kind, row.get("link") or row["text"], "--out", str(path)]) == 0
    assert path.stat().st_size < 300_000


def test_a_file_of_ones_own_is_left_alone_and_a_folder_stays_a_folder(tmp_path, run):
    (tmp_path / "mine.html").write_text("Mine")
    status, _, said = run("explain", "nim", "1 2", "--out", tmp_path / "mine.html")
    assert status == 2 and "left alone" in said and (tmp_path / "mine.html").read_text() == "Mine"
    (tmp_path / "folder.html").mkdir()
    assert run("explain", "nim", "1 2", "--out", tmp_path / "folder.html")[0] == 0
    assert (tmp_path / "folder.html/index.html").is_file()
