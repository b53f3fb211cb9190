"""A board of 8 by 8 squares as a picture and as text. Square 0 is at the top left."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Generic

from tejun.base import svg
from tejun.games.duel.game import WORDS, Game, M, P

CELL = 40
MARGIN = 16
SIZE = 8 * CELL + 2 * MARGIN
GROUND, TINTS, PIECES, POINTERS, BADGES = range(5)
MOST_SHOWN = 6
"""More moves of a line than this would hide the board."""


@dataclass(frozen=True)
class Scene(Generic[P, M]):
    position: P
    last: M | None = None
    line: Sequence[M] = ()
    """Moves to point out, from this position on. They are numbered if there are several."""
    dashed: M | None = None
    """A move that is not advised: the next best, or what the opponent threatens."""


class View(ABC, Generic[P, M]):
    game: Game[P, M]
    style: str
    squares: Sequence[str]
    """The name of each square."""

    def __init__(self, lang: str, turned: bool = False) -> None:
        self.lang, self.turned, self.classes = lang, turned, f"tj-duel {self.style}"

    @abstractmethod
    def letters(self, position: P) -> str:
        """One letter for each square, `.` if it is empty."""

    @abstractmethod
    def occupant(self, letter: str) -> str:
        """What the letter stands for, in words."""

    @abstractmethod
    def board_marks(self, scene: Scene[P, M]) -> Iterator[svg.Mark]: ...

    @abstractmethod
    def taps(self, move: M) -> dict[str, str]:
        """The squares that a player picks to make the move: `to`, perhaps after `from`."""

    @abstractmethod
    def tally(self, position: P) -> str:
        """What each side has, in a few words."""

    def chooser(self, position: P, moves: Sequence[M]) -> str:
        """Buttons that tell apart the moves with the same taps."""
        return ""

    def say(self, key: str, /, **values: object) -> str:
        return self.game.say(self.lang, key, **values)

    def corner(self, square: int) -> tuple[int, int]:
        row, column = divmod(63 - square if self.turned else square, 8)
        return MARGIN + CELL * column, MARGIN + CELL * row

    def centre(self, square: int) -> tuple[int, int]:
        x, y = self.corner(square)
        return x + CELL // 2, y + CELL // 2

    def tint(self, style: str, square: int, layer: int = TINTS) -> svg.Mark:
        return svg.Mark(layer, svg.path(style, svg.box(*self.corner(square), CELL, CELL)))

    def marks(self, scene: Scene[P, M]) -> Iterator[svg.Mark]:
        for square in range(0, 64, 9):
            (x, y), (file, rank) = self.centre(square), tuple(self.squares[square])
            yield svg.Mark(GROUND, svg.label("axis", x, SIZE - MARGIN // 2, file))
            yield svg.Mark(GROUND, svg.label("axis", MARGIN // 2, y, rank))
        yield from self.board_marks(scene)

    def picture(self, scene: Scene[P, M]) -> str:
        return svg.picture((SIZE, SIZE), self.marks(scene), self.describe(scene), self.classes)

    def describe(self, scene: Scene[P, M]) -> str:
        letters, comma = self.letters(scene.position), self.say("list.comma")
        groups = [
            self.say(
                "board.group",
                what=self.occupant(letter),
                squares=comma.join(
                    n for n, x in zip(self.squares, letters, strict=True) if x == letter
                ),
            )
            for letter in sorted(set(letters) - {"."})
        ]
        side = self.say(f"side.{self.game.mover(scene.position)}")
        sentences = [self.say("board.whole", name=self.say("name"), side=side), *groups]
        if scene.line:
            line = self.game.spelled(scene.position, scene.line[:MOST_SHOWN])
            sentences.append(self.say("board.marked", line=line))
        return WORDS.joined(self.lang, sentences)

    def diagram(self, position: P) -> str:
        letters = self.letters(position)
        rows = (f"{self.squares[n][1]} {' '.join(letters[n : n + 8])}" for n in range(0, 64, 8))
        return "\n".join(["  a b c d e f g h", *rows])


def badge(style: str, x: float, y: float, text: object) -> Iterator[svg.Mark]:
    yield svg.Mark(BADGES, svg.element("circle", class_=f"order {style}", cx=x, cy=y, r=8))
    yield svg.Mark(BADGES, svg.label(f"order-text {style}", x, y, text))
