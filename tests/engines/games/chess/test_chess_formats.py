import pytest

from tejun import InputError
from tejun.games.chess.game import GAME
from tejun.games.chess.kind import KIND
from tejun.kinds.kind import Request

PIECES = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR"
FEN = PIECES + " b KQkq - 0 1"
WIDE = {code: code + 0xFEE0 for code in range(33, 127)} | {32: 0x3000}
PGN = """[Event "Casual game"]
[Date "2020/01/02"]

1. e4 {The king's pawn,

a3 is slower (much).} 1... e5 (1... c5 2. Nf3 (2. c3)) 2. Nf3 $1
Nc6 3. Bb5!? a6 4. 0-0 1/2-1/2
"""


@pytest.mark.parametrize(
    "text",
    [
        FEN,
        PIECES + " b KQkq e3 0 1",
        PIECES + " B kqKQ E3",
        PIECES + ' b KQkq - bm e5; id "one";',
        FEN.translate(WIDE),
        FEN.replace(" ", "\t"),
        FEN.replace(" ", ","),
        f"king's pawn;{FEN};20,600",
        f"\ufeffPuzzle of 1/2/2020\r\n\r\n```\r\n{FEN}  \r\n```\r\n",
        f'[FEN "{FEN}"]\n\n*',
        "1.e4",
        "E2-E4",
        "position startpos moves e2e4",
        GAME.write(GAME.start) + " moves e2e4",
        GAME.write(GAME.start) + " 1. e4",
    ],
)
def test_every_form_gives_the_same_position(text):
    match = KIND.read(text)
    assert GAME.write(match.position) == FEN
    assert KIND.read(KIND.write(match)) == match


def test_pgn_is_read_without_its_comments_and_variations():
    found = list(KIND.read_all(f"{PGN}\n{PGN}{FEN}\n1. d4 d5\n2. c4\n1. c4", Request()))
    assert [len(match.moves) for match in found] == [7, 7, 0, 3, 1]
    assert KIND.write(found[0]).endswith("moves e2e4 e7e5 g1f3 b8c6 f1b5 a7a6 e1g1")


def test_case_tells_a_bishop_from_the_b_pawn():
    position = KIND.read("4k3/8/8/8/8/2p5/1P1B4/4K3 w - - 0 1").position
    meant = [GAME.code(GAME.meant(position, move)[0][0]) for move in ("bxc3", "Bxc3", "be3")]
    assert meant == ["b2c3", "d2c3", "d2e3"]


def test_a_castling_right_without_its_rook_is_dropped():
    assert KIND.read("4k3/8/8/8/8/8/8/4K2R w KQkq - 0 1").position.castling == "K"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (FEN.replace("4P3", "4P4"), "column 23: rank 4 is 9 squares wide"),
        (FEN.replace("4P3", "4X3"), "column 24: “X” is not a piece"),
        (FEN.replace("8/8/", "8/"), "7 ranks"),
        (FEN.replace("rnbqk", "rnbq1"), "Black has 0 kings"),
        (FEN.replace("4P3", "4K3"), "White has 2 kings"),
        (FEN.replace("rnbqk", "Pnbqk"), "a pawn cannot stand on rank 8"),
        (FEN.replace("4P3", "4PQ2"), "17 pieces"),
        (PIECES, "the side to move"),
        (PIECES + " b", "castling rights"),
        (PIECES + " b HAha - 0 1", "castling rights"),
        (PIECES + " b KQkq e4 0 1", "not an en passant square"),
        (PIECES + " b KQkq d3 0 1", "no pawn has just passed"),
        ("4k3/8/8/8/8/8/8/4RK2 w - - 0 1", "not to move is in check"),
        ("1. e4 e5\n2. Ke3", "line 2, column 4: “Ke3” is not a legal move"),
        ("1. d4 d5 2. Nf3 e6 3. Nd2", "could be any of Nbd2, Nfd2"),
        ("7k/P7/8/8/8/8/8/K7 w - - 0 1 moves a7a8", "could be any of a8=B, a8=N"),
        ("1. e4 d5 2. d5", "“d5” is not a legal move"),
        ("1. e4 {oops e5", "column 7: this “{” is never closed"),
        ('[Variant "Chess960"]\n1. e4', "variant “Chess960”"),
        ("Nf3 Nf6 Ng1 Ng8 " * 501, "longer than 2,000 plies"),
        ("hello", "looks like 1. e4"),
    ],
    ids=lambda value: value[:30],
)
def test_bad_input_names_its_place_and_cause(text, message):
    with pytest.raises(InputError, match=message):
        KIND.read(text)
