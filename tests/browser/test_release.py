"""What a reader kept from the release still opens: addresses, autosaves, files and links."""

import pytest

from tests.browser.driving import Server, Visit, awake, without_search
from tests.release import sites
from tests.release.comparing import losses
from tests.release.seeing import open_file, play_widget, seen_at_last


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    with Server(sites.built(tmp_path_factory.mktemp("author")) / "site") as server:
        yield server


@pytest.fixture
def visit(browser, served):
    each = Visit(browser, served)
    without_search(each.context)
    yield each
    assert not each.close()


def test_no_address_is_lost_or_shows_another_kind(site):
    assert not list(losses(sites.fixture("addresses.json"), sites.addresses(site)))


@pytest.mark.parametrize("name", ["games.json", "other-games.json"])
def test_autosaves_are_there_and_outlive_a_reload(visit, name):
    games = sites.fixture(name)
    page = visit.open("sitemap.xml")
    page.evaluate("(items) => { Object.assign(localStorage, items) }", games.pop("storage"))
    for _ in range(2 if name == "games.json" else 1):
        page.goto(visit.url)
        awake(page)
        for kind, game in games.items():
            assert seen_at_last(play_widget(page, kind), game["seen"]) == game["seen"], kind


@pytest.mark.parametrize("form", ["link", "file"])
def test_shared_and_saved_games_open(visit, form):
    games = [*sites.fixture("games.json").items(), *sites.fixture("other-games.json").items()]
    page = visit.open(games[0][1]["link"] if form == "link" else "")
    awake(page)
    for kind, game in ((kind, game) for kind, game in games if form in game):
        widget = play_widget(page, kind)
        if form == "file":
            open_file(widget, game["file"])
        elif game is not games[0][1]:
            page.goto(visit.url + game["link"])
        assert seen_at_last(widget, game["seen"]) == game["seen"], kind
