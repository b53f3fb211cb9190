"""A program written against the release keeps working."""

import pytest

from tests.release import sites
from tests.release.comparing import broken_calls, losses, without_free_values


@pytest.fixture(scope="module")
def now(tmp_path_factory):
    return sites.observed(tmp_path_factory.mktemp("observed"))


def test_every_name_takes_the_calls_that_it_took(now):
    released = sites.fixture("names.json")
    assert not set(released) - set(now["names"])
    faults = {name: list(broken_calls(old, now["names"][name])) for name, old in released.items()}
    assert not {name: found for name, found in faults.items() if found}


def test_every_flag_and_choice_is_still_offered(now):
    for command, flags in sites.fixture("flags.json").items():
        assert not set(flags.split()) - set(now["flags"][command].split()), command


def test_every_answer_has_its_fields_values_and_exit_status(now):
    answers = {line: without_free_values(line, each) for line, each in now["answers"].items()}
    assert not list(losses(sites.fixture("answers.json"), answers))


@pytest.mark.parametrize(
    ("new", "is_break"),
    [
        (["POSITIONAL_OR_KEYWORD a", "KEYWORD_ONLY c=0", "KEYWORD_ONLY b=1"], False),
        (["POSITIONAL_OR_KEYWORD a=0", "POSITIONAL_OR_KEYWORD b=1"], False),
        (["POSITIONAL_OR_KEYWORD z", "KEYWORD_ONLY b=1"], True),
        (["POSITIONAL_OR_KEYWORD a", "KEYWORD_ONLY b=2"], True),
        (["POSITIONAL_OR_KEYWORD a", "KEYWORD_ONLY b=1", "KEYWORD_ONLY c"], True),
        (["POSITIONAL_OR_KEYWORD a"], True),
    ],
)
def test_only_a_changed_call_is_a_break(new, is_break):
    assert any(broken_calls(["POSITIONAL_OR_KEYWORD a", "KEYWORD_ONLY b=1"], new)) == is_break


def test_only_a_lost_or_changed_field_is_a_break():
    old = {"a": [{"b": 1}]}
    assert not any(losses(old, {"a": [{"b": 1, "c": 2}], "d": 3}))
    assert all(any(losses(old, {"a": new})) for new in ([], [{}], [{"b": 2}], [{"b": True}]))
