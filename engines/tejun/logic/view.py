"""How a logic puzzle is shown: pictures of scenes, and sentences for steps."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Set
from copy import copy
from typing import Any, Generic, NamedTuple, Self

from tejun.base import svg
from tejun.base.words import Words, capitalised
from tejun.grid.board import Cell
from tejun.grid.frame import Frame
from tejun.kinds.kind import B
from tejun.proof.trace import Atom, Conflict, Deduction, Fact, Step


class Scene(NamedTuple):
    """One moment of an explanation. Implied facts are left for the view to work out."""

    settled: tuple[Fact, ...] = ()
    trials: tuple[tuple[Fact, ...], ...] = ()
    """For each assumption in force, outermost first: the assumption, then what has followed."""
    because: tuple[Fact, ...] = ()
    gives: tuple[Fact, ...] = ()
    cites: tuple[str, ...] = ()
    is_conflict: bool = False
    step: Step | None = None
    """The step in focus, for a view that draws more than its facts, such as a chain's links."""


class Place(NamedTuple):
    """Somewhere to look: its name in JSON, and in words."""

    code: str
    words: str


class Spot(NamedTuple):
    """Some cells, or the edge between two."""

    cells: frozenset[Cell]
    is_edge: bool = False


class View(ABC, Generic[B]):
    """One board, drawn and described in one language."""

    words: Words
    style = ""
    """The CSS class of its pictures."""
    routine: Set[str] = frozenset()
    """Rules so plain that a run of their steps may share one picture."""
    conflicts: Set[str] = frozenset()
    """Rules that name a conflict. Any other conflict is a deduction that met its opposite."""
    with_candidates: bool | None = None
    """Whether to draw all the values that cells may still take. None leaves it to the scene."""
    letters: Mapping[Spot, str] = {}
    """What an author calls some places. Sentences say these, and not where they are."""

    def __init__(self, board: B, lang: str) -> None:
        self.board = board
        self.lang = lang

    @abstractmethod
    def size(self) -> svg.Size: ...

    @abstractmethod
    def marks(self, scene: Scene) -> Iterable[svg.Mark]:
        """The board and everything on it."""

    @abstractmethod
    def describe(self) -> str:
        """The bare board in words, for those who cannot see it."""

    @abstractmethod
    def sentence(self, step: Deduction | Conflict) -> str: ...

    @abstractmethod
    def statement(self, fact: Fact) -> str:
        """A clause that can follow "suppose" or "so", with no capital and no full stop."""

    @abstractmethod
    def place_of(self, atom: Atom) -> Place:
        """Where an atom is, without giving away its value."""

    @abstractmethod
    def solution_text(self, solution: Set[Atom]) -> str:
        """A solution for a terminal."""

    def outline_of(self, atom: Atom) -> str | None:
        """The area to tap for an atom, as an SVG path. With it, a kind gains the sandbox."""
        return None

    def area_of(self, atom: Atom) -> str | None:
        """The same for a finger: the atoms of one cell share the whole of it."""
        return self.outline_of(atom)

    def outline_of_clue(self, place: tuple[Any, ...]) -> str:
        """The area of a cell, or of a clue beside the grid."""
        return Frame(0, 0).square(place)

    def region_of(self, cell: Cell) -> Iterable[Cell]:
        """The cells of its room, cage or box, if it has one."""
        return ()

    def lettered(self, letters: Mapping[Spot, str]) -> Self:
        view = copy(self)
        view.letters = letters
        return view

    def letter(self, cells: Iterable[Cell], is_edge: bool = False) -> str | None:
        return self.letters.get(Spot(frozenset(cells), is_edge)) if self.letters else None

    def cell(self, cell: Cell) -> str:
        return self.letter([cell]) or self.say("place.cell", row=cell[0], column=cell[1])

    def where_to_look(self, step: Step) -> Place:
        return self.place_of(step.gives[0][1:])

    def as_one_picture(self, step: Step) -> list[str] | None:
        """The sentences of a refutation or split that is best told at once, such as a chain."""
        return None

    def technique(self, rule: str) -> str:
        return self.say(f"technique.{rule}")

    def say(self, key: str, /, **values: object) -> str:
        return self.words.say(self.lang, key, **values)

    def tell(self, key: str, /, **values: object) -> str:
        """A template as a sentence, which may begin with one of its values."""
        return capitalised(self.say(key, **values))

    def listed(self, items: Iterable[str]) -> str:
        return self.words.listed(self.lang, items)

    def joined(self, sentences: Iterable[str]) -> str:
        return self.words.joined(self.lang, sentences)

    def picture(self, scene: Scene, alt: str | None = None) -> str:
        return svg.picture(self.size(), self.marks(scene), alt or self.describe(), self.style)

    def flipbook(self, scenes: Iterable[Scene]) -> str:
        return svg.flipbook(self.size(), map(self.marks, scenes), self.describe(), self.style)
