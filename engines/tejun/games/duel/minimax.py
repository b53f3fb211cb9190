"""The first two plies of a game tree as a picture, with what alpha-beta need not read."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from tejun.base import svg
from tejun.games.duel.coach import signed
from tejun.games.duel.game import OTHER, WORDS, Game, M, P

_ROW, _TOP, _NODE_WIDTH = 28, 40, 76
_COLUMNS = (46, 170, 294)


class Leaf(NamedTuple):
    reply: str
    score: int
    is_skipped: bool


class Branch(NamedTuple):
    move: str
    leaves: list[Leaf]

    @property
    def score(self) -> int:
        return min(leaf.score for leaf in self.leaves)


def two_plies(game: Game[P, M], position: P, worth: Callable[[P], int]) -> list[Branch]:
    """`worth` scores a position for the side to move. No move may end the game."""
    branches: list[Branch] = []
    for move in game.legal(position):
        after, is_refuted, leaves = game.play(position, move), False, []
        for reply in game.legal(after):
            score = worth(game.play(after, reply))
            leaves.append(Leaf(game.name(after, reply), score, is_refuted))
            is_refuted = is_refuted or any(score <= earlier.score for earlier in branches)
        branches.append(Branch(game.name(position, move), leaves))
    return branches


def picture(branches: list[Branch], mover: str, lang: str) -> str:
    side, other = (WORDS.say(lang, f"side.{colour}") for colour in (mover, OTHER[mover]))
    headings = (WORDS.say(lang, f"minimax.{n}", side=side, other=other) for n in (1, 2, 3))
    marks = [
        svg.Mark(2, svg.label("heading", x, 14, text))
        for x, text in zip(_COLUMNS, headings, strict=True)
    ]
    rows, top = sum(len(branch.leaves) for branch in branches), 0
    best, root = max(branches, key=lambda branch: branch.score), (rows - 1) / 2
    marks += _node(0, root, signed(best.score), "chosen")
    for branch in branches:
        middle = top + (len(branch.leaves) - 1) / 2
        text = f"{branch.move}: {signed(branch.score)}"
        marks += _node(1, middle, text, "chosen" if branch is best else "", root)
        worst = min(branch.leaves, key=lambda leaf: leaf.score)
        for row, leaf in enumerate(branch.leaves, top):
            style = "chosen" if branch is best and leaf is worst else "skipped" * leaf.is_skipped
            marks += _node(2, row, f"{leaf.reply}: {signed(leaf.score)}", style, middle)
        top += len(branch.leaves)
    scores = WORDS.listed(lang, (f"{branch.move} {signed(branch.score)}" for branch in branches))
    alt = WORDS.say(lang, "minimax.alt", side=side, scores=scores)
    return svg.picture((340, _TOP + rows * _ROW - 8), marks, alt, "tj-minimax")


def _node(
    column: int, row: float, text: str, style: str, parent_row: float | None = None
) -> Iterator[svg.Mark]:
    x, y, half = _COLUMNS[column], _TOP + row * _ROW, _NODE_WIDTH // 2
    if parent_row is not None:
        start = f"M{_COLUMNS[column - 1] + half} {_TOP + parent_row * _ROW:g}"
        yield svg.Mark(0, svg.path(f"branch {style}", f"{start}L{x - half} {y:g}"))
    yield svg.Mark(1, svg.path(f"node {style}", svg.box(x - half, y - 11, _NODE_WIDTH, 22)))
    yield svg.Mark(2, svg.label("skipped" if style == "skipped" else "move", x, y, text))
