"""The sliding puzzle's entry in the catalog."""

from collections.abc import Iterator, Mapping
from random import Random
from typing import TYPE_CHECKING

from tejun.base.errors import InputError
from tejun.games.routes import outcome
from tejun.games.sliding import formats, hint
from tejun.games.sliding.board import GOALS, WORDS, Board
from tejun.games.sliding.plan import guarantee, legs, moves_of
from tejun.kinds.hint_levels import disclose
from tejun.kinds.kind import Answer, Kind, Option, Request
from tejun.proof.trace_json import FORMAT, Json
from tejun.reading import Piece

if TYPE_CHECKING:
    from tejun.kinds.calls import Widget
    from tejun.kinds.walkthrough import Walkthrough


class Sliding(Kind[Board]):
    name = "sliding"
    words = WORDS
    grades = grades_of_the_bare_seed = ("easy", "medium", "hard")
    options = (Option("goal", "where the gap is when the tiles are in order", choices=GOALS),)

    def read_all(self, text: str, request: Request) -> Iterator[Board | InputError]:
        return formats.read_all(text, _goal(request))

    def read_piece(self, piece: Piece, request: Request) -> Board:
        return formats.read(_goal(request), piece)

    def write(self, board: Board) -> str:
        return formats.as_line(board)

    def solve(self, board: Board, request: Request) -> Answer:
        path = moves_of(legs(board)) if board.parity.is_even else None

        def text() -> str:
            moves = " ".join(map(str, path or ()))
            return f"{hint.verdict(board, path, request.lang)}\n{moves}".strip()

        return Answer(outcome(path, guarantee(board)) | _reason(board, request), text)

    def explain(self, board: Board, request: Request) -> Answer:
        plan = legs(board) if board.parity.is_even else []
        path = moves_of(plan) if board.parity.is_even else None
        record = {
            "format": FORMAT,
            "kind": self.name,
            "puzzle": self.write(board),
            "goal": board.goal,
            **outcome(path, guarantee(board)),
            "steps": [{"aim": list(leg.aim.tiles), "moves": leg.moves} for leg in plan],
        }

        def text() -> str:
            told = hint.walk_through(board, plan, request.lang)
            return f"{hint.verdict(board, path, request.lang)}\n\n{told}"

        return Answer(record, text)

    def hint(self, board: Board, level: int, state: str | None, request: Request) -> Answer:
        now = board if state is None else self.read(state, request)
        if (now.rows, now.columns) != (board.rows, board.columns):
            raise WORDS.error("other-puzzle")
        return disclose(hint.levels(now, request.lang, names_flag=True), level)

    def generate(self, rng: Random, size: str | None, grade: str | None, request: Request) -> Board:
        from tejun.games.sliding.generate import generate

        return generate(rng, size or "3", grade or "hard", _goal(request))

    def verify(self, record: Json, request: Request) -> None:
        from tejun.games.sliding.verify import verify_record

        verify_record(self, record, request)

    def walkthrough(self, board: Board, request: Request) -> "Walkthrough":
        from tejun.games.sliding.walkthrough import walkthrough

        return walkthrough(board, request.lang)

    def widgets(self) -> Mapping[str, "Widget"]:
        from tejun.games.sliding.widgets import play

        return {"play": play}


def _goal(request: Request) -> str:
    return str(request.options.get("goal", "last"))


def _reason(board: Board, request: Request) -> Json:
    return {} if board.parity.is_even else {"reason": hint.verdict(board, None, request.lang)}


KIND = Sliding()
