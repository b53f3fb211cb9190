"""The play widget: the reader against a perfect opponent.

The state has the `puzzle`, and in `moves` the position after each move of either side. An author
may set `values` to false, for readers who have not met Grundy values yet, and a hint `policy`.
"""

from dataclasses import replace
from random import Random

from tejun.base.budget import OutOfNodes
from tejun.base.errors import InputError
from tejun.games.nim import hint
from tejun.games.nim.formats import as_line, read_all, spelled
from tejun.games.nim.games import Board, Game, game_of
from tejun.games.nim.generate import generate
from tejun.games.nim.match import Match
from tejun.games.nim.play_view import Showing, play_html
from tejun.games.nim.terms import WORDS
from tejun.kinds.calls import Call, Reply
from tejun.kinds.hint_bar import Policy
from tejun.kinds.hint_levels import disclose
from tejun.kinds.kind import Request
from tejun.reading import only

MOST_HEAPS, MOST_STONES = 10, 120
_NODES = 300_000
_NEW_GAME = ("set", "shuffle", "reset")


def play(call: Call) -> Reply:
    policy, action = Policy.of(call), call.action
    match = _match(call)
    showing = Showing(
        with_values=call.get("values", bool, True),
        with_table=call.get("table", bool, True),
        take=call.get("take", str, ""),
        is_setting_up=action == "set",
        has_just_moved=action == "move",
    )
    undos = 0 if action in _NEW_GAME else call.get("undos", int, 0)
    # A move that was picked on an older board, as by a double click, is dropped.
    if action == "move" and call.get("ply", int, len(match.moves)) == len(match.moves):
        match = match.moved_to([call.get("to", str)])
    elif action == "pass" and not match.moves:
        match = replace(match, reader_starts=False)
    elif action in ("undo", "retry"):
        ply = match.last_own_ply if action == "undo" else match.slip
        if ply is not None:
            undos += match.own_moves - match.back_to(ply).own_moves
            match = match.back_to(ply)
    match = match.answered()
    # A move that was taken back still counts, and so does taking it back.
    showing = replace(showing, extra_moves=0 if policy.undo_lowers_count else 2 * undos)
    if action == "hint":
        level = policy.level(call)
        levels = hint.levels(match.game, match.heaps, call.lang, showing.with_values)
        is_advised = level >= 3 and match.game.is_win(match.heaps)
        advice = match.game.best_move(match.heaps) if is_advised else None
        showing = replace(showing, hint=disclose(levels, level).text(), advice=advice)
    elif action == "review":
        showing = replace(showing, is_review=True)
    state = call.state | {
        "puzzle": as_line(match.board),
        "reader_starts": match.reader_starts,
        "moves": [spelled(heaps) for heaps in match.positions[1:]],
        "undos": undos,
    }
    html = play_html(match, showing, policy, call.lang)
    return Reply(state, html, data={"new_game": action in _NEW_GAME})


def _match(call: Call) -> Match:
    try:
        return _new_match(call) if call.action in _NEW_GAME else _stored_match(call)
    except InputError as error:
        if isinstance(error.__context__, OutOfNodes):  # The usual message names a command's flag.
            raise WORDS.error("play-search") from None
        raise


def _stored_match(call: Call) -> Match:
    board = only(read_all(call.get("puzzle", str), {}))
    match = Match(playable_game(board, call.request), board, call.get("reader_starts", bool, True))
    return match.moved_to(call.strings("moves"))


def _new_match(call: Call) -> Match:
    if call.action == "set":
        options = {"rule": call.get("own_rule", str), "misere": call.get("own_misere", bool)}
        board = only(read_all(call.get("own_heaps", str), options))
    else:
        board = only(read_all(call.get("puzzle", str), {}))
    if call.action == "shuffle":
        rng = Random(f"{as_line(board)}/{call.get('seed', int, 0)}")
        size, request = str(min(len(board.heaps), 5)), Request(max_nodes=_NODES)
        grade = "medium" if len(board.heaps) > 1 else "hard"
        board = generate(rng, size, grade, board.rule, board.misere, request)
    return Match(playable_game(board, call.request), board)


def fits(board: Board) -> bool:
    return len(board.heaps) <= MOST_HEAPS and sum(board.heaps) <= MOST_STONES


def playable_game(board: Board, request: Request) -> Game:
    if not fits(board):
        raise WORDS.error("play-size", heaps=MOST_HEAPS, stones=MOST_STONES)
    game = game_of(board, replace(request, max_nodes=_NODES))
    game.listed(board.heaps)  # A search that is too long is refused now, and not in mid-game.
    return game
