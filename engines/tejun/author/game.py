"""What an author writes for a game: a reader, a picture, hints and widgets."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping
from typing import Generic, TypeVar

from tejun.kinds.calls import Call, Reply
from tejun.kinds.hint_levels import Disclosure

B = TypeVar("B")


class Game(ABC, Generic[B]):
    """A board is any value of the author's choosing."""

    @abstractmethod
    def read(self, text: str) -> B:
        """The board in a text, or else `InputError`. Blank lines part the boards of one file."""

    @abstractmethod
    def write(self, board: B) -> str:
        """The board on one line, in a form that `read` takes."""

    @abstractmethod
    def picture(self, board: B, lang: str) -> str:
        """The board as SVG, from `svg.picture`."""

    @abstractmethod
    def hints(self, board: B, lang: str) -> Iterator[Disclosure]:
        """Yield what levels 1 to 4 add: whether it can be done, how far, the move, the way."""

    def widgets(self) -> Mapping[str, Callable[[Call], Reply]]:
        """By name. A walk-through shows `play`, with the state `{"puzzle": write(board)}`."""
        return {}
