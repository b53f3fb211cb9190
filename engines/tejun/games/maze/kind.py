"""The maze's entry in the catalog."""

from collections.abc import Iterator, Mapping
from random import Random
from typing import TYPE_CHECKING

from tejun.base.errors import InputError
from tejun.games.maze import formats, hint
from tejun.games.maze.board import WORDS, Maze
from tejun.games.maze.distances import Guide
from tejun.games.routes import outcome
from tejun.kinds.hint_levels import disclose
from tejun.kinds.kind import Answer, Kind, Option, Request
from tejun.proof.trace_json import FORMAT, Json
from tejun.reading import whole_number

if TYPE_CHECKING:
    from tejun.kinds.calls import Widget
    from tejun.kinds.walkthrough import Walkthrough


class Mazes(Kind[Maze]):
    name = "maze"
    words = WORDS
    grades = ("easy", "medium", "hard")
    grades_of_the_bare_seed = ("medium",)
    options = (Option("goals", "how many goals `generate` places"),)

    def read_all(self, text: str, request: Request) -> Iterator[Maze | InputError]:
        return formats.read_all(text)

    def write(self, board: Maze) -> str:
        return formats.as_line(board)

    def solve(self, board: Maze, request: Request) -> Answer:
        guide, lang = Guide(board, request.progress), request.lang
        if guide.cut_off(board):
            reason = hint.why_unsolvable(guide, board, lang)
            return Answer(outcome(None, "optimal") | {"reason": reason}, lambda: reason)
        route = list(guide.route(board))

        def text() -> str:
            length = WORDS.say(lang, "shortest", n=len(route))
            runs = hint.in_brief(hint.legs(board, route), lang)
            return f"{length}\n{runs}\n\n{hint.as_drawing(board, route)}"

        return Answer(outcome([way for way, _ in route], "optimal"), text)

    def explain(self, board: Maze, request: Request) -> Answer:
        guide, lang = Guide(board, request.progress), request.lang
        head = {"format": FORMAT, "kind": self.name, "puzzle": self.write(board)}
        if guide.cut_off(board):
            record = head | outcome(None, "optimal") | {"steps": []}
            return Answer(record, lambda: hint.why_unsolvable(guide, board, lang))
        route = list(guide.route(board))
        legs = list(hint.legs(board, route))
        steps = [
            {"move": leg.way, "count": leg.length, "to": board.grid.code(leg.end), "left": leg.left}
            for leg in legs
        ]

        def text() -> str:
            told = (f"{n}. {hint.leg_words(board, leg, lang)}" for n, leg in enumerate(legs, 1))
            length = WORDS.say(lang, "shortest", n=len(route))
            return "\n\n".join([length, "\n".join(told), hint.as_drawing(board, route)])

        return Answer(head | outcome([way for way, _ in route], "optimal") | {"steps": steps}, text)

    def hint(self, board: Maze, level: int, state: str | None, request: Request) -> Answer:
        now = board if state is None else formats.read_progress(board, state)
        return disclose(hint.levels(Guide(now, request.progress), now, request.lang), level)

    def generate(self, rng: Random, size: str | None, grade: str | None, request: Request) -> Maze:
        from tejun.games.maze.generate import generate

        goals = whole_number(str(request.options.get("goals", 1)))
        return generate(rng, size or "15x11", grade or "medium", goals)

    def verify(self, record: Json, request: Request) -> None:
        from tejun.games.maze.verify import verify_record

        verify_record(self, record, request)

    def walkthrough(self, board: Maze, request: Request) -> "Walkthrough":
        from tejun.games.maze.walkthrough import walkthrough

        return walkthrough(board, request.lang)

    def widgets(self) -> Mapping[str, "Widget"]:
        from tejun.games.maze.widgets import lab, play

        return {"lab": lab, "play": play}


KIND = Mazes()
