"""The `play` widget: slide tiles, ask for hints, shuffle, or bring a board of your own."""

from random import Random

from tejun.base import markup, svg
from tejun.base.svg import Mark
from tejun.games.sliding import drawing, formats, hint
from tejun.games.sliding.board import GAP, GOALS, WORDS, Board
from tejun.games.sliding.generate import generate
from tejun.games.sliding.plan import is_exact, legs, moves_of
from tejun.games.solo_play import Attempt
from tejun.kinds.calls import Call, Reply
from tejun.kinds.hint_bar import Policy, hint_bar
from tejun.kinds.hint_levels import disclose
from tejun.reading import only, whole_number

_NEW_BOARDS = ("shuffle", "load", "swap")


def play(call: Call) -> Reply:
    """With `parity`, the counts behind it are always on show, and two tiles can be swapped."""
    lang, policy = call.lang, Policy.of(call)
    game, goal = Attempt.of(call, policy), call.get("goal", str, "last")
    start = now = _read(call.get("puzzle", str), goal)
    for move in game.moves:
        now = now.slide(whole_number(move))
    if call.action in _NEW_BOARDS:
        start = now = _new_board(call, now)
        game = Attempt()
    is_won = now.is_solved and bool(game.moves)
    slid, level = ([], 0) if is_won else _moves_asked(call, now, policy)
    way = now.direction(slid[0]) if slid and call.action == "slide" else ""
    for tile in slid:
        now, game = now.slide(tile), game.after(str(tile))
    answer = disclose(hint.levels(now, lang), level).record if level else {}
    marks = list(drawing.marks(now, answer.get("aim", ()), just_slid=(slid if way else (), way)))
    if "move" in answer:
        marks.append(drawing.arrow(now, answer["move"]))
    if answer and not now.is_solved:
        said = markup.message(answer["text"], "bad" if answer["status"] == "unsolvable" else "")
    else:
        said = _report(call, start, now, game, slid)
    follow = markup.button(WORDS.say(lang, "play.follow"), {"do": "follow"}, class_="tj-primary")
    html = markup.beside(
        _picture(now, marks, lang),
        game.controls(lang, WORDS.say(lang, "play.count", n=game.count)),
        _parity(now, lang) if call.get("parity", bool, False) else "",
        hint_bar(lang, policy, not now.is_solved),
        markup.controls(follow) if answer.get("path") else "",
        markup.div("tj-said", said),
    ) + _other_boards(start, lang, is_open=call.action in ("shuffle", "load"))
    state = {"puzzle": formats.as_line(start), "goal": start.goal, **game.state}
    return Reply(
        call.state | state, html, data={"new_game": call.action in ("reset", *_NEW_BOARDS)}
    )


def _read(text: str, goal: str) -> Board:
    WORDS.choice("goal", goal[:20], GOALS)
    return only(formats.read_all(text, goal))


def _new_board(call: Call, now: Board) -> Board:
    if call.action == "load":
        return _read(call.get("text", str), call.get("own_goal", str, now.goal))
    if call.action == "shuffle":
        rng = Random(call.get("seed", int, 0))
        return generate(rng, f"{now.columns}x{now.rows}", "hard", now.goal)
    high = len(now.tiles) - 1
    swap = {high: high - 1, high - 1: high}
    return now.with_tiles(tuple(swap.get(tile, tile) for tile in now.tiles))


def _moves_asked(call: Call, now: Board, policy: Policy) -> tuple[list[int], int]:
    """The tiles that the event slides, and the level of the hint to show after them."""
    if call.action == "hint":
        return [], policy.level(call)
    if call.action == "follow" and policy.highest_level == 4 and now.parity.is_even:
        return moves_of(legs(now)[:1]), 4
    if call.action != "slide" or (tile := call.get("tile", int)) not in now.tiles:
        return [], 0
    cell, gap, width = now.tiles.index(tile), now.gap, now.columns
    step = 1 if cell // width == gap // width else width if cell % width == gap % width else 0
    step = step if cell > gap else -step
    return [now.tiles[at] for at in range(gap + step, cell + step, step)] if step else [], 0


def _report(call: Call, start: Board, now: Board, game: Attempt, slid: list[int]) -> str:
    if now.is_solved and game.moves:
        best = len(moves_of(legs(start)))
        key = "staged" if not is_exact(start) else "perfect" if game.count == best else "solved"
        return markup.message(WORDS.say(call.lang, f"play.{key}", n=game.count, best=best), "good")
    if call.action == "slide":
        tiles = WORDS.listed(call.lang, map(str, slid))
        return markup.message(
            WORDS.say(call.lang, "play.slid" if slid else "play.stuck", tiles=tiles)
        )
    return markup.message(WORDS.say(call.lang, "play.how"))


def _picture(board: Board, marks: list[Mark], lang: str) -> str:
    targets = [
        svg.target(
            drawing.square(board, cell),
            WORDS.say(lang, "picture.tile", tile=tile),
            {"do": "slide", "tile": tile},
        )
        for cell, tile in enumerate(board.tiles)
        if tile != GAP
    ]
    alt = drawing.describe(board, lang)
    return svg.board(drawing.size(board), marks + targets, alt, drawing.STYLE)


def _parity(board: Board, lang: str) -> str:
    (pairs, rows), high = board.parity, len(board.tiles) - 1
    verdict = WORDS.say(lang, "play.even" if board.parity.is_even else "play.odd")
    key = "play.pairs" if board.columns % 2 else "play.pairs-and-rows"
    counts = WORDS.say(lang, key, pairs=pairs, rows=rows, total=pairs + rows, verdict=verdict)
    swap = markup.button(WORDS.say(lang, "play.swap", low=high - 1, high=high), {"do": "swap"})
    return markup.message(counts, "good" if board.parity.is_even else "bad") + markup.controls(swap)


def _other_boards(board: Board, lang: str, is_open: bool) -> str:
    def say(key: str) -> str:
        return WORDS.say(lang, f"play.{key}")

    area = markup.text_area("text", hint.as_grid(board), 4)
    goals = markup.select("own_goal", {goal: say(f"goal-{goal}") for goal in GOALS}, board.goal)
    return markup.folded(
        say("other"),
        markup.controls(markup.field(say("paste"), area)),
        markup.controls(
            markup.field(say("goal"), goals),
            markup.button(say("load"), {"do": "load"}),
            markup.button(say("shuffle"), {"do": "shuffle"}),
        ),
        open="" if is_open else None,
    )
