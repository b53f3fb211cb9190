"""Every sentence is whole, in both languages. TEJUN_TEST_ALL=1 takes every public board."""

import json
from pathlib import Path

import pytest

from tejun.genres.slitherlink.board import WORDS
from tejun.testing.sentences import empty_slots, faults_in
from tests.every_kind.samples import SAMPLES
from tests.every_kind.sentences import assert_whole, sample_of

EXPLAINERS = Path(__file__).parents[2] / "explainers"


def in_articles(*names):
    return [(EXPLAINERS / name).read_text("utf-8") for name in names]


def technique_examples():
    (text,) = in_articles("sudoku-techniques/examples.txt")
    return [line for line in text.splitlines() if line and not line.startswith("#")]


OWN = {
    "slitherlink": [
        "3..3.1./.3..2../..221../.23.3.2/31..12./..2.2../.21.12.",
        "3./..",
        "4.4",
        *in_articles("slitherlink-advanced/board.txt", "slitherlink-advanced/nested.txt"),
    ],
    "sudoku": ["11../..../..../....", "1.../..../..../....", *sample_of(technique_examples(), 5)],
    "kojun": in_articles(
        *(f"kojun-solve/{name}.txt" for name in ("first", "pair", "region", "probe")),
        *(f"kojun-shapes/{name}.txt" for name in ("ambiguous", "columns")),
    ),
}
PUBLIC = {
    # The field that holds the puzzle, how many to take by default, and of what length at most.
    "slitherlink-janko.txt": (3, 6, 41),
    "kojun-janko.txt": (None, 8, None),
    "sudoku-rated.txt": (0, 8, None),
    "sudoku-top95.txt": (0, 1, None),
    "sudoku-hardest.txt": (0, 1, None),
    "sudoku-extreme.txt": (0, 0, None),
}


@pytest.mark.parametrize("kind", OWN)
def test_our_own_boards(kind):
    assert_whole(kind, [SAMPLES[kind].grid, *OWN[kind]])


@pytest.mark.parametrize("file", PUBLIC)
def test_public_boards(file, public_data):
    field, count, longest = PUBLIC[file]
    puzzles = [line if field is None else line.split()[field] for line in public_data(file)]
    if not (chosen := sample_of(puzzles, count, longest)):
        pytest.skip("these take seconds each; set TEJUN_TEST_ALL=1")
    assert_whole(file.partition("-")[0], chosen)


@pytest.mark.parametrize(
    ("lang", "sentence", "fault"),
    [
        ("en", "Look at the 3 in row 1, column 4: . So it has a line.", "broken spacing"),
        ("ja", "1行4列の3を見ると、です。", "a missing word"),
        ("en", "It is crossed out, so.", "a missing word"),
        ("en", "Two of them differ at h2,1.", "an atom's name"),
        ("en", "So r1c2=3 holds.", "an atom's name"),
        ("en", "So bridge7 is there.", "an atom's name"),
        ("en", "The {cell} is 1.", "a stray brace"),
        ("en", "The cell (1, 2) is empty.", "a Python value"),
        ("en", "The 1 cells are full.", "a plural of one"),
        ("en", "the loop is closed.", "a small first letter"),
        ("en", "The loop is closed", "no full stop"),
        ("ja", "よって「」と分かります。", "doubled punctuation"),
        ("ja", "よって「1行2列は3と分かります。", "an unmatched bracket"),
        ("ja", "The loop is closed.", "English"),
    ],
)
def test_the_check_finds_each_sort_of_fault(lang, sentence, fault):
    assert fault in faults_in(sentence, lang, frozenset({"bridge7"}))


def test_the_check_sees_an_empty_slot_that_leaves_no_trace():
    with empty_slots() as found:
        text = WORDS.say("ja", "rule.clue-full", clue="1行1列の3", result="", unused="")
    assert found == [f"an empty {{result}} in rule.clue-full: {text}"]


@pytest.mark.parametrize(("genre", "index"), [("akari", 2), ("nurikabe", 19)])
def test_rare_sentences_are_whole(genre, index, public_data):
    """An assumption that fails at once, and a channel whose cells its reason does not show."""
    assert_whole(genre, [json.loads(public_data(f"genres/{genre}.jsonl")[index])["text"]])
