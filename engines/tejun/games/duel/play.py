"""Playing against the computer, with hints and undo.

A move is answered at once, and the computer's reply is a second event, so that it can be
cancelled. The script `duel.js` turns taps into one of the moves that the board lists.
"""

from __future__ import annotations

import json
from dataclasses import replace
from typing import TYPE_CHECKING, Generic

from tejun.base import markup, svg
from tejun.games.duel.game import WORDS, M, P
from tejun.games.duel.sitting import BOTH, Sitting
from tejun.games.duel.view import CELL, SIZE, Scene
from tejun.kinds.calls import Call, Reply, dispatch
from tejun.kinds.hint_bar import Policy, hint_bar
from tejun.kinds.hint_levels import disclose

if TYPE_CHECKING:
    from tejun.games.duel.kind import DuelKind

_SEATS = ("black", "white", BOTH)


class Play(Generic[P, M]):
    """One call on one game. An event `{"do": "name"}` runs the method `on_name`."""

    def __init__(self, kind: DuelKind[P, M], call: Call) -> None:
        self.kind, self.game, self.call, self.policy = kind, kind.game, call, Policy.of(call)
        self.say = kind.view(call.lang).say
        table = self._seated(call.get("puzzle", str, "start"), call.get("you", str, ""))
        for code in call.strings("moves"):
            table = table.with_code(code)
        self.table = replace(table, count=max(0, call.get("count", int, 0)))

    @classmethod
    def respond(cls, kind: DuelKind[P, M], call: Call) -> Reply:
        return dispatch(cls(kind, call), call.action)

    def on_start(self) -> Reply:
        can_pick = self.table.waits_for == "you" and not self.table.must_pass
        reply = self._shown(self.say("play.how") if can_pick else "")
        board, panel, record = (markup.slot(name, html) for name, html in reply.slots.items())
        seats = {seat: self.say(f"side.{seat}") for seat in _SEATS}
        title, change = self.say("play.you"), json.dumps({"do": "seat"})
        choice = markup.radios("you", title, seats, self.table.you, data_event=change)
        more = markup.folded(
            self.say("play.own"),
            record,
            markup.controls(markup.field(self.say("play.forms"), markup.text_area("text", "", 2))),
            markup.controls(markup.button(self.say("play.paste"), {"do": "paste"})),
        )
        seat = markup.controls(markup.tag("span", title, class_="tj-title"), choice)
        whole = markup.div("tj-duel-play", markup.beside(board, panel), data_script="duel")
        return replace(reply, html=whole + seat + more, slots={})

    def on_paste(self) -> Reply:
        self.table = self._seated(self.call.get("text", str), "")
        return self._as_new_game()

    def on_reset(self) -> Reply:
        self.table = replace(self.table, turns=(), count=0)
        return self._as_new_game()

    def on_seat(self) -> Reply:
        return self._shown()

    def on_move(self) -> Reply:
        """A move that was picked on an older board, as by a double tap, is dropped."""
        is_fresh = self.call.get("ply", int, len(self.table.turns)) == len(self.table.turns)
        if not is_fresh or self.table.waits_for != "you":
            return self._shown()
        self.table = self.table.with_code(self.call.get("move", str))
        return self._shown(self._last_move())

    def on_reply(self) -> Reply:
        if self.table.waits_for != "computer":
            return Reply(self.call.state)
        self.table = self.table.with_move(
            self.kind.coach(self.table.position, self.call.request).move
        )
        return self._shown(self._last_move())

    def on_undo(self) -> Reply:
        self.table = self.table.undone(self.policy.undo_lowers_count)
        return self._shown(self.say("play.undone"))

    def on_hint(self) -> Reply:
        level, coach = (
            self.policy.level(self.call),
            self.kind.coach(self.table.position, self.call.request),
        )
        text = disclose(coach.levels(), level).text()
        if level < 3 or coach.ending:
            return self._reply(markup.message(text))
        if level == 3:
            return self._reply(markup.message(text), (coach.move,), coach.danger())
        return self._reply(markup.message(text), coach.advice.best.moves)

    def _seated(self, puzzle: str, you: str) -> Sitting[P, M]:
        opening = self.kind.read(puzzle)
        you = you or self.game.mover(opening.position)
        WORDS.choice("you", you[:20], _SEATS)
        return Sitting(self.game, opening, you)

    def _as_new_game(self) -> Reply:
        reply = self.on_start()
        return replace(reply, data=reply.data | {"new_game": True})

    def _last_move(self) -> str:
        position, move = self.table.turns[-1]
        return self.kind.coach(position, self.call.request).narrated(position, move)

    def _shown(self, news: str = "") -> Reply:
        """The game as it stands, after a sentence on what has just happened."""
        position, you = self.table.position, self.table.you
        if ending := self.game.ending(position):
            standing = self.kind.coach(position, self.call.request).how_it_ended(ending)
            tone = (
                ""
                if not ending.winner or you == BOTH
                else "good"
                if ending.winner == you
                else "bad"
            )
        else:
            side = self.say(f"side.{self.game.mover(position)}")
            turn = "pass" if self.table.must_pass else self.table.waits_for
            standing, tone = self.say(f"play.turn-{turn}", side=side), ""
        return self._reply(markup.message(WORDS.joined(self.call.lang, [news, standing]), tone))

    def _reply(self, message: str, line: tuple[M, ...] = (), danger: M | None = None) -> Reply:
        table = self.table
        state = self.call.state | {
            "puzzle": self.kind.write(table.opening),
            "moves": list(map(self.game.code, table.moves)),
            "you": table.you,
            "count": table.count,
        }
        slots = {
            "board": self._board(line, danger),
            "panel": self._panel(message),
            "record": self._record(),
        }
        data = {"then": {"do": "reply"}} if table.waits_for == "computer" else {}
        return Reply(state, slots=slots, data=data)

    def _board(self, line: tuple[M, ...], danger: M | None) -> str:
        table, position = self.table, self.table.position
        view = self.kind.view(self.call.lang, table.you)
        scene = Scene(
            position, table.moves[-1] if table.turns else table.opening.last, line, danger
        )
        moves = self.game.legal(position) if table.waits_for == "you" else []
        options = [{"move": self.game.code(move), **view.taps(move)} for move in moves]
        usable = {option.get("from", option.get("to")) for option in options}
        targets = []
        for square, (name, letter) in enumerate(
            zip(view.squares, view.letters(position), strict=True)
        ):
            what = self.say("play.empty") if letter == "." else view.occupant(letter)
            label = self.say(
                "play.usable" if name in usable else "play.square", name=name, what=what
            )
            outline = svg.box(*view.corner(square), CELL, CELL)
            targets.append(svg.target(outline, label, data_square=name))
        marks = [*view.marks(scene), *targets]
        return markup.div(
            "tj-duel-board",
            svg.board((SIZE, SIZE), marks, view.describe(scene), view.classes),
            view.chooser(position, moves),
            data_options=json.dumps(options, separators=(",", ":")),
            data_mover=self.game.mover(position),
            data_ply=len(table.turns),
        )

    def _panel(self, message: str) -> str:
        table, say = self.table, self.say
        buttons = [
            markup.button(say("button.undo"), {"do": "undo"}, enabled=table.can_undo),
            markup.button(say("button.reset"), {"do": "reset"}, enabled=bool(table.turns)),
        ]
        if table.waits_for == "computer":
            buttons.append(
                markup.button(say("play.reply"), {"do": "reply"}, class_="tj-primary tj-reply")
            )
        elif table.must_pass:
            event = {"do": "move", "move": "pass", "ply": len(table.turns)}
            buttons.append(markup.button(say("play.pass"), event, class_="tj-primary"))
        tally = self.kind.view(self.call.lang).tally(table.position)
        return "".join(
            [
                markup.paragraph(
                    f"{tally} · {say('play.count', n=table.count)}", class_="tj-count"
                ),
                markup.controls(*buttons),
                hint_bar(
                    self.call.lang, self.policy, enabled=table.waits_for == "you", words=WORDS
                ),
                message,
            ]
        )

    def _record(self) -> str:
        opening, position = self.table.opening, self.table.position
        moves = self.game.spelled(opening.start, [*opening.moves, *self.table.moves])
        lines = [self.say("play.position", position=self.game.write(position))]
        lines += [self.say("play.moves", moves=moves)] if moves else []
        return "".join(markup.paragraph(line, class_="tj-legend") for line in lines)
