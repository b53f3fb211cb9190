"""The workbench's answers, judged by plain set arithmetic and by known solutions."""

import json
import re
from html import unescape
from random import Random

import pytest

from tejun import widget
from tejun.base.words import templates
from tejun.logic import hint

P = "...3.482....62.7.9.7...9.3..4.....8..928..6.5..6.4.9.......8..386.2.............."
P_SOLVED = "659374821438621759271589436145962387792813645386745912517498263863257194924136578"
KITE = "4...3.....19...4...8....7.5.95..6..17....45..3....1...8...7......7......15.4....8"
KITE_SOLVED = "472135869519867423683942715295786341761394582348251697824579136937618254156423978"
CELLS = [(row, column) for row in range(1, 10) for column in range(1, 10)]
HOUSES = {
    "row": lambda row, column: row,
    "column": lambda row, column: column,
    "box": lambda row, column: ((row - 1) // 3, (column - 1) // 3),
}


class Page:
    """What the page's script does with a reply, without the page."""

    def __init__(self, puzzle, lang="en", **state):
        self.state, self.lang = {"puzzle": puzzle, **state}, lang
        self.html = self.ask("start")["html"]

    def ask(self, action, **event):
        call = {"kind": "sudoku", "widget": "play", "lang": self.lang, "state": self.state}
        reply = json.loads(widget.handle(json.dumps(call | {"event": {"do": action, **event}})))
        if "error" in reply:
            raise ValueError(reply["error"])
        data = reply["data"]
        self.state = (
            reply["state"] | data.get("change", {}) | data.get("opened", {}).get("game", {})
        )
        self.slots = reply["slots"] | data.get("after", {})
        return reply

    def says(self, action, **event):
        self.ask(action, **event)
        words = " ".join(self.slots.get(name, "") for name in ("said", "verdict", "hint"))
        return unescape(re.sub(r"(?s)<svg.*?</svg>|<[^>]*>", " ", words))

    def mark(self, *facts):
        self.state["marks"] = [*self.state["marks"], *facts]
        return self.says("judge")

    def offers(self):
        games = re.findall(r'data-game="([^"]*)"', "".join(self.slots.values()))
        return [json.loads(unescape(game))["marks"] for game in games]

    def notes(self):
        html = self.ask("open")["html"]
        groups = re.findall(r'data-cell="r(\d)c(\d)"(.*?)tj-target', html)
        found = {(int(r), int(c)): re.findall(r'"cand"[^>]*>(\d)', ink) for r, c, ink in groups}
        return {cell: set(digits) for cell, digits in found.items() if digits}

    @property
    def tried(self):
        return self.state["marks"][self.state["trial"] :]


def candidates(puzzle, sorts=HOUSES):
    def seen(cell):
        same = (o for o in CELLS for sort in sorts if HOUSES[sort](*o) == HOUSES[sort](*cell))
        return {puzzle[CELLS.index(other)] for other in same}

    return {c: set("123456789") - seen(c) for c, x in zip(CELLS, puzzle, strict=True) if x == "."}


def is_true(fact, solution):
    row, column, digit = re.findall(r"\d", fact)
    return (solution[CELLS.index((int(row), int(column)))] == digit) == (fact[0] == "+")


def filled(page):
    cells = list(page.state["puzzle"])
    for fact in page.state["marks"]:
        if fact[0] == "+":
            cells[CELLS.index((int(fact[2]), int(fact[4])))] = fact[-1]
    return "".join(cells)


@pytest.fixture(scope="module")
def stalled():
    page = Page(KITE)
    for action, event in [("sweep", {"sort": "all"}), ("solve_singles", {})] * 3:
        page.ask(action, **event)
    while filled(page).count(".") > 25:
        page.ask("hint", level=3)
        (page.state["marks"],) = page.offers()
    return page.state["marks"]


def test_both_languages_have_every_word():
    for package in "tejun.genres.sudoku.workbench", "tejun.logic.digits.pad":
        english = {key for key in templates(package, "en") if not key.endswith("-one")}
        assert english == set(templates(package, "ja"))


def test_notes_fall_one_house_at_a_time():
    page, done = Page(P, candidates="every"), []
    assert page.notes() == candidates(P, [])
    assert "In row 5, 20 notes go" in page.says("sweep", sort="row", at="r5c1")
    assert page.notes()[5, 1] == set("1347")
    assert page.notes()[4, 1] == set("123456789")
    for sort in HOUSES:
        for _ in range(9):
            page.ask("sweep", sort=sort)
        done.append(sort)
        assert page.notes() == candidates(P, done)
        assert "No note repeats" in page.says("sweep", sort=sort)


def test_bands_and_stacks_together_do_what_all_does():
    at_once, in_turn = Page(KITE), Page(KITE)
    at_once.ask("sweep", sort="all")
    for sort in ["band", "stack"] * 12:
        in_turn.ask("sweep", sort=sort)
    assert in_turn.notes() == at_once.notes() != candidates(KITE)
    assert all(is_true(fact, KITE_SOLVED) for fact in at_once.state["marks"])


def test_a_band_removes_nothing_outside_itself():
    page = Page(KITE, candidates="possible")
    page.ask("sweep", sort="band", at="r4c1")
    assert len({(int(fact[2]) - 1) // 3 for fact in page.state["marks"]}) == 1


def test_rubbing_out_a_digit_brings_back_the_notes_that_it_hid():
    page = Page(P, candidates="possible")
    page.mark("+r1c1=1")
    assert page.notes() == candidates("1" + P[1:])
    page.state["marks"] = []
    assert page.notes() == candidates(P)


def test_the_digits_that_can_be_placed_now_are_exactly_the_singles():
    def singles(options):
        return sum(
            len(digits) == 1
            or any(
                all(o == cell or key(*o) != key(*cell) or digit not in options[o] for o in options)
                for key in HOUSES.values()
            )
            for cell, digits in options.items()
            for digit in digits
        )

    expected, more = singles(candidates(P)), singles(candidates(P) | {(1, 1): {"6"}})
    assert more > expected
    assert f"{expected} digits can be placed" in Page(P).says("singles")
    narrowed = Page(P, marks=["-r1c1=1", "-r1c1=5", "-r1c1=9"])
    assert f"{more} digits can be placed" in narrowed.says("singles")
    assert f"{expected} digits can be placed" in narrowed.says("singles", basis="fresh")


@pytest.mark.parametrize(("wrong", "words"), [("+r1c1=1", "is wrong"), ("-r1c1=6", "leave out")])
@pytest.mark.parametrize(
    "action", ["hint", "singles", "sweep", "solve_singles", "solve_all", "follow", "chain"]
)
def test_a_mistake_is_pointed_out_and_never_reasoned_from(wrong, words, action):
    marks = ["+r1c2=5", wrong, "+r9c9=8"]
    page = Page(P, marks=marks, **({"target": "r2c1"} if action in ("follow", "chain") else {}))
    said = page.says(action, level=2, sort="all")
    assert f"row 1, column 1 {words}" in said
    assert "6" not in said
    assert page.state["marks"] == marks
    assert page.offers() == [["+r1c2=5"], ["+r1c2=5", "+r9c9=8"]]


def test_the_first_hint_does_not_say_where_the_mistake_is():
    page = Page(P, marks=["+r1c1=1"])
    assert "mistake" in page.says("hint", level=1)
    assert "row 1" not in page.slots["said"]
    assert not page.slots["pointer"]


def test_fresh_candidates_ignore_wrong_notes_but_not_wrong_digits():
    page = Page(P, marks=["-r1c1=6"])
    page.ask("solve_all", basis="fresh")
    assert filled(page) == P_SOLVED
    assert "is wrong" in Page(P, marks=["+r1c1=1"]).says("solve_all", basis="fresh")


@pytest.mark.parametrize("basis", ["own", "fresh"])
def test_taking_each_hint_solves_the_puzzle(stalled, basis):
    page = Page(KITE, marks=stalled)
    for _ in range(30):
        page.ask("hint", level=3, basis=basis)
        page.state["marks"] = next(iter(page.offers()), page.state["marks"])
    assert filled(page) == KITE_SOLVED
    assert "Solved!" in page.says("check")


def test_a_hint_does_not_wait_for_the_whole_way_through_a_very_hard_puzzle(monkeypatch, stalled):
    assert "steps are left" in Page(P).says("hint", level=2)
    monkeypatch.setattr(hint, "_NODES_TO_LOOK_AHEAD", 1)
    page = Page(KITE, marks=[fact for fact in stalled if fact[0] == "+"])
    assert page.says("hint", level=2).strip().startswith("Look at")
    for basis, last in ("own", "-"), ("fresh", "+"):
        page.ask("hint", level=3, basis=basis)
        (marks,) = page.offers()
        assert marks[-1][0] == last
        assert all(is_true(fact, KITE_SOLVED) for fact in marks)


def test_errors_are_shown_as_far_as_asked():
    page = Page(P, marks=["+r1c1=1", "+r2c1=2"])

    def flagged(**switches):
        page.ask("judge", **switches)
        return page.slots["feedback"].count("M")

    assert flagged(clashes=False) == 0
    assert flagged() == 2
    assert flagged(wrong=True) == 3


def test_brute_force_reports_one_solution_several_or_none():
    page = Page(P, marks=["+r1c1=1"])
    assert "exactly one" in page.says("brute_force")
    assert filled(page) == P_SOLVED
    page = Page("." * 81)
    assert "more than one" in page.says("brute_force")
    assert page.slots["hint"].count("<svg") == 2
    assert not page.state["marks"]
    assert "no solution" in Page("1" + P[1:]).says("brute_force")


def test_the_answer_and_the_check_leave_the_board_alone():
    page = Page(P, marks=["+r1c1=6"])
    page.ask("answer")
    label = re.search(r'aria-label="([^"]*)"', page.slots["hint"])[1]
    assert re.sub(r"\D", "", label) == P_SOLVED
    assert f"{P.count('.') - 1} cells are still empty" in page.says("check")
    assert page.state["marks"] == ["+r1c1=6"]


def test_typed_digits_become_givens_only_if_they_have_a_solution():
    typed = [f"+r{r}c{c}={digit}" for (r, c), digit in zip(CELLS, P, strict=True) if digit != "."]
    page = Page("." * 81, marks=[*typed, "+r1c1=1"])
    assert "no solution" in page.says("set_givens")
    page.state["marks"] = typed
    page.ask("set_givens")
    assert (page.state["puzzle"], page.state["marks"]) == (P, [])


def test_the_reference_chain_by_hand(stalled):
    page = Page(KITE, marks=stalled, target="r9c5")
    assert "r9c5, which can be 2 or 9" in page.html
    said = page.mark("-r9c7=9", "+r6c7=9", "+r5c9=2", "+r5c5=9")
    assert said.count("Suppose") == 1
    assert "The target has changed: r9c5 cannot be 9" in said
    assert "No place is left for 9 in row 9" in said
    page.state |= {"marks": stalled, "extra": page.state["extra"] | {"half": page.tried}}
    assert "Both halves agree, so r9c5 cannot be 9" in page.mark("+r9c7=9")
    assert page.offers() == [[*stalled, "-r9c5=9"]]


def test_following_stops_when_the_target_changes_and_at_a_contradiction(stalled):
    page = Page(KITE, marks=stalled, target="r9c5")
    page.mark("-r9c7=9")
    page.ask("follow")
    assert page.tried == ["-r9c7=9", "+r9c7=2"]
    page.ask("step")
    assert len(page.tried) == 3
    page.ask("follow")
    assert "Contradiction" in page.says("judge")
    assert page.offers() == [[*stalled, "+r9c7=9"]]


def test_a_contradiction_under_two_assumptions_proves_neither_false(stalled):
    page = Page(KITE, marks=stalled, target="r9c5")
    assert "more than one assumption" in page.mark("+r1c4=1", "+r1c8=1")
    assert not page.offers()


def test_the_shortest_chain_changes_the_target(stalled):
    page = Page(KITE, marks=stalled, target="r9c5")
    assert "r9c5 cannot be 9" in page.says("chain")
    assert page.offers() == [[*stalled, "-r9c5=9"]]


@pytest.mark.parametrize("lang", ["en", "ja"])
def test_whatever_test_mode_offers_for_the_real_board_is_true(lang):
    rng, options, offered = Random(lang), candidates(KITE), 0

    def any_fact():
        row, column = cell = rng.choice(list(options))
        return f"{rng.choice('+-')}r{row}c{column}={rng.choice(sorted(options[cell]))}"

    for _ in range(15):
        page, first = Page(KITE, lang, target=any_fact()[1:5]), any_fact()
        for assumed in first, {"+": "-", "-": "+"}[first[0]] + first[1:]:
            page.state |= {"marks": [], "extra": page.state["extra"] | {"half": page.tried}}
            page.mark(assumed)
            if rng.random() < 0.3 and (second := any_fact())[1:5] != first[1:5]:
                page.mark(second)
            for _ in range(3):
                page.ask("follow")
                page.ask("judge")
                offered += len(page.offers())
                assert all(is_true(f, KITE_SOLVED) for marks in page.offers() for f in marks)
    assert offered > 10


@pytest.mark.parametrize("size", ["4", "6"])
def test_small_boards_have_every_tool(size):
    page = Page(P)
    page.ask("generate", size=size, grade="easy", seed="1")
    for sort in "row", "column", "box", "band", "stack", "all":
        page.ask("sweep", sort=sort)
    page.ask("solve_singles")
    assert "Solved!" in page.says("judge")


def test_a_hint_policy_takes_away_the_tools_that_would_get_round_it():
    assert "Show the answer" in Page(P).html
    limited = Page(P, policy={"highest_level": 2}).html
    assert not re.search("Show the answer|Brute force|Shortest chain|all mistakes", limited)


@pytest.mark.parametrize(
    "state",
    [
        {"marks": ["+r1c1=1", "+r1c1=5"]},
        {"marks": ["+r1c4=5"]},
        {"marks": ["+r1c1=10"]},
        {"extra": {"noted": "r1c1"}},
        {"extra": {"stray": [1]}},
        {"target": "r1c4"},
        {"candidates": "some"},
    ],
)
def test_a_game_that_does_not_fit_is_refused(state):
    with pytest.raises(ValueError, match=r"do not fit|cannot be read|not a choice"):
        Page(P, **state)
