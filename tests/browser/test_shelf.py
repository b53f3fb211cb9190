"""My games: whatever a player does, no game is lost."""

import json
from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.driving import MOVE, PHONE, awake, idle
from tests.browser.test_saves import FILL_STORAGE, SLITHERLINK
from tests.release.seeing import seen

SMALL_PHONE = PHONE | {"viewport": {"width": 360, "height": 640}}
NEW_GAME = {"slitherlink": "generate", "sliding": "shuffle", "maze": "reset"}
STORED = """() => Object.entries(localStorage).filter(([key]) => key.startsWith("tejun/game/"))
    .map(([, text]) => JSON.parse(text))"""


class Player:
    def __init__(self, page, kind):
        self.page, self.kind = page, kind
        self.widget = page.locator(f'.tj-widget[data-kind="{kind}"][data-widget="play"]').first
        self.cards = self.widget.locator(".tj-game")
        self.settle()

    def settle(self):
        awake(self.page)
        expect(self.widget.locator(".tj-opening")).to_have_count(0)
        idle(self.widget)
        idle(self.widget)

    def seen(self):
        return self.widget.locator(".tj-board").first.get_attribute("aria-label"), seen(self.widget)

    def move(self, turn=0):
        for target in self.widget.evaluate_handle(MOVE, turn).get_properties().values():
            target.click()
        self.settle()

    def press(self, name, within=None):
        (within or self.widget).get_by_role("button", name=name).first.click()
        self.settle()

    def unfold(self):
        self.widget.locator("details").evaluate_all("(all) => all.forEach((d) => d.open = true)")

    def new_game(self):
        self.unfold()
        self.widget.locator(f'button[data-event*="{NEW_GAME[self.kind]}"]').click()
        self.settle()

    def reload(self):
        self.page.reload()
        self.settle()

    def list_games(self):
        if self.widget.locator('.tj-shelf [aria-expanded="false"]').count():
            self.press("My games")
        return self.cards.evaluate_all("(cards) => cards.map((card) => card.dataset.game)")

    def resume(self, game):
        self.list_games()
        self.widget.locator(f'[data-game="{game}"] button').first.click()
        self.settle()

    def every_game(self):
        return [self.resume(game) or self.seen() for game in self.list_games()]


@pytest.mark.parametrize("kind", ["slitherlink", "sliding"])
def test_random_moves_reloads_and_new_puzzles_lose_no_game(visit, kind):
    player, rng, left = Player(visit("widgets/"), kind), Random(kind), []
    untouched = player.seen()
    steps = [*["move"] * 12, *["new"] * 3, *["reload"] * 2, *["resume"] * 2]
    for step in rng.sample(steps, len(steps)):
        before = player.seen()
        if step == "move":
            player.move(rng.randrange(50))
        elif step == "reload":
            player.reload()
            assert player.seen() == before
        elif step == "new":
            player.new_game()
            left.append(before)
        elif games := player.list_games():
            player.resume(rng.choice(games))
            left.append(before)
            left.remove(player.seen())
    wanted = [game for game in (*left, player.seen()) if game != untouched]
    assert len(wanted) >= 3
    assert sorted(game for game in player.every_game() if game != untouched) == sorted(wanted)


def test_every_game_of_moves_is_there_after_a_reload(visit):
    page = visit("widgets/")
    players, left = [Player(page, kind) for kind in ("othello", "nim", "maze")], []
    for player in players:
        before = player.seen()
        for turn in range(4):
            if player.seen() == before:
                player.move(turn)
        left.append(player.seen())
        assert left[-1] != before
    page.reload()
    assert [player.settle() or player.seen() for player in players] == left
    players[0].widget.locator(".tj-radios").get_by_text("Both").click()
    players[0].settle()
    assert players[0].seen() == left[0]


