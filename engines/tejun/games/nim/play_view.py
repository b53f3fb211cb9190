"""How a game against the perfect opponent looks."""

from collections.abc import Iterator
from dataclasses import dataclass

from tejun.base import markup, svg
from tejun.base.svg import Mark
from tejun.games.nim.drawing import (
    STYLE,
    HeapLayout,
    binary_table,
    heaps_alt,
    heaps_picture,
    taken_stones,
)
from tejun.games.nim.formats import spelled
from tejun.games.nim.games import MisereSearch
from tejun.games.nim.match import Match
from tejun.games.nim.octal import Octal
from tejun.games.nim.rules import Nim
from tejun.games.nim.story import move_phrase, position_name, rules_sentence
from tejun.games.nim.terms import WORDS, Heaps, Move
from tejun.kinds.hint_bar import Policy, hint_bar

_MOVES_REVIEWED = 4


@dataclass(frozen=True)
class Showing:
    with_values: bool
    with_table: bool
    take: str
    """Under an octal rule, how many stones a tap takes."""
    is_setting_up: bool
    has_just_moved: bool
    extra_moves: int = 0
    hint: str = ""
    advice: Move | None = None
    is_review: bool = False


def play_html(match: Match, showing: Showing, policy: Policy, lang: str) -> str:
    def say(key: str) -> str:
        return WORDS.say(lang, key)

    goes_on, has_slip = match.reader_won is None, match.slip is not None
    amounts, count = _amounts(match), match.own_moves + showing.extra_moves
    asked = str(showing.advice.taken) if showing.advice else showing.take
    take = amounts.get(asked, next(iter(amounts.values()), None))
    choices = markup.radios(
        "take", say("play.take"), {n: n for n in amounts}, str(take), data_event='{"do":"view"}'
    )
    title = markup.tag("span", say("play.take"), class_="tj-title")
    how = {Octal: "to-split", Nim: "any"}.get(type(match.board.rule), "dotted")
    if showing.advice and showing.advice.taken:
        how = "crossed"
    legend = markup.paragraph(say(f"play.how-{how}"), class_="tj-legend") if goes_on else ""
    picture = (markup.controls(title, choices) if amounts else "") + _board(
        match, showing, take, lang
    )
    news = markup.message(showing.hint) if showing.hint else _news(match, lang)
    review = (
        markup.controls(markup.button(say("play.review"), {"do": "review"})) if has_slip else ""
    )
    return (
        markup.paragraph(rules_sentence(match.board, lang))
        + markup.beside(
            picture + legend,
            hint_bar(lang, policy, goes_on, words=WORDS),
            _review(match, lang) if showing.is_review and has_slip else news + review,
            _tables(match, showing, lang),
        )
        + markup.controls(
            markup.button(
                say("button.undo"), {"do": "undo"}, enabled=match.last_own_ply is not None
            ),
            markup.button(say("button.reset"), {"do": "reset"}, enabled=bool(match.moves)),
            markup.button(say("play.pass"), {"do": "pass"}, enabled=goes_on and not match.moves),
            markup.button(say("play.shuffle"), {"do": "shuffle"}),
            markup.tag("span", WORDS.say(lang, "play.count", n=count), class_="tj-count"),
        )
        + _set_up(match, showing, lang)
    )


def _amounts(match: Match) -> dict[str, int]:
    """The amounts to choose from, where a tap alone cannot say how many stones to take."""
    if not isinstance(match.board.rule, Octal):
        return {}
    return {str(n): n for n in sorted({move.taken for move in match.game.moves(match.heaps)})}


def _board(match: Match, showing: Showing, take: int | None, lang: str) -> str:
    heaps, start = match.heaps, match.board.heaps
    room, gaps = list(start if len(heaps) == len(start) else heaps), None
    if match.moves:
        last = match.moves[-1]
        gaps = last.at, taken_stones(last)
        room[last.at] = max(room[last.at], gaps[1].stop)
    layout = HeapLayout(room, narrowest=8)
    marks = [
        *layout.marks(heaps, lang, showing.advice),
        *(layout.gaps(*gaps) if gaps else ()),
        *_targets(match, layout, take, showing.advice, lang),
    ]
    style = f"{STYLE} tj-settling" if showing.has_just_moved else STYLE
    return svg.board(layout.size, marks, heaps_alt(heaps, lang), style)


