"""What puzzles of digits share with Sudoku: houses, singles, intersections, subsets and fish.

A house is the tallies that `all_different` gives. The sentences are in this package's words.
"""

from collections.abc import Iterator, Mapping, Sequence

from tejun.grid.board import Board, Cell
from tejun.model import WORDS
from tejun.model.balancing import Confined
from tejun.model.counting import Tally, all_different
from tejun.model.techniques import Basic, Grade, Technique, Use
from tejun.model.variables import ONE_VALUE, Values

_MOST_CANDIDATES = 40_000
_SUBSETS = {2: "pair", 3: "triple", 4: "quad"}
_LINES = ("row", "column")


def digits(most: Mapping[Cell, int], given: Mapping[Cell, int] = {}) -> Values:
    """Each cell holds a number from 1 to its `most`."""
    if (count := sum(most.values())) > _MOST_CANDIDATES:
        raise WORDS.error("too-many-candidates", count=count, most=_MOST_CANDIDATES)
    return Values({cell: range(1, top + 1) for cell, top in most.items()}, given)


def latin_square(board: Board) -> Iterator[Tally]:
    """The rules `row` and `column`: each holds every number once."""
    for line in board.lines:
        yield from all_different(line.axis, line.cells, range(1, board.rows + 1), line=line)


def _whether_last(use: Use) -> dict[str, object]:
    return {"case": "last"} if all(fact[0] == "+" for fact in use.because) else {}


def _held(use: Use) -> dict[str, object]:
    return {"value": use.gives[0].partition("=")[2]} if use.gives else {}


def hidden_single(*houses: str) -> Technique:
    return Basic("hidden-single", houses, "needed", words=_whether_last)


def naked_single() -> Technique:
    return Basic("naked-single", ONE_VALUE, "needed", words=_held)


def _subset(use: Use) -> dict[str, object]:
    houses = [each for each in use.cites if each.rule != ONE_VALUE]
    cells = [each.words["cell"] for each in use.cites if each.rule == ONE_VALUE]
    values = sorted({each.words["value"] for each in houses})
    return {"house": houses, "members": cells, "values": values}


def naked_subset(size: int, houses: Sequence[str], grade: Grade = "medium") -> Technique:
    pairs = [(ONE_VALUE, house) for house in houses]
    return Confined(f"naked-{_SUBSETS[size]}", pairs, size, grade=grade, words=_subset)


def hidden_subset(size: int, houses: Sequence[str], grade: Grade = "medium") -> Technique:
    pairs = [(house, ONE_VALUE) for house in houses]
    return Confined(f"hidden-{_SUBSETS[size]}", pairs, size, grade=grade, words=_subset)


def intersection(house: str, grade: Grade = "medium") -> Technique:
    """A number's places in a house all lie in one line, or the other way about."""
    pairs = [pair for line in _LINES for pair in ((house, line), (line, house))]
    return Confined("intersection", pairs, grade=grade)


def fish(size: int, grade: Grade = "hard") -> Technique:
    name = {2: "x-wing", 3: "swordfish"}[size]
    return Confined(name, [("row", "column"), ("column", "row")], size, grade=grade)
