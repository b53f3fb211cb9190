"""What every declared genre owes, on its own examples and on the public boards."""

import json

import pytest

import tejun
from tejun import catalog
from tejun.base.words import LANGUAGES, templates
from tejun.testing import CHECKS, check_genre
from tests.every_kind.sentences import assert_whole, sample_of

pytestmark = pytest.mark.parametrize("name", catalog.genres())


@pytest.mark.parametrize("check", CHECKS)
def test_what_any_author_checks(name, check):
    check_genre(name, only=check)


def test_ours_have_both_languages_and_generate_two_grades(name):
    kind = catalog.find(name)
    assert all(templates(kind.words.package, lang) for lang in LANGUAGES)
    assert len(kind.grades) >= 2


def test_public_boards(name, public_data):
    boards = list(map(json.loads, public_data(f"genres/{name}.jsonl")))
    for board in sample_of(boards[:40], 8):
        answer = tejun.solve(name, board.get("link") or board["text"])
        assert answer == {"status": "unique", "solution": board["solution"]}, board["id"]
    assert_whole(name, sample_of([board["text"] for board in boards[:20]], 2))
