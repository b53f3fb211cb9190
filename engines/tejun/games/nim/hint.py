"""The four levels: whether you can win, which heap and how long, the move and why, the line."""

from collections.abc import Iterator
from itertools import islice

from tejun.base.words import capitalised
from tejun.games.nim.games import Game, MisereNim, MisereSearch, NormalPlay
from tejun.games.nim.rules import Nim
from tejun.games.nim.story import move_phrase, position_name
from tejun.games.nim.terms import MAX_LISTED, WORDS, Heaps, Move
from tejun.kinds.hint_levels import Disclosure

_LONGEST_COUNTED_GAME = 1_000


def levels(game: Game, heaps: Heaps, lang: str, by_values: bool = True) -> Iterator[Disclosure]:
    """Unless `by_values`, the reasons speak only of wins and losses."""
    by_values = by_values and not isinstance(game, MisereSearch)
    exact = {"guarantee": "optimal"}
    if not game.is_win(heaps):
        reason = _why_lost(game, heaps, lang, by_values)
        told = WORDS.joined(lang, [WORDS.say(lang, "hint.loss"), reason])
        yield Disclosure(told, {"status": "unsolvable", **exact, "reason": reason})
        return
    if game.is_over(heaps):
        yield Disclosure(WORDS.say(lang, "hint.won"), {"status": "solved", **exact})
        return
    yield Disclosure(WORDS.say(lang, "hint.win"), {"status": "solvable", **exact})
    move = game.best_move(heaps)
    assert move
    after = move.played(heaps)
    distance = _moves_left(game, after)
    length = "" if distance is None else WORDS.say(lang, "hint.length", n=distance)
    told = WORDS.joined(lang, [WORDS.say(lang, "hint.heap", number=move.at + 1), length])
    yield Disclosure(told, {"distance": distance, "where": move.at + 1})
    advice = capitalised(WORDS.say(lang, "hint.move", move=move_phrase(move, lang)))
    reason = WORDS.joined(lang, [advice, _why_it_wins(game, heaps, move, lang, by_values)])
    yield Disclosure(reason, {"move": list(after), "reason": reason})
    line = list(islice(game.line(heaps), MAX_LISTED + 1))
    path, is_cut = line[:MAX_LISTED], len(line) > MAX_LISTED
    shown = " → ".join([*map(position_name, (heaps, *path)), *["…"] * is_cut])
    fields = {"path": [list(each) for each in path], "truncated": is_cut}
    yield Disclosure(WORDS.say(lang, "hint.line", line=shown), fields)


def _why_lost(game: Game, heaps: Heaps, lang: str, by_values: bool) -> str:
    if game.is_over(heaps):
        return WORDS.say(lang, "why.stuck")
    if not by_values:
        return WORDS.say(lang, "why.searched-loss", n=sum(1 for _ in game.moves(heaps)))
    if isinstance(game, MisereNim) and max(heaps) == 1:
        return WORDS.say(lang, "why.odd-singles", n=sum(heaps))
    return WORDS.say(lang, "why.zero", sum=_sum(game, heaps))


def _why_it_wins(game: Game, heaps: Heaps, move: Move, lang: str, by_values: bool) -> str:
    after = move.played(heaps)
    if game.is_over(after):
        return WORDS.say(lang, "why.last-move")
    if not by_values:
        return WORDS.say(lang, "why.searched-win", n=sum(1 for _ in game.moves(after)))
    if isinstance(game, MisereNim) and max(after) == 1:
        return WORDS.say(lang, "why.leave-singles", n=sum(after))
    return WORDS.say(lang, "why.to-zero", before=_sum(game, heaps), after=_sum(game, after))


def _sum(game: Game, heaps: Heaps) -> str:
    """Such as `7 ⊕ 5 ⊕ 3 = 1`."""
    values = [str(game.rule.value(part)) for part in game.rule.parts(heaps)]
    total = str(game.rule.value(heaps))
    if len(values) == 1:
        return total
    return " ⊕ ".join(values if len(values) <= 8 else [*values[:7], "…"]) + " = " + total


def _moves_left(game: Game, after: Heaps) -> int | None:
    """The length of `Game.line`, counting the move that led to `after`; None if it is too long."""
    if isinstance(game, NormalPlay) and isinstance(game.rule, Nim):
        return 1 + sum(after)  # From here on, each side takes one stone at a time.
    if sum(after) + len(after) > _LONGEST_COUNTED_GAME:
        return None
    return 1 + sum(1 for _ in game.line(after))