def test_a_pasted_board_outlives_a_change_of_language(visit):
    page = visit("slitherlink-advanced/")
    explain = page.locator('[data-widget="explain"]')
    awake(page)
    explain.locator("textarea").fill("4.4")
    explain.get_by_role("button", name="Explain").click()
    expect(explain.locator(".tj-message")).to_contain_text("no solution")
    page.goto(page.home + "ja/slitherlink-advanced/")
    expect(explain.locator("textarea")).to_have_value("4.4")
    expect(explain.locator(".tj-message")).to_contain_text("解")

    page.goto(page.home + "slitherlink-play/")
    player = Player(page, "slitherlink")
    player.unfold()
    player.widget.locator("textarea").fill("33")
    player.press("Play it")
    page.goto(page.home + "ja/slitherlink-play/")
    expect(player.widget.locator(".tj-play [data-atom]")).to_have_count(7)


def test_two_tabs_each_keep_their_game_and_full_storage_is_reported(visit):
    here = Player(visit("widgets/"), "sliding")
    here.new_game()
    tab = here.page.context.new_page()
    tab.goto(here.page.url)
    there = Player(tab, "sliding")
    start = here.seen()
    for turn in range(9):
        if here.seen() == start:
            here.move(turn)
    for turn in range(9, 0, -1):
        if there.seen() in (start, here.seen()):
            there.move(turn)
    left = [here.seen(), there.seen()]
    assert sorted(here.every_game()) == sorted(left)
    tab.evaluate(FILL_STORAGE)
    tab.evaluate("Storage.prototype.setItem = () => { throw new DOMException() }; 0")
    there.new_game()
    expect(there.widget.get_by_role("alert")).to_contain_text("would not store")
    assert len(there.list_games()) == 3


def test_undo_hints_and_links_outlive_a_reload_export_and_import(visit):
    page = visit(SLITHERLINK, **SMALL_PHONE)
    page.route(
        "**/play-1.html",
        lambda route: route.fulfill(
            content_type="text/html",
            body=route.fetch().text().replace("data-cooldown", 'data-allowance="3" data-cooldown'),
        ),
    )
    page.reload()
    player = Player(page, "slitherlink")
    widget = player.widget
    player.move(0)
    first = player.seen()
    player.unfold()
    player.press("Copy a link")
    stale = widget.locator("[data-link]").input_value()
    player.move(1)
    second, link = player.seen(), widget.locator("[data-link]").input_value()
    assert link != stale
    player.press("Next step")
    expect(widget.locator('[data-slot="hint"] .tj-message').first).to_be_in_viewport(ratio=1)
    player.reload()
    expect(widget.locator("[data-hints-left]")).to_have_text("2 left")

    (game,) = player.list_games()
    expect(player.cards.locator("img")).to_be_visible()
    with page.expect_download() as saving:
        player.press("Export all")
    player.press("Delete")
    assert not page.evaluate(STORED) and player.seen() != second
    player.press("Bring it back")
    assert player.seen() == second
    player.press("Delete")
    for _ in range(2):
        with page.expect_file_chooser() as choosing:
            player.press("Import")
        choosing.value.set_files(saving.value.path())
        expect(player.cards).to_have_count(1)
    assert json.loads(saving.value.path().read_text())["format"] == 2
    player.resume(game)
    player.press("Undo")
    assert player.seen() == first

    player.new_game()
    expect(widget.locator(".tj-board").first).to_be_in_viewport(ratio=0.99)
    player.press("s puzzle")
    assert player.seen() == first
    player.unfold()
    widget.locator("textarea").fill(link)
    player.press("Play it")
    assert player.seen() == second


def test_a_node_of_the_search_tree_brings_its_answer_into_view(visit):
    tree = visit("slitherlink-advanced/", **SMALL_PHONE).locator(".tj-frames").first
    tree.get_by_role("button", name="Node 7.").tap()
    expect(tree.locator(".tj-current")).to_be_in_viewport(ratio=0.99)
