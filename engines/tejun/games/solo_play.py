"""A one-player game in a widget: its moves, their count under the hint policy, and undo."""

from dataclasses import dataclass

from tejun.base import markup
from tejun.base.words import COMMON
from tejun.kinds.calls import Call
from tejun.kinds.hint_bar import Policy
from tejun.proof.trace_json import Json

MOST_MOVES = 5_000


@dataclass(frozen=True)
class Attempt:
    moves: tuple[str, ...] = ()
    count: int = 0

    @classmethod
    def of(cls, call: Call, policy: Policy) -> "Attempt":
        """The game in the state, after the event if that is `undo` or `reset`."""
        game = cls().after(*call.strings("moves"))
        game = cls(game.moves, call.get("count", int, game.count))
        if call.action == "undo" and game.moves:
            return cls(game.moves[:-1], game.count + (-1 if policy.undo_lowers_count else 1))
        return cls() if call.action == "reset" else game

    def after(self, *moves: str) -> "Attempt":
        if len(self.moves) + len(moves) > MOST_MOVES:
            raise COMMON.error("too-many-moves", most=MOST_MOVES)
        return Attempt((*self.moves, *moves), self.count + len(moves))

    @property
    def state(self) -> Json:
        return {"moves": list(self.moves), "count": self.count}

    def controls(self, lang: str, counted: str) -> str:
        """Undo and restart, with `counted`, the count in words."""
        undo, reset = (COMMON.say(lang, f"button.{name}") for name in ("undo", "reset"))
        return markup.controls(
            markup.button(undo, {"do": "undo"}, enabled=bool(self.moves)),
            markup.button(reset, {"do": "reset"}),
            markup.tag("span", counted, class_="tj-count", data_moves=self.count),
        )
