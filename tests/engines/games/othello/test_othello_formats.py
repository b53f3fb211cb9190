import pytest

from tejun import InputError
from tejun.games.othello.game import GAME
from tejun.games.othello.kind import KIND
from tejun.kinds.kind import Request

CELLS = "------------------X--------XX------OXX-----O--------------------"
BOARD = CELLS + " O"
ROWS = [CELLS[start : start + 8] for start in range(0, 64, 8)]
WIDE = {code: code + 0xFEE0 for code in range(33, 127)} | {32: 0x3000}


@pytest.mark.parametrize(
    "text",
    [
        BOARD,
        BOARD.lower(),
        BOARD.translate(WIDE),
        BOARD.replace("X", "*").replace("-", "."),
        CELLS + "\twhite",
        CELLS + ";O",
        CELLS + "\nWhite to move",
        BOARD + "; d3:+0; g5:-2;",
        f"\ufeffMy game\r\n-------\r\n\r\n```\r\n{BOARD}  \r\n```\r\n",
        "/".join(ROWS) + " O",
        "\n".join([*ROWS, "O"]),
        "\n".join([*map(",".join, ROWS), "", "白番"]),
        "\n".join(
            ["  A B C D E F G H", *(f"{n} {' '.join(r)} {n}" for n, r in enumerate(ROWS, 1)), "O"]
        ),
        "f5d6c3",
        "F5 D6, C3",
        "f5-d6-c3",
        "f5d6c3".translate(WIDE),
        "# the tiger\n1. f5 d6\n2. c3",
        "start f5d6c3",
        GAME.write(GAME.start) + " moves f5 d6 c3",
    ],
)
def test_every_form_gives_the_same_position(text):
    match = KIND.read(text)
    assert GAME.write(match.position) == BOARD
    assert KIND.read(KIND.write(match)) == match


@pytest.mark.parametrize("written", ["", "pa", "PS", " pass ", "--"])
def test_a_pass_may_be_written_or_not(written):
    assert KIND.write(KIND.read(f"d3c3b3b2f5a3a1c1{written}e3")).endswith("c1 pass e3")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("f5d6a1", "line 1, column 5: “a1” is not a legal move here; the legal moves are c3, c4"),
        ("f5z9", "column 3: “z9” is not a legal move"),
        ("f5 pass", "“pass” is not a legal move"),
        ("e6f4e3f6g5d6e7f5c5a1", "“a1” comes after the end"),
        (CELLS, "the side to move must follow"),
        (CELLS[1:] + " O", "63 cells"),
        (CELLS + "- O", "65 cells"),
        (CELLS[:9] + "q" + CELLS[10:] + " O", "column 10: “q” is not a cell"),
        ("\n".join([*ROWS[:7], "X"]), "7 of 8"),
        ("\n".join([*ROWS[:2], ROWS[2][1:], *ROWS[3:], "X"]), "line 3: this row has 7 cells"),
        ("-" * 64 + " X", "no discs"),
        ("hello", "looks like f5d6c3"),
    ],
)
def test_bad_input_names_its_place_and_cause(text, message):
    with pytest.raises(InputError, match=message):
        KIND.read(text)


def test_one_bad_game_does_not_stop_the_rest():
    grid = "\n".join([*ROWS, "O"])
    found = list(KIND.read_all(f"f5\nf5f5\n{BOARD}\n{grid}\n{grid}\nstart", Request()))
    assert [isinstance(each, InputError) for each in found] == [0, 1, 0, 0, 0, 0]
