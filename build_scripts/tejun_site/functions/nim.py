"""`nim("7 5 3")`, `nim_rule("take:1,3")` and `mex`: impartial games, as an article shows them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from tejun.base.errors import InputError
from tejun.games.nim import drawing, graphs, lab, story
from tejun.games.nim.formats import as_line, read_rule, spelled
from tejun.games.nim.games import Board, Game, game_of
from tejun.games.nim.kind import KIND
from tejun.games.nim.periods import Period
from tejun.games.nim.rules import HeapRule, Rule, Tabulated
from tejun.games.nim.tables import table_answer
from tejun.games.nim.terms import Heaps, Move, mex
from tejun.kinds.kind import Request
from tejun_site.functions.page import Page

_MOST_COUNTED_POSITIONS = 100_000
_MOST_DRAWN_STONES = 200


def functions(page: Page) -> dict[str, object]:
    def nim_rule(rule: object = "nim") -> RuleSubject:
        """From a rule's name, or `FILE.py:FUNCTION` for a function in a file beside the article."""
        if isinstance(rule, RuleSubject):
            return rule
        if isinstance(rule, str) and ".py:" in rule:
            rule = _function(page, *rule.rsplit(":", 1))
        return RuleSubject(page, read_rule(rule))

    def nim(
        heaps: str | int | Sequence[int], rule: object = None, misere: bool = False
    ) -> NimStudy:
        text = page.read(str(heaps)) if isinstance(heaps, str | int) else spelled(tuple(heaps))
        options = {"misere": misere, **({} if rule is None else {"rule": nim_rule(rule).rule})}
        return NimStudy(page, KIND.read(text, Request(options=options)))

    return {"nim": nim, "nim_rule": nim_rule, "mex": mex}


def _function(page: Page, file: str, name: str) -> Callable[..., object]:
    names: dict[str, Any] = {"__name__": file.removesuffix(".py")}
    exec(compile(page.read(file), page.folder / file, "exec"), names)
    function: Callable[..., object] | None = names.get(name)
    if function is None:
        raise InputError(f"{file} has no function called {name}")
    return function


@dataclass(frozen=True)
class NimStudy:
    """Prints as `(7, 5, 3)`. Under a named rule, its answers have passed the checker."""

    page: Page
    board: Board

    def __str__(self) -> str:
        return "(" + ",\N{NO-BREAK SPACE}".join(map(str, self.heaps)) + ")"

    @cached_property
    def _game(self) -> Game:
        if isinstance(self.board.rule, HeapRule):
            KIND.explain(self.board, Request())
        return game_of(self.board, Request())

    @property
    def heaps(self) -> Heaps:
        return self.board.heaps

    @property
    def grundy(self) -> int | None:
        return self._game.grundy(self.heaps)

    @property
    def wins(self) -> bool:
        return self._game.is_win(self.heaps)

    @property
    def values(self) -> list[int | None]:
        """The value of each heap."""
        return [self._game.grundy(part) for part in self.board.rule.parts(self.heaps)]

    @property
    def winning_moves(self) -> list[Move]:
        return self._game.listed(self.heaps)[0]

    @property
    def followers(self) -> list["NimStudy"]:
        return [self.after(move) for move in self._game.moves(self.heaps)]

    def after(self, move: Move) -> "NimStudy":
        return NimStudy(self.page, replace(self.board, heaps=move.played(self.heaps)))

    def say(self, move: Move) -> str:
        return story.move_phrase(move, self.page.lang)

    def by_definition(self) -> dict[str, int]:
        """The `value` by mex over whole positions, and how many `positions` and `moves` it took."""
        graph = graphs.Graph(self._game, self.heaps, _MOST_COUNTED_POSITIONS)
        moves = sum(map(len, graph.followers.values()))
        return {"value": graph.values[self.heaps], "positions": len(graph.values), "moves": moves}

    def picture(self, caption: str = "", move: Move | None = None) -> str:
        if sum(self.heaps) > _MOST_DRAWN_STONES:
            raise InputError(f"a picture holds at most {_MOST_DRAWN_STONES} stones")
        return self.page.figure(drawing.heaps_picture(self.heaps, self.page.lang, move), caption)

    def binary(self, title: str = "") -> str:
        prepared = game_of(replace(self.board, misere=False), Request())
        parts = self.board.rule.parts(self.heaps)
        names, values = [spelled(part) for part in parts], list(map(prepared.rule.value, parts))
        return drawing.binary_table(names, values, self.page.lang, title) + "\n"

    def graph(self, caption: str = "", outcomes: bool = False) -> str:
        picture = graphs.graph_picture(self._graph(), self.page.lang, outcomes, self.heaps)
        return self.page.figure(picture, caption)

    def stepper(self, outcomes: bool = False) -> str:
        return self.page.panel(graphs.graph_stepper(self._graph(), self.page.lang, outcomes))

    def play(self, **state: object) -> str:
        if not isinstance(self.board.rule, HeapRule):
            raise InputError("the play widget needs a named rule")
        return self.page.widget("nim", "play", {"puzzle": as_line(self.board), **state})

    def _graph(self) -> graphs.Graph:
        if self.board.misere:
            raise InputError("a game graph shows Grundy values, which misère play does not have")
        return graphs.Graph(self._game, self.heaps, graphs.MOST_NODES)


@dataclass(frozen=True)
class RuleSubject:
    """Prints as the rule's name."""

    page: Page
    rule: Rule

    def __str__(self) -> str:
        return self.rule.name

    def values(self, upto: int) -> list[Any]:
        return list(table_answer(self.rule, upto, Request()).record["values"])

    def losses(self, upto: int) -> list[int] | list[tuple[int, int]]:
        """The heaps worth 0; under a rule for two heaps, the pairs, with the smaller first."""
        if self.rule.width == 1:
            return [heap for heap, value in enumerate(self.values(upto)) if not value]
        rows = self.values(upto)
        return [(a, b) for a in range(upto + 1) for b in range(a, upto + 1) if not rows[a][b]]

    def period(self, upto: int = 0) -> Period | None:
        return self.rule.period(upto) if isinstance(self.rule, HeapRule) else None

    def proof_end(self) -> int | None:
        """The last heap whose value the proof of the period reads."""
        period = self.period()
        return self.rule.proof_end(period) if period and isinstance(self.rule, Tabulated) else None

    def table(self, upto: int, caption: str = "") -> str:
        """One heap's values, with the first period underlined."""
        picture = drawing.values_picture(self.values(upto), self.period(upto), self.page.lang)
        return self.page.figure(picture, caption)

    def pairs(self, upto: int, caption: str = "", pick: Sequence[int] = ()) -> str:
        """The two-heap table. `pick` marks a cell, and those that one move reaches from it."""
        game = game_of(Board((upto, upto), self.rule), Request())
        sizes = range(upto + 1)
        single = self.rule.width == 1
        ones = self.values(upto)
        rows = [[ones[a] ^ ones[b] for b in sizes] for a in sizes] if single else ones
        reached = {move.played(tuple(pick)) for move in game.moves(tuple(pick))}
        return self.page.figure(
            drawing.pair_table(rows, self.page.lang, tuple(pick), reached), caption
        )

    def plot(self, upto: int, caption: str = "") -> str:
        picture = lab.plot(self.values(upto), self.period(upto), self.page.lang)
        return self.page.figure(picture, caption, "tj-wide")

    def lab(self, upto: int = 59, heap: int = 7) -> str:
        state = {"rule": self.rule.name, "upto": str(upto), "heap": heap}
        return self.page.widget("nim", "lab", state)
