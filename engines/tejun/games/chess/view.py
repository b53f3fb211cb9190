"""A chess board as a picture."""

from collections.abc import Iterator, Sequence
from math import hypot

from tejun.base import markup, svg
from tejun.games.chess import pieces
from tejun.games.chess.evaluate import material
from tejun.games.chess.game import GAME
from tejun.games.chess.game import PIECES as PIECE_NAMES
from tejun.games.chess.rules import Move, Position, in_check
from tejun.games.chess.squares import NAMES, is_light
from tejun.games.duel.view import (
    CELL,
    GROUND,
    MOST_SHOWN,
    PIECES,
    POINTERS,
    TINTS,
    Scene,
    View,
    badge,
)

_ARROW_START, _HEAD_LENGTH, _HEAD_WIDTH, _SHAFT_WIDTH = 11, 14, 9, 3.2


class ChessView(View[Position, Move]):
    game = GAME
    style = "tj-chess"
    squares = NAMES

    def letters(self, position: Position) -> str:
        return position.board

    def occupant(self, letter: str) -> str:
        piece = self.say(f"piece.{PIECE_NAMES[letter.lower()]}")
        return self.say("piece.white" if letter.isupper() else "piece.black", piece=piece)

    def taps(self, move: Move) -> dict[str, str]:
        return {"from": NAMES[move[0]], "to": NAMES[move[1]]}

    def tally(self, position: Position) -> str:
        lead = material(position.board) // 100
        side = self.say("side.white" if lead > 0 else "side.black")
        return self.say("play.lead" if lead else "play.level", side=side, n=abs(lead))

    def chooser(self, position: Position, moves: Sequence[Move]) -> str:
        buttons = []
        for letter in dict.fromkeys(promotion for _, _, promotion in moves if promotion):
            name = self.say(f"piece.{PIECE_NAMES[letter]}")
            piece = pieces.drawn(letter.upper() if position.white_to_move else letter, 0, 0)
            icon = svg.picture((CELL, CELL), [svg.Mark(PIECES, piece)], name, self.style)
            buttons.append(markup.tag("button", icon, type="button", data_choice=letter))
        title = self.say("play.promote")
        group = markup.div("tj-chooser", *buttons, role="group", aria_label=title, hidden="")
        return group if buttons else ""

    def board_marks(self, scene: Scene[Position, Move]) -> Iterator[svg.Mark]:
        position = scene.position
        for square, letter in enumerate(position.board):
            yield self.tint("light" if is_light(square) else "dark", square, GROUND)
            if letter != ".":
                yield svg.Mark(PIECES, pieces.drawn(letter, *self.corner(square), NAMES[square]))
        for square in scene.last[:2] if scene.last else ():
            yield self.tint("last", square)
        if in_check(position):
            king = position.board.index("K" if position.white_to_move else "k")
            yield svg.Mark(TINTS, svg.path("check", svg.disc(*self.centre(king), 18)))
        if scene.dashed:
            yield self._arrow("dashed", scene.dashed)
        turns = list(GAME.walk(position, scene.line[:MOST_SHOWN]))
        for number, (before, move) in enumerate(turns, 1):
            yield self._arrow("advised" if number % 2 else "answer", move)
            if len(turns) > 1:
                (x, y), (to_x, to_y) = self.centre(move[0]), self.centre(move[1])
                place = x + (to_x - x) * 0.42, y + (to_y - y) * 0.42
                yield from badge(GAME.mover(before), *place, number)

    def _arrow(self, style: str, move: Move) -> svg.Mark:
        (x, y), (to_x, to_y) = self.centre(move[0]), self.centre(move[1])
        length = hypot(to_x - x, to_y - y)
        dx, dy, neck = (to_x - x) / length, (to_y - y) / length, length - 4 - _HEAD_LENGTH
        half = [(_ARROW_START, _SHAFT_WIDTH), (neck, _SHAFT_WIDTH), (neck, _HEAD_WIDTH)]
        outline = [*half, (length - 4, 0), *((along, -out) for along, out in reversed(half))]
        points = (f"{x + a * dx - o * dy:.1f} {y + a * dy + o * dx:.1f}" for a, o in outline)
        return svg.Mark(POINTERS, svg.path(f"arrow {style}", f"M{'L'.join(points)}z"))
