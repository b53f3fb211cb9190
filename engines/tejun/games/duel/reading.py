"""Written moves, played through: transcripts, move lists and numbered game scores."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from tejun.base.errors import InputError
from tejun.games.duel.game import WORDS, Game, M, Match, P
from tejun.reading import (
    Line,
    Notation,
    check_length,
    each_line,
    each_or_error,
    is_comment,
    no_puzzle,
)

MAX_PLIES = 2_000
MOVE_NUMBER = re.compile(r"\s*([0-9]{1,4})\s*\.")


class Token(NamedTuple):
    text: str
    line: int
    column: int


def tokens(lines: Iterable[Line], pattern: re.Pattern[str]) -> Iterator[Token]:
    """What the pattern's first group finds. The rest of the pattern is what may be skipped."""
    for number, text in lines:
        for found in pattern.finditer(text):
            if found[1]:
                yield Token(found[1], number, found.start(1) + 1)


def blanked(line: Line, end: int) -> Line:
    """The line without its first `end` characters, and with its columns as they were."""
    return Line(line.number, " " * end + line.text[end:])


def played(game: Game[P, M], match: Match[P, M], written: Iterable[Token]) -> Match[P, M]:
    moves, position = list(match.moves), match.position
    for text, line, column in written:
        if len(moves) >= MAX_PLIES:
            raise WORDS.error("too-many-moves", line, column, most=MAX_PLIES)
        readings = game.meant(position, text)
        if len(readings) != 1:
            choices = [reading[-1] for reading in readings] or game.legal(position)
            names = sorted(game.name(position, move) for move in choices)
            cause = "ambiguous" if readings else "illegal" if names else "after-the-end"
            shown = ", ".join(names[:40]) + ("…" if names[40:] else "")
            raise WORDS.error(cause, line, column, move=text[:20], legal=shown)
        moves += readings[0]
        position = game.after(position, readings[0])
    return Match(match.start, tuple(moves), position)


def opened(position: P) -> Match[P, M]:
    return Match(position, (), position)


def each_match(
    text: str,
    notation: Notation,
    games: Callable[[Iterable[Line]], Iterable[list[Line]]],
    read: Callable[[Sequence[Line]], Match[P, M]],
) -> Iterator[Match[P, M] | InputError]:
    """A line that is in no game is a title, and must not name other rules for the game below."""
    titles: dict[int, Line] = {}

    def watched() -> Iterator[Line]:
        for line in each_line(text):
            if line.text.strip() and not is_comment(line.text):
                titles[line.number] = line
                check_length(len(titles), line.number)
            yield line

    game = None
    for game in games(watched()):
        passed = [titles.pop(number) for number in list(titles) if number <= game[-1].number]
        above = (line for line in passed if line.number < game[0].number)
        refusal = next(filter(None, map(notation.variant_in, above)), None)
        yield from [refusal] if refusal else each_or_error([partial(read, game)])
    if not game:
        yield no_puzzle(text, notation)
