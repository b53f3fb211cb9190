import json
from random import Random

import pytest

import tejun
from tejun.games.nim import formats, table
from tejun_site.cli import main


def test_published_sequences(public_data):
    lines = public_data("grundy.txt")
    assert len(lines) == 5
    for line in lines:
        _, rule, length, start, listed = line.split()
        values = list(map(int, listed.split(",")))
        found = table(rule.removeprefix("subtract:"), upto=len(values) - 1)
        assert found["values"] == values
        period = None if length == "-" else {"start": int(start), "length": int(length)}
        assert found["period"] == period


@pytest.mark.parametrize("rule", ["nim", "max:4", "primes", "squares", "octal:0.6"])
def test_values_agree_with_the_plain_loop(brute, rule):
    assert table(rule, upto=400)["values"] == brute.table(rule, 400)


def test_octal_values_past_one_byte(brute):
    rule = "octal:0." + "3" * 28 + "7777"
    values = table(rule, upto=1200)["values"]
    assert max(values) > 256
    assert values == brute.table(rule, 1200)


def random_rules(count):
    rng = Random(7)
    for _ in range(count):
        yield "take:" + ",".join(map(str, sorted(rng.sample(range(1, 16), rng.randint(1, 4)))))
        yield f"octal:{rng.choice('0004')}.{rng.randint(0, 7)}{rng.randint(1, 7)}"


@pytest.mark.parametrize("rule", sorted(set(random_rules(25))))
def test_a_claimed_period_is_true_and_least(brute, rule):
    values, found = brute.table(rule, 350), table(rule, upto=350)
    assert found["values"] == values
    if found["period"]:
        start, length = found["period"]["start"], found["period"]["length"]
        assert values[start:-length] == values[start + length :]
        assert start == 0 or values[start - 1] != values[start - 1 + length]
        assert all(values[start:-p] != values[start + p :] for p in range(1, length))
        tejun.verify(tejun.explain("nim", "10^18 12", rule=rule))
    else:
        assert rule.startswith("octal")


def test_a_long_repetition_is_not_taken_for_a_period():
    """Taking 1 or 200 looks like period 2 until the larger move first applies."""
    assert table("take:1,200", upto=150)["period"] == {"start": 0, "length": 201}


def test_an_answer_does_not_depend_on_earlier_questions():
    formats.forget_tables()
    before = table("octal:0.156", upto=10)
    assert table("octal:0.156", upto=8000)["period"] == {"start": 3479, "length": 349}
    assert table("octal:0.156", upto=10) == before


def test_the_command(capsys):
    assert main(["table", "octal:0.77", "--upto", "5", "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == {
        "rule": "octal:0.77",
        "values": [0, 1, 2, 3, 1, 4],
        "period": {"start": 71, "length": 12},
    }
    assert main(["table", "take:1,3", "--upto", "6", "--lang", "ja"]) == 0
    assert "0: 0 1 0 1 0 1 0\n" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("rule", "upto", "cause"),
    [
        ("primes", "600000", "500,000"),
        ("nim", "10^18", "5,000,000"),
        ("nim", "-1", "whole number"),
        ("octal:0.8", "5", "octal code"),
    ],
)
def test_the_command_refuses(capsys, rule, upto, cause):
    assert main(["table", rule, "--upto", upto, "--json"]) == 2
    printed = capsys.readouterr()
    assert cause in printed.err
    assert json.loads(printed.out)["status"] == "error"
