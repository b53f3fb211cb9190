"""The whole-sentence check, on many boards of any logic puzzle."""

import os
from random import Random

from tejun.testing.sentences import check_board

EVERYTHING = os.environ.get("TEJUN_TEST_ALL") == "1"


def sample_of(puzzles, count, longest=None):
    """A seeded few of those with at most `longest` characters; all under TEJUN_TEST_ALL=1."""
    if EVERYTHING:
        return list(puzzles)
    short = [puzzle for puzzle in puzzles if longest is None or len(puzzle) <= longest]
    return Random(0).sample(short, min(count, len(short)))


def assert_whole(name, puzzles):
    """Every sentence of these puzzles is whole, in every language. `pytest -s` shows the counts."""
    checked = [check_board(name, puzzle) for puzzle in puzzles]
    sentences = sum(count for _, count, _ in checked)
    cut_short = sum(not is_finished for *_, is_finished in checked)
    print(f"{name}: {len(checked)} boards ({cut_short} cut short), {sentences} sentences")
    faults = [
        f"{fault}\n  in {puzzle[:200]!r}"
        for puzzle, (found, *_) in zip(puzzles, checked, strict=True)
        for fault in found
    ]
    assert sentences
    assert not faults, f"{len(faults)} faults:\n" + "\n".join(faults[:20])
