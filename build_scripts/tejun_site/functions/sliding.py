"""`sliding(source)`: a board's numbers, pictures and widgets, and what short-sighted hints do."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from math import factorial

from tejun.base import markup, svg
from tejun.base.svg import Mark
from tejun.games.sliding import drawing, hint, plan, shortcut
from tejun.games.sliding.board import GAP, WORDS, Board, neighbours
from tejun.games.sliding.kind import KIND
from tejun.games.sliding.table import Task, layers
from tejun.kinds.hint_levels import disclose
from tejun.kinds.kind import Request
from tejun.kinds.stepper import stepper
from tejun_site.functions.page import Page


def functions(page: Page) -> dict[str, object]:
    def sliding(source: str, goal: str = "last") -> SlidingStudy:
        return SlidingStudy(page, KIND.read(page.read(source), Request(options={"goal": goal})))

    return {"sliding": sliding}


@dataclass(frozen=True)
class SlidingStudy:
    page: Page
    board: Board

    @property
    def text(self) -> str:
        return KIND.write(self.board)

    @property
    def positions(self) -> int:
        """How many boards of this size can be solved."""
        return factorial(len(self.board.tiles)) // 2

    @property
    def tables(self) -> list[list[int]]:
        """For each stage, how many entries of its table are at each distance."""
        stages = plan.stages(self.board.rows, self.board.columns, self.board.goal)
        return [_counts(stage.task) for stage in stages]

    @property
    def estimate(self) -> int:
        return shortcut.estimate(self.board)

    @property
    def reach(self) -> int:
        return shortcut.REACH

    @cached_property
    def path(self) -> list[int]:
        if not self.board.parity.is_even:
            raise WORDS.error("no-way")
        return plan.moves_of(plan.legs(self.board))

    def after(self, moves: Iterable[int]) -> "SlidingStudy":
        board = self.board
        for tile in moves:
            board = board.slide(tile)
        return SlidingStudy(self.page, board)

    def figure(
        self, caption: str = "", aim: Sequence[int] = (), unnamed: Sequence[int] = ()
    ) -> str:
        marks = drawing.marks(self.board, aim, unnamed)
        alt = drawing.describe(self.board, self.page.lang)
        picture = svg.picture(drawing.size(self.board), marks, alt, drawing.STYLE)
        return self.page.figure(picture, caption)

    def play(self, policy: Mapping[str, object] | None = None, parity: bool = False) -> str:
        state = {"puzzle": self.text, "goal": self.board.goal, "policy": policy or {}}
        return self.page.widget("sliding", "play", state | {"parity": parity})

    def stepper(self) -> str:
        """The hints from here to the goal, each asked for afresh."""
        board, frames, captions = self.board, [], []
        for tile in self.path:
            record = disclose(hint.levels(board, self.page.lang), 3).record
            frames.append([*drawing.marks(board, record["aim"]), drawing.arrow(board, tile)])
            captions.append(record["reason"])
            board = board.slide(tile)
        solved = WORDS.say(self.page.lang, "hint.solved")
        return self._stepper([*frames, list(drawing.marks(board))], [*captions, solved])

    def arrives_looking(self, ahead: int) -> bool:
        """Whether hints that look this far ahead, and plan afresh at each move, reach the goal."""
        return _short_sighted(self.board, ahead)[-1].is_solved

    def stepper_looking(self, ahead: int) -> str:
        boards, frames, captions = _short_sighted(self.board, ahead), [], []
        for board, after in zip(boards, [*boards[1:], None], strict=True):
            tile = after.tiles[board.gap] if after else GAP
            pointer = [drawing.arrow(board, tile, "arrow wrong")] if after else []
            frames.append([*drawing.marks(board), *pointer])
            key = "follow.move" if after else "hint.solved" if board.is_solved else "follow.loop"
            values = {"estimate": shortcut.estimate(board), "step": boards.index(board) + 1}
            captions.append(WORDS.say(self.page.lang, key, tile=tile, **values))
        return self._stepper(frames, captions)

    def _stepper(self, frames: Iterable[Iterable[Mark]], captions: Iterable[str]) -> str:
        alt = drawing.describe(self.board, self.page.lang)
        book = svg.flipbook(drawing.size(self.board), frames, alt, drawing.STYLE)
        return self.page.panel(stepper(self.page.lang, book, list(map(markup.paragraph, captions))))


@cache
def _counts(task: Task) -> list[int]:
    return [sum(placings.bit_count() for placings in layer) for layer in layers(task)]


@cache
def _short_sighted(board: Board, ahead: int) -> list[Board]:
    """The boards on the way, up to the goal or the first that repeats."""
    around, costs = (
        neighbours(board.rows, board.columns),
        shortcut.costs(board.target, board.columns),
    )

    def best(tiles: list[int], gap: int, cell: int, estimate: int, depth: int) -> int:
        """The lowest estimate `depth` moves on. Reaching the goal is lower, the sooner the more."""
        tile = tiles[cell]
        estimate += costs[tile][gap] - costs[tile][cell]
        if not estimate or depth == 1:
            return estimate or -depth
        tiles[gap], tiles[cell] = tile, GAP
        found = min(best(tiles, cell, on, estimate, depth - 1) for on in around[cell] if on != gap)
        tiles[gap], tiles[cell] = GAP, tile
        return found

    boards = [board]
    while not board.is_solved and board not in boards[:-1]:
        tiles, gap = list(board.tiles), board.gap
        estimate = shortcut.estimate(board)
        scores = [best(tiles, gap, cell, estimate, ahead) for cell in around[gap]]
        boards.append(board := board.slide(board.movable()[scores.index(min(scores))]))
    return boards
