"""Hints and walk-throughs in words, from the plan's own aims and counts."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from tejun.games.sliding.board import GAP, WORDS, Board
from tejun.games.sliding.plan import Aim, Leg, guarantee, legs, moves_of
from tejun.kinds.hint_levels import Disclosure, at_the_goal, no_way


def levels(board: Board, lang: str, names_flag: bool = False) -> Iterator[Disclosure]:
    promise = guarantee(board)
    if not board.parity.is_even:
        yield no_way(why_unsolvable(board, lang, names_flag), promise)
        return
    if board.is_solved:
        yield from at_the_goal(WORDS.say(lang, "hint.solved"), promise)
        return
    yield Disclosure(WORDS.say(lang, "hint.solvable"), {"status": "solvable", "guarantee": promise})
    plan = legs(board)
    path = moves_of(plan)
    yield Disclosure(WORDS.say(lang, f"left.{promise}", n=len(path)), {"distance": len(path)})
    leg, tile = plan[0], path[0]
    reason = WORDS.say(
        lang,
        "reason.stage" if leg.is_own_stage else "reason.end" if plan[1:] else "reason.last",
        tile=tile,
        way=WORDS.say(lang, f"way.{board.direction(tile)}"),
        aim=aim_words(leg.aim, lang),
        n=len(leg.moves),
    )
    if all(board.tiles.index(each) == board.target.index(each) for each in leg.aim.tiles):
        reason = WORDS.joined(lang, [reason, WORDS.say(lang, "reason.reopens")])
    yield Disclosure(reason, {"move": tile, "reason": reason, "aim": list(leg.aim.tiles)})
    yield Disclosure("\n".join(outline(plan, lang)), {"path": path})


@lru_cache(maxsize=256)
def aim_words(aim: Aim, lang: str) -> str:
    tiles = WORDS.say(lang, "list.comma").join(map(str, aim.tiles))
    key = f"aim.{aim.line}-part" if aim.is_part else f"aim.{aim.line}"
    return WORDS.say(lang, key, number=aim.number, tiles=tiles, n=len(aim.tiles))


def leg_words(leg: Leg, lang: str) -> str:
    moves = " ".join(map(str, leg.moves))
    return WORDS.say(lang, "leg", aim=aim_words(leg.aim, lang), n=len(leg.moves), moves=moves)


def outline(plan: Sequence[Leg], lang: str) -> Iterator[str]:
    return (f"{number}. {leg_words(leg, lang)}" for number, leg in enumerate(plan, 1))


def walk_through(board: Board, plan: Sequence[Leg], lang: str) -> str:
    """Each leg in words, with the board that it leaves."""
    parts = [as_grid(board)]
    for sentence, leg in zip(outline(plan, lang), plan, strict=True):
        for tile in leg.moves:
            board = board.slide(tile)
        parts += (sentence, as_grid(board))
    return "\n\n".join(parts)


def verdict(board: Board, path: Sequence[int] | None, lang: str) -> str:
    if path is None:
        return why_unsolvable(board, lang, names_flag=True)
    return WORDS.say(lang, f"left.{guarantee(board)}" if path else "hint.solved", n=len(path))


def why_unsolvable(board: Board, lang: str, names_flag: bool) -> str:
    """`names_flag` is for the commands: a page has no flags."""
    pairs, gap_rows = board.parity
    key = "parity.odd-width" if board.columns % 2 else "parity.even-width"
    sentences = [WORDS.say(lang, key, pairs=pairs, rows=gap_rows, total=pairs + gap_rows)]
    other = "first" if board.goal == "last" else "last"
    if Board(board.rows, board.columns, board.tiles, other).parity.is_even:
        flag = WORDS.say(lang, "parity.flag", goal=other) if names_flag else ""
        sentences.append(WORDS.say(lang, f"parity.try-{other}", flag=flag))
    return WORDS.joined(lang, [WORDS.say(lang, "parity.unsolvable"), *sentences])


def as_grid(board: Board) -> str:
    cells = [f"{'_' if tile == GAP else tile:>3}" for tile in board.tiles]
    starts = range(0, len(cells), board.columns)
    return "\n".join("".join(cells[at : at + board.columns]) for at in starts)