def _targets(
    match: Match, layout: HeapLayout, take: int | None, advice: Move | None, lang: str
) -> Iterator[Mark]:
    """A move is made at the first stone that it takes; under an octal rule, from either end.

    Every stone that a hint crosses plays the hint's move.
    """
    heaps = match.heaps
    move_at = {
        (move.at, stone): move
        for move in match.game.moves(heaps)
        if take in (None, move.taken)
        for stone in ([move.after[0]] if take is None else [move.after[0], sum(move.after[1:])])
        if stone != move.before[0]
    }
    crossed = {(advice.at, stone): advice for stone in taken_stones(advice)} if advice else {}
    for place, move in sorted((move_at | crossed).items()):
        if place not in crossed and not isinstance(match.board.rule, Nim):
            yield Mark(2, svg.path("grip", svg.disc(*layout.centre(*place), 3)))
        event = {"do": "move", "to": spelled(move.played(heaps)), "ply": len(match.moves)}
        yield svg.target(layout.square(*place), move_phrase(move, lang), event)


def _news(match: Match, lang: str) -> str:
    recent = list(enumerate(match.moves))[match.last_own_ply or 0 :]
    sentences = [_told(move, match.is_readers_turn(ply), lang) for ply, move in recent]
    ending, tone = {True: ("won", "good"), False: ("lost", "bad"), None: ("turn", "")}[
        match.reader_won
    ]
    return markup.message("\n".join([*sentences, WORDS.say(lang, f"play.{ending}")]), tone)


def _told(move: Move, by_reader: bool, lang: str) -> str:
    return WORDS.say(lang, "play.you" if by_reader else "play.reply", move=move_phrase(move, lang))


def _review(match: Match, lang: str) -> str:
    ply = match.slip or 0
    heaps = match.positions[ply]
    winning = match.game.listed(heaps)[0]
    phrases = [move_phrase(move, lang) for move in winning[:_MOVES_REVIEWED]]
    told = WORDS.say(
        lang,
        "play.would-have-won",
        n=len(winning),
        position=position_name(heaps),
        played=move_phrase(match.moves[ply], lang),
        moves=WORDS.say(lang, "octal.or").join(phrases + ["…"] * (len(winning) > len(phrases))),
    )
    back = markup.button(WORDS.say(lang, "play.retry"), {"do": "retry"}, class_="tj-primary")
    return markup.message(told) + markup.controls(back) + heaps_picture(heaps, lang, winning[0])


def _tables(match: Match, showing: Showing, lang: str) -> str:
    if not showing.with_values or isinstance(match.game, MisereSearch):
        return ""

    def table(heaps: Heaps, key: str) -> str:
        values = [match.game.rule.value((heap,)) for heap in heaps]
        return binary_table(heaps, values, lang, WORDS.say(lang, key))

    tables = [table(match.heaps, "play.now")]
    if len(match.moves) > 1 and match.is_readers_turn(len(match.moves)):
        tables.insert(0, table(match.positions[-2], "play.after-yours"))
    switch = markup.checkbox(
        "table", WORDS.say(lang, "play.table"), showing.with_table, data_event='{"do":"view"}'
    )
    return markup.controls(switch) + (
        markup.div("tj-binaries", *tables) if showing.with_table else ""
    )


def _set_up(match: Match, showing: Showing, lang: str) -> str:
    def field(name: str, value: str) -> str:
        typed = markup.text_input(f"own_{name}", value, size=12, autocapitalize="off")
        return markup.field(WORDS.say(lang, f"play.{name}"), typed)

    board = match.board
    form = markup.controls(
        field("heaps", spelled(board.heaps)),
        field("rule", board.rule.name),
        markup.checkbox("own_misere", WORDS.say(lang, "play.misere"), board.misere),
        markup.button(WORDS.say(lang, "play.set"), {"do": "set"}, class_="tj-primary"),
    )
    return markup.folded(
        WORDS.say(lang, "play.own"), form, open="" if showing.is_setting_up else None
    )
