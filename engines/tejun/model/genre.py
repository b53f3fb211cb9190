"""What an author writes to declare a genre."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence, Set
from typing import TYPE_CHECKING, Any

from tejun.base.svg import Mark
from tejun.grid.board import Board
from tejun.grid.frame import Frame
from tejun.model.constraint import Constraint
from tejun.model.variables import Variable
from tejun.proof.trace import Fact

if TYPE_CHECKING:
    from tejun.grid.forms import Forms
    from tejun.model.techniques import Technique
    from tejun.model.workshop import Workshop


class Genre(ABC):
    """The solver, steps, checker, hints, generator and widgets all follow from this."""

    forms: "Forms"
    rules: Sequence[str]
    """The names that the constraints go by, easiest first."""
    techniques: Sequence["Technique"] | None = None
    """Easiest first. A rule that no `Basic` names is a technique too, and comes before these.

    With None, the generic techniques are tried on all the rules.
    """
    unspoken: Sequence[str] = ()
    """Rules of "at most one" so plain that their removals come with a mark and take no step."""
    sizes: Sequence[str] = ("7",)
    """What the page offers to generate. The first is the usual size."""

    @abstractmethod
    def variables(self, board: Board) -> Iterable[Variable]:
        """What is filled in. The first gives the `solution` field."""

    @abstractmethod
    def constraints(self, board: Board) -> Iterable[Constraint]:
        """Together they say what a solution is. Raise `InputError` for a board of no use."""

    def solver_aids(self, board: Board) -> Iterable[Constraint]:
        """Constraints that follow from the rules, to speed the solver. No step cites them."""
        return ()

    def complete(self, board: Board, true: Set[Fact]) -> Iterable[Fact]:
        """The `+` facts of later variables that go with these, which the first one has."""
        return ()

    def is_worth_trying(self, board: Board, known: Set[Fact], fact: Fact) -> bool:
        """False spares the search an assumption that no person would make."""
        return True

    def clues_from(self, board: Board, true: Set[Fact]) -> Iterable[tuple[Any, Any]]:
        """For `inspect`: each missing clue with its place, as this solution would have it."""
        return ()

    def draw(self, value: Any, x: int, y: int) -> str | None:  # noqa: ANN401
        """SVG for a cell's value (True or False in a `Shading`), in the 44 by 44 cell about here.

        `currentColor` shows whether it is settled, new or assumed. None draws it the usual way.
        """
        return None

    def decorate(self, board: Board, frame: Frame, known: Set[Fact]) -> Iterable[Mark]:
        """Anything that the marks so far call for, such as the light of each bulb."""
        return ()

    def drafts(self, shop: "Workshop") -> Iterable[Board]:
        """Random boards with all their clues, without end. The generator thins them out."""
        raise NotImplementedError
