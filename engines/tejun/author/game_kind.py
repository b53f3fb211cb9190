"""An author's `Game` as an entry of the catalog."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial
from itertools import groupby

from tejun.author.game import Game
from tejun.base.errors import InputError
from tejun.base.words import Words
from tejun.kinds.calls import Widget
from tejun.kinds.hint_levels import LEVELS, disclose
from tejun.kinds.kind import Answer, B, Kind, Request
from tejun.kinds.walkthrough import Figure, Walkthrough, from_text
from tejun.reading import Line, Notation, each_or_error, is_title, plain_lines


class GameKind(Kind[B]):
    def __init__(self, name: str, package: str, game: Game[B]) -> None:
        self.name, self.words, self._game = name, Words(package), game

    def read_all(self, text: str, request: Request) -> Iterator[B | InputError]:
        """A first line that has words and reads as no board is a title."""
        lines = groupby(plain_lines(text), lambda line: bool(line.text.strip()))
        runs = [list(run) for is_filled, run in lines if is_filled]
        found = list(each_or_error(partial(self._read, run) for run in runs))
        is_spare = len(found) > 1 and len(runs[0]) == 1 and isinstance(found[0], InputError)
        return iter(found[is_spare and is_title(runs[0][0].text, Notation(cell="")) :])

    def write(self, board: B) -> str:
        return self._game.write(board)

    def solve(self, board: B, request: Request) -> Answer:
        whole = self.hint(board, LEVELS[-1], None, request)
        return Answer({k: v for k, v in whole.record.items() if k != "level"}, whole.text)

    def hint(self, board: B, level: int, state: str | None, request: Request) -> Answer:
        now = board if state is None else self.read(state)
        return disclose(self._game.hints(now, request.lang), level)

    def widgets(self) -> Mapping[str, Widget]:
        return self._game.widgets()

    def walkthrough(self, board: B, request: Request) -> Walkthrough:
        plain = from_text(self, board, request)
        picture = Figure(self._game.picture(board, request.lang))
        return replace(plain, overview=[picture, *plain.overview[1:]])

    def _read(self, run: list[Line]) -> B:
        """Blank lines stand for what came before, so that the author's line numbers are true."""
        return self._game.read("\n" * (run[0].number - 1) + "\n".join(line.text for line in run))
