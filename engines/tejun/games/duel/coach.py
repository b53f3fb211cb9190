"""One search of one position, told at the four levels."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from functools import cached_property
from typing import Generic, NamedTuple

from tejun.base.budget import Budget
from tejun.base.words import capitalised
from tejun.games.duel.game import OTHER, WORDS, Ending, Game, M, P
from tejun.games.duel.search import Advice, Search
from tejun.kinds.hint_levels import Disclosure
from tejun.kinds.kind import Request
from tejun.proof.trace_json import Json


class Reason(NamedTuple):
    grounds: tuple[str, ...]
    """Names for what the text says, the weightiest first."""
    text: str


class Coach(ABC, Generic[P, M]):
    game: Game[P, M]

    def __init__(self, position: P, request: Request) -> None:
        self.position, self.request, self.lang = position, request, request.lang
        self.ending = self.game.ending(position)

    @abstractmethod
    def search(self) -> Advice[M]: ...

    @abstractmethod
    def lookahead(self, budget: Budget) -> Search[P, M]:
        """The search by depth alone, without the special ones for mates or the endgame."""

    @abstractmethod
    def scores(self) -> Json:
        """`score`, and what goes with it, for a finished game too."""

    @abstractmethod
    def outlook(self) -> str:
        """The score in words, without giving the move away."""

    @abstractmethod
    def reason(self) -> Reason: ...

    @abstractmethod
    def deeds(self, position: P, move: M) -> list[str]:
        """The move's `facts`, each as a phrase."""

    @abstractmethod
    def how_it_ended(self, ending: Ending) -> str: ...

    def comparison(self) -> list[Json]:
        """Term by term, how the best line ends beside the next best, if the game has terms."""
        return []

    def danger(self) -> M | None:
        """The opponent's move that the reason says is prevented, if it names one."""
        return None

    @cached_property
    def advice(self) -> Advice[M]:
        return self.search()

    @property
    def move(self) -> M:
        return self.advice.best.moves[0]

    def say(self, key: str, /, **values: object) -> str:
        mover = self.game.mover(self.position)
        sides = {"side": self.side(mover), "other": self.side(OTHER[mover])}
        return self.game.say(self.lang, key, **sides | values)

    def side(self, colour: str) -> str:
        return WORDS.say(self.lang, f"side.{colour}")

    def name(self, move: M) -> str:
        return self.game.name(self.position, move)

    def standing(self) -> Disclosure:
        if self.ending:
            reason = self.how_it_ended(self.ending)
            result = {"ending": self.ending.cause, "winner": self.ending.winner, "reason": reason}
            return Disclosure(reason, {"status": "over", "guarantee": "optimal"} | result)
        guarantee = "optimal" if self.advice.exact else "estimate"
        key = guarantee if self.advice.depth else "glance"
        sentence = self.say(f"level.{key}", n=self.advice.depth)
        return Disclosure(sentence, {"status": "playing", "guarantee": guarantee})

    def levels(self) -> Iterator[Disclosure]:
        yield self.standing()
        if self.ending:
            yield Disclosure("", self.scores())
            return
        yield Disclosure(self.outlook(), self.scores() | {"depth": self.advice.depth})
        grounds, reason = self.reason()
        fields = {"move": self.game.code(self.move), "reason": reason, "grounds": list(grounds)}
        yield Disclosure(WORDS.joined(self.lang, [self.proposal(), reason]), fields)
        line = self.advice.best.moves
        sentence = self.say("level.line", line=self.game.spelled(self.position, line))
        yield Disclosure(sentence, {"path": list(map(self.game.code, line))})

    def proposal(self) -> str:
        return self.say("level.move", move=self.name(self.move))

    def narrated(self, position: P, move: M) -> str:
        """One move of a line, with what it does."""
        deeds = self.deeds(position, move)
        return capitalised(
            self.say(
                "step.deeds" if deeds else "step.bare",
                side=self.side(self.game.mover(position)),
                move=self.game.name(position, move),
                deeds=self.say("list.comma").join(deeds),
            )
        )


def signed(number: float, decimals: int = 0) -> str:
    """With a plus or a true minus sign, unless it shows as zero."""
    size = f"{abs(number):.{decimals}f}"
    return size if not float(size) else ("+" if number > 0 else "−") + size
