"""One position told from start to end, with pictures when it is small enough to draw."""

from collections.abc import Iterator

from tejun.base.errors import InputError
from tejun.games.nim import hint, story
from tejun.games.nim.drawing import heaps_picture, values_picture
from tejun.games.nim.formats import as_line, spelled
from tejun.games.nim.games import Board, game_of
from tejun.games.nim.play import fits, playable_game
from tejun.games.nim.rules import Nim
from tejun.games.nim.terms import WORDS, Move
from tejun.kinds.kind import Request
from tejun.kinds.walkthrough import Block, Figure, Folded, Listing, Verbatim, Walkthrough
from tejun.proof.trace_json import Json

_LARGEST_DRAWN_TABLE = 99


def walkthrough(board: Board, trace: Json, request: Request) -> Walkthrough:
    game, lang, heaps = game_of(board, request), request.lang, board.heaps
    told = [level.sentence for level in hint.levels(game, heaps, lang)]
    best = game.best_move(heaps) if game.is_win(heaps) else None
    moves = game.listed(heaps)[0]
    verdict, *listed = story.verdict(heaps, trace, moves, lang).splitlines()
    return Walkthrough(
        overview=[
            _picture(board, lang),
            story.rules_sentence(board, lang),
            WORDS.say(lang, "walkthrough.question"),
        ],
        key_step=[told[2], *[_picture(board, lang, best)] * fits(board)] if best else told,
        steps=list(_working(board, trace, lang)),
        solution=[verdict, *[Listing([line.strip() for line in listed])] * bool(moves), *told[3:]],
        widget=_widget(board, request),
    )


def _picture(board: Board, lang: str, advice: Move | None = None) -> Block:
    if fits(board):
        return Figure(heaps_picture(board.heaps, lang, advice))
    return Verbatim(spelled(board.heaps))


def _working(board: Board, trace: Json, lang: str) -> Iterator[Block]:
    table = [step for step in trace["steps"] if step["rule"] in ("mex", "table")]
    if table:
        last = min(len(table) - 1, _LARGEST_DRAWN_TABLE)
        values = [step["value"] for step in table[: last + 1]]
        if not isinstance(board.rule, Nim):
            yield Figure(values_picture(values, None, lang), WORDS.say(lang, "walkthrough.table"))
        lines = [story.sentence(board.rule, step, lang) for step in table[: last + 1]]
        yield Folded(WORDS.say(lang, "walkthrough.mex"), [Listing(lines, start=0)])
        own = (step for step in table if step.get("heap") in board.heaps)
        yield from (story.sentence(board.rule, step, lang) for step in own)
    for paragraph in story.paragraphs(board, trace["steps"][len(table) :], lang):
        yield from [Verbatim(paragraph)] if paragraph.startswith(" ") else paragraph.splitlines()


def _widget(board: Board, request: Request) -> tuple[str, Json] | None:
    try:
        playable_game(board, request)
    except InputError:
        return None if board.misere else ("lab", {"rule": board.rule.name})
    return "play", {"puzzle": as_line(board)}
