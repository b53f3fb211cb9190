"""Chess as people hold it: FEN or EPD, a list of moves, or a game in PGN."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from tejun.base.errors import InputError
from tejun.base.words import COMMON
from tejun.games.chess import fen
from tejun.games.chess.game import GAME, WORDS, looks_like_a_move
from tejun.games.chess.rules import START, Move, Position
from tejun.games.duel import reading
from tejun.games.duel.game import Match
from tejun.games.duel.reading import Token
from tejun.reading import Line, Notation, below_title, is_comment, plain_lines

_TAG = re.compile(r'\s*\[\s*(\w+)\s+"([^"]*)')
_RESULT = r"(?:1-0|0-1|1[/⁄]2-1[/⁄]2|\*)"
_ENDS_A_GAME = re.compile(rf"(?:^|\s){_RESULT}\s*$")
_WORD = re.compile(
    rf"[0-9]+\s?\.+|\.+|\$[0-9]+|e\.p\.?|[!?]+|{_RESULT}|(?i:moves)"
    r'|([{}()]|(?:(?!e\.p\b)[^\s,;"{}()])+)'
)
_START_WORD = re.compile(r"\s*(?:position\s+)?start(?:pos)?\s*(?=$|moves|\w*[0-9])", re.IGNORECASE)
_FIGURINES = str.maketrans("♔♕♖♗♘♙♚♛♜♝♞♟", "KQRBN KQRBN ")
_PLAIN_RULES = ("standard", "chess", "normal", "from position")
_LOOKED_AT = 300
"""So many characters tell what a line is."""
_NOTATION = Notation(
    ("chess",),
    example="1. e4 e5",
    variants=r"chess ?960|fischer ?random|crazyhouse|antichess|atomic|three-check|king of the hill",
    forms="FEN, EPD, PGN",
)


def read_all(text: str) -> Iterator[Match[Position, Move] | InputError]:
    return reading.each_match(text.translate(_FIGURINES), _NOTATION, _games, _read)


def continued(match: Match[Position, Move], moves: str) -> Match[Position, Move]:
    lines = plain_lines(moves.translate(_FIGURINES))
    return _played(match, below_title(lines, partial(_is_moves, within_a_game=False)))


def _games(lines: Iterable[Line]) -> Iterator[list[Line]]:
    """The lines of each game. Only a game with tags or move numbers runs over several lines."""
    game: list[Line] = []
    is_open = in_comment = has_moves = False
    for line in lines:
        text = line.text[:_LOOKED_AT]
        if not in_comment and (not text.strip() or is_comment(text)):
            continue
        after_tags = is_open and bool(_TAG.match(game[-1].text))
        number = reading.MOVE_NUMBER.match(text)
        is_position = bool(_placement(text) or _START_WORD.match(text))
        is_first = number and int(number[1]) == 1 and not text[number.end() :].startswith("..")
        starts_anew = _TAG.match(text) or is_position or (is_first and has_moves)
        if in_comment or after_tags or (is_open and not starts_anew and _is_moves(text, True)):
            game.append(line)
        elif _TAG.match(text) or is_position or _is_moves(text, False):
            yield from filter(None, [game])
            game, is_open, has_moves = [line], bool(number or _TAG.match(text)), False
        else:
            continue
        if is_open and not _TAG.match(text):
            outside = re.sub(r"\{[^}]*+", "", text.partition("}")[2] if in_comment else text)
            has_moves = has_moves or bool(re.search("[a-h][1-8]", outside))
            opens, closes = line.text.rfind("{"), line.text.rfind("}")
            in_comment = opens > closes or (in_comment and closes < 0)
            is_open = in_comment or not _ENDS_A_GAME.search(line.text[-_LOOKED_AT:])
    yield from filter(None, [game])


def _placement(text: str) -> re.Match[str] | None:
    """Ranks joined by slashes, even faulty ones, but not a date or an address in a title."""
    for found in fen.PLACEMENT.finditer(text[:_LOOKED_AT]):
        if found[0].count("/") > 4 or re.fullmatch(r"[1-8pnbrqk/]*[pnbrqk][1-8/]*", found[0], re.I):
            return found
    return None


def _is_moves(text: str, within_a_game: bool) -> bool:
    words = [token.text for token in reading.tokens([Line(0, text)], _WORD)]
    if within_a_game and (not words or {*words} & {*"{}()"} or reading.MOVE_NUMBER.match(text)):
        return True
    moves = list(map(looks_like_a_move, words))
    return bool(moves) and (moves[0] or 2 * sum(moves) > len(moves))


def _read(lines: Sequence[Line]) -> Match[Position, Move]:
    position, moves = START, []
    for line in lines:
        if tag := _TAG.match(line.text):
            name, value = tag[1].lower(), tag[2]
            if name == "variant" and value.lower() not in _PLAIN_RULES:
                raise COMMON.error("variant", line.number, variant=value[:40])
            if name == "fen":
                position, _ = fen.read(line, tag.start(2))
        elif line is lines[0] and (start := _START_WORD.match(line.text)):
            moves.append(reading.blanked(line, start.end()))
        elif line is lines[0] and (placement := _placement(line.text)):
            position, end = fen.read(line, placement.start())
            rest = line.text[end:].lstrip()
            # Anything else after a position is an EPD operation or a remark.
            if (
                rest.lower().startswith("moves")
                or _is_moves(rest.partition(" ")[0], False)
                or (reading.MOVE_NUMBER.match(rest))
            ):
                moves.append(reading.blanked(line, end))
        else:
            moves.append(line)
    return _played(reading.opened(position), moves)


def _played(match: Match[Position, Move], lines: Sequence[Line]) -> Match[Position, Move]:
    return reading.played(GAME, match, _main_line(reading.tokens(lines, _WORD)))


def _main_line(words: Iterable[Token]) -> Iterator[Token]:
    """Without the comments in braces and the variations in brackets."""
    still_open: list[Token] = []
    for word in words:
        inside = still_open[-1].text if still_open else ""
        if inside + word.text in ("{}", "()") and inside:
            still_open.pop()
        elif word.text in ("{", "(") and inside != "{":
            still_open.append(word)
        elif not inside:
            yield word
    if still_open:
        text, line, column = still_open[0]
        raise WORDS.error("unclosed", line, column, bracket=text)
