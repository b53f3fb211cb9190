"""A position from FEN or EPD. What no game could reach is refused, with its place."""

import re

from tejun.games.chess import rules
from tejun.games.chess.game import WORDS
from tejun.games.chess.rules import Position
from tejun.games.chess.squares import NUMBERS
from tejun.reading import Line

PLACEMENT = re.compile(r"(?<![\w/])\w{1,16}(?:/\w{0,16}){2,}", re.ASCII)
_FIELD = re.compile(r'[\s,;"]*([^\s,;"\]]*)')
_MOST_PIECES = 16


class _Fields:
    """The words after the placement, one at a time."""

    def __init__(self, line: Line, at: int) -> None:
        self.line, self.at = line, at

    def take(self, pattern: str, error: str | None = None) -> str:
        """The next field if it fits. If not: the error, or with no error named, nothing."""
        found = _FIELD.match(self.line.text, self.at)
        assert found
        if re.fullmatch(pattern, found[1]):
            self.at = found.end()
            return found[1]
        if error:
            raise WORDS.error(error, self.line.number, found.start(1) + 1, text=found[1][:20])
        return ""


def read(line: Line, start: int) -> tuple[Position, int]:
    """The position that starts at this index of the line, and the index at which it ends."""
    placement = re.split(r'[\s,;"]', line.text[start:], maxsplit=1)[0]
    board, fields = _board(placement, line.number, start), _Fields(line, start + len(placement))
    white = fields.take("[wWbB]", "no-side") in "wW"
    optional = "" if rules.possible_rights(board, "KQkq") else "|"
    castling = rules.possible_rights(board, fields.take("-|[KQkq]{1,4}" + optional, "castling"))
    target = fields.take("-|[a-hA-H][36]|", "passant").lower()
    clock, number = fields.take("[0-9]{1,6}"), fields.take("[0-9]{1,6}")
    if rules.in_check(Position(board, not white)):
        raise WORDS.error("wrong-check", line.number)
    passant = _passant(board, white, target, line.number) if target in NUMBERS else None
    position = Position(board, white, castling, passant, int(clock or 0), int(number or 1) or 1)
    return position, fields.at


def _board(placement: str, line: int, start: int) -> str:
    if stray := re.search(r"[^1-8pnbrqkPNBRQK/]", placement):
        raise WORDS.error("bad-piece", line, start + stray.start() + 1, character=stray[0])
    ranks, board = placement.removesuffix("/").split("/"), ""
    if len(ranks) != 8:
        raise WORDS.error("rank-count", line, start + 1, found=len(ranks))
    for rank, text in zip(range(8, 0, -1), ranks, strict=True):
        squares = re.sub("[1-8]", lambda run: "." * int(run[0]), text)
        if len(squares) != 8:
            raise WORDS.error("rank-width", line, start + 1, rank=rank, found=len(squares))
        if rank in (1, 8) and "p" in squares.lower():
            raise WORDS.error("pawn-rank", line, start + 1, rank=rank)
        board, start = board + squares, start + len(text) + 1
    for colour, pieces in ("white", "PNBRQK"), ("black", "pnbrqk"):
        if (kings := board.count(pieces[-1])) != 1:
            raise WORDS.error(f"{colour}-kings", line, found=kings)
        if (count := sum(map(board.count, pieces))) > _MOST_PIECES:
            raise WORDS.error("too-many-pieces", line, found=count)
    return board


def _passant(board: str, white: bool, name: str, line: int) -> int | None:
    """Some programs name the square even when no pawn can take there; it is the same position."""
    target, step = NUMBERS[name], 8 if white else -8
    passed = board[target - step] + board[target] + board[target + step]
    if name[1] + passed != ("6..p" if white else "3..P"):
        raise WORDS.error("no-double-step", line, square=name)
    return target if rules.passant_captures(board, target, white) else None
