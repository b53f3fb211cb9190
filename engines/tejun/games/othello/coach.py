"""Why one Othello move beats the next best: the terms that differ at the ends of their lines."""

from typing import NamedTuple

from tejun.base.budget import Budget
from tejun.base.words import capitalised
from tejun.games.duel.coach import Coach, Reason, signed
from tejun.games.duel.game import Ending
from tejun.games.duel.search import Advice, Variation
from tejun.games.othello import evaluate, search
from tejun.games.othello.evaluate import DISC, WEIGHTS
from tejun.games.othello.game import GAME, WORDS
from tejun.games.othello.rules import PASS, Position, final_lead
from tejun.games.othello.search import Lookahead, discs
from tejun.proof.trace_json import Json

_MOST_NAMED = 3


class Factor(NamedTuple):
    """One term's count after the best line and after the next best, for the side to move."""

    name: str
    best: int
    second: int

    @property
    def gain(self) -> int:
        return WEIGHTS[self.name] * (self.best - self.second)

    def shown(self, count: int) -> str:
        return str(count) if self.name in evaluate.ONE_SIDED else signed(count)


class OthelloCoach(Coach[Position, int]):
    game = GAME

    def search(self) -> Advice[int]:
        return search.advise(self.position, self.request)

    def lookahead(self, budget: Budget) -> Lookahead:
        return Lookahead(budget)

    def scores(self) -> Json:
        if self.ending:
            return {"score": final_lead(self.position.own, self.position.other)}
        return {"score": discs(self.advice.best.score)}

    def outlook(self) -> str:
        lead = discs(self.advice.best.score)
        if self.advice.exact:
            return self.say("outlook.exact", result=self._result(self.advice.best))
        key = "ahead" if lead > 0 else "behind" if lead else "level"
        return self.say(f"outlook.{key}", n=abs(lead))

    def terms(self) -> list[Factor]:
        """The gains add up to the gap between the two scores. None, if either is a result."""
        best, second = self.advice.best, self.advice.second
        if not second or self._is_played_out(best) or self._is_played_out(second):
            return []
        found = map(Factor, WEIGHTS, self._counts(best), self._counts(second))
        return sorted(found, key=lambda term: -term.gain)

    def comparison(self) -> list[Json]:
        return [
            {
                "term": term.name,
                "name": capitalised(self.say(f"term.{term.name}")),
                "weight": signed(WEIGHTS[term.name] / DISC, 1),
                "best": term.shown(term.best),
                "second": term.shown(term.second),
                "gain": signed(term.gain / DISC, 1),
            }
            for term in self.terms()
        ]

    def reason(self) -> Reason:
        best, second = self.advice.best, self.advice.second
        if not second:
            ground = "pass" if self.move == PASS else "only-move"
            return Reason((ground,), self.say(f"reason.{ground}"))
        rival, gap = self.name(second.moves[0]), best.score - second.score
        terms = self.terms()
        if not terms:
            return Reason(("result",), self._by_result(second, rival))
        if not gap:
            return Reason(("tie",), self.say("reason.tie", rival=rival))
        named = [term for term in terms[:_MOST_NAMED] if 2 * term.gain >= terms[0].gain]
        sentences = [
            self.say("reason.gap", rival=rival, gap=f"{gap / DISC:.1f}"),
            self.say("reason.terms", terms=self.say("reason.also").join(map(self._told, named))),
        ]
        if -2 * terms[-1].gain >= terms[0].gain:
            sentences.append(self.say("reason.cost", cost=self.say(f"cost.{terms[-1].name}")))
        return Reason(tuple(term.name for term in named), WORDS.joined(self.lang, sentences))

    def proposal(self) -> str:
        return self.say("level.pass") if self.move == PASS else super().proposal()

    def narrated(self, position: Position, move: int) -> str:
        if move == PASS:
            return self.say("step.pass", side=self.side(GAME.mover(position)))
        return super().narrated(position, move)

    def deeds(self, position: Position, move: int) -> list[str]:
        facts = GAME.facts(position, move)
        replies = "deed.replies" if facts["replies"] else "deed.no-reply"
        return [
            *([self.say("deed.corner")] if facts["corner"] else []),
            self.say("deed.flips", n=facts["flips"]),
            self.say(replies, n=facts["replies"]),
        ]

    def how_it_ended(self, ending: Ending) -> str:
        fewer, more = sorted(side.bit_count() for side in self.position[:2])
        if not ending.winner:
            return self.say("over.drawn", n=more)
        won = self.say("over.won", side=self.side(ending.winner), more=more, fewer=fewer)
        empties = self.position.empties
        margin = self.say("over.margin", n=empties, lead=more - fewer + empties) if empties else ""
        return WORDS.joined(self.lang, [won, margin])

    def _by_result(self, second: Variation[int], rival: str) -> str:
        best = self.advice.best
        if self.advice.exact and best.score == second.score:
            return self.say("reason.same-result", rival=rival, result=self._result(best))
        sentences = [
            self.say(key, rival=rival, result=self._result(line))
            for key, line in (("reason.result", best), ("reason.rival-result", second))
            if self._is_played_out(line)
        ]
        return WORDS.joined(self.lang, sentences)

    def _result(self, line: Variation[int]) -> str:
        lead = discs(line.score)
        told = self.say(f"result.{'win' if lead > 0 else 'loss' if lead else 'draw'}", n=abs(lead))
        end = GAME.after(self.position, line.moves)
        if lead and end.empties and GAME.ending(end):
            return self.say("result.with-empties", result=told, n=end.empties)
        return told

    def _is_played_out(self, line: Variation[int]) -> bool:
        return GAME.ending(GAME.after(self.position, line.moves)) is not None

    def _counts(self, line: Variation[int]) -> tuple[int, ...]:
        own, other, _ = GAME.after(self.position, line.moves)
        return evaluate.counts(other, own) if len(line.moves) % 2 else evaluate.counts(own, other)

    def _told(self, term: Factor) -> str:
        return self.say(
            f"gain.{term.name}", best=term.shown(term.best), second=term.shown(term.second)
        )
