"""Fillomino: each cell holds the size of its block, and blocks of one size do not touch."""

from collections.abc import Iterator, Set
from typing import Any

from tejun.author import (
    Basic,
    Blocks,
    Board,
    Constraint,
    Crowding,
    DeadEnd,
    Fact,
    Frame,
    Genre,
    NoRoom,
    Pocket,
    Values,
    Workshop,
    cells_in,
    groups,
    holds,
    opposite,
    svg,
    words,
)
from tejun.author.forms import CLUES

from .drafts import drafts
from .forms import FORMS
from .shapes import PICTURING

_MOST_CANDIDATES = 100_000


def _sizes(board: Board) -> list[int | str]:
    """A block with no given may be of any size. One value stands for those above all the givens."""
    cells = len(board.cells)
    limit = min(cells, _MOST_CANDIDATES // cells)
    for (row, column), n in board.numbers.items():
        if n > limit:
            raise words(__name__).error("too-large", n=n, r=row, c=column, most=limit)
    largest = max([min(9, cells), *board.numbers.values()])
    return [*range(1, largest + 1), *[f"{largest + 1}+"] * (cells > largest)]


class Numbers(Values):
    """The `solution` field has the true size of a block whose value is such as "10+"."""

    def solution(self, board: Board, true_atoms: Set[str]) -> object:
        held = {
            cell: value
            for cell, facts in self.choices.items()
            for value, fact in facts.items()
            if fact[1:] in true_atoms
        }
        for block in groups((c for c in held if isinstance(held[c], str)), board.neighbours):
            held |= dict.fromkeys(block, len(block))
        return [[held.get(cell, 0) for cell in row.cells] for row in board.lines[: board.rows]]

    def true_in(self, solution: Any) -> Iterator[Fact]:  # noqa: ANN401
        for (row, column), facts in self.choices.items():
            yield facts.get(solution[row - 1][column - 1], [*facts.values()][-1])


class Fillomino(Genre):
    forms = FORMS
    rules = ("block", "cell")
    unspoken = ("cell",)
    sizes = ("6", "8", "10")
    techniques = (
        Basic("finished", "block", "finished"),
        Basic("too-large", "block", "too-large"),
        Basic("grow", "block", "way-out"),
        Pocket("pocket", "block", grade="easy"),
        Basic("fills", "block", "fills", "medium"),
        Basic("narrow", "block", "narrow", "medium"),
        Basic("cell", grade="medium"),
        Crowding("crowding", "block", grade="hard"),
        DeadEnd("dead-end", "block", grade="hard"),
        NoRoom("no-room", "block", grade="hard"),
        *PICTURING,
    )

    def variables(self, board: Board) -> Iterator[Values]:
        yield Numbers(dict.fromkeys(board.cells, _sizes(board)), board.numbers)

    def constraints(self, board: Board) -> Iterator[Constraint]:
        yield Blocks("block", board, _sizes(board))

    def is_worth_trying(self, board: Board, known: Set[Fact], fact: Fact) -> bool:
        """A number is tried beside its equal, and a small one where a 1 cannot go."""
        (cell,), value = cells_in(fact), fact.partition("=")[2]
        if fact[0] == "-" or any(holds(other, value) in known for other in board.neighbours(cell)):
            return True
        return value in ("2", "3", "4") and opposite(holds(cell, 1)) in known

    def decorate(self, board: Board, frame: Frame, known: Set[Fact]) -> Iterator[svg.Mark]:
        """A wall wherever two different numbers meet."""
        held = {cells_in(fact)[0]: fact.partition("=")[2] for fact in known if fact[0] == "+"}
        for one, other in board.edges:
            if one in held and holds(other, held[one]) not in known and other in held:
                yield svg.Mark(CLUES, svg.path("parting", frame.border((one, other))))

    def drafts(self, shop: Workshop) -> Iterator[Board]:
        return drafts(shop)


KIND = Fillomino()
