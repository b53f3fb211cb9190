"""Techniques that are written as pictures."""

import pytest

from tejun.author import Board, Genre, InputError, Picture, Values, all_different
from tejun.genres.akari.kind import Akari
from tejun.genres.masyu.kind import Masyu
from tejun.model import sketches
from tejun.model.kind import GenreKind
from tejun.model.techniques import Use
from tejun.proof.check import check_steps
from tejun.reason.deduce import offers


class Latin(Genre):
    rules = ("cell", "line")

    def variables(self, board):
        yield Values(dict.fromkeys(board.cells, range(1, 5)), board.clues)

    def constraints(self, board):
        for each in board.lines:
            yield from all_different("line", each.cells, range(1, 5), line=each)


def steps_of(genre, picture, board, facts=()):
    kind = GenreKind("test", "tejun.model", type("Own", (genre,), {"techniques": [picture]})())
    state = kind.position(board)
    state.add(facts)
    steps = [step for rung in picture.rungs() for step in offers(state, rung)]
    check_steps(kind.spec(board), steps, start=facts)
    return steps


def test_it_matches_under_all_eight_symmetries():
    picture = Picture("knight", "number", "0 . .  ->  0 o .\n. . 1      . . 1")
    leaps = [(r, c) for r in range(-2, 3) for c in range(-2, 3) if abs(r * c) == 2]
    for down, across in leaps:
        board = Board(5, 5, {(3, 3): 0, (3 + down, 3 + across): 1})
        (step,) = steps_of(Akari, picture, board)
        assert step.gives == (f"-r{3 + int(down / 2)}c{3 + int(across / 2)}",)
        assert step.cites == ("number r3c3",)


def test_it_waits_for_its_marks_and_takes_a_wall_for_a_cross():
    picture = Picture("on", "white", ". x w   .  ->  . x w x .")
    board = Board(3, 3, {(2, 2): "w"})
    assert steps_of(Masyu, picture, board) == []
    (step,) = steps_of(Masyu, picture, board, ["-r1c2-r2c2"])
    assert (step.because, step.gives) == (("-r1c2-r2c2",), ("-r2c2-r3c2",))
    (step,) = steps_of(Masyu, picture, Board(3, 3, {(1, 2): "w"}))
    assert (step.because, step.gives) == ((), ("-r1c2-r2c2",))


def test_a_letter_is_one_clue_and_reaches_the_sentence():
    picture = Picture("pair", "line", "A .  ->  A !A\n. A      . A")
    assert steps_of(Latin, picture, Board(4, 4, {(1, 1): 3, (2, 2): 4})) == []
    board = Board(4, 4, {(1, 1): 3, (2, 2): 3})
    steps = steps_of(Latin, picture, board)
    assert {step.gives for step in steps} == {("-r1c2=3",), ("-r2c1=3",)}
    words = picture.describe(Use(board, [], steps[0].because, steps[0].gives))
    assert (words["A"], sorted(words["clues"])) == (3, [(1, 1), (2, 2)])


def test_one_that_does_not_follow_fails_loudly():
    picture = Picture("wrong", ("black", "path"), "b   .  ->  b - .")
    with pytest.raises(InputError, match=r"picture 1 of “wrong” matches at r\dc\d"):
        steps_of(Masyu, picture, Board(5, 5, {(3, 3): "b"}))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("b . b", "needs ->"),
        ("b .  ->  b .", "add a mark"),
        ("b .  ->  b # .", "one size"),
        ("b .  ->  b #\n.        .", "one size"),
        ("b &  ->  b #", "sign &"),
    ],
)
def test_a_bad_picture_says_why(text, cause):
    with pytest.raises(InputError, match=cause):
        sketches.read("bad", text)


@pytest.mark.parametrize(
    "text",
    [
        "'x' A# 12o ~  ->  'x' A# 12o ~\n=3!4 _ * .        =3!4 _ * #",
        "w - . | .      w - . | .\n|   x   -  ->  |   x   -\n. / . + .      . / . + .\n"
        "               =\n.   .   .      . < . : .",
    ],
)
def test_what_is_written_reads_back_in_every_turn(text):
    turns = sketches.read("any", text).turns()
    assert len(turns) == 8
    assert [sketches.read("any", turn.text()) for turn in turns] == turns
