"""The commands of a two-player game, built from its rules and its coach."""

from abc import abstractmethod
from collections.abc import Mapping
from functools import partial
from typing import TYPE_CHECKING, Generic

from tejun.base.budget import Budget
from tejun.games.duel.coach import Coach
from tejun.games.duel.game import Game, M, Match, P
from tejun.kinds.hint_levels import disclose
from tejun.kinds.kind import Answer, Kind, Request
from tejun.proof.trace_json import FORMAT, Json

if TYPE_CHECKING:
    from tejun.games.duel.view import View
    from tejun.kinds.calls import Widget
    from tejun.kinds.walkthrough import Walkthrough


class DuelKind(Kind[Match[P, M]], Generic[P, M]):
    game: Game[P, M]
    coach: type[Coach[P, M]]

    @abstractmethod
    def continued(self, match: Match[P, M], moves: str) -> Match[P, M]:
        """The match after these written moves."""

    @abstractmethod
    def check_claims(self, position: P, line: list[M], record: Json, budget: Budget) -> None:
        """Raise `BadTrace` unless a plain search proves what the record calls certain."""

    @abstractmethod
    def view(self, lang: str, you: str = "") -> "View[P, M]":
        """The board as the player of this side sees it."""

    def write(self, board: Match[P, M]) -> str:
        moves = ["moves", *map(self.game.code, board.moves)] if board.moves else []
        return " ".join([self.game.write(board.start), *moves])

    def solve(self, board: Match[P, M], request: Request) -> Answer:
        coach = self.coach(board.position, request)
        standing = coach.standing()
        if coach.ending:
            record: Json = standing.fields | coach.scores() | {"move": None, "path": []}
            return Answer(record, lambda: standing.sentence)
        advice = coach.advice
        path = list(map(self.game.code, advice.best.moves))
        found = {"depth": advice.depth, "move": path[0], "path": path}
        return Answer(
            standing.fields | coach.scores() | found,
            lambda: "\n".join([standing.sentence, coach.outlook(), coach.proposal()]),
        )

    def explain(self, board: Match[P, M], request: Request) -> Answer:
        coach = self.coach(board.position, request)
        levels = list(coach.levels())
        turns = list(
            self.game.walk(board.position, () if coach.ending else coach.advice.best.moves)
        )
        record: Json = {"format": FORMAT, "kind": self.name, "puzzle": self.write(board)}
        for level in levels:
            record |= level.fields
        if coach.ending:
            record |= {"move": None, "path": []}
        record["steps"] = [self.step(*turn) for turn in turns]

        def text() -> str:
            summary = "\n".join(level.sentence for level in levels[:3] if level.sentence)
            steps = (f"{n}. {coach.narrated(*turn)}" for n, turn in enumerate(turns, 1))
            line = "\n".join([coach.say("step.heading"), *steps]) if turns else ""
            diagram = self.view(request.lang).diagram(board.position)
            return "\n\n".join(filter(None, [diagram, summary, line]))

        return Answer(record, text)

    def step(self, position: P, move: M) -> Json:
        return {
            "side": self.game.mover(position),
            "move": self.game.code(move),
            **self.game.facts(position, move),
            "position": self.game.write(self.game.play(position, move)),
        }

    def hint(self, board: Match[P, M], level: int, state: str | None, request: Request) -> Answer:
        match = board if state is None else self.continued(board, state)
        return disclose(self.coach(match.position, request).levels(), level)

    def verify(self, record: Json, request: Request) -> None:
        from tejun.games.duel.verify import verify_record

        verify_record(self, record, request)

    def walkthrough(self, board: Match[P, M], request: Request) -> "Walkthrough":
        from tejun.games.duel.walkthrough import walkthrough

        return walkthrough(self, board, request)

    def widgets(self) -> Mapping[str, "Widget"]:
        from tejun.games.duel.play import Play

        return {"play": partial(Play.respond, self)}
