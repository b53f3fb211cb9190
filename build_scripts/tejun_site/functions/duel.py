"""`duel(...)`: one position of a two-player game, as an article asks about it and shows it."""

from functools import cache, cached_property
from typing import Any

from tejun import catalog
from tejun.base.budget import Budget
from tejun.base.errors import InputError
from tejun.base.words import COMMON
from tejun.games.duel import minimax
from tejun.games.duel.coach import Coach, signed
from tejun.games.duel.game import Game, Match
from tejun.games.duel.kind import DuelKind
from tejun.games.duel.search import Advice
from tejun.games.duel.view import Scene
from tejun.games.duel.walkthrough import line_stepper
from tejun.kinds.hint_levels import disclose
from tejun.kinds.kind import Request
from tejun.proof.trace_json import Json
from tejun_site.functions.page import Page

_SHOWN = {"": 0, "move": 1, "line": None}
"""How many moves of the expected line a figure points out."""


def functions(page: Page) -> dict[str, object]:
    def duel(kind: str, source: str = "start", max_nodes: int | None = None) -> Study:
        text, found = page.read(source), catalog.find(kind)
        if not isinstance(found, DuelKind):
            raise InputError(f"{kind} is not a two-player board game")
        return Study(page, found, found.read(text), max_nodes)

    return {"duel": duel}


@cache
def _lines(game: Game[Any, Any], position: object, depth: int) -> int:
    return game.perft(position, depth)


@cache
def _advice(kind: DuelKind[Any, Any], position: object, max_nodes: int | None) -> Advice[Any]:
    """Searched once for both languages."""
    return kind.coach(position, Request(max_nodes=max_nodes)).search()


class Study:
    def __init__(
        self, page: Page, kind: DuelKind[Any, Any], match: Match[Any, Any], max_nodes: int | None
    ) -> None:
        self._page, self._kind, self._match, self._game = page, kind, match, kind.game
        self._position, self._view = match.position, kind.view(page.lang)
        self._request = Request(page.lang, max_nodes=max_nodes)

    @cached_property
    def _coach(self) -> Coach[Any, Any]:
        coach = self._kind.coach(self._position, self._request)
        if not coach.ending:
            coach.advice = _advice(self._kind, self._position, self._request.max_nodes)
        return coach

    @cached_property
    def found(self) -> Json:
        """The fields of a level 4 hint."""
        return disclose(self._coach.levels(), 4).record

    @cached_property
    def levels(self) -> list[str]:
        """What each of the four levels adds, in words."""
        return [level.sentence for level in self._coach.levels()]

    @property
    def text(self) -> str:
        return self._kind.write(self._match)

    @property
    def moves(self) -> list[Json]:
        """Each legal move with what it does, as in the steps of `explain`."""
        return [self._kind.step(self._position, m) for m in self._game.legal(self._position)]

    @property
    def move(self) -> str:
        return self._coach.name(self._coach.move)

    @property
    def rival(self) -> str | None:
        second = self._coach.advice.second
        return self._coach.name(second.moves[0]) if second else None

    @property
    def terms(self) -> list[Json]:
        """The terms of the evaluation at the ends of the two best lines."""
        return self._coach.comparison()

    def after(self, moves: str) -> "Study":
        match = self._kind.continued(self._match, moves)
        return Study(self._page, self._kind, match, self._request.max_nodes)

    def end(self, rival: bool = False) -> "Study":
        """Where the expected line ends, or the line of the next best move."""
        line = self._coach.advice.second if rival else self._coach.advice.best
        return self.after(" ".join(map(self._game.code, line.moves if line else ())))

    def lines(self, depth: int) -> int:
        """How many lines of play are this many plies long."""
        return _lines(self._game, self._position, depth)

    def deepening(self, deepest: int) -> list[Json]:
        """What the search says at each depth from 0, and the nodes that it has spent by then."""
        search = self._kind.coach(self._position, self._request).lookahead(Budget())
        return [
            {
                "depth": advice.depth,
                "move": self._game.name(self._position, advice.best.moves[0]),
                "score": signed(advice.best.score / 100, 1),
                "nodes": advice.nodes,
            }
            for advice in search.deepen(self._position, deepest)
        ]

    def figure(self, caption: str = "", show: str = "", dashed: str | None = None) -> str:
        """`show` is `move`, `line` or nothing. `dashed` is another move to point out."""
        if show not in _SHOWN:
            raise COMMON.error("bad-choice", name="show", value=show, known="move, line")
        line = self._coach.advice.best.moves[: _SHOWN[show]] if show else ()
        other = self._coach.danger() if show == "move" else None
        if dashed:
            other = self._kind.continued(self._match, dashed).last
        last = None if show else self._match.last
        picture = self._view.picture(Scene(self._position, last, line, other))
        return self._page.figure(picture, caption)

    def tree(self, caption: str = "") -> str:
        """Two plies of the game tree, each leaf with the score that a hint gives it."""

        def worth(position: object) -> int:
            score: int = self._kind.coach(position, self._request).scores()["score"]
            return score

        branches = minimax.two_plies(self._game, self._position, worth)
        if not branches or not all(branch.leaves for branch in branches):
            raise InputError("a tree needs a position in which every move has a reply")
        mover = self._game.mover(self._position)
        return self._page.figure(minimax.picture(branches, mover, self._page.lang), caption)

    def stepper(self) -> str:
        """The expected line, a move at a time. It needs no Python."""
        return self._page.panel(line_stepper(self._kind, self._coach))

    def play(self, **state: object) -> str:
        return self._page.widget(self._kind.name, "play", {"puzzle": self.text, **state})
