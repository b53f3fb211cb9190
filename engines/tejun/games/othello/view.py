"""An Othello board as a picture."""

from collections.abc import Iterator

from tejun.base import svg
from tejun.games.duel.view import (
    CELL,
    GROUND,
    MARGIN,
    MOST_SHOWN,
    PIECES,
    POINTERS,
    TINTS,
    Scene,
    View,
    badge,
)
from tejun.games.othello.game import GAME, NAMES
from tejun.games.othello.rules import PASS, Position, flips, playable, squares

_COLOURS = {"X": "black", "O": "white"}
RADIUS = 16


class OthelloView(View[Position, int]):
    game = GAME
    style = "tj-othello"
    squares = NAMES[:PASS]

    def letters(self, position: Position) -> str:
        return GAME.write(position)[:64].replace("-", ".")

    def occupant(self, letter: str) -> str:
        return self.say(f"disc.{_COLOURS[letter]}")

    def taps(self, move: int) -> dict[str, str]:
        return {} if move == PASS else {"to": NAMES[move]}

    def tally(self, position: Position) -> str:
        return self.say(
            "play.tally", black=position.black.bit_count(), white=position.white.bit_count()
        )

    def board_marks(self, scene: Scene[Position, int]) -> Iterator[svg.Mark]:
        position, width = scene.position, 8 * CELL
        steps = range(MARGIN + CELL, MARGIN + width, CELL)
        grid = "".join(f"M{MARGIN} {n}h{width}M{n} {MARGIN}v{width}" for n in steps)
        yield svg.Mark(GROUND, svg.path("baize", svg.box(MARGIN, MARGIN, width, width)))
        yield svg.Mark(GROUND, svg.path("grid", grid))
        for square, letter in enumerate(self.letters(position)):
            if letter in _COLOURS:
                yield self._round(PIECES, f"disc {_COLOURS[letter]}", square, RADIUS)
        for square in squares(playable(position.own, position.other)):
            yield self._round(TINTS, "option", square, 4)
        if scene.last is not None and scene.last != PASS:
            yield self._round(POINTERS, "last", scene.last, 3.5)
        if scene.dashed is not None and scene.dashed != PASS:
            yield self._round(POINTERS, "dashed", scene.dashed, RADIUS - 1)
        yield from self._line(scene)

    def _line(self, scene: Scene[Position, int]) -> Iterator[svg.Mark]:
        turns = list(GAME.walk(scene.position, scene.line[:MOST_SHOWN]))
        for number, (position, move) in enumerate(turns, 1):
            if move == PASS:
                continue
            if number == 1:
                yield self._round(POINTERS, "advised", move, RADIUS - 1)
            if len(turns) > 1:
                yield from badge(GAME.mover(position), *self.centre(move), number)
            else:
                for square in squares(flips(position.own, position.other, move)):
                    x, y = self.centre(square)
                    yield svg.Mark(POINTERS, svg.path("flipped", f"M{x} {y - 6}l6 6-6 6-6-6z"))

    def _round(self, layer: int, style: str, square: int, radius: float) -> svg.Mark:
        return svg.Mark(layer, svg.path(style, svg.disc(*self.centre(square), radius)))
