import json

import pytest

import tejun
from tejun.base.words import templates
from tejun.games.nim.kind import KIND
from tejun_site.cli import main
from tests.fuzzing import fuzz, typed


@pytest.mark.parametrize(
    "text",
    [
        "7,5,3",
        "7; 5; 3;",
        "7\t5\t3\r\n",
        "(7, 5, 3)",
        "[7,5,3]",
        '"7","5","3"',
        "７　５　３",
        "７、５、３",
        "\ufeff7 5 3",
        "Game 12 of 2024\n\n7 5 3  # from the lesson\n\n",
        "今日の問題\n7 5 3",
        "```text\n7 5 3\n```",
        "7 5 3 NIM",
        "7.0 5e0 3^1",
    ],
)
def test_heaps_as_people_write_them(text):
    assert KIND.write(KIND.read(text)) == "7 5 3"


@pytest.mark.parametrize(
    ("rule", "name"),
    [
        ("TAKE: 4, 3, 1, 3", "take:1,3,4"),
        ("ｔａｋｅ：１、３", "take:1,3"),
        ("take:{1,3}", "take:1,3"),
        ("octal:.770", "octal:0.77"),
        ("Kayles", "octal:0.77"),
        (" max : 3 ", "max:3"),
    ],
)
def test_rules_as_people_write_them(rule, name):
    assert tejun.explain("nim", "5", rule=rule)["puzzle"] == f"5 {name}"
    assert KIND.write(KIND.read(f"5 {rule} Misère")) == f"5 {name} misere"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("7 -5 3", "line 1, column 3: “-5”"),
        ("\n7 five 3", "line 2, column 3: “five”"),
        ("seven 5 3", "column 1: “seven”"),
        ("7 5.5", "“5.5”"),
        ("1,000", "one number or several"),
        ("1,234 5", "one number or several"),
        ("12;10;2 500", "column 7: “2 500” could be"),
        ("5 1 000", "one number or several"),
        ("NaN,5,3\n", "“NaN”"),
        ("7,#N/A,3", "“#N/A”"),
        ("#DIV/0!,5,3", "“#DIV/0!”"),
        ("9" * 5000, "10\\^100"),
        ("9^999", "10\\^100"),
        ("1 " * 10_001, "10,000 heaps"),
        ("7 take:0", "line 1: take needs"),
        ("", "no puzzle"),
    ],
)
def test_bad_heaps(text, cause):
    with pytest.raises(tejun.InputError, match=cause):
        tejun.solve("nim", text)


@pytest.mark.parametrize(
    "rule", ["", "take:", "take:1,-2", "max:0", "max:1,2", "octal:0.0", "octal:1.7", "cubes"]
)
def test_bad_rules(rule):
    with pytest.raises(tejun.InputError, match=r"take|max|octal"):
        tejun.solve("nim", "5", rule=rule)


def test_a_line_is_never_solved_under_another_rule_than_its_own():
    with pytest.raises(tejun.InputError, match="for the rule primes"):
        tejun.solve("nim", "5 primes", rule="squares")


def test_a_bad_line_does_not_stop_the_rest(capsys):
    assert main(["solve", "nim", "7 5 3\noops\n10^18 primes\n2 2", "--json"]) == 2
    records = map(json.loads, capsys.readouterr().out.splitlines())
    assert [r.get("outcome", r.get("status")) for r in records] == ["win", "error", "error", "loss"]


def test_any_text_gives_an_answer_or_an_error():
    outcomes = set()
    pieces = [*"0123  ,;^-.:#\n(é", "take:", "max:", "octal:0.", " misere", " primes", "²"]

    @fuzz(300, typed(pieces, 6))
    def solves(text):
        try:
            outcomes.add(tejun.solve("nim", text, max_nodes=500)["outcome"])
        except tejun.InputError as error:
            assert error.text("ja") != error.text("en")

    assert outcomes == {"win", "loss"}


@pytest.mark.parametrize("lang", ["en", "ja"])
@pytest.mark.parametrize("command", ["solve", "explain", "hint"])
def test_every_sort_of_position_can_be_told(capsys, command, lang):
    puzzles = ["7 5 3", "0", "99 max:3", "10^18 take:1", "300 30 kayles", "900 primes"]
    puzzles += [f"{heaps} misere" for heaps in ("0", "1", "1 1", "1 3", "2 2", "5 kayles")]
    assert main([command, "nim", "\n".join(puzzles), "--lang", lang]) == 0
    assert ("手" in capsys.readouterr().out) == (lang == "ja")


def test_both_languages_have_every_sentence():
    assert templates("tejun.games.nim", "en").keys() == templates("tejun.games.nim", "ja").keys()


@pytest.mark.parametrize("text", ["10 200 300", "10,200,300", "10, 200, 300", "10;200;300"])
def test_heaps_of_three_digits_are_not_taken_for_thousands(text):
    assert KIND.read(text).heaps == (10, 200, 300)
