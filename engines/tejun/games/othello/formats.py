"""Othello as people hold it: a board on one line or on eight, or a transcript of the moves."""

import re
from collections.abc import Iterable, Iterator, Sequence

from tejun.base.errors import InputError
from tejun.base.words import COMMON
from tejun.games.duel import reading
from tejun.games.duel.game import Match
from tejun.games.othello.game import GAME, WORDS
from tejun.games.othello.rules import START, Position
from tejun.reading import Line, Notation, below_title, is_comment, plain_lines

_BLACK, _WHITE, _EMPTY = "Xx*●Bb", "Oo○◯Ww", "-._"
_CELLS = _BLACK + _WHITE + _EMPTY
_GAPS = ' \t,;|/"'
_SIDE = re.compile(
    r'[\s,;/"]*(?:(?P<black>black|黒|[x*●b])|white|白|[o○◯w])(?:番|\s+to\s+(?:move|play))?'
    r'(?![^\s,;."])\.?',
    re.IGNORECASE,
)
_SQUARE = r"[a-z][0-9]"
_SCORE = r"[(\[]?\b[0-9]{1,2} ?[-:] ?[0-9]{1,2}[)\]]?\s*$"
_MOVE = re.compile(
    rf'[0-9]+\s*\.|moves|{_SCORE}|({_SQUARE}|pass|pa|ps|--|[^\s,;"/-]+)', re.IGNORECASE | re.ASCII
)
_TRANSCRIPT = re.compile(rf'[\s"]*(?:[0-9]+\s*\.\s*)?[a-z][0-9]|.*?(?:{_SQUARE}\W*){{3}}', re.I)
_FRAME = re.compile(r"\W*a\W*b\W*c\W*d\W*e\W*f\W*g\W*h\W*|[\s+=|-]*[+=][\s+=|-]*", re.IGNORECASE)
_ROW_NUMBER = re.compile(r"^\s*[1-8]|(?<=[\s|])[1-8]\s*$")
_LONGEST_LINE = 20_000
_NOTATION = Notation(
    ("othello",),
    example="f5d6c3",
    variants=r"\b(?:anti|reverse)[- ]?(?:othello|reversi)|mis[eè]re",
    forms="",
)


def read_all(text: str) -> Iterator[Match[Position, int] | InputError]:
    return reading.each_match(text, _NOTATION, _games, _read)


def continued(match: Match[Position, int], moves: str) -> Match[Position, int]:
    return _played(match, below_title(plain_lines(moves), _is_moves))


def _games(lines: Iterable[Line]) -> Iterator[list[Line]]:
    """The lines of each game. Titles and comments are left out."""
    game: list[Line] = []
    for line in lines:
        text = line.text[:_LONGEST_LINE]
        if is_comment(text) or _FRAME.fullmatch(text[:200]) or not text.strip(_GAPS):
            continue
        in_grid = bool(game) and _is_row(game[0].text)
        number = reading.MOVE_NUMBER.match(text)
        if in_grid and _SIDE.fullmatch(text.rstrip(_GAPS)):
            yield [*game, line]
            game = []
        elif (in_grid and len(game) < 8 and _is_row(text)) or (
            game and (_SIDE.fullmatch(text) or (number and int(number[1]) > 1 and _is_moves(text)))
        ):
            game.append(line)
        elif _is_board(text) or _is_moves(text) or _start_word(text):
            yield from filter(None, [game])
            game = [line]
    yield from filter(None, [game])


def _cells(text: str) -> str:
    return "".join(letter for letter in _ROW_NUMBER.sub("", text[:200]) if letter not in _GAPS)


def _is_board(text: str) -> bool:
    """Mostly cells, so that one bad character is reported and not taken for a title."""
    cells = _cells(text)[:64]
    is_underline = not cells.strip("-") and len(cells) not in (8, 64)
    known = sum(cell in _CELLS for cell in cells)
    return len(cells) > 5 and 4 * known >= 3 * len(cells) and not is_underline


def _is_row(text: str) -> bool:
    return _is_board(text) and len(_cells(text)) < 16


def _is_moves(text: str) -> bool:
    return bool(_TRANSCRIPT.match(text[:200]))


def _start_word(text: str) -> re.Match[str] | None:
    return re.match(rf"\s*start(?:pos)?\s*(?=$|moves|{_SQUARE})", text, re.IGNORECASE)


def _read(lines: Sequence[Line]) -> Match[Position, int]:
    first = lines[0]
    if start := _start_word(first.text):
        return _played(reading.opened(START), [reading.blanked(first, start.end()), *lines[1:]])
    if not _is_board(first.text):
        return _played(reading.opened(START), lines)
    cells, rest = _grid(lines) if _is_row(first.text) else _one_line(lines)
    rest = [line for line in rest if line.text.strip(_GAPS)]
    side = _SIDE.match(rest[0].text) if rest else None
    if not side:
        raise WORDS.error("no-side", (rest[0] if rest else lines[-1]).number)
    black, white = (
        sum(1 << square for square, cell in enumerate(cells) if cell in colour)
        for colour in (_BLACK, _WHITE)
    )
    if not black | white:
        raise WORDS.error("no-discs", first.number)
    position = Position(black, white, True) if side["black"] else Position(white, black, False)
    number, text = reading.blanked(rest[0], side.end())
    # Edax writes the score of each move after a semicolon.
    return _played(reading.opened(position), [Line(number, text.partition(";")[0]), *rest[1:]])


def _grid(lines: Sequence[Line]) -> tuple[str, Sequence[Line]]:
    cells, rows = "", [line for line in lines[:8] if _is_row(line.text)]
    for number, text in rows:
        row, _ = _scanned(Line(number, _ROW_NUMBER.sub(lambda n: " " * len(n[0]), text)), 64)
        if len(row) != 8:
            raise COMMON.error("row-width", number, found=len(row), expected=8)
        cells += row
    if len(rows) < 8:
        raise COMMON.error("too-few-rows", rows[-1].number, found=len(rows), expected=8)
    return cells, lines[8:]


def _one_line(lines: Sequence[Line]) -> tuple[str, Sequence[Line]]:
    number, text = lines[0]
    run = text.partition(";")[0].split()[:1]
    if run and 32 < len(run[0]) < 100 and not run[0].strip(_CELLS) and len(run[0]) != 64:
        raise WORDS.error("cell-count", number, found=len(run[0]))
    cells, end = _scanned(lines[0], 64)
    if len(cells) < 64:
        raise WORDS.error("cell-count", number, found=len(cells))
    return cells, [reading.blanked(lines[0], end), *lines[1:]]


def _scanned(line: Line, most: int) -> tuple[str, int]:
    """The cells at the start of a line, and where they end."""
    cells = ""
    for column, letter in enumerate(line.text, 1):
        if letter in _CELLS:
            cells += letter
            if len(cells) == most:
                return cells, column
        elif letter not in _GAPS:
            raise WORDS.error("bad-cell", line.number, column, character=letter)
    return cells, len(line.text)


def _played(match: Match[Position, int], lines: Sequence[Line]) -> Match[Position, int]:
    return reading.played(GAME, match, reading.tokens(lines, _MOVE))
