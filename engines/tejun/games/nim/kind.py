"""Nim's entry in the catalog."""

from collections.abc import Iterator, Mapping
from random import Random
from typing import TYPE_CHECKING

from tejun.base.budget import UNLIMITED
from tejun.base.errors import InputError
from tejun.games.nim import formats, hint, story
from tejun.games.nim.games import Board, Game, game_of
from tejun.games.nim.rules import HeapRule
from tejun.games.nim.steps import outcome, steps_of
from tejun.games.nim.terms import WORDS, Heaps, Move
from tejun.kinds.hint_levels import disclose
from tejun.kinds.kind import Answer, Kind, Option, Request
from tejun.proof.trace_json import FORMAT, Json

if TYPE_CHECKING:
    from tejun.kinds.calls import Widget
    from tejun.kinds.walkthrough import Walkthrough


class Impartial(Kind[Board]):
    name = "nim"
    words = WORDS
    grades = grades_of_the_bare_seed = ("easy", "medium", "hard")
    options = (
        Option("rule", formats.RULE_FORMS),
        Option("misere", "the player who makes the last move loses", is_flag=True),
    )

    def read_all(self, text: str, request: Request) -> Iterator[Board | InputError]:
        return formats.read_all(text, request.options)

    def write(self, board: Board) -> str:
        return formats.as_line(board)

    def solve(self, board: Board, request: Request) -> Answer:
        record, moves = _solved(game_of(board, request), board.heaps)
        return Answer(record, lambda: story.verdict(board.heaps, record, moves, request.lang))

    def explain(self, board: Board, request: Request) -> Answer:
        from tejun.games.nim.check import check_record

        if not isinstance(board.rule, HeapRule):
            raise WORDS.error("function-trace")
        game = game_of(board, request)
        answer, moves = _solved(game, board.heaps)
        steps = list(steps_of(game, board.rule, board.heaps, moves))
        record = {"format": FORMAT, "kind": self.name, "puzzle": self.write(board)}
        record |= answer | {"steps": steps}
        check_record(record, request.budget(UNLIMITED))

        def text() -> str:
            verdict = story.verdict(board.heaps, record, moves, request.lang)
            working = story.paragraphs(board, steps, request.lang)
            return "\n\n".join([story.rules_sentence(board, request.lang), *working, verdict])

        return Answer(record, text)

    def hint(self, board: Board, level: int, state: str | None, request: Request) -> Answer:
        if state is not None:
            raise WORDS.error("no-state")
        return disclose(hint.levels(game_of(board, request), board.heaps, request.lang), level)

    def generate(self, rng: Random, size: str | None, grade: str | None, request: Request) -> Board:
        from tejun.games.nim.generate import generate

        rule = formats.read_rule(request.options.get("rule", "nim"))
        misere = bool(request.options.get("misere"))
        return generate(rng, size or "3", grade or "medium", rule, misere, request)

    def drill(self, technique: str, seed: object, request: Request) -> Iterator[Answer]:
        from tejun.games.nim.course import answers

        return answers(technique, seed, request.lang)

    def verify(self, record: Json, request: Request) -> None:
        from tejun.games.nim.check import check_record

        check_record(record, request.budget(UNLIMITED))

    def walkthrough(self, board: Board, request: Request) -> "Walkthrough":
        from tejun.games.nim.walkthrough import walkthrough

        return walkthrough(board, self.explain(board, request).record, request)

    def widgets(self) -> Mapping[str, "Widget"]:
        from tejun.games.nim.course import NimCourse
        from tejun.games.nim.lab import lab
        from tejun.games.nim.play import play

        return {"play": play, "lab": lab, "course": lambda call: NimCourse(call).reply()}


def _solved(game: Game, heaps: Heaps) -> tuple[Json, list[Move]]:
    is_win = game.is_win(heaps)
    moves, truncated = game.listed(heaps)
    return {
        "grundy": game.grundy(heaps),
        "outcome": outcome(is_win),
        "winning_moves": [list(move.played(heaps)) for move in moves],
        "truncated": truncated,
    }, moves


KIND = Impartial()
